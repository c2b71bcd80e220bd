//! The shell on a real folder with no window, for the benchmark to time.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use super::disk;
use crate::shell::Shell;
use crate::shell::input::{Event, Press, Stroke};
use crate::shell::ui::{Size, Surface};
use crate::store::Origin;

/// A console in a window of the usual size that nobody sees.
pub struct Probe(Shell);

impl Probe {
    /// Opens the shelf of a data folder, or the editor on one of its programs, and draws it.
    pub fn open(data: &Path, edited: Option<&str>) -> Result<Self, String> {
        let mut shell = Shell::new(
            disk::data_folder(Some(data)),
            std::rc::Rc::new(super::Desktop),
        );
        if let Some(name) = edited {
            let opened = shell.edit(&Origin::Named(name.into()));
            opened.map_err(|error| error.to_string())?;
        }
        shell.advance(Duration::ZERO, &|| false);
        black_box(shell.frame());
        Ok(Self(shell))
    }

    /// Handles a key, such as `a`, `Enter` or `Ctrl+End`, and draws the frame.
    pub fn press(&mut self, key: &str) {
        let name = key.trim_start_matches("Ctrl+").trim_start_matches("Shift+");
        let stroke = match name {
            "Enter" => Stroke::Enter,
            "Escape" => Stroke::Escape,
            "Backspace" => Stroke::Backspace,
            "Tab" => Stroke::Tab,
            "Up" => Stroke::Up,
            "Down" => Stroke::Down,
            "End" => Stroke::End,
            "F5" => Stroke::Function(5),
            "F6" => Stroke::Function(6),
            _ => Stroke::Character(name.parse().expect("a key's name, or one character")),
        };
        self.0.handle(Event::Press(Press {
            control: key.starts_with("Ctrl+"),
            shift: key.starts_with("Shift+"),
            ..Press::plain(stroke)
        }));
        self.0.advance(Duration::ZERO, &|| false);
        black_box(self.0.frame());
    }

    /// Does all the work that the shell leaves for a pause, such as reading titles. A game runs for a second.
    pub fn rest(&mut self) {
        self.0.advance(Duration::from_secs(1), &|| true);
        self.0.take_sound();
    }

    /// The text of the screen, as a terminal would show it.
    pub fn text(&mut self) -> String {
        self.0.set_surface(Surface::Terminal(Size {
            columns: 80,
            rows: 36,
        }));
        let grid = self.0.grid();
        self.0.set_surface(Surface::default());
        grid.rows().flatten().map(|tile| tile.character).collect()
    }
}
