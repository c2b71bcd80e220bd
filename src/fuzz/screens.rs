//! Fuzz targets that drive the whole shell, with a data folder in memory.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::assert_printable;
use crate::graphics::font::CELL;
use crate::graphics::layers::Layers;
use crate::machine::bitmap::Point;
use crate::shell::input::{Event, Pointer, Press, Stroke};
use crate::shell::ui::{Size, Surface};
use crate::shell::{NoHost, Shell};
use crate::store::memory::MemoryStore;
use crate::store::{DataFolder, Origin, WriteMode};

/// A game with an asset of each kind.
const GAME: &str = include_str!("../../tests/fixtures/assets-v1.bas");
const PASTES: [&str; 4] = [
    "é€🎮\t\r\n",
    "REM SPRITE B\nDATA 1,2\n",
    "IF A THEN PRINT \"A LINE THAT IS LONG ENOUGH\" ELSE PRINT \"TO BE FOLDED WHERE IT SAYS ELSE\"",
    "DO\nPLOT RND*64,9\nWAIT 0.04\nLOOP\n",
];
const STROKES: [Stroke; 14] = [
    Stroke::Up,
    Stroke::Down,
    Stroke::Left,
    Stroke::Right,
    Stroke::Home,
    Stroke::End,
    Stroke::PageUp,
    Stroke::PageDown,
    Stroke::Enter,
    Stroke::Tab,
    Stroke::Backspace,
    Stroke::Delete,
    Stroke::Insert,
    Stroke::Escape,
];

/// Starts the shell with the bytes as its settings file, and exercises the settings.
pub fn settings(bytes: &[u8]) {
    let (mut shell, data) = start_shell(&[("settings.toml", bytes)]);
    edit(&mut shell);
    send(&mut shell, press(1, b'u'));
    shell.close(&|| false);
    let (_, complaint) = data.settings().expect("memory can be read");
    assert_eq!(complaint, None, "what it writes, it reads");
}

/// Continues a kept game that has the bytes as its recording.
pub fn kept_game(bytes: &[u8]) {
    continue_from(bytes);
}

/// Continues a kept game, and returns the text of every screen on the way.
fn continue_from(recording: &[u8]) -> String {
    use Stroke::{Enter, Escape, Tab, Up};
    let (mut shell, _) = start_shell(&[("kept/game/game.play", recording)]);
    let mut seen = String::new();
    for stroke in [Tab, Enter, Enter, Up, Up, Up, Up, Escape] {
        seen += &send(&mut shell, Event::Press(Press::plain(stroke)));
    }
    shell.close(&|| false);
    seen
}

/// Opens the editor, and sends it one event for every three bytes.
pub fn editors(bytes: &[u8]) {
    let (mut shell, _) = start_shell(&[]);
    edit(&mut shell);
    for &[kind, a, b] in bytes.as_chunks().0.iter().take(100) {
        let point = Point::new(i64::from(a) * CELL.x / 2, i64::from(b) * CELL.y / 4);
        let event = match kind % 16 {
            0 => Event::Pointer(Pointer::Down(point)),
            1 => Event::Pointer(Pointer::Move(point)),
            2 => Event::Pointer(Pointer::Up),
            3 => Event::Pointer(Pointer::Scroll(a.cast_signed().into())),
            4 => Event::Paste(PASTES[usize::from(a) % PASTES.len()].into()),
            5 => {
                shell.set_surface(terminal(usize::from(a % 128), usize::from(b % 64)));
                Event::FocusLost
            }
            _ => press(a, b),
        };
        send(&mut shell, event);
    }
    shell.set_surface(Surface::default());
    shell.draw(&mut Layers::default());
    shell.close(&|| false);
}

fn press(modifiers: u8, key: u8) -> Event {
    let stroke = match key {
        1..=12 => Stroke::Function(key),
        b' '..=b'~' => Stroke::Character(key.into()),
        _ => STROKES[usize::from(key) % STROKES.len()],
    };
    Event::Press(Press {
        control: matches!(modifiers % 8, 1 | 2),
        shift: matches!(modifiers % 8, 2 | 3),
        alt: modifiers % 8 == 4,
        ..Press::plain(stroke)
    })
}

fn terminal(columns: usize, rows: usize) -> Surface {
    Surface::Terminal(Size { columns, rows })
}

/// Starts a shell on a terminal, with these files and with [`GAME`] in its library.
fn start_shell(files: &[(&str, &[u8])]) -> (Shell, DataFolder) {
    let data = MemoryStore::default().data_folder();
    for (name, bytes) in files.iter().chain([&("library/game.bas", GAME.as_bytes())]) {
        let written = data
            .files
            .write(&data.join(name), bytes, WriteMode::Replace);
        written.expect("memory takes any file");
    }
    let mut shell = Shell::new(data.clone(), Rc::new(NoHost));
    shell.set_surface(terminal(80, 36));
    (shell, data)
}

fn edit(shell: &mut Shell) {
    let opened = shell.edit(&Origin::Named("game".into()));
    opened.expect("it is in the library");
}

/// Handles an event, advances the shell a little and returns the screen's text.
fn send(shell: &mut Shell, event: Event) -> String {
    shell.handle(event);
    let slices = Cell::new(0);
    let has_time = || slices.replace(slices.get() + 1) < 8;
    shell.advance(Duration::from_millis(40), &has_time);
    shell.take_requests();
    let grid = shell.grid();
    let text: String = grid.rows().flatten().map(|tile| tile.character).collect();
    assert_printable(&text);
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_target_for_kept_games_gets_as_far_as_playing_one() {
        let recording = include_bytes!("../../tests/fixtures/data-v2/kept/tally/game.play");
        let seen = super::continue_from(recording);
        assert!(seen.contains("SUM"), "{seen}");
    }
}
