//! The editor, on any program or file. It saves as you type, so there is no way to lose a change.

mod assets;

mod code;
mod help;
mod manuscript;
mod pictures;
mod running;
mod sound;
mod view;

use std::time::Duration;

use crate::cartridge::assets::Asset;
use crate::diagnostic::printable_lines;
use crate::session::KeptGame;
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Farewell, Focus, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::ui::View;
use crate::store::document::Document;
use crate::store::files::display_path;
use crate::store::{Destination, Origin, StoreError};
use assets::Question;
use code::Code;
use manuscript::Manuscript;
use pictures::Pictures;
use sound::Sound;

pub use code::ink_of;
pub use help::manual;

const STARTER: &str = include_str!("starter.bas");

/// While a sound plays, it is advanced this often.
const SOUND_WAKE: Duration = Duration::from_millis(8);

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Code,
    Pictures,
    Sound,
}

const TABS: [(Tab, &str); 3] = [
    (Tab::Code, "Code"),
    (Tab::Pictures, "Pictures"),
    (Tab::Sound, "Sound"),
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Run,
    Debug,
    Breakpoint,
    NextTab,
    Tab(Tab),
    Jump,
    Basic,
    Leave,
    Manual,
    Undo,
    Redo,
    Export,
    Save,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[function(5)], Action::Run, "Run", "run; an error comes back to its line"),
    bind(&[function(6)], Action::Debug, "Debug", "replay the last run, and debug it there"),
    bind(&[function(7)], Action::Breakpoint, "Breakpoint", "set or clear a breakpoint"),
    bind(&[key(Stroke::Escape)], Action::Leave, "Shelf", "back to the shelf"),
    bind(&[function(1)], Action::Manual, "Help", ""),
    bind(&[function(3)], Action::NextTab, "Tab", "code, pictures and sound in turn"),
    bind(&[letter('1').alt()], Action::Tab(Tab::Code), "", "the code"),
    bind(&[letter('2').alt()], Action::Tab(Tab::Pictures), "", "the pictures"),
    bind(&[letter('3').alt()], Action::Tab(Tab::Sound), "", "the sound"),
    bind(&[function(2)], Action::Jump, "To the asset, or its text", "open the asset at the cursor, and back"),
    bind(&[letter('b').control()], Action::Basic, "BASIC", "write the loader, and show an asset's use"),
    bind(&[letter('z').control()], Action::Undo, "Undo", "undo"),
    bind(&[letter('y').control(), letter('z').control().shift()], Action::Redo, "Redo", "redo"),
    bind(&[letter('e').control()], Action::Export, "Export", "export it as a page or a picture"),
    bind(&[letter('s').control()], Action::Save, "", ""),
]);

pub struct Editor {
    manuscript: Manuscript,
    tab: Tab,
    code: Code,
    pictures: Pictures,
    sound: Sound,
    /// By the tab: the index of the open asset.
    chosen: [usize; TABS.len()],
    question: Option<Question>,
    last_run: Option<KeptGame>,
}

impl Editor {
    pub fn open(origin: &Origin, context: &Context) -> Result<Self, StoreError> {
        let mut editor = Self::new(Document::open(&context.data, origin)?);
        let (line, column) = context.settings.cursor(&editor.cursor_key(context));
        editor
            .code
            .go_to(line, column, &mut editor.manuscript.buffer, context.size);
        Ok(editor)
    }

    pub fn for_new_game(destination: Destination, context: &Context) -> Self {
        Self::new(Document::new(&context.data, STARTER, destination))
    }

    fn new(document: Document) -> Self {
        Self {
            manuscript: Manuscript::new(document),
            tab: Tab::Code,
            code: Code::default(),
            pictures: Pictures::default(),
            sound: Sound::default(),
            chosen: [0; TABS.len()],
            question: None,
            last_run: None,
        }
    }

    pub fn text(&self) -> &str {
        self.manuscript.buffer.text()
    }

