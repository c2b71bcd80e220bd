//! The shelf of twelve slots.

mod cover;
mod list;
mod picture;

use std::path::Path;
use std::time::Duration;

use super::editor::Editor;
use super::event::{self, Event, Pointer, Press, Stroke};
use super::grid::Hint;
use super::manual::Manual;
use super::{HasTime, Request, Surface};
use crate::cartridge::{Cartridge, SLOT_LINES};
use crate::files::shown;
use crate::storage::DataFolder;
use crate::storage::slots::{SLOTS, Slot};
use cover::Cover;

/// Another program may insert, eject or edit a cartridge at any time.
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
const PATH_LIMIT: usize = 1024;

struct Entry {
    slot: Slot,
    best_score: Option<u32>,
    cover: Cover,
}

impl Entry {
    fn cartridge(&self) -> Option<&Cartridge> {
        self.slot.cartridge.as_ref().ok()
    }

    fn title(&self) -> String {
        self.cartridge()
            .map_or_else(|| self.slot.name.to_uppercase(), Cartridge::title)
    }

    fn about(&self) -> &str {
        match &self.slot.cartridge {
            Ok(cartridge) => cartridge
                .layout()
                .label
                .about
                .as_deref()
                .unwrap_or_default(),
            Err(error) => error,
        }
    }

    fn lines_used(&self) -> usize {
        self.cartridge()
            .map_or(0, |cartridge| cartridge.layout().program_lines)
    }

    fn lines_label(&self) -> String {
        format!("{}/{SLOT_LINES} LINES", self.lines_used())
    }

    fn score_label(&self) -> String {
        self.best_score
            .map(|score| format!("BEST {score}"))
            .unwrap_or_default()
    }

    /// What the player should know before pressing Enter.
    fn caution(&self) -> &'static str {
        match self.cartridge().map(Cartridge::misfit) {
            Some(Some(_)) => "TOO LONG FOR A SLOT",
            _ if self.slot.has_draft => "ITS NEWER DRAFT DOES NOT FIT",
            _ => "",
        }
    }
}

const EMPTY_TITLE: &str = "EMPTY SLOT";
const EMPTY_ABOUT: &str = "PRESS ENTER AND WRITE A GAME OF YOUR OWN, IN 24 LINES OF BASIC.";

enum Question {
    Eject,
    /// With the path typed so far.
    Insert(String),
}

pub struct Shelf {
    data: DataFolder,
    entries: [Option<Entry>; SLOTS],
    selected: usize,
    question: Option<Question>,
    since_refresh: Duration,
}

impl Shelf {
    pub fn new(data: DataFolder) -> Self {
        let mut shelf = Self {
            data,
            entries: Default::default(),
            selected: 0,
            question: None,
            since_refresh: Duration::ZERO,
        };
        shelf.refresh();
        shelf
    }

    pub fn refresh(&mut self) {
        self.since_refresh = Duration::ZERO;
        for (entry, slot) in self.entries.iter_mut().zip(self.data.slots()) {
            let old = entry.take();
            *entry = slot.map(|slot| {
                let best_score = self.data.best_score(&slot.origin());
                let text = |slot: &Slot| {
                    slot.cartridge
                        .as_ref()
                        .ok()
                        .map(|cartridge| cartridge.text().to_owned())
                };
                match old.filter(|old| old.slot.name == slot.name && text(&old.slot) == text(&slot))
                {
                    Some(old) => Entry {
                        best_score,
                        slot: Slot {
                            has_draft: slot.has_draft,
                            ..old.slot
                        },
                        cover: old.cover,
                    },
                    None => Entry {
                        best_score,
                        cover: Cover::of(slot.loaded().ok().map(|loaded| loaded.cartridge)),
                        slot,
                    },
                }
            });
        }
    }

    pub fn select(&mut self, name: &str) {
        self.selected = self
            .entries
            .iter()
            .position(|entry| entry.as_ref().is_some_and(|entry| entry.slot.name == name))
            .unwrap_or(self.selected);
    }

