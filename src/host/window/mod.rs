//! The console in a window.

mod keys;
mod presenter;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowId};

use super::driver::{Driver, print_line};
use crate::machine::bitmap::Point;
use crate::machine::frame::Frame;
use crate::shell::Request;
use crate::shell::event::{Event, Pointer};
use crate::shell::keyboard::Keyboard;
use presenter::{Placement, Presenter};

const USUAL_SCALE: f64 = 3.0;
/// The rest is left to the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f64 = 0.9;
const SMALLEST_SIZE: PhysicalSize<u32> = PhysicalSize::new(320, 240);
const ROWS_PER_NOTCH: f64 = 3.0;
const TOUCHPAD_PIXELS_PER_ROW: f64 = 20.0;

/// A connection to the system's display.
pub struct Display(EventLoop<()>);

impl Display {
    pub fn connect() -> Option<Self> {
        EventLoop::new().ok().map(Self)
    }

    /// Runs until the shell closes. Any call into the window's libraries may end the process, so
    /// the driver is never borrowed during one.
    pub fn run(self, driver: &RefCell<Driver>) -> Result<(), String> {
        let mut app = App {
            driver,
            pane: None,
            keyboard: Keyboard::new(keys::ALT_GR),
            modifiers: ModifiersState::empty(),
            pointer: None,
            scrolled: 0.0,
            clipboard: None,
            failure: None,
        };
        self.0
            .run_app(&mut app)
            .map_err(|error| error.to_string())?;
        app.failure.map_or(Ok(()), Err)
    }
}

/// The shelf at a whole scale of physical pixels that fits the monitor.
fn first_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let page = SMALLEST_SIZE.cast::<f64>();
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let (density, room) = monitor.map_or((1.0, f64::MAX), |monitor| {
        (monitor.scale_factor(), monitor.size().height.into())
    });
    let scale = (USUAL_SCALE * density)
        .round()
        .min((room * SHARE_OF_MONITOR / page.height).floor())
        .max(1.0);
    PhysicalSize::new(page.width * scale, page.height * scale).to_logical(density)
}

struct Pane {
    window: Arc<Window>,
    presenter: Presenter,
    frame: Frame,
    size: PhysicalSize<u32>,
    has_input_method: bool,
}

