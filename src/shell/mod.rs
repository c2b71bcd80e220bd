//! A stack of screens: the shelf, and above it the editor, a game, a menu or a manual. Events go in
//! and a picture comes out, so it is tested in memory, and every host shares it.

mod controls;
mod drawing;
pub mod input;
mod routing;
mod screen;
mod screens;
mod stack;
mod stray_keys;
#[cfg(test)]
mod tests;
pub mod ui;

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use crate::export::PlayerOptions;
use crate::lesson::Lesson;
use crate::session::{Launch, RunSummary};
use crate::shell::input::Event;
use crate::shell::screen::{Context, Focus, HasTime, Screen};
use crate::store::files::FileResult;
use crate::store::settings::Settings;
use crate::store::{DataFolder, Loaded, Origin, StoreError};
use input::keyboard::PadKeys;
use screen::Tools;
use screens::debugger::Debugger;
use screens::editor::Editor;
use screens::lesson::LessonScreen;
use screens::play::{Play, Starter};
use screens::shelf::Shelf;
use screens::title::Title;
use stack::Stack;
use stray_keys::StrayKeys;
use ui::render::CellRenderer;

pub use screen::{IDLE_WAKE, NoHost, Outside, Platform, Request};
pub use ui::{Surface, Window};

/// The console without its host: events and time go in, and pictures, sound and requests come out.
pub struct Shell {
    stack: Stack,
    context: Context,
    /// What the command line asked for.
    launch: Option<Launch>,
    cell_renderer: CellRenderer,
    /// What was last copied, for a host that has no clipboard.
    clipboard: String,
    /// While the pointer holds a button down, the events that its release will send.
    on_release: Option<Vec<Event>>,
    stray_keys: StrayKeys,
    is_muted: bool,
}

impl Shell {
    pub fn new(data: DataFolder, outside: Rc<dyn Outside>) -> Self {
        Self::with_lessons(data, outside, Vec::new())
    }

    /// The console with a teacher's lessons ahead of its own.
    pub fn with_lessons(data: DataFolder, outside: Rc<dyn Outside>, lessons: Vec<Lesson>) -> Self {
        static TOOLS: Tools = Tools {
            editor: |origin, context| Ok(Box::new(Editor::open(origin, context)?)),
            debugger: |run, marks, failure| Box::new(Debugger::new(run, marks, failure)),
        };
        let mut context = Context::new(data, outside, Some(&TOOLS));
        Self::with_first_screen(Box::new(Shelf::new(lessons, &mut context)), context)
    }

    /// Shows that game's title, and has no other game.
    pub fn for_one_game(
        game: Loaded,
        options: PlayerOptions,
        data: DataFolder,
        outside: Rc<dyn Outside>,
    ) -> Self {
        let mut context = Context::new(data, outside, None);
        context.options = options;
        Self::with_first_screen(Box::new(Title::new(game)), context)
    }

    /// Starts the one game, or offers to continue it.
    pub fn start_game(&mut self) {
        let play = Event::of(screens::title::Action::Play);
        self.stack.send_to_bottom(&play, &mut self.context);
    }

    /// What a window is to be called.
    pub fn title(&self) -> String {
        let bottom: &dyn Any = self.stack.page_at(0);
        bottom.downcast_ref().map_or("lowres".into(), Title::text)
    }

    fn with_first_screen(bottom: Box<dyn Screen>, context: Context) -> Self {
        Self {
            stack: Stack(vec![bottom]),
            context,
            launch: None,
            cell_renderer: CellRenderer::default(),
            clipboard: String::new(),
            on_release: None,
            stray_keys: StrayKeys::default(),
            is_muted: false,
        }
    }

    pub fn set_surface(&mut self, surface: Surface) {
        self.context.surface = surface;
    }