    pub fn advance(&mut self, elapsed: Duration, has_time: HasTime) {
        self.since_refresh += elapsed;
        if self.since_refresh >= REFRESH_INTERVAL && self.question.is_none() {
            self.refresh();
        }
        // By turns, so that one heavy cartridge does not hold up the others' covers.
        while self.is_busy() && has_time() {
            self.entries
                .iter_mut()
                .flatten()
                .for_each(|entry| entry.cover.develop());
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

    pub(super) fn handle(&mut self, event: &Event, surface: Surface) -> Option<Request> {
        if let Some(question) = self.question.take() {
            return self.answer(question, event);
        }
        match *event {
            Event::Press(press) if !press.control => self.press(press, surface),
            Event::Pointer(pointer @ (Pointer::Move(point) | Pointer::Down(point))) => {
                let is_click = matches!(pointer, Pointer::Down(_));
                self.selected = match surface {
                    Surface::Window if is_click && picture::COVER.contains(point) => self.selected,
                    Surface::Window => picture::slot_at(point)?,
                    Surface::Terminal(_) => list::slot_at(point)?,
                };
                is_click.then(|| self.start())
            }
            _ => None,
        }
    }

    fn press(&mut self, press: Press, surface: Surface) -> Option<Request> {
        let row = if surface == Surface::Window {
            picture::SLOTS_PER_ROW
        } else {
            1
        };
        let forward = match press.stroke {
            Stroke::Right | Stroke::Tab => 1,
            Stroke::Left => SLOTS - 1,
            Stroke::Down => row,
            Stroke::Up => SLOTS - row,
            _ if press.is_repeat => 0,
            Stroke::Enter | Stroke::Character(' ') | event::RUN => return Some(self.start()),
            event::EDIT => return Some(self.edit()),
            event::MANUAL => {
                return Some(Request::Manual(
                    self.entry()
                        .and_then(Entry::cartridge)
                        .map_or_else(Manual::of_editor, Manual::of),
                ));
            }
            Stroke::Character('q' | 'Q') => return Some(Request::Leave),
            Stroke::Character('i' | 'I') => return self.ask(Question::Insert(String::new())),
            Stroke::Delete | Stroke::Backspace => match self.entry()?.slot.file {
                Some(_) => return self.ask(Question::Eject),
                None => {
                    return Some(Request::Notice(
                        "A BUILT-IN CARTRIDGE CANNOT BE EJECTED".into(),
                    ));
                }
            },
            _ => 0,
        };
        self.selected = (self.selected + forward) % SLOTS;
        None
    }

    fn start(&mut self) -> Request {
        self.refresh();
        match self.entry().map(|entry| entry.slot.loaded()) {
            Some(Ok(loaded)) => Request::Run(loaded),
            Some(Err(error)) => Request::Notice(error.to_string()),
            None => self.edit(),
        }
    }

    fn edit(&self) -> Request {
        match self.entry() {
            Some(entry) => Editor::open(&self.data, &entry.slot)
                .map_or_else(|error| Request::Notice(error.to_string()), Request::Edit),
            None => Request::Edit(Editor::for_empty_slot(&self.data, self.selected)),
        }
    }

    fn ask(&mut self, question: Question) -> Option<Request> {
        self.question = Some(question);
        None
    }

    fn answer(&mut self, question: Question, event: &Event) -> Option<Request> {
        let stroke = match event {
            Event::Press(press) if !press.control => Some(press.stroke),
            _ => None,
        };
        let outcome = match (question, stroke) {
            (_, Some(Stroke::Escape)) | (Question::Eject, Some(Stroke::Character('n' | 'N'))) => {
                return None;
            }
            (Question::Eject, Some(Stroke::Enter | Stroke::Character('y' | 'Y'))) => self
                .data
                .eject(&self.entry()?.slot.name)
                .map(|moved| format!("ejected, and kept as {}", shown(&moved))),
            (Question::Insert(path), Some(Stroke::Enter)) => self
                .data
                .insert_file(&typed_path(&path), Some(self.selected))
                .map(|index| {
                    self.selected = index;
                    format!("inserted into slot {}", index + 1)
                }),
            (Question::Insert(mut path), _) => {
                match (stroke, event) {
                    (Some(Stroke::Backspace), _) => _ = path.pop(),
                    (Some(Stroke::Character(character)), _) => path.push(character),
                    (_, Event::Paste(text)) => path += text.trim(),
                    _ => {}
                }
                path.truncate(path.floor_char_boundary(PATH_LIMIT));
                return self.ask(Question::Insert(path));
            }
            (Question::Eject, _) => return self.ask(Question::Eject),
        };
        self.refresh();
        Some(Request::Notice(
            outcome.unwrap_or_else(|error| error.to_string()),
        ))
    }

    fn question_text(&self) -> Option<String> {
        Some(match self.question.as_ref()? {
            Question::Eject => format!(
                "EJECT {}? ITS FILE IS MOVED ASIDE, NOT DESTROYED.",
                self.entry()?.title()
            ),
            Question::Insert(path) => format!("THE PATH OF THE FILE TO INSERT:\n{path}_"),
        })
    }

    fn hints(&self) -> &'static [Hint] {
        match (
            &self.question,
            self.entry().map(|entry| entry.slot.file.is_some()),
        ) {
            (Some(_), _) => &[("ENTER", "DO IT"), ("ESC", "CANCEL")],
            (None, Some(true)) => &[
                ("ARROWS", "CHOOSE"),
                ("ENTER", "PLAY"),
                ("F1", "MANUAL"),
                ("F2", "EDIT"),
                ("DEL", "EJECT"),
                ("I", "INSERT"),
                ("Q", "QUIT"),
            ],
            (None, Some(false)) => &[
                ("ARROWS", "CHOOSE"),
                ("ENTER", "PLAY"),
                ("F1", "MANUAL"),
                ("F2", "READ OR COPY"),
                ("I", "INSERT"),
                ("Q", "QUIT"),
            ],
            (None, None) => &[
                ("ARROWS", "CHOOSE"),
                ("ENTER", "WRITE A GAME"),
                ("F1", "MANUAL"),
                ("I", "INSERT A FILE"),
                ("Q", "QUIT"),
            ],
        }
    }
}

/// No shell has seen a path that is typed here, so quotes and `~` are still in it.
fn typed_path(typed: &str) -> std::path::PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(etcetera::home_dir().ok())
        .map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}
