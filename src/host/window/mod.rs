//! The console in a window.

mod gpu;
pub mod keys;
mod presenter;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowId};

use super::driver::{Driver, print_line};
use crate::graphics::layers::Layers;
use crate::machine::bitmap::Point;

use crate::shell;
use crate::shell::Request;
use crate::shell::input::keyboard::Keyboard;
use crate::shell::input::{Event, Pointer};
use crate::shell::ui::Surface;
use presenter::Presenter;

/// A window that is being dragged to a size is remembered once it has kept that size this long.
const RESIZE_DELAY: Duration = Duration::from_millis(500);
/// How much of the monitor's height a new window may take. The title bar and panels need the rest.
const SHARE_OF_MONITOR: f64 = 0.9;
const SMALLEST_SIZE: PhysicalSize<u32> = PhysicalSize::new(320, 240);
const ROWS_PER_NOTCH: f64 = 3.0;
const TOUCHPAD_PIXELS_PER_ROW: f64 = 20.0;

/// A connection to the system's display.
pub struct Display {
    event_loop: EventLoop<()>,
    starts_full_screen: bool,
}

impl Display {
    pub fn connect(starts_full_screen: bool) -> Option<Self> {
        let event_loop = EventLoop::new().ok()?;
        Some(Self {
            event_loop,
            starts_full_screen,
        })
    }

    /// Runs until the shell closes. Any call into the window's libraries may end the process, so
    /// the driver is never borrowed during one.
    pub fn run(self, driver: &RefCell<Driver>) -> Result<(), String> {
        let mut app = App {
            driver,
            open_window: None,
            keyboard: Keyboard::new(keys::ALT_GR),
            modifiers: ModifiersState::empty(),
            pointer: None,
            scrolled: 0.0,
            clipboard: None,
            failure: None,
            starts_full_screen: self.starts_full_screen,
            resized: None,
        };
        self.event_loop
            .run_app(&mut app)
            .map_err(|error| error.to_string())?;
        app.failure.map_or(Ok(()), Err)
    }
}

/// The size that is wanted, as far as the monitor has room.
fn first_size(event_loop: &ActiveEventLoop, [width, height]: [u16; 2]) -> LogicalSize<f64> {
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let room = monitor
        .map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()))
        .filter(|room| room.width > 0.0);
    let room = room.unwrap_or(LogicalSize::new(f64::MAX, f64::MAX));
    LogicalSize::new(
        f64::from(width)
            .min(room.width)
            .max(SMALLEST_SIZE.width.into()),
        f64::from(height)
            .min(room.height * SHARE_OF_MONITOR)
            .max(SMALLEST_SIZE.height.into()),
    )
}

/// The window, and what it shows.
struct OpenWindow {
    window: Arc<Window>,
    presenter: Presenter,
    layers: Layers,
    size: PhysicalSize<u32>,
    has_input_method: bool,
}

