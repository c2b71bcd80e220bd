//! The manual of the language, which can be searched, and whose examples can be run and copied.
//! Only the editor and the shelf open it, so a game's player has none of its text.

mod entries;
mod markdown;
pub mod search;

use crate::basic::builtins::Builtin;
use crate::cartridge::Cartridge;
use crate::session::Launch;
use crate::shell::input::{Event, Hint, Keys, bind, function, letter};
use crate::shell::screen::{Context, Focus, Next, Request, Screen};
use crate::shell::screens::manual::{self, Manual, Paragraph};
use crate::shell::screens::play::{Play, Starter};
use crate::shell::ui::{Control, Role, View};
use crate::store::{Loaded, Origin};
use entries::Entry;
use search::Search;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Run,
    Copy,
    Search,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[function(5)], Action::Run, "Run", "run the example"),
    bind(&[letter('c').control()], Action::Copy, "Copy", "copy the example"),
    bind(&[letter('f').control()], Action::Search, "Search", "search the manual; so does typing a word"),
]);

pub struct Reference {
    manual: Manual,
    /// The example of the first chapter.
    example: Option<String>,
    /// The search is the screen below.
    is_found: bool,
}

impl Reference {
    /// The chapters, after the entry of a built-in if one is given.
    pub fn new(
        title: &str,
        builtin: Option<&Builtin>,
        mut chapters: Vec<(&'static str, Vec<Paragraph>)>,
    ) -> Self {
        let mut example = None;
        if let Some(name) = builtin.map(entries::name_of)
            && let Some(entry) = entries::statements()
                .into_iter()
                .find(|entry| entry.name == name)
        {
            chapters.insert(0, (name, entry.paragraphs));
            example = entry.example;
        }
        Self {
            manual: Manual::new(title, chapters),
            example,
            is_found: false,
        }
    }

    fn found(entry: Entry) -> Self {
        let title = format!("{}: {}", entry.topic, entry.name);
        Self {
            manual: Manual::new(&title, vec![("Entry", entry.paragraphs)]),
            example: entry.example,
            is_found: true,
        }
    }

    fn example(&self) -> Option<&str> {
        self.example
            .as_deref()
            .filter(|_| self.manual.is_at_first_chapter())
    }

    fn own_hints(&self) -> Vec<Hint> {
        match self.example() {
            Some(_) => KEYS.commands(),
            None => KEYS.hints(&[Action::Search]),
        }
    }
}

/// An example leaves nothing in the data folder.
fn run(example: &str, context: &mut Context) -> Next {
    let loaded = Loaded {
        cartridge: Cartridge::new("example", example),
        origin: Origin::Example("example".into()),
    };
    let mut launch = Launch::new(loaded, &context.data);
    launch.saves_data = false;
    let play = Play::start(launch, Starter::Editor, context);
    context.open(play)
}

impl Screen for Reference {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let is_letter =
            matches!(event, Event::Press(press) if press.typed().is_some_and(char::is_alphabetic));
        let action = KEYS.action(event).or(is_letter.then_some(Action::Search));
        match (action.filter(|_| !event.is_repeat()), self.example()) {
            (Some(Action::Run), Some(example)) => run(example, context),
            (Some(Action::Copy), Some(example)) => {
                context.request(Request::Copy(example.into()));
                context.notify("Copied. Paste it into your program with Ctrl+V.");
                Next::Stay
            }
            (Some(Action::Search), _) if self.is_found => Next::Close,
            (Some(Action::Search), _) => Next::open(Search::new(event)),
            _ => self.manual.handle(event, context),
        }
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        self.manual.draw(view, context);
    }

    fn sheet(&self, context: &Context) -> Vec<Control> {
        let buttons = self.own_hints().into_iter();
        let buttons =
            buttons.filter_map(|hint| Some(Control::button(Role::Step, &hint.label, hint.down?)));
        buttons.chain(self.manual.sheet(context)).collect()
    }

    /// As with a selection, Ctrl+C copies the example instead of quitting a terminal's console.
    fn focus(&self) -> Focus {
        match self.example() {
            Some(_) => Focus::Text {
                has_selection: true,
            },
            None => Focus::Menu,
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let turning = [
            manual::Action::Close,
            manual::Action::Chapters(1),
            manual::Action::Pages(1),
        ];
        [self.own_hints(), manual::KEYS.hints(&turning)].concat()
    }

    fn commands(&self) -> Vec<Hint> {
        [self.own_hints(), self.manual.commands()].concat()
    }
}
