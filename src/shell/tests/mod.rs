//! The shell, driven by events and read back as text and as golden frames.

mod arrivals;
mod assets;
mod buffer;
mod code;
mod continuing;
mod debugger;
mod editor;
mod exploring;
mod exported;
mod import;
mod keys;
mod lessons;
mod library;
mod maps;
mod play;
mod playtests;
mod reading;
mod recovery;
mod reference;
mod settings;
mod sheet;
mod shelf;
mod sound;
mod templates;
mod two_consoles;
mod watches;

use std::any::Any;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use crate::capture::png::Picture;
use crate::console::Console;
use crate::export::PlayerOptions;
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;
use crate::playtest::runner::CaseRun;
use crate::playtest::script::Script;
use crate::session::Launch;
use crate::shell::input::{Button, Event, Pointer, Press, Stroke};
use crate::shell::screen::Request;
use crate::shell::screens::play::Play;
use crate::shell::ui::{Grid, Size, Surface};
use crate::shell::{NoHost, Shell};
use crate::store::memory::MemoryStore;
use crate::store::{DataFolder, Loaded, WriteMode};

const MANUAL: Stroke = Stroke::Function(1);
const EDIT: Stroke = Stroke::Function(2);
const NEW: Stroke = Stroke::Function(3);
const MUTE: Stroke = Stroke::Function(4);
const RUN: Stroke = Stroke::Function(5);
const SAVE_PICTURE: Stroke = Stroke::Function(8);
const SAVE_CLIP: Stroke = Stroke::Function(9);

const TICK: Duration = Duration::from_millis(20);
/// Stands in for the real time that a front end allows for each advance.
const SLICES_PER_TICK: u32 = 2000;

/// Someone at a console that has a data folder of its own.
struct User {
    shell: Shell,
    data: DataFolder,
    memory: MemoryStore,
    /// The system's clipboard.
    copied: Option<String>,
}

impl User {
    fn new() -> Self {
        let memory = MemoryStore::default();
        let data = memory.data_folder();
        Self {
            shell: switch_on(&data),
            data,
            memory,
            copied: None,
        }
    }

    /// With that listing in slot 4, named `mine`, and selected.
    fn with_slot(listing: &str) -> Self {
        let mut user = Self::new();
        user.write("slots/mine.bas", listing);
        user.power_cut().press(&[Stroke::Right; 3]);
        user
    }

    /// With the launch of that listing as `game.bas`, as the command line would make it.
    fn with_file(listing: &str) -> (Self, Launch) {
        let user = Self::new();
        let loaded = Loaded::from_file(&user.data.files, &user.write("game.bas", listing)).unwrap();
        let launch = Launch::new(loaded, &user.data);
        (user, launch)
    }

    /// Starts a game as its page or its executable does.
    fn open_exported(&mut self, game: Loaded, options: PlayerOptions) -> &mut Self {
        self.shell = Shell::for_one_game(game, options, self.data.clone(), Rc::new(NoHost));
        self.shell.start_game();
        self
    }

    /// Starts again with no chance to save, as after a kill.
    fn power_cut(&mut self) -> &mut Self {
        self.shell = switch_on(&self.data);
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / TICK.as_secs_f64()).round() as u32 {
            let slices = Cell::new(0);
            self.shell
                .advance(TICK, &|| slices.replace(slices.get() + 1) < SLICES_PER_TICK);
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.shell.handle(event);
        for request in self.shell.take_requests() {
            match request {
                Request::Copy(text) => self.copied = Some(text),
                Request::Paste(own) => self.shell.handle(Event::Paste(own)),
                _ => {}
            }
        }
        self.wait(TICK.as_secs_f64())
    }

    fn press(&mut self, strokes: &[Stroke]) -> &mut Self {
        for &stroke in strokes {
            self.send(Event::Press(Press::plain(stroke)));
        }
        self
    }

    fn control(&mut self, stroke: Stroke) -> &mut Self {
        self.send(Event::Press(Press {
            control: true,
            ..Press::plain(stroke)
        }))
    }

    fn shift(&mut self, stroke: Stroke) -> &mut Self {
        self.send(Event::Press(Press {
            shift: true,
            ..Press::plain(stroke)
        }))
    }

    fn shortcut(&mut self, letter: char) -> &mut Self {
        self.control(Stroke::Character(letter))
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        let stroke = |key| {
            if key == '\n' {
                Stroke::Enter
            } else {
                Stroke::Character(key)
            }
        };
        self.press(&Vec::from_iter(text.chars().map(stroke)))
    }

    /// Clicks on the last place where the window shows a text.
    #[track_caller]
    fn click(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        let Some(start) = text.rfind(wanted) else {
            panic!("no {wanted:?} in\n{text}")
        };
        let before = &text[..start];
        let column = before
            .chars()
            .rev()
            .take_while(|&character| character != '\n')
            .count();
        self.click_at(column + 1, before.matches('\n').count())
    }

    /// Clicks on a tab of the editor.
    fn open_tab(&mut self, name: &str) -> &mut Self {
        let column = self.text().lines().nth(1).unwrap().find(name).unwrap();
        self.click_at(column, 1)
    }

    /// Drags through points in the shell's pixels, with the button that `down` presses.
    fn drag(&mut self, down: fn(Point) -> Pointer, points: &[(i64, i64)]) -> &mut Self {
        let point = |&(x, y): &(i64, i64)| Point::new(2 * x, 2 * y);
        self.send(Event::Pointer(down(point(&points[0]))));
        for other in &points[1..] {
            self.send(Event::Pointer(Pointer::Move(point(other))));
        }
        self.send(Event::Pointer(Pointer::Up))
    }