    pub fn set_touch(&mut self, is_touch: bool) {
        self.context.is_touch = is_touch;
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Notes how the window is now: its size in the desktop's units, or none in full screen.
    pub fn remember_window(&mut self, size: Option<[u16; 2]>) {
        self.context.remember_quietly(|settings| {
            settings.full_screen = size.is_none();
            settings.window = size.or(settings.window);
        });
    }

    /// Starts the game that the command line asks for, in place of any other.
    pub fn launch(&mut self, launch: Launch) -> FileResult {
        self.launch = Some(launch.clone());
        if self.stack.close_from(1, &mut self.context).is_ok() {
            let play = Play::start(launch, Starter::CommandLine, &mut self.context)?;
            self.stack.open(Box::new(play), &mut self.context);
        }
        Ok(())
    }

    /// Opens the editor that the command line asks for.
    pub fn edit(&mut self, origin: &Origin) -> Result<(), StoreError> {
        let editor = Editor::open(origin, &mut self.context)?;
        self.stack.open(Box::new(editor), &mut self.context);
        Ok(())
    }

    /// Opens the editor with a lesson beside it.
    pub fn edit_with_lesson(&mut self, origin: &Origin, lesson: Lesson) -> Result<(), StoreError> {
        let screen = LessonScreen::open(Rc::new(lesson), origin, &mut self.context)?;
        self.stack.open(Box::new(screen), &mut self.context);
        Ok(())
    }

    /// Opens the list of lessons.
    pub fn learn(&mut self) {
        self.stack.send_to_bottom(
            &Event::of(screens::shelf::commands::Action::Lessons),
            &mut self.context,
        );
    }

    fn focus(&self) -> Focus {
        self.stack.top().focus()
    }

    /// Lets real time pass.
    pub fn advance(&mut self, elapsed: Duration, has_time: HasTime) {
        self.context.now += elapsed;
        self.context.outbox.printed.clear();

        if let Some(result) = self.stack.advance(elapsed, has_time, &mut self.context) {
            self.handle(result);
        }
    }

    /// How soon [`Self::advance`] is wanted again if no event comes.
    pub fn next_wake(&mut self) -> Duration {
        self.stack
            .0
            .last_mut()
            .map_or(IDLE_WAKE, |top| top.next_wake())
    }

    /// Whether a game is reading typed keys.
    pub fn is_keyboard_on(&self) -> bool {
        self.focus() == Focus::Keyboard
    }

    /// Whether a game is reading the pad and no typed keys.
    pub fn is_pad_only(&self) -> bool {
        self.focus() == Focus::Pad
    }

    pub fn pad_keys(&self) -> PadKeys {
        let mut keys = PadKeys::chosen(&self.context.settings.pad, self.focus() != Focus::Keyboard);
        keys.is_learning = self.focus() == Focus::Position;
        keys
    }

    /// What a game has printed in the last advance.
    pub fn take_printed(&mut self) -> String {
        std::mem::take(&mut self.context.outbox.printed)
    }

    pub fn take_sound(&mut self) -> Vec<i16> {
        let volume = if self.is_muted {
            0
        } else {
            i32::from(self.context.settings.volume)
        };
        let samples = self.context.outbox.samples.drain(..);
        samples
            .map(|sample| (i32::from(sample) * volume / 100) as i16)
            .collect()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        for request in &self.context.outbox.requests {
            if let Request::Copy(text) = request {
                self.clipboard.clone_from(text);
            }
        }
        std::mem::take(&mut self.context.outbox.requests)
    }

    /// Adds a warning to the lines for standard error.
    pub fn log_warning(&mut self, warning: &str) {
        self.context.outbox.log.push(format!("warning: {warning}"));
    }

    /// Lines for standard error.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.context.outbox.log)
    }

    /// Whether an editor was closed with a text that could not be saved in its place.
    pub fn has_unsaved_text(&self) -> bool {
        self.context.outbox.has_unsaved_text
    }

    pub fn is_closed(&self) -> bool {
        self.context.outbox.is_closing
    }

    /// Keeps and quits the game, giving its ON END handler a chance, and saves everything. Gives
    /// the summary of the run that the command line asked for.
    pub fn close(&mut self, has_time: HasTime) -> Option<RunSummary> {
        self.context.outbox.is_closing = true;
        for screen in &mut self.stack.0 {
            screen.prepare_exit(has_time, &mut self.context);
        }
        if let Ok(Some(result)) = self.stack.close_from(1, &mut self.context) {
            self.handle(result);
        }
        self.context.outbox.summary.take()
    }
}
