//! The editor, on any program or file. It saves as you type, so there is no way to lose a change.

mod asset_edits;
pub mod asset_tab;
mod assets;

pub mod canvas;
pub mod code;
mod help;
mod import;
pub mod map;
pub mod pictures;
mod program;
mod rename;
mod running;
pub mod sheet;
pub mod sound;
mod tab;
pub mod templates;
mod tile_picker;
mod view;

use std::time::Duration;

use super::SelectProgram;
use crate::cartridge::with_id;
use crate::diagnostic::printable_lines;
use crate::graphics::colours::NIGHT;
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::{CloseResult, Context, Focus, HasTime, Next, Request, Screen};
use crate::shell::screens::export_menu::{self, ExportGame};
use crate::shell::screens::play::{GameResult, LastRun};
use crate::shell::screens::recovery::{Recovery, RestoreVersion};
use crate::shell::screens::reference::Reference;
use crate::shell::ui::{Buffer, View};
use crate::store::document::Document;
use crate::store::files::display_path;
use crate::store::{Origin, StoreError};
use asset_tab::AssetTab;
use assets::UseAsset;
use code::{CodeTab, GoTo};
use import::{AddImported, ImportFile};
use map::{DrawTile, Maps};
use pictures::Pictures;
use program::OpenProgram;
use rename::Renamed;
use sheet::{Sheet, ShowAsset};
use sound::Sound;
use tab::Tab;
use templates::NewProgram;

/// The index of the tab for code.
const CODE_TAB: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Run,
    Debug,
    Breakpoint,
    Explore,
    NextTab,
    Tab(usize),
    Jump,
    Basic,
    Leave,
    Manual,
    Undo,
    Redo,
    Export,
    Import,
    Versions,
    Save,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[function(5)], Action::Run, "Run", "run; after an error, F2 goes to its line"),
    bind(&[function(6)], Action::Debug, "Debug", "replay the last run, and debug it there"),
    bind(&[function(7)], Action::Breakpoint, "Breakpoint", "set or clear a breakpoint"),
    bind(&[letter('x').alt()], Action::Explore, "Explore", "let the console play it, and find its faults"),
    bind(&[key(Stroke::Escape)], Action::Leave, "Shelf", "back to the shelf"),
    bind(&[function(1)], Action::Manual, "Help", "the manual, at the word under the cursor"),
    bind(&[function(3)], Action::NextTab, "Tab", "the next tab"),
    bind(&[letter('1').alt()], Action::Tab(CODE_TAB), "", "the code"),
    bind(&[letter('2').alt()], Action::Tab(1), "", "the pictures"),
    bind(&[letter('3').alt()], Action::Tab(2), "", "the sheet"),
    bind(&[letter('4').alt()], Action::Tab(3), "", "the sound"),
    bind(&[letter('5').alt()], Action::Tab(4), "", "the maps"),
    bind(&[function(2)], Action::Jump, "To the asset, or its text", "open the asset at the cursor, and back"),
    bind(&[letter('b').control()], Action::Basic, "BASIC", "write the loader, and show an asset's use"),
    bind(&[letter('z').control()], Action::Undo, "Undo", "undo"),
    bind(&[letter('y').control(), letter('z').control().shift()], Action::Redo, "Redo", "redo"),
    bind(&[letter('e').control()], Action::Export, "Export", "export it as a page or a picture"),
    bind(&[letter('i').alt()], Action::Import, "Import", "import a PNG as a picture, sprites or a map"),
    bind(&[letter('v').alt()], Action::Versions, "Earlier versions", "see and restore earlier versions"),
    bind(&[letter('s').control()], Action::Save, "", ""),
]);

pub struct Editor {
    program: OpenProgram,
    tabs: Vec<Box<dyn Tab>>,
    /// The index of the open tab.
    open: usize,
    /// The inputs of the last run, for the debugger to replay.
    last_run: Option<LastRun>,
    /// The revision of the text that was last offered as a download, because it could not be saved.
    downloaded_revision: Option<u64>,
}

/// The manual for writing a game, with the keys of the tab for code.
pub fn manual() -> Reference {
    help::manual(&CodeTab::default(), None)
}

