//! The shelf of twelve slots.

mod cover;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::colours::CYAN;
use super::editor::{self, Editor};
use super::event::{Event, Press, Stroke};
use super::grid::Size;
use super::keys::{Keys, bind, function, key, letter};
use super::play::{self, Play, Starter};
use super::render::SLOTS_PER_ROW;
use super::screen::{Below, Context, Farewell, HasTime, Next, Screen};
use super::view::{Banner, Body, Card, Hint, Rack, View};
use super::{IDLE_WAKE, Surface};
use crate::cartridge::Cartridge;
use crate::session::Launch;
use crate::store::files::shown;
use crate::store::slots::{SLOTS, Slot};
use crate::store::{DataFolder, Facts};
use cover::Cover;

/// Another program may insert, eject or edit a cartridge at any time.
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
const PATH_LIMIT: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Right,
    Left,
    Down,
    Up,
    Start,
    Manual,
    Edit,
    Eject,
    Insert,
    Quit,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Right), key(Stroke::Tab)], Action::Right, "", ""),
    bind(&[key(Stroke::Left)], Action::Left, "", ""),
    bind(&[key(Stroke::Down)], Action::Down, "", ""),
    bind(&[key(Stroke::Up)], Action::Up, "", ""),
    bind(&[key(Stroke::Enter), letter(' '), function(5)], Action::Start, "PLAY", ""),
    bind(&[function(1)], Action::Manual, "MANUAL", ""),
    bind(&[function(2)], Action::Edit, "EDIT", ""),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Eject, "EJECT", ""),
    bind(&[letter('i')], Action::Insert, "INSERT", ""),
    bind(&[letter('q')], Action::Quit, "QUIT", ""),
]);

struct Entry {
    slot: Slot,
    facts: [Option<Facts>; 2],
    best_score: Option<u32>,
    save_facts: Option<Facts>,
    cover: Cover,
}

impl Entry {
    fn refreshed(old: Option<Self>, name: &str, data: &DataFolder) -> Self {
        let facts = data.slot_facts(name);
        let mut entry = old
            .filter(|old| old.slot.name == name && old.facts == facts)
            .unwrap_or_else(|| {
                let slot = data.read_slot(name.into());
                let cover = Cover::of(slot.loaded().ok().map(|loaded| loaded.cartridge));
                Self {
                    slot,
                    facts,
                    best_score: None,
                    save_facts: None,
                    cover,
                }
            });
        let save_facts = data.save_facts(&entry.slot.origin());
        if entry.save_facts != save_facts {
            entry.save_facts = save_facts;
            entry.best_score = data.best_score(&entry.slot.origin());
        }
        entry
    }

    fn cartridge(&self) -> Option<&Cartridge> {
        self.slot.cartridge.as_ref().ok()
    }

    fn card(&self) -> Card<'_> {
        let card = match &self.slot.cartridge {
            Ok(cartridge) => Card {
                title: cartridge.title(),
                about: cartridge
                    .layout()
                    .label
                    .about
                    .as_deref()
                    .unwrap_or_default(),
                lines: Some(cartridge.layout().program_lines),
                ..Card::default()
            },
            Err(error) => Card {
                title: self.slot.name.to_uppercase(),
                about: error,
                lines: Some(0),
                ..Card::default()
            },
        };
        Card {
            score: self
                .best_score
                .map(|score| format!("BEST {score}"))
                .unwrap_or_default(),
            caution: match self.cartridge().and_then(Cartridge::misfit) {
                Some(_) => "TOO LONG FOR A SLOT",
                None if self.slot.has_draft => "ITS NEWER DRAFT DOES NOT FIT",
                None => "",
            },
            cover: match &self.cover {
                Cover::Done { frame, thumbnail } => Some((frame, thumbnail)),
                _ => None,
            },
            ..card
        }
    }
}

fn empty_card() -> Card<'static> {
    Card {
        title: "EMPTY SLOT".into(),
        about: "PRESS ENTER AND WRITE A GAME OF YOUR OWN, IN 24 LINES OF BASIC.",
        ..Card::default()
    }
}

