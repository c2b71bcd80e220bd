//! The console in a window.

mod keys;
mod presenter;

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::Driver;
use crate::machine::bitmap::Point;
use crate::machine::frame::Frame;
use crate::shell::Request;
use crate::shell::event::{Event, Pointer};
use keys::Keyboard;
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

    /// Runs until the shell closes.
    pub fn run(self, driver: &mut Driver) -> Result<(), String> {
        let mut app = App {
            driver,
            pane: None,
            keyboard: Keyboard::default(),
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
}

struct App<'a> {
    driver: &'a mut Driver,
    pane: Option<Pane>,
    keyboard: Keyboard,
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
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| error.to_string())?,
        );
        let presenter = Presenter::new(&window)?;
        if std::env::var_os("LOWRES_DEBUG").is_some() {
            _ = writeln!(std::io::stderr(), "presenter: {}", presenter.name());
        }
        Ok(Pane {
            presenter,
            window,
            frame: self.driver.shell.frame(),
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
        self.driver.send(event);
        for request in self.driver.shell.take_requests() {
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
                    self.driver.send(Event::Paste(text.unwrap_or(own)));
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

    fn pointed_pixel(&self) -> Option<Point> {
        let pane = self.pane.as_ref()?;
        let pointer = self.pointer?;
        Some(
            Placement::of(&pane.frame, pane.window.inner_size())
                .pixel_at(pointer.x as i64, pointer.y as i64),
        )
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
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.driver.send(Event::Close),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                for event in self.keyboard.translate(&event) {
                    self.send(event);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.keyboard = Keyboard::default();
                self.driver.send(Event::FocusLost);
            }
            WindowEvent::DroppedFile(path) => self.driver.send(Event::FileDropped(path)),
            WindowEvent::Resized(_) => {
                if let Some(pane) = &self.pane {
                    pane.window.request_redraw();
                }
            }
            WindowEvent::RedrawRequested => {
                if let Some(Err(reason)) = self.pane.as_mut().map(|pane| {
                    pane.presenter
                        .present(&pane.frame, pane.window.inner_size())
                }) {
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
        let wait = self.driver.advance();
        event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + wait));
        for line in self.driver.shell.take_log() {
            _ = writeln!(std::io::stderr(), "{line}");
        }
        if self.driver.shell.is_closed() {
            return event_loop.exit();
        }
        let frame = self.driver.shell.frame();
        if let Some(pane) = self.pane.as_mut().filter(|pane| pane.frame != frame) {
            pane.frame = frame;
            pane.window.request_redraw();
        }
    }

    /// The surface must go before the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.pane = None;
    }
}
