//! A stack of screens: the shelf, and above it the editor, a game, its menu or a manual. Events go
//! in and a picture comes out, so it is tested in memory, and every host shares it.

mod colours;
mod editor;
pub mod event;
pub mod grid;
pub mod keyboard;
mod keys;
mod manual;
mod menu;
mod play;
mod render;
mod screen;
mod shelf;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;
use std::time::Duration;

use crate::console::Setup;
use crate::machine::frame::Frame;
use crate::session::{Launch, Summary};
use crate::store::files::FileResult;
use crate::store::{DataFolder, Loaded};
use colours::YELLOW;
use event::{Event, Pointer, Press, Stroke};
use grid::{Grid, Size};
use keyboard::PadKeys;
use keys::{Keys, bind, function, key, letter};
use play::{Play, Starter};
use render::CellRenderer;
pub use screen::Request;
use screen::{Below, Context, Farewell, Focus, HasTime, Next, Screen};
use shelf::Shelf;
use view::{Banner, View};

/// How long the shell may be left alone when nothing is going on.
pub const IDLE_WAKE: Duration = Duration::from_millis(250);

/// What the shell is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Window,
    Terminal(Size),
}

impl Surface {
    fn cells(self) -> Size {
        match self {
            Self::Window => render::PAGE_CELLS,
            Self::Terminal(size) => size,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Mute,
    FullScreen,
    Quit,
    /// Ctrl+C, which quits a terminal unless there is something to copy.
    Interrupt,
    Paste,
}

/// The keys that work on every screen.
#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[function(4)], Action::Mute, "", "SOUND OFF AND ON"),
    bind(&[function(11), key(Stroke::Enter).alt()], Action::FullScreen, "", "FULL SCREEN"),
    bind(&[letter('v').control()], Action::Paste, "", "PASTE"),
    bind(&[letter('q').control()], Action::Quit, "", "SAVE AND QUIT"),
    bind(&[letter('c').control()], Action::Interrupt, "", ""),
]);

pub struct Shell {
    /// The shelf is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// What the command line asked for.
    launch: Option<Launch>,
    cell_renderer: CellRenderer,
    /// For where the system has no clipboard.
    clipboard: String,
    is_muted: bool,
}

impl Shell {
    pub fn new(data: DataFolder, fresh_setup: fn() -> Setup) -> Self {
        Self {
            screens: vec![Box::new(Shelf::new(data.clone()))],
            context: Context::new(data, fresh_setup),
            launch: None,
            cell_renderer: CellRenderer::default(),
            clipboard: String::new(),
            is_muted: false,
        }
    }

    pub fn set_surface(&mut self, surface: Surface) {
        self.context.surface = surface;
    }

    /// Starts the game that the command line asks for, in place of any other.
    pub fn launch(&mut self, launch: Launch) -> FileResult {
        self.launch = Some(launch.clone());
        self.play(launch, Starter::Command)
    }

    fn play(&mut self, launch: Launch, starter: Starter) -> FileResult {
        if self.close_from(1) {
            let play = Play::start(launch, starter, &mut self.context)?;
            self.open(Box::new(play));
        }
        Ok(())
    }

    fn play_file(&mut self, path: &Path) -> FileResult {
        let data = &self.context.data;
        let launch = Launch::new(Loaded::from_file(&data.files, path)?, data);
        self.play(launch, Starter::Shelf)
    }

    /// Starts the watched file again, unless that would close an editor.
    fn reload(&mut self) -> FileResult {
        let is_editor = |focus| matches!(focus, Focus::Text { .. });
        let is_editing = self.screens.iter().any(|screen| is_editor(screen.focus()));
        match self.launch.clone() {
            Some(mut launch) if !is_editing => {
                launch.reload()?;
                self.launch(launch)
            }
            _ => Ok(()),
        }
    }