impl Editor {
    pub fn open(origin: &Origin, context: &mut Context) -> Result<Self, StoreError> {
        let mut editor = Self::new(Document::open(&context.data, origin, &context.new_id())?);
        editor
            .program
            .set_marks(context.marks(origin, editor.text()));
        let (line, column) = context.settings.cursor(&editor.cursor_key(context));
        let buffer = &mut editor.program.buffer;
        buffer.move_to(buffer.position(line, column), false);
        Ok(editor)
    }

    pub fn for_new_game(new: &NewProgram, context: &Context) -> Self {
        let text = with_id(new.text, &context.new_id());
        Self::new(Document::new(&context.data, &text, new.destination))
    }

    fn new(document: Document) -> Self {
        Self {
            program: OpenProgram::new(document),
            tabs: vec![
                Box::<CodeTab>::default(),
                Box::<AssetTab<Pictures>>::default(),
                Box::<Sheet>::default(),
                Box::<AssetTab<Sound>>::default(),
                Box::<AssetTab<Maps>>::default(),
            ],
            open: CODE_TAB,
            last_run: None,
            downloaded_revision: None,
        }
    }

    pub fn text(&self) -> &str {
        self.program.buffer.text()
    }

    pub fn origin(&self) -> &Origin {
        self.program.document.origin()
    }

    /// Saves the text and the cursor's place. Returns false if closing would lose work.
    pub fn prepare_to_close(&mut self, context: &mut Context) -> bool {
        self.program.finish_edit(context);
        if let Some(reason) = self.program.save_error.clone()
            && !self.rescue(&reason, context)
        {
            return false;
        }
        let key = self.cursor_key(context);
        let place = self.program.buffer.line_and_column();
        if self.program.document.place().is_some() && context.settings.cursor(&key) != place {
            context.remember_quietly(|settings| settings.set_cursor(&key, place));
        }
        true
    }

    /// The name under which the settings hold this program's cursor.
    fn cursor_key(&self, context: &Context) -> String {
        context.data.storage_key(self.program.document.origin())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Run | Action::Debug => return self.run(action == Action::Debug, context),
            Action::Explore => return self.explore(context),
            Action::Breakpoint => {
                let buffer = &mut self.program.buffer;
                buffer.toggle_breakpoint(buffer.cursor_line());
            }
            Action::Leave if self.tabs[self.open].cancel() => {}
            Action::Leave => return Next::Close,
            Action::NextTab => self.turn_to((self.open + 1) % self.tabs.len()),
            Action::Tab(index) => self.turn_to(index),
            Action::Jump => self.jump(context),
            Action::Basic => return self.write_basic(context),
            Action::Manual => {
                let builtin = self
                    .program
                    .builtin_at_cursor()
                    .filter(|_| self.open == CODE_TAB);
                return Next::open(help::manual(self.tab(), builtin));
            }
            Action::Export => {
                self.program.update_loader_after_typing(context);
                return Next::open(export_menu::menu(&self.program.analyse().cartridge));
            }
            Action::Import => return import::ask_for_file(context),
            Action::Undo => self.step_history(Buffer::undo),
            Action::Redo => self.step_history(Buffer::redo),
            Action::Versions => {
                let document = &self.program.document;
                return Next::open(Recovery::of_versions(
                    document.name(),
                    document.origin(),
                    self.text(),
                    &context.data,
                ));
            }
            Action::Save => {
                context.notify("Every change is saved as you type.");
                self.program.save(context);
            }
        }