struct App<'a> {
    driver: &'a RefCell<Driver>,
    open_window: Option<OpenWindow>,
    keyboard: Keyboard,
    modifiers: ModifiersState,
    pointer: Option<PhysicalPosition<f64>>,
    /// The part of a row that has been scrolled but not yet passed on.
    scrolled: f64,
    clipboard: Option<arboard::Clipboard>,
    failure: Option<String>,
    /// A command-line flag asked for full screen, which is not to be saved as a setting.
    starts_full_screen: bool,
    /// When the size last changed, if that size is not yet saved.
    resized: Option<Instant>,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<OpenWindow, String> {
        let settings = self.driver.borrow().shell.settings().clone();
        let size = first_size(
            event_loop,
            settings.window.unwrap_or(shell::Window::USUAL_SIZE),
        );
        let is_full_screen = self.starts_full_screen || settings.full_screen;
        let attributes = Window::default_attributes()
            .with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)))
            .with_title(self.driver.borrow().shell.title())
            .with_inner_size(size)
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
        let size = window.inner_size();
        self.fit(size, window.scale_factor());
        let mut layers = Layers::default();
        self.driver.borrow().shell.draw(&mut layers);
        Ok(OpenWindow {
            presenter,
            size,
            window,
            layers,
            has_input_method: false,
        })
    }

    fn fit(&self, size: PhysicalSize<u32>, density: f64) {
        let surface = Surface::Window(shell::Window::new(size.width, size.height, density));
        self.driver.borrow_mut().shell.set_surface(surface);
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        // A minimised window has no size.
        let Some(open) = self
            .open_window
            .as_mut()
            .filter(|_| size.width > 0 && size.height > 0)
        else {
            return;
        };
        if std::mem::replace(&mut open.size, size) != size {
            self.resized = Some(Instant::now());
        }
        open.window.request_redraw();
        let density = open.window.scale_factor();
        self.fit(size, density);
    }

    fn remember_size(&mut self) {
        let Some(open) = self
            .open_window
            .as_ref()
            .filter(|_| self.resized.take().is_some())
        else {
            return;
        };
        let size = open.size.to_logical::<u16>(open.window.scale_factor());
        let size = open
            .window
            .fullscreen()
            .is_none()
            .then_some([size.width, size.height]);
        if size.is_some() || !self.starts_full_screen {
            self.driver.borrow_mut().shell.remember_window(size);
        }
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
        self.serve_requests();
    }

    fn serve_requests(&mut self) {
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
                Request::PickFile | Request::Download(..) => {}
                Request::Resize([width, height]) => {
                    let wanted = LogicalSize::new(width, height);
                    // Some systems grant it at once, and send no event.
                    if let Some(size) = self
                        .open_window
                        .as_ref()
                        .and_then(|open| open.window.request_inner_size(wanted))
                    {
                        self.resize(size);
                    }
                }
                Request::ToggleFullScreen => {
                    self.starts_full_screen = false;
                    if let Some(OpenWindow { window, .. }) = &self.open_window {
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
            &self.driver.borrow().shell.pad_keys(),
        );
        if let Some(open) = &self.open_window
            && self.keyboard.has_used_dead_key()
        {
            open.window.reset_dead_keys();
        }
        for event in events {
            self.send(event);
        }
    }

    fn pointed_pixel(&self) -> Option<Point> {
        self.pointer
            .map(|pointer| Point::new(pointer.x as i64, pointer.y as i64))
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
            WindowEvent::MouseInput { button, state, .. } => {
                let down = match button {
                    MouseButton::Left => Pointer::Down,
                    MouseButton::Right => Pointer::RightDown,
                    MouseButton::Middle => Pointer::MiddleDown,
                    _ => return None,
                };
                if state == ElementState::Pressed {
                    self.pointed_pixel().map(down)
                } else {
                    Some(Pointer::Up)
                }
            }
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
        if self.open_window.is_none() {
            match self.open(event_loop) {
                Ok(open) => self.open_window = Some(open),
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
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::RedrawRequested => {
                if let Some(open) = &mut self.open_window
                    && let Err(reason) =
                        open.presenter
                            .present(&open.window, &open.layers, open.size)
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
        // A gamepad reaches the shell without passing here.
        self.serve_requests();
        let is_closed = self.driver.borrow().shell.is_closed();
        if self
            .resized
            .is_some_and(|time| is_closed || time.elapsed() >= RESIZE_DELAY)
        {
            self.remember_size();
        }
        let mut driver = self.driver.borrow_mut();
        let wait = driver.advance();
        let wake = Instant::now() + wait;
        driver.print_log();
        if driver.shell.is_closed() {
            return event_loop.exit();
        }

        // macOS has dead keys only with its input method, which may take a game's buttons.
        let wants_input_method = cfg!(target_os = "macos") && !driver.shell.is_pad_only();
        drop(driver);

        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        let Some(open) = &mut self.open_window else {
            return;
        };
        if open.has_input_method != wants_input_method {
            open.has_input_method = wants_input_method;
            open.window.set_ime_allowed(wants_input_method);
        }
        let shown = open.layers.fingerprints();
        self.driver.borrow().shell.draw(&mut open.layers);
        if open.layers.fingerprints() != shown {
            open.window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS, `run_app` never returns.
        self.driver.borrow_mut().close();
        // The surface must go before the display does.
        self.open_window = None;
    }
}
