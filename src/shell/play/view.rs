//! How a game and its error look.

use super::{Action, Ending, KEYS, Mode, Play};
use crate::diagnostic::Diagnostic;
use crate::shell::colours::{BLACK, CYAN, DARK_RED, RED, WHITE, YELLOW};
use crate::shell::grid::{Grid, Size, Tile};
use crate::shell::screen::{Focus, Screen};
use crate::shell::view::{Body, Game, Hint, View};
use crate::store::Origin;

pub fn of(play: &Play, size: Size) -> View<'_> {
    let frame = play.console().frame();
    if let Some(error) = play
        .console()
        .error()
        .filter(|_| play.mode == Mode::Playing)
    {
        let page = error_page(&error, &play.session().loaded().file_name(), size);
        return View::new(Body::Report(page, frame), error_hints(play));
    }
    let typed = play.console().typed_line();
    let mut output = play.pacer.output.clone();
    output.extend(&typed[typed.len().saturating_sub(size.columns)..]);
    let game = Game {
        frame,
        is_typed: play.focus() == Focus::Keyboard,
        output,
    };
    View::new(Body::Game(game), hints(play))
}

fn hints(play: &Play) -> Vec<Hint> {
    let menu = KEYS.hint(Action::Menu);
    match (play.mode, play.ending()) {
        (Mode::Rewinding(_), _) => vec![Hint::new("←←", "REWINDING")],
        (Mode::Quitting(_), _) => vec![Hint::new("QUITTING", "…")],
        _ if play.session().is_scripted() => vec![Hint::new("PLAYBACK", ""), menu],
        _ if play.is_running() => KEYS.hints(&[Action::Menu, Action::Manual, Action::Rewind]),
        (_, Ending::AwaitSave) => vec![Hint::new("SAVE", "TO RUN AGAIN"), menu],
        _ => vec![
            Hint::new("THE END.", "PRESS A KEY"),
            KEYS.hint(Action::Restart),
        ],
    }
}

fn error_hints(play: &Play) -> Vec<Hint> {
    let mut hints = match play.session().loaded().origin {
        _ if play.ending() != Ending::AwaitKey => return hints(play),
        Origin::Slot(_) => KEYS.hints(&[Action::Edit, Action::Restart, Action::Rewind]),
        Origin::File(_) => KEYS.hints(&[Action::Restart, Action::Rewind]),
    };
    hints.push(Hint::new("ANY OTHER KEY", "SHELF"));
    hints
}

fn error_page(error: &Diagnostic, file: &str, size: Size) -> Grid {
    let mut grid = Grid::new(size);
    let width = size.columns.saturating_sub(4).max(1);
    grid.fill_row(0, DARK_RED);
    grid.write(
        1,
        0,
        &format!("ERROR IN LINE {} OF {file}", error.line()),
        WHITE,
    );
    let top = grid.write_wrapped(2, 2, width, error.message(), WHITE) + 1;

    let (excerpt, marker) = error.excerpt();
    let excerpt = format!("{excerpt} ");
    for (index, (byte, character)) in excerpt.char_indices().enumerate() {
        let is_marked = marker.contains(&byte) || byte == marker.start;
        let tile = Tile {
            character,
            ink: YELLOW,
            paper: if is_marked { RED } else { BLACK },
        };
        grid.set(2 + index % width, top + index / width, tile);
    }
    let top = top + excerpt.chars().count().div_ceil(width) + 1;
    grid.write_wrapped(2, top, width, error.help().unwrap_or_default(), CYAN);
    grid
}
