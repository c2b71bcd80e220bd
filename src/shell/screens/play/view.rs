//! How a game and its error look.

use super::commands::{Action, KEYS};
use super::{Ending, Play, Starter, State};
use crate::diagnostic::Diagnostic;
use crate::graphics::colours::{BLACK, CYAN, DARK_GREY, DARK_RED, GREEN, RED, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, position_name};
use crate::shell::screen::{Context, Focus, Screen};
use crate::shell::ui::view::Game;
use crate::shell::ui::{Area, Art, Grid, Tile, View};

pub fn draw<'a>(play: &'a Play, view: &mut View<'a>) {
    let size = view.size();
    let frame = play.console().frame();
    if play.is_replaying() {
        return draw_progress(&mut view.page, play.progress());
    }
    if let Some(error) = play
        .console()
        .error()
        .filter(|_| !matches!(play.state, State::Rewinding(_)))
    {
        let top = draw_error(&mut view.page, &error, &play.session().loaded().file_name());
        if view.has_pixels {
            let rows = size.rows.saturating_sub(top + 1);
            view.art
                .push((Area::new(0, top, size.columns, rows), Art::Picture(frame)));
        }
        return;
    }
    let typed = play.console().typed_line();
    let mut output = play.pacer.output.clone();
    output.extend(&typed[typed.len().saturating_sub(size.columns)..]);
    let game = Game {
        frame,
        is_typed: play.focus() == Focus::Keyboard,
        output,
    };
    view.art.push((view.area(), Art::Game(game)));
}

pub fn hints(play: &Play, context: &Context) -> Vec<Hint> {
    let mut hints = all_hints(play, context);
    for action in [Action::Edit, Action::Debug, Action::Rewind] {
        hints.retain(|hint| action.is_offered(context) || hint.key != KEYS.key_name(action));
    }
    hints
}

fn all_hints(play: &Play, context: &Context) -> Vec<Hint> {
    let menu = KEYS.hint(Action::Menu);
    let rewind = KEYS.hint(Action::Rewind).holding(Event::Rewind);
    let again = KEYS.hint(Action::Restart);
    match (play.state, play.ending()) {
        (State::Replaying { .. }, Ending::FollowScript) => vec![
            KEYS.hint(Action::Debug).saying("Debug from here"),
            menu.saying("Cancel"),
        ],
        (State::Replaying { .. }, _) => vec![menu.saying("Cancel")],
        // The button stays under the finger that holds it.
        (State::Rewinding(_), _) if context.is_touch => {
            vec![menu, KEYS.hint(Action::Manual), rewind]
        }
        (State::Rewinding(_), _) => vec![Hint::new("←←", "Rewinding")],
        (State::Quitting(_), _) => vec![Hint::new("", "Quitting…")],
        _ if play.session().is_scripted() => {
            vec![Hint::new("", "Playback"), KEYS.hint(Action::Debug), menu]
        }
        _ if play.is_running() => {
            let mut hints = vec![menu, KEYS.hint(Action::Manual), rewind];
            if play.is_at_input() && !context.is_touch {
                hints.push(Hint::new("", "type, then Enter"));
            } else if play.buttons.reads_pad && !context.is_touch {
                let [.., a, b] = context.settings.pad.positions().map(position_name);
                hints.push(Hint::new(&format!("{a} and {b}"), "buttons"));
            }
            hints
        }
        (_, Ending::AwaitSave) => vec![Hint::new("", "Save the file to run it again"), menu],
        _ if play.console().error().is_some() && !context.is_one_game() => {
            vec![
                KEYS.hint(Action::Edit).saying("Edit that line"),
                KEYS.hint(Action::Debug),
                again,
                rewind,
                menu.saying("Leave"),
            ]
        }
        _ if play.starter == Starter::Editor => vec![
            Hint::new("", "The end."),
            KEYS.hint(Action::Edit),
            again,
            rewind,
            menu.saying("Leave"),
        ],
        _ => vec![
            Hint::new("", "The end."),
            again,
            rewind,
            menu.saying("Leave"),
        ],
    }
}

fn draw_progress(page: &mut Grid, share: f64) {
    let row = page.size.rows / 2;
    let width = page.size.columns.saturating_sub(8);
    let text = format!("Replaying your game: {:.0}%", share * 100.0);
    page.write(4, row.saturating_sub(2), &text, WHITE);
    page.fill(4..4 + width, row, DARK_GREY);
    page.fill(4..4 + (width as f64 * share) as usize, row, GREEN);
}

/// Draws the message and the line of an error, and gives the row after them.
fn draw_error(page: &mut Grid, error: &Diagnostic, file: &str) -> usize {
    let width = page.size.columns.saturating_sub(4).max(1);
    page.fill_row(0, DARK_RED);
    page.write(
        1,
        0,
        &format!("Error in line {} of {file}", error.line()),
        WHITE,
    );
    let top = page.write_wrapped(2, 2, width, error.message(), WHITE) + 1;

    let (excerpt, marker) = error.excerpt();
    let excerpt = format!("{excerpt} ");
    for (index, (byte, character)) in excerpt.char_indices().enumerate() {
        let is_marked = marker.contains(&byte) || byte == marker.start;
        let tile = Tile {
            character,
            ink: YELLOW,
            paper: if is_marked { RED } else { BLACK },
        };
        page.set(2 + index % width, top + index / width, tile);
    }
    let top = top + excerpt.chars().count().div_ceil(width) + 1;
    page.write_wrapped(2, top, width, error.help().unwrap_or_default(), CYAN) + 1
}