    /// What the settings call this program.
    fn cursor_key(&self, context: &Context) -> String {
        context.data.storage_key(self.manuscript.document.origin())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Run | Action::Debug => return self.run(action == Action::Debug, context),
            Action::Breakpoint => {
                let buffer = &mut self.manuscript.buffer;
                buffer.toggle_breakpoint(buffer.cursor_line());
            }
            Action::Leave if self.tab == Tab::Pictures && self.pictures.let_go() => {}
            Action::Leave => return Next::Close,
            Action::NextTab => self.turn_to(TABS[(self.tab as usize + 1) % TABS.len()].0),
            Action::Tab(tab) => self.turn_to(tab),
            Action::Jump => self.jump(context),
            Action::Basic => return self.write_basic(context),
            Action::Manual => return Next::open(manual()),
            Action::Export => {
                return Next::open(super::export_menu::menu(
                    &self.manuscript.analyse().cartridge,
                ));
            }
            Action::Undo => self.manuscript.buffer.undo(),
            Action::Redo => self.manuscript.buffer.redo(),
            Action::Save => {
                context.notify("Every change is saved as you type.");
                self.manuscript.save(context);
            }
        }
        self.code.reveal_cursor(&self.manuscript, context.size);
        Next::Stay
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.sound.stop();
        self.pictures.let_go();
        if tab != Tab::Code {
            self.manuscript.read_assets();
        }
    }

    /// From an asset's text to its page, or the other way.
    fn jump(&mut self, context: &mut Context) {
        self.manuscript.read_assets();
        if self.tab != Tab::Code {
            if let Some(line) = self.open_asset().map(|asset| asset.line) {
                self.code
                    .go_to(line, 0, &mut self.manuscript.buffer, context.size);
            }
            self.turn_to(Tab::Code);
        } else if let Some(Asset { kind, name, .. }) = self.asset_at_cursor().cloned() {
            self.show_asset(kind, &name);
        } else {
            context.notify("The cursor is on no sprite, picture, instrument or tune.");
        }
    }

    fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let question = self.question.take();
        match (event, self.tab) {
            (Event::Choice(_) | Event::Entered(_), _) if let Some(question) = question => {
                self.answer(question, event, context)
            }
            (&Event::Press(press), tab)
                if let Some(action) = KEYS.action(press)
                    && (tab != Tab::Code || !self.code.claims(press)) =>
            {
                return self.act(action, context);
            }
            (_, Tab::Code) => return self.code.handle(event, &mut self.manuscript, context),
            (&Event::Press(press), _)
                if !press.shift
                    && let Some(action) = assets::KEYS.action(press) =>
            {
                return self.act_on_asset(action, context);
            }
            (Event::FileGiven(name, Some(bytes)), _) => self.import(name, bytes, context),
            (_, tab) => match self.open_asset().cloned() {
                Some(asset) if tab == Tab::Pictures => {
                    return self
                        .pictures
                        .handle(event, &asset, &mut self.manuscript, context);
                }
                Some(asset) => self
                    .sound
                    .handle(event, &asset, &mut self.manuscript, context),
                None => {}
            },
        }
        Next::Stay
    }

    /// An undo, or another program, may have changed the open asset.
    fn follow_text(&mut self) {
        if self.tab != Tab::Code {
            self.manuscript.read_assets();
            if let Some(drawing) = self.open_asset().and_then(Asset::drawing).cloned() {
                self.pictures.fit(&drawing);
            }
        }
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let next = self.respond(event, context);
        self.follow_text();
        next
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        self.draw_page(view, context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.hints_of_page()
    }

    fn commands(&self) -> Vec<Hint> {
        match self.tab {
            Tab::Code => [KEYS.commands(), code::KEYS.commands()].concat(),
            Tab::Pictures => [
                KEYS.commands(),
                assets::KEYS.commands(),
                pictures::KEYS.commands(),
            ]
            .concat(),
            Tab::Sound => [
                KEYS.commands(),
                assets::KEYS.commands(),
                sound::KEYS.commands(),
            ]
            .concat(),
        }
    }

    fn focus(&self) -> Focus {
        match self.tab {
            Tab::Code => Focus::Text {
                has_selection: !self.manuscript.buffer.selection().is_empty(),
            },
            Tab::Pictures | Tab::Sound => Focus::Canvas,
        }
    }

    fn advance(&mut self, elapsed: Duration, _: HasTime, context: &mut Context) -> Next {
        self.sound.advance(elapsed, context);
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        match self.tab {
            Tab::Sound if self.sound.is_playing() => SOUND_WAKE,
            Tab::Pictures if self.pictures.animates => pictures::FRAME_TIME / 4,
            _ => IDLE_WAKE,
        }
    }

    fn tend(&mut self, elapsed: Duration, context: &mut Context) {
        self.manuscript.tend(elapsed, context);
        self.follow_text();
    }

    fn suspend(&mut self, context: &mut Context) {
        self.manuscript.save(context);
    }

    fn uncover(&mut self, farewell: Farewell, context: &mut Context) {
        self.come_back(farewell, context);
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        self.manuscript.put_down(context);
        if let Some(reason) = &self.manuscript.failure {
            match self.manuscript.document.rescue(self.text()) {
                Ok(path) => context.warn(format!(
                    "{reason}; your text is kept as {}",
                    display_path(&path)
                )),
                Err(_) if context.is_closing => {
                    let text = printable_lines(self.text());
                    context.warn(format!("this text could not be saved anywhere:\n{text}"));
                }
                Err(_) => {
                    context.warn(format!("your text is not saved: {reason}"));
                    return Err(self);
                }
            }
        }
        let key = self.cursor_key(context);
        let place = self.manuscript.buffer.place();
        if self.manuscript.document.place().is_some() && context.settings.cursor(&key) != place {
            context.remember(|settings| settings.set_cursor(&key, place));
        }
        context.to_select = Some(self.manuscript.document.origin().clone());
        Ok(None)
    }
}