struct App<'a> {
    driver: &'a RefCell<Driver>,
    pane: Option<Pane>,
    keyboard: Keyboard,
    modifiers: ModifiersState,
    pointer: Option<PhysicalPosition<f64>>,
    /// The part of a row that has been scrolled but not yet passed on.
    scrolled: f64,
    clipboard: Option<arboard::Clipboard>,
    failure: Option<String>,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Pane, String> {
        let attributes = Window::default_attributes()
            .with_title("lowres")
            .with_inner_size(first_size(event_loop))
            .with_min_inner_size(SMALLEST_SIZE);
        // Wayland's app id, and X11's class.
        #[cfg(all(unix, not(target_os = "macos")))]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "lowres", "lowres",
        );
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| error.to_string())?,
        );
        let presenter = Presenter::new(&window)?;
        if std::env::var_os("LOWRES_DEBUG").is_some() {
            print_line(&format!("presenter: {}", presenter.name()));
        }
        Ok(Pane {
            presenter,
            size: window.inner_size(),
            window,
            frame: self.driver.borrow().shell.frame(),
            has_input_method: false,
        })
    }

    /// Opened at first use, and kept: on X11 what was copied lasts only as long as its owner.
    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self
            .clipboard
            .take()
            .or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// Hands the shell an event, and does what it asks for in return.
    fn send(&mut self, event: Event) {
        self.driver.borrow_mut().send(event);
        let requests = self.driver.borrow_mut().shell.take_requests();
        for request in requests {
            match request {
                Request::Copy(text) => {
                    if let Some(clipboard) = self.clipboard() {
                        _ = clipboard.set_text(text);
                    }
                }
                Request::Paste(own) => {
                    let text = self
                        .clipboard()
                        .and_then(|clipboard| clipboard.get_text().ok());
                    self.send(Event::Paste(text.unwrap_or(own)));
                }
                Request::ToggleFullScreen => {
                    if let Some(Pane { window, .. }) = &self.pane {
                        let is_windowed = window.fullscreen().is_none();
                        window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
                    }
                }
            }
        }
    }

    fn key(&mut self, key: &KeyEvent) {
        let events = keys::read(
            &mut self.keyboard,
            key,
            self.modifiers,
            self.driver.borrow().shell.pad_keys(),
        );
        if let Some(pane) = &self.pane
            && self.keyboard.has_used_dead_key()
        {
            pane.window.reset_dead_keys();
        }
        for event in events {
            self.send(event);
        }
    }

    fn pointed_pixel(&self) -> Option<Point> {
        let pane = self.pane.as_ref()?;
        let pointer = self.pointer?;
        Some(Placement::of(&pane.frame, pane.size).pixel_at(pointer.x as i64, pointer.y as i64))
    }

    fn pointer_event(&mut self, event: &WindowEvent) -> Option<Pointer> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                // The first report only says where the pointer happened to lie when the window opened.
                let has_moved = self
                    .pointer
                    .replace(position)
                    .is_some_and(|old| old != position);
                self.pointed_pixel()
                    .filter(|_| has_moved)
                    .map(Pointer::Move)
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state: ElementState::Pressed,
                ..
            } => self.pointed_pixel().map(Pointer::Down),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                ..
            } => Some(Pointer::Up),
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, notches) => f64::from(notches) * ROWS_PER_NOTCH,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / TOUCHPAD_PIXELS_PER_ROW,
                };
                let rows = self.scrolled.trunc();
                self.scrolled -= rows;
                Some(Pointer::Scroll(rows as i64))
            }
            _ => None,
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, reason: String) {
        self.failure = Some(reason);
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.pane.is_none() {
            match self.open(event_loop) {
                Ok(pane) => self.pane = Some(pane),
                Err(reason) => self.fail(event_loop, reason),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.send(Event::Close),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(&event),
            WindowEvent::Ime(Ime::Commit(text)) => {
                for event in self.keyboard.commit(&text) {
                    self.send(event);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.modifiers = ModifiersState::empty();
                let event = self.keyboard.lose_focus();
                self.send(event);
            }
            WindowEvent::DroppedFile(path) => self.send(Event::FileDropped(path)),
            WindowEvent::Resized(size) => {
                if let Some(pane) = &mut self.pane {
                    pane.size = size;
                    pane.window.request_redraw();
                }
            }
            WindowEvent::RedrawRequested => {
                if let Some(pane) = &mut self.pane
                    && let Err(reason) =
                        pane.presenter.present(&pane.window, &pane.frame, pane.size)
                {
                    self.fail(event_loop, reason);
                }
            }
            _ => {
                if let Some(pointer) = self.pointer_event(&event) {
                    self.send(Event::Pointer(pointer));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let mut driver = self.driver.borrow_mut();
        let wait = driver.advance();
        let wake = Instant::now() + wait;
        driver.print_log();
        if driver.shell.is_closed() {
            return event_loop.exit();
        }
        let frame = driver.shell.frame();
        // macOS has dead keys only with its input method, which may take a game's buttons.
        let wants_input_method = cfg!(target_os = "macos") && !driver.shell.is_pad_only();
        drop(driver);

        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        let Some(pane) = &mut self.pane else { return };
        if pane.has_input_method != wants_input_method {
            pane.has_input_method = wants_input_method;
            pane.window.set_ime_allowed(wants_input_method);
        }
        if pane.frame != frame {
            pane.frame = frame;
            pane.window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS, `run_app` never returns.
        self.driver.borrow_mut().close();
        // The surface must go before the display does.
        self.pane = None;
    }
}