    fn focus(&self) -> Focus {
        self.screens.last().map_or(Focus::Menu, |top| top.focus())
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Close => self.context.is_closing = true,
            Event::FileChanged => {
                if let Err(error) = self.reload() {
                    self.context.warn(error);
                }
            }
            Event::FileDropped(path) => {
                if let Err(error) = self.play_file(&path) {
                    self.context.notify(error);
                }
            }
            Event::Press(press) => self.press(press),
            Event::Navigate(stroke) if self.focus() == Focus::Menu || stroke == Stroke::Escape => {
                self.press(Press::plain(stroke));
            }
            Event::Pointer(pointer) => self.point(pointer),
            _ => self.pass(event),
        }
    }

    fn press(&mut self, press: Press) {
        let acts_once = matches!(press.stroke, Stroke::Function(_) | Stroke::Escape)
            || KEYS.action(press) == Some(Action::FullScreen);
        if press.is_repeat && acts_once {
            return;
        }
        let interrupts = self.context.surface != Surface::Window
            && self.focus()
                != Focus::Text {
                    has_selection: true,
                };
        match KEYS.action(press) {
            Some(Action::Mute) => {
                self.is_muted = !self.is_muted;
                self.context.notify(if self.is_muted {
                    "SOUND OFF"
                } else {
                    "SOUND ON"
                });
            }
            Some(Action::FullScreen) => self.context.requests.push(Request::ToggleFullScreen),
            Some(Action::Paste) => self
                .context
                .requests
                .push(Request::Paste(self.clipboard.clone())),
            Some(Action::Quit) => self.context.is_closing = true,
            Some(Action::Interrupt) if interrupts => self.context.is_closing = true,
            Some(Action::Interrupt) | None => self.pass(Event::Press(press)),
        }
    }

    fn point(&mut self, pointer: Pointer) {
        let item_at = |point| render::item_at(&self.view(), self.context.surface, point);
        let event = match pointer {
            Pointer::Move(point) if let Some(item) = item_at(point) => Event::Hover(item),
            Pointer::Down(point) if let Some(item) = item_at(point) => Event::Click(item),
            _ => Event::Pointer(pointer),
        };
        self.pass(event);
    }

    /// Offers an event to the screens, from the top down.
    fn pass(&mut self, mut event: Event) {
        for index in (0..self.screens.len()).rev() {
            match self.screens[index].handle(&event, &mut self.context) {
                Next::Pass(passed) => event = passed,
                next => return self.follow(index, next),
            }
        }
    }

    /// Does what the screen at `index` has asked for.
    fn follow(&mut self, index: usize, next: Next) {
        match next {
            Next::Stay | Next::Pass(_) => {}
            Next::Open(screen) => self.open(screen),
            Next::Uncover => _ = self.close_from(index + 1),
            Next::Close if index == 0 => self.context.is_closing = true,
            Next::Close => _ = self.close_from(index),
            Next::Replace(screen) => {
                if self.close_from(index) {
                    self.open(screen);
                }
            }
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if let Some(top) = self.screens.last_mut() {
            top.cover();
        }
        self.screens.push(screen);
    }

    /// Closes the screen at `index` and all above it. Says whether every one would close.
    fn close_from(&mut self, index: usize) -> bool {
        while self.screens.len() > index
            && let Some(top) = self.screens.pop()
        {
            match top.close(&mut self.context) {
                Ok(farewell) => self.uncover(farewell),
                Err(top) => {
                    self.screens.push(top);
                    return false;
                }
            }
        }
        true
    }

    fn uncover(&mut self, farewell: Farewell) {
        if let Some(top) = self.screens.last_mut() {
            top.uncover(farewell, &mut self.context);
        }
    }

    /// Lets real time pass.
    pub fn advance(&mut self, elapsed: Duration, has_time: HasTime) {
        if let Some((notice, left)) = self.context.notice.take() {
            self.context.notice = left.checked_sub(elapsed).map(|left| (notice, left));
        }
        let top = self.screens.len() - 1;
        let next = self.screens[top].advance(elapsed, has_time, &mut self.context);
        for screen in &mut self.screens {
            screen.tend(elapsed, &mut self.context);
        }
        self.follow(top, next);
    }

    /// How soon [`Self::advance`] is wanted again if no event comes.
    pub fn next_wake(&mut self) -> Duration {
        self.screens
            .last_mut()
            .map_or(IDLE_WAKE, |top| top.next_wake())
    }

    fn view(&self) -> View<'_> {
        view_of(&self.screens, &self.context)
    }

    /// What a window shows.
    pub fn frame(&self) -> Frame {
        render::pixels(&self.view())
    }

    /// What a terminal shows.
    pub fn grid(&mut self) -> Grid {
        let view = view_of(&self.screens, &self.context);
        self.cell_renderer.render(&view, self.context.size())
    }

    /// Whether a game is reading typed keys.
    pub fn is_keyboard_on(&self) -> bool {
        self.focus() == Focus::Keyboard
    }

    /// Whether a game is reading the pad and no typed keys.
    pub fn is_pad_only(&self) -> bool {
        self.focus() == Focus::Pad
    }

    pub fn pad_keys(&self) -> &PadKeys {
        &self.context.pad_keys
    }

    pub fn take_sound(&mut self) -> Vec<i16> {
        let samples = std::mem::take(&mut self.context.samples);
        if self.is_muted { Vec::new() } else { samples }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        for request in &self.context.requests {
            if let Request::Copy(text) = request {
                self.clipboard.clone_from(text);
            }
        }
        std::mem::take(&mut self.context.requests)
    }

    /// Keeps a warning for standard error.
    pub fn log_warning(&mut self, warning: &str) {
        self.context.log.push(format!("warning: {warning}"));
    }

    /// Lines for standard error.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.context.log)
    }

    pub fn is_closed(&self) -> bool {
        self.context.is_closing
    }

    /// Quits the game, giving its ON END handler a chance, and saves everything. Gives the summary
    /// of the run that the command line asked for.
    pub fn close(&mut self, has_time: HasTime) -> Option<Summary> {
        self.context.is_closing = true;
        for screen in &mut self.screens {
            screen.wind_down(has_time, &mut self.context);
        }
        self.close_from(1);
        self.context.summary.take()
    }
}

/// The top screen's view, with any notice.
fn view_of<'a>(screens: &'a [Box<dyn Screen>], context: &Context) -> View<'a> {
    let mut view = Below(screens).view(context.size());
    if let Some((notice, _)) = &context.notice {
        view.banner = Some(Banner {
            text: notice.clone(),
            paper: YELLOW,
        });
    }
    view
}
