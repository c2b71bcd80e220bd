//! The shell on a real folder with no window, for the benchmark to time.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use super::disk;
use crate::graphics::layers::Layers;
use crate::shell::Shell;
use crate::shell::input::{Event, Press, Stroke};
use crate::shell::ui::{Size, Surface, Window};
use crate::store::Origin;

/// A console in a window of the usual size that nobody sees.
pub struct Probe {
    shell: Shell,
    surface: Surface,
    layers: Layers,
}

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
        let mut probe = Self {
            shell,
            surface: Surface::default(),
            layers: Layers::default(),
        };
        probe.draw();
        Ok(probe)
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
        self.shell.handle(Event::Press(Press {
            control: key.starts_with("Ctrl+"),
            shift: key.starts_with("Shift+"),
            ..Press::plain(stroke)
        }));
        self.shell.advance(Duration::ZERO, &|| false);
        self.draw();
    }

    /// Gives the window another size, in pixels at density 1.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.surface = Surface::Window(Window::new(width, height, 1.0));
        self.shell.set_surface(self.surface);
    }

    /// Does the window's part of drawing, up to the bytes for the GPU. Says how many those are.
    pub fn draw(&mut self) -> usize {
        let before = self.layers.fingerprints();
        self.shell.draw(&mut self.layers);
        let layers = self.layers.bottom_up().into_iter().zip(before);
        let changed = layers.filter(|(layer, before)| layer.fingerprint != *before);
        changed
            .map(|(layer, _)| black_box(layer.rgba()).len())
            .sum()
    }

    /// Does all the work that the shell leaves for a pause, such as reading titles. A game runs for a second.
    pub fn rest(&mut self) {
        self.shell.advance(Duration::from_secs(1), &|| true);
        self.shell.take_sound();
    }

    /// The text of the screen, as a terminal would show it.
    pub fn text(&mut self) -> String {
        self.shell.set_surface(Surface::Terminal(Size {
            columns: 80,
            rows: 36,
        }));
        let grid = self.shell.grid();
        self.shell.set_surface(self.surface);
        grid.rows().flatten().map(|tile| tile.character).collect()
    }
}
