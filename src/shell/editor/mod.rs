//! The editor, on any program or file. It saves as you type, so there is no way to lose a change.

mod buffer;
mod code;
mod help;
mod manuscript;

use std::time::Duration;

use super::colours::{DARK_BLUE, LIGHT_GREY, ORANGE, WHITE};
use super::context::Context;
use super::event::{Event, Stroke};
use super::grid::clipped;
use super::keys::{Keys, bind, function, key, letter};
use super::play::{Play, Starter};
use super::screen::{Farewell, Focus, Next, Screen};
use super::view::{Hint, View};
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::{in_lines, printable_lines};
use crate::session::Launch;
use crate::store::document::{Document, Standing};
use crate::store::files::shown;
use crate::store::{Destination, Loaded, Origin, ShelfError};
use code::Code;
pub use help::manual;
use manuscript::Manuscript;

const STARTER: &str = include_str!("starter.bas");

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Run,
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
    bind(&[key(Stroke::Escape)], Action::Leave, "Shelf", "back to the shelf"),
    bind(&[function(1)], Action::Manual, "Help", ""),
    bind(&[letter('z').control()], Action::Undo, "Undo", "undo"),
    bind(&[letter('y').control(), letter('z').control().shift()], Action::Redo, "Redo", "redo"),
    bind(&[letter('e').control()], Action::Export, "Export", "export it as a page or a picture"),
    bind(&[letter('s').control()], Action::Save, "", ""),
]);

pub struct Editor {
    manuscript: Manuscript,
    code: Code,
}

impl Editor {
    pub fn open(origin: &Origin, context: &Context) -> Result<Self, ShelfError> {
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
            code: Code::default(),
        }
    }

    pub fn text(&self) -> &str {
        self.manuscript.buffer.text()
    }

    /// What the settings call this program.
    fn cursor_key(&self, context: &Context) -> String {
        context.data.key(self.manuscript.document.origin())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Run => return self.run(context),
            Action::Leave => return Next::Close,
            Action::Manual => return Next::open(manual()),
            Action::Export => {
                return Next::open(super::export::menu(&self.manuscript.analyse().cartridge));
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

    fn run(&mut self, context: &mut Context) -> Next {
        self.manuscript.put_down(context);
        let analysis = self.manuscript.analyse();
        let cartridge = analysis.cartridge.clone();
        if let Some(error) = analysis.error.clone() {
            self.uncover(Some(error), context);
            return Next::Stay;
        }
        let loaded = Loaded {
            cartridge,
            origin: self.manuscript.document.origin().clone(),
        };
        let play = Play::start(Launch::new(loaded, &context.data), Starter::Editor, context);
        context.open(play)
    }

    fn draw_title(&self, view: &mut View) {
        let Manuscript {
            document,
            buffer,
            analysis,
            failure,
            ..
        } = &self.manuscript;
        let (state, ink) = match document.standing() {
            _ if failure.is_some() => ("NOT SAVED", ORANGE),
            Standing::New => ("new: change it and it is yours", LIGHT_GREY),
            Standing::BuiltIn => ("built in: a change makes a copy", LIGHT_GREY),
            Standing::ReadOnly => ("read-only: a change makes a copy", LIGHT_GREY),
            Standing::InSlot => ("saved in its slot", LIGHT_GREY),
            Standing::InLibrary => ("saved in the library", LIGHT_GREY),
            Standing::File => ("saved in its file", LIGHT_GREY),
        };
        let after_name = view.title(document.name());

        let (line, column) = buffer.place();
        let lines = analysis.cartridge.layout().program_lines;
        let is_for_slot = matches!(
            document.standing(),
            Standing::InSlot | Standing::New | Standing::BuiltIn
        );
        let length = if is_for_slot && lines <= SLOT_LINES {
            format!("{lines}/{SLOT_LINES} lines")
        } else {
            in_lines(lines)
        };
        let mode = if self.code.is_overtyping() {
            "overtype  "
        } else {
            ""
        };
        let place = format!("  {mode}{}:{}  {length}", line + 1, column + 1);
        let columns = view.size().columns;
        let place_left = columns.saturating_sub(place.len() + 1);
        let state = clipped(state, place_left.saturating_sub(after_name + 2));
        view.page.write(after_name + 2, 0, &state, ink);
        view.page.fill(place_left..columns, 0, DARK_BLUE);
        view.page.write_right(0, &place, WHITE);
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        match event {
            Event::Press(press)
                if let Some(action) = KEYS.action(*press)
                    && !self.code.claims(*press) =>
            {
                self.act(action, context)
            }
            _ => self.code.handle(event, &mut self.manuscript, context),
        }
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        self.draw_title(view);
        self.code.draw(&self.manuscript, view);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.code.hints().unwrap_or_else(|| {
            KEYS.hints(&[Action::Run, Action::Leave, Action::Manual, Action::Undo])
        })
    }

    fn commands(&self) -> Vec<Hint> {
        [KEYS.commands(), code::KEYS.commands()].concat()
    }

    fn focus(&self) -> Focus {
        Focus::Text {
            has_selection: !self.manuscript.buffer.selection().is_empty(),
        }
    }

    fn tend(&mut self, elapsed: Duration, context: &mut Context) {
        self.manuscript.tend(elapsed, context);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.manuscript.save(context);
    }

    fn uncover(&mut self, farewell: Farewell, context: &mut Context) {
        if let Some(error) = farewell {
            self.code
                .show_error(error, &mut self.manuscript, context.size);
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        self.manuscript.put_down(context);
        if let Some(reason) = &self.manuscript.failure {
            match self.manuscript.document.rescue(self.text()) {
                Ok(path) => {
                    context.warn(format!("{reason}; your text is kept as {}", shown(&path)))
                }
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
        if self.manuscript.document.standing() != Standing::New
            && context.settings.cursor(&key) != place
        {
            context.remember(|settings| settings.set_cursor(&key, place));
        }
        context.to_select = Some(self.manuscript.document.origin().clone());
        Ok(None)
    }
}
