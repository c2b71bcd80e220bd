//! The shell, driven by events and read back as text and as golden frames.

mod editor;
mod play;
mod shelf;

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::event::{Event, Press, Stroke};
use super::{Launch, Shell, Surface, canvas};
use crate::capture::png::Picture;
use crate::console::{Console, Setup};
use crate::session::Plan;
use crate::storage::{DataFolder, Loaded};

const TICK: Duration = Duration::from_millis(20);
/// Stands in for the real time that a front end allows for each advance.
const SLICES_PER_TICK: u32 = 2000;

/// Someone at a console that has a data folder of its own.
struct User {
    shell: Shell,
    folder: TempDir,
}

impl User {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            shell: switch_on(folder.path()),
            folder,
        }
    }

    /// With that listing in slot 4, named `mine`, and selected.
    fn with_slot(listing: &str) -> Self {
        let mut user = Self::new();
        user.write("slots/mine.bas", listing);
        user.power_cut().press(&[Stroke::Right; 3]);
        user
    }

    fn playing(listing: &str, plan: Plan) -> Self {
        let mut user = Self::new();
        let loaded = Loaded::from_file(&user.write("game.bas", listing)).unwrap();
        let plan = Plan {
            data: Some(user.shell.data.clone()),
            is_live: true,
            ..plan
        };
        user.shell
            .launch(Launch {
                loaded,
                plan,
                seed: None,
                watched: None,
            })
            .unwrap();
        user.wait(0.1);
        user
    }

    /// Starts again with no chance to save, as after a kill.
    fn power_cut(&mut self) -> &mut Self {
        self.shell = switch_on(self.folder.path());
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
        self.wait(TICK.as_secs_f64())
    }

    fn press(&mut self, strokes: &[Stroke]) -> &mut Self {
        strokes.iter().fold(self, |user, &stroke| {
            user.send(Event::Press(Press::plain(stroke)))
        })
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

    /// The screen as a terminal would show it.
    fn text(&mut self) -> String {
        let surface = std::mem::replace(
            &mut self.shell.surface,
            Surface::Terminal(canvas::PAGE_CELLS),
        );
        let grid = self.shell.grid();
        self.shell.surface = surface;
        grid.rows()
            .flat_map(|row| row.iter().map(|tile| tile.character).chain(['\n']))
            .collect()
    }

    #[track_caller]
    fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(words.contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    /// `UPDATE=1 cargo test` rewrites the golden frames.
    #[track_caller]
    fn sees_frame(&mut self, name: &str) -> &mut Self {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/shell-frames/{name}.png"));
        let picture = Picture::of(&self.shell.frame());
        if std::env::var_os("UPDATE").is_some() {
            picture.write(&path).unwrap();
        }
        assert!(
            Picture::read(&path).unwrap() == picture,
            "{name}.png differs; the screen reads\n{}",
            self.text()
        );
        self
    }

    fn console(&self) -> &Console {
        self.shell
            .play
            .as_ref()
            .expect("a game is on")
            .session
            .console()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        crate::files::write_through(&self.path(name), text.as_bytes()).unwrap();
        self.path(name)
    }
}

fn switch_on(folder: &Path) -> Shell {
    Shell::new(DataFolder::new(Some(folder)), || Setup::seeded(0))
}