enum Question {
    Eject,
    /// With the path typed so far.
    Insert(String),
}

pub struct Shelf {
    data: DataFolder,
    entries: [Option<Entry>; SLOTS],
    names: [Option<String>; SLOTS],
    /// Of the files that `names` came from.
    order_facts: Option<(Vec<PathBuf>, Option<Facts>)>,
    warnings: Vec<String>,
    selected: usize,
    question: Option<Question>,
    since_refresh: Duration,
}

impl Shelf {
    pub fn new(data: DataFolder) -> Self {
        let mut shelf = Self {
            data,
            entries: Default::default(),
            names: Default::default(),
            order_facts: None,
            warnings: Vec::new(),
            selected: 0,
            question: None,
            since_refresh: Duration::ZERO,
        };
        shelf.refresh();
        shelf
    }

    /// Reads again whatever has changed.
    fn refresh(&mut self) {
        self.since_refresh = Duration::ZERO;
        let order_facts = Some(self.data.order_facts());
        if self.order_facts != order_facts {
            self.order_facts = order_facts;
            self.names = self.data.slot_names();
            self.warnings = self.data.slot_warnings();
        }
        for (entry, name) in self.entries.iter_mut().zip(&self.names) {
            let old = entry.take();
            *entry = name
                .as_ref()
                .map(|name| Entry::refreshed(old, name, &self.data));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.entries
            .iter()
            .flatten()
            .any(|entry| entry.cover.is_developing())
    }

    fn entry(&self) -> Option<&Entry> {
        self.entries[self.selected].as_ref()
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next {
        let row = if context.surface == Surface::Window {
            SLOTS_PER_ROW
        } else {
            1
        };
        let Some(action) = KEYS.action(press) else {
            return Next::Stay;
        };
        match action {
            Action::Right => self.move_selection(1),
            Action::Left => self.move_selection(SLOTS - 1),
            Action::Down => self.move_selection(row),
            Action::Up => self.move_selection(SLOTS - row),
            _ if press.is_repeat => {}
            Action::Start => return self.start(context),
            Action::Edit => return self.edit(context),
            Action::Manual => {
                let cartridge = self.entry().and_then(Entry::cartridge);
                return Next::Open(Box::new(
                    cartridge.map_or_else(editor::manual, play::manual),
                ));
            }
            Action::Quit => return Next::Close,
            Action::Insert => self.question = Some(Question::Insert(String::new())),
            Action::Eject => match self.entry().map(|entry| &entry.slot.file) {
                Some(Some(_)) => self.question = Some(Question::Eject),
                Some(None) => context.notify("A BUILT-IN CARTRIDGE CANNOT BE EJECTED"),
                None => {}
            },
        }
        Next::Stay
    }

    fn move_selection(&mut self, forward: usize) {
        self.selected = (self.selected + forward) % SLOTS;
    }

    fn start(&mut self, context: &mut Context) -> Next {
        self.refresh();
        let Some(entry) = self.entry() else {
            return self.edit(context);
        };
        let play = entry.slot.loaded().and_then(|loaded| {
            Ok(Play::start(
                Launch::new(loaded, &self.data),
                Starter::Shelf,
                context,
            )?)
        });
        context.open(play)
    }

    fn edit(&self, context: &mut Context) -> Next {
        match self.entry() {
            Some(entry) => context.open(Editor::open(&self.data, &entry.slot)),
            None => Next::Open(Box::new(Editor::for_empty_slot(&self.data, self.selected))),
        }
    }

    /// Gives what came of it, once the question is settled.
    fn answer(&mut self, event: &Event) -> Option<String> {
        let stroke = match event {
            Event::Press(press) if !press.is_chord() => Some(press.stroke),
            _ => None,
        };
        let outcome = match (self.question.as_mut()?, stroke) {
            (_, Some(Stroke::Escape)) | (Question::Eject, Some(Stroke::Character('n' | 'N'))) => {
                self.question = None;
                return None;
            }
            (Question::Eject, Some(Stroke::Enter | Stroke::Character('y' | 'Y'))) => {
                let moved = self.data.eject(&self.entry()?.slot.name);
                moved.map(|moved| format!("ejected, and kept as {}", shown(&moved)))
            }
            (Question::Insert(path), Some(Stroke::Enter)) => {
                let path = typed_path(path, &self.data);
                self.data
                    .insert_file(&path, Some(self.selected))
                    .map(|index| {
                        self.selected = index;
                        format!("inserted into slot {}", index + 1)
                    })
            }
            (Question::Insert(path), _) => {
                match (stroke, event) {
                    (Some(Stroke::Backspace), _) => _ = path.pop(),
                    (Some(Stroke::Character(character)), _) => path.push(character),
                    (_, Event::Paste(text)) => *path += text.trim(),
                    _ => {}
                }
                path.truncate(path.floor_char_boundary(PATH_LIMIT));
                return None;
            }
            (Question::Eject, _) => return None,
        };
        self.question = None;
        self.refresh();
        Some(outcome.unwrap_or_else(|error| error.to_string()))
    }

    fn banner(&self) -> Option<Banner> {
        let text = match self.question.as_ref()? {
            Question::Eject => format!(
                "EJECT {}? ITS FILE IS MOVED ASIDE, NOT DESTROYED.",
                self.entry()?.card().title
            ),
            Question::Insert(path) => format!("THE PATH OF THE FILE TO INSERT:\n{path}_"),
        };
        Some(Banner { text, paper: CYAN })
    }

    fn hints(&self) -> Vec<Hint> {
        if self.question.is_some() {
            return vec![Hint::new("ENTER", "DO IT"), Hint::new("ESC", "CANCEL")];
        }
        let mut hints = vec![Hint::new("ARROWS", "CHOOSE")];
        let [start, manual, edit, eject, insert] = [
            Action::Start,
            Action::Manual,
            Action::Edit,
            Action::Eject,
            Action::Insert,
        ]
        .map(|action| KEYS.hint(action));
        hints.extend(match self.entry().map(|entry| &entry.slot.file) {
            Some(Some(_)) => vec![start, manual, edit, eject, insert],
            Some(None) => vec![start, manual, edit.saying("READ OR COPY"), insert],
            None => vec![
                start.saying("WRITE A GAME"),
                manual,
                insert.saying("INSERT A FILE"),
            ],
        });
        hints.push(KEYS.hint(Action::Quit));
        hints
    }
}

impl Screen for Shelf {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        // A notice would cover the question that a key may bring.
        if matches!(event, Event::Press(_)) {
            context.notice = None;
        }
        match *event {
            _ if self.question.is_some() => {
                if let Some(notice) = self.answer(event) {
                    context.notify(notice);
                }
            }
            Event::Press(press) => return self.press(press, context),
            Event::Hover(index) => self.selected = index,
            Event::Click(index) => {
                self.selected = index;
                return self.start(context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn view<'a>(&'a self, _: Size, _: Below<'a>) -> View<'a> {
        let cards = self
            .entries
            .iter()
            .map(|entry| entry.as_ref().map_or_else(|| empty_card(), Entry::card));
        let rack = Rack {
            cards: cards.collect(),
            selected: self.selected,
        };
        View {
            banner: self.banner(),
            ..View::new(Body::Shelf(rack), self.hints())
        }
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        self.since_refresh += elapsed;
        if self.since_refresh >= REFRESH_INTERVAL && self.question.is_none() {
            self.refresh();
        }
        for warning in self.warnings.drain(..) {
            context.warn(warning);
        }
        // One at a time, since each may fill its memory.
        for entry in self.entries.iter_mut().flatten() {
            while entry.cover.is_developing() && has_time() {
                entry.cover.develop();
            }
        }
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.is_busy() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }

    fn uncover(&mut self, farewell: Farewell, _: &mut Context) {
        self.refresh();
        for (index, entry) in self.entries.iter().enumerate() {
            if entry
                .as_ref()
                .is_some_and(|entry| farewell.name.as_ref() == Some(&entry.slot.name))
            {
                self.selected = index;
            }
        }
    }
}

/// No shell has seen a path that is typed here, so quotes and `~` are still in it.
fn typed_path(typed: &str, data: &DataFolder) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), &data.places.home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