        Next::Stay
    }

    /// Puts a text that could not be saved somewhere else. Returns whether the editor may close.
    fn rescue(&mut self, reason: &str, context: &mut Context) -> bool {
        if context.is_in_browser() {
            // A browser may block a download, so the editor stays until it is left once more.
            let revision = Some(self.program.buffer.revision());
            if std::mem::replace(&mut self.downloaded_revision, revision) == revision
                && !context.outbox.is_closing
            {
                return true;
            }
            let name = format!("{}.bas", self.program.document.name());
            context.request(Request::Download(name.clone(), self.text().into()));
            context.warn(format!(
                "{reason}; your text is being downloaded as {name}. Once you have it, leave again"
            ));
            return context.outbox.is_closing;
        }
        match self.program.document.rescue(self.text()) {
            Ok(path) => context.warn(format!(
                "{reason}; your text is kept as {}",
                display_path(&path)
            )),
            Err(_) if context.outbox.is_closing => {
                let text = printable_lines(self.text());
                context.warn(format!("this text could not be saved anywhere:\n{text}"));
            }
            Err(_) => {
                context.warn(format!("your text is not saved: {reason}"));
                return false;
            }
        }
        context.outbox.has_unsaved_text = true;
        true
    }

    fn tab(&self) -> &dyn Tab {
        self.tabs[self.open].as_ref()
    }

    fn turn_to(&mut self, index: usize) {
        self.tabs[self.open].hide();
        self.open = index;
    }

    fn go_to(&mut self, place: GoTo, context: &mut Context) {
        self.turn_to(CODE_TAB);
        self.tabs[CODE_TAB].handle(&Event::of(place), &mut self.program, context);
    }

    fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        match event {
            _ if let Some(action) = KEYS.action(event) => return self.act(action, context),
            _ if let Some(result) = event.message::<GameResult>() => {
                self.return_from_game(result, context)
            }
            _ if let Some(RestoreVersion { text, .. }) = event.message() => {
                self.turn_to(CODE_TAB);
                self.program.restore(text, context);
            }
            _ if let Some(renamed) = event.message::<Renamed>() => {
                renamed.apply(&mut self.program, context)
            }
            _ if let Some(export) = event.message::<ExportGame>() => export.deliver(context),
            _ if let Some(choice) = event.message::<UseAsset>() => self.use_asset(choice, context),
            _ if let Some(choice) = event.message::<AddImported>() => {
                return self.add_imported(choice, context);
            }
            _ if let Some(ImportFile(path)) = event.message() => {
                return self.import_file(path, context);
            }
            Event::FileDropped(path) => return self.import_file(path, context),
            Event::FileGiven(name, Some(bytes)) => return self.import(name, bytes, context),
            Event::FileGiven(name, None) => context.notify(format!("{name} cannot be read")),
            _ if let Some(ShowAsset(asset)) = event.message() => _ = self.show_asset(asset),
            _ if let Some(DrawTile(sheet, tile)) = event.message() => {
                self.show_asset(sheet);
                return self.respond(&Event::of(pictures::Action::Tile(*tile)), context);
            }
            // What a tab passes on is for the editor.
            _ => {
                return match self.tabs[self.open].handle(event, &mut self.program, context) {
                    Next::Pass(event) => self.respond(&event, context),
                    next => next,
                };
            }
        }
        Next::Stay
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let next = self.respond(event, context);
        self.tabs[self.open].follow_text(&mut self.program, context);
        next
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        view::draw_title(&self.program, view);
        view.page.fill_row(1, NIGHT);
        let tabs = self
            .tabs
            .iter()
            .enumerate()
            .map(|(index, tab)| (tab.name(), Action::Tab(index)));
        view.tool_bar(0, 1, tabs, Some(Action::Tab(self.open)));
        self.tab().draw(&self.program, view, context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.tab().hints(&self.program)
    }

    fn commands(&self) -> Vec<Hint> {
        [KEYS.commands(), self.tab().commands()].concat()
    }

    fn focus(&self) -> Focus {
        self.tab().focus(&self.program)
    }

    fn advance(&mut self, elapsed: Duration, _: HasTime, context: &mut Context) -> Next {
        self.tabs[self.open].advance(elapsed, context);
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        self.tab().next_wake()
    }

    fn tick_in_background(&mut self, elapsed: Duration, context: &mut Context) {
        self.program.tick(elapsed, context);
        self.tabs[self.open].follow_text(&mut self.program, context);
    }

    fn save_now(&mut self, context: &mut Context) {
        self.program.save(context);
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> CloseResult {
        if !self.prepare_to_close(context) {
            return Err(self);
        }
        Ok(Some(Event::of(SelectProgram(self.origin().clone()))))
    }
}