    fn click_at(&mut self, column: usize, row: usize) -> &mut Self {
        let point = Point::new(2 * column as i64 * CELL.x, 2 * row as i64 * CELL.y);
        self.send(Event::Pointer(Pointer::Down(point)))
            .send(Event::Pointer(Pointer::Up))
    }

    fn tap(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.send(Event::Gamepad(button, true))
                .send(Event::Gamepad(button, false));
        }
        self
    }

    fn transcript(&self) -> &str {
        self.screen::<Play>()
            .unwrap()
            .session()
            .timeline()
            .transcript()
            .unwrap()
    }

    /// The text that is on the screen. In a window it is read back from the pixels.
    fn text(&mut self) -> String {
        match self.shell.context.surface {
            surface @ Surface::Window(_) => reading::text_of(&self.shell.frame(), surface.cells()),
            Surface::Terminal(_) => text_of(&self.shell.grid()),
        }
    }

    /// Goes on in a terminal with as many cells as the window has.
    fn in_terminal(&mut self) -> &mut Self {
        self.shell.set_surface(Surface::Terminal(Size {
            columns: 80,
            rows: 36,
        }));
        self
    }

    /// The slot that the shelf has selected, as a terminal lists it.
    #[track_caller]
    fn has_selected(&mut self, wanted: &str) -> &mut Self {
        let surface = self.shell.context.surface;
        self.in_terminal();
        let text = self.text().replace('▶', "▶ ");
        let words = Vec::from_iter(text.split_whitespace())
            .join(" ")
            .to_uppercase();
        assert!(
            words.contains(&format!("▶ {}", wanted.to_uppercase())),
            "no {wanted:?} in\n{text}"
        );
        self.shell.set_surface(surface);
        self
    }

    /// The screen has these whole words, in this letter case, and in this order. They may wrap.
    #[track_caller]
    fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();

        assert!(has_words(&text, wanted), "no {wanted:?} in\n{text}");
        self
    }

    /// The top row has these words.
    #[track_caller]
    fn title_shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(
            has_words(text.lines().next().unwrap(), wanted),
            "no {wanted:?} at the top of\n{text}"
        );
        self
    }

    /// The game's frame has that text, and the window shows that frame.
    #[track_caller]
    fn game_shows(&mut self, wanted: &str) -> &mut Self {
        let frame = self.console().frame();
        assert!(
            frame.cells().contains(wanted),
            "no {wanted:?} in\n{}",
            frame.cells()
        );
        let shown = self.shell.frame();
        let Surface::Window(window) = self.shell.context.surface else {
            panic!("it is in a window")
        };
        assert_eq!(shown.width() as i64, window.width);
        // Five times the largest display, in the middle of what the bars leave.
        let scale = 640 / frame.width();
        let is_at = |top: usize| {
            (0..frame.height() / 2).all(|y| {
                (0..frame.width())
                    .all(|x| shown.pixel(160 + x * scale, top + y * scale) == frame.pixel(x, y))
            })
        };
        assert!(is_at(20) || is_at(30));
        self
    }

    /// `UPDATE=1 cargo test` rewrites the golden frames.
    #[track_caller]
    fn sees_frame(&mut self, name: &str) -> &mut Self {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/shell-frames/{name}.png"));
        let picture = self.shell.screenshot();
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(&path, picture.to_png()).unwrap();
        }
        let golden = Picture::from_png(&std::fs::read(&path).unwrap()).unwrap();
        assert!(
            golden == picture,
            "{name}.png differs; the screen reads\n{}",
            self.text()
        );
        self
    }

    /// The open screen of that kind.
    fn screen<S: Any>(&self) -> Option<&S> {
        self.shell
            .stack
            .0
            .iter()
            .find_map(|screen| (screen.as_ref() as &dyn Any).downcast_ref())
    }

    fn console(&self) -> &Console {
        self.screen::<Play>().expect("a game is on").console()
    }

    /// Runs the first case of a playtest in the data folder, and gives the message if it fails.
    fn playtest_failure(&self, name: &str) -> Option<String> {
        let script = Script::read(&self.data.files, &self.data.join(name)).unwrap();
        let (result, _) = CaseRun::new(&script, &script.cases[0]).run(&self.data, || None);
        result.err().map(|error| error.message)
    }

    fn has(&self, name: &str) -> bool {
        self.data.files.exists(&self.data.join(name))
    }

    #[track_caller]
    fn read_bytes(&self, name: &str) -> Vec<u8> {
        self.data
            .files
            .read(&self.data.join(name), 1 << 30)
            .unwrap()
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        String::from_utf8(self.read_bytes(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.data.join(name);
        self.data
            .files
            .write(&path, text.as_ref(), WriteMode::Replace)
            .unwrap();
        path
    }
}

fn switch_on(data: &DataFolder) -> Shell {
    Shell::new(data.clone(), Rc::new(NoHost))
}

fn text_of(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        text.extend(row.iter().map(|tile| tile.character));
        text.push('\n');
    }
    text
}

/// Whether `text` has `wanted`, and not merely as part of a longer word or number.
fn has_words(text: &str, wanted: &str) -> bool {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let joins = |a: Option<char>, b: Option<char>| {
        a.zip(b)
            .is_some_and(|(a, b)| a.is_alphanumeric() && b.is_alphanumeric())
    };
    text.match_indices(wanted).any(|(start, _)| {
        !joins(text[..start].chars().next_back(), wanted.chars().next())
            && !joins(
                wanted.chars().next_back(),
                text[start + wanted.len()..].chars().next(),
            )
    })
}

#[test]
fn a_part_of_a_word_or_number_is_not_seen() {
    assert!(has_words("Best  12\nN=1.", "12 N=1"));
    assert!(!has_words("N=12", "N=1") && !has_words("13:1", "3:1") && !has_words("best", "Best"));
}
