//! The shell, driven by events and read back as text and as golden frames.

mod editor;
mod play;
mod reading;
mod shelf;

use std::any::Any;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::event::{Event, Press, Stroke};
use super::grid::Grid;
use super::play::Play;
use super::render::PAGE_CELLS;
use super::{Request, Shell, Surface};
use crate::capture::png::Picture;
use crate::console::{Console, Setup};

use crate::session::Launch;
use crate::store::memory::Memory;
use crate::store::{DataFolder, Files, Loaded, Places, Writing};

const MANUAL: Stroke = Stroke::Function(1);
const EDIT: Stroke = Stroke::Function(2);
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
    memory: Memory,
    /// The system's clipboard.
    copied: Option<String>,
}

impl User {
    fn new() -> Self {
        let places = Places {
            data: "data".into(),
            home: Some("home".into()),
            temporary: "tmp".into(),
        };
        let memory = Memory::default();
        let data = DataFolder::new(Files::new(memory.clone()), places);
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
                Request::ToggleFullScreen => {}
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

    /// The text that is on the screen. In a window it is read back from the pixels.
    fn text(&mut self) -> String {
        match self.shell.context.surface {
            Surface::Window => reading::text_of(&self.shell.frame()),
            Surface::Terminal(_) => text_of(&self.shell.grid()),
        }
    }

    /// Goes on in a terminal with as many cells as the window has.
    fn in_terminal(&mut self) -> &mut Self {
        self.shell.set_surface(Surface::Terminal(PAGE_CELLS));
        self
    }

    /// The slot that the shelf has selected, as a terminal lists it.
    #[track_caller]
    fn has_selected(&mut self, wanted: &str) -> &mut Self {
        let surface = self.shell.context.surface;
        self.in_terminal()
            .sees(&format!("▶ {wanted}"))
            .shell
            .set_surface(surface);
        self
    }

    #[track_caller]
    fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(
            words.to_uppercase().contains(&wanted.to_uppercase()),
            "no {wanted:?} in\n{text}"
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
        let scale = shown.width() / frame.width();
        for y in 0..frame.height() / 2 {
            for x in 0..frame.width() {
                assert_eq!(shown.pixel(x * scale, y * scale), frame.pixel(x, y));
            }
        }
        self
    }

    /// `UPDATE=1 cargo test` rewrites the golden frames.
    #[track_caller]
    fn sees_frame(&mut self, name: &str) -> &mut Self {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/shell-frames/{name}.png"));
        let picture = Picture::of(&self.shell.frame());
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
            .screens
            .iter()
            .find_map(|screen| (screen.as_ref() as &dyn Any).downcast_ref())
    }

    fn console(&self) -> &Console {
        self.screen::<Play>().expect("a game is on").console()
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
            .write(&path, text.as_ref(), Writing::Over)
            .unwrap();
        path
    }
}

fn switch_on(data: &DataFolder) -> Shell {
    Shell::new(data.clone(), || Setup::seeded(0))
}

fn text_of(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        text.extend(row.iter().map(|tile| tile.character));
        text.push('\n');
    }
    text
}
