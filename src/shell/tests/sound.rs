//! The tab for instruments and tunes.

use super::User;
use super::assets::{run, text};
use super::editor::{SLOT, editing};
use crate::cartridge::assets::sound::{Cell, EFFECTS, Tune};
use crate::cartridge::assets::{Assets, Content};
use crate::machine::bitmap::Point;
use crate::shell::input::Stroke::{
    self, Character, Down, Enter, Home, Insert, PageDown, Right, Up,
};
use crate::shell::input::{Event, Pointer, Press};
use crate::shell::ui::Surface;

#[test]
fn a_steppers_arrow_changes_its_value_after_a_dialog_was_cancelled() {
    let mut user = editing("");
    user.open_tab("Sound")
        .in_terminal()
        .press(&[Insert, Enter, Insert, Stroke::Escape]);
    let before = text(&user);
    user.shell.set_surface(Surface::default());
    user.click_at(26, 10).click_at(26, 4);
    let [before, after] = [before, text(&user)].map(|listing| Assets::of(&listing).all);
    let [
        Ok(Content::Instrument(before)),
        Ok(Content::Instrument(changed)),
    ] = [&before[0].content, &after[0].content]
    else {
        panic!()
    };
    assert_eq!((after.len(), changed.pitch), (1, before.pitch + 1));
    assert_ne!(changed.values[0], before.values[0]);
}

#[test]
fn a_tune_sounds_in_the_editor_as_in_the_game() {
    let mut user = editing("DO\nWAIT 0.04\nLOOP\n");
    user.open_tab("Sound")
        .press(&[Insert, Enter, Down, Down, Right])
        .sees_frame("editor-instrument");
    user.press(&[Insert, Up, Enter])
        .type_text("z-cbq-at")
        .press(&[Down])
        .type_text(",z-b");
    user.shortcut('b').press(&[Enter]);
    user.open_tab("Sound").shell.take_sound();
    let heard = user.type_text(" ").wait(2.98).shell.take_sound();
    user.sees_frame("editor-tune");
    assert!(heard.iter().any(|&sample| sample != 0) && heard == run(&user.read(SLOT)).take_sound());
}

#[test]
fn removing_an_instrument_that_a_tune_plays_asks() {
    let mut user = editing("");
    user.open_tab("Sound")
        .press(&[Insert, Enter, Insert, Up, Enter])
        .type_text("z")
        .press(&[PageDown]);
    user.shortcut('k')
        .sees("used by the tune TUNE1")
        .press(&[Enter]);
    assert!(text(&user).contains("REM INSTRUMENT"));
    assert!(!text(user.shortcut('k').press(&[Down, Enter])).contains("REM INSTRUMENT"));
}

#[test]
fn the_piano_goes_by_position() {
    let mut user = editing("");
    user.open_tab("Sound")
        .in_terminal()
        .press(&[Insert, Up, Enter]);
    // A French keyboard has W and a comma at the ends of the lower octave.
    for (typed, us_key) in [('w', 'z'), (',', 'm')] {
        user.send(Event::Press(Press {
            us_key: Some(us_key),
            ..Press::plain(Character(typed))
        }));
    }
    user.sees("1 C-4").sees("2 B-4");
}

fn composing(notes: &str) -> User {
    let mut user = editing("");
    user.open_tab("Sound")
        .press(&[Insert, Up, Enter])
        .type_text(notes)
        .press(&[Home])
        .shell
        .frame();
    user
}

fn last_tune(user: &User) -> Tune {
    Assets::of(&text(user)).tunes().last().unwrap().clone()
}

/// A voice of the last tune, without the rests at its end.
fn voice(user: &User, voice: usize) -> String {
    let words = last_tune(user)
        .steps
        .into_iter()
        .map(|cells| match cells[voice] {
            Cell::Rest => ".".into(),
            Cell::Hold => "-".into(),
            Cell::Note { pitch, .. } => pitch.to_string(),
        });
    Vec::from_iter(words)
        .join(" ")
        .trim_end_matches(['.', ' '])
        .into()
}

fn alt(user: &mut User, stroke: Stroke, shift: bool) -> &mut User {
    user.send(Event::Press(Press {
        alt: true,
        shift,
        ..Press::plain(stroke)
    }))
}

#[test]
fn notes_are_cut_pasted_into_another_tune_and_transposed() {
    let mut user = composing("z-cb");
    user.press(&[Right]).shift(Right).shortcut('x');
    assert_eq!(voice(&user, 0), "49 . . 56");
    user.press(&[Insert, Up, Enter, Down, Stroke::End])
        .shortcut('v');
    alt(&mut user, Up, false);
    alt(&mut user, Down, true);
    assert_eq!(voice(&user, 1), ". ".repeat(15) + "38 42");
    let before = text(&user);
    user.send(Event::Paste("PRINT 1".into()))
        .sees("holds no notes");
    user.send(Event::Paste("C-4:1\n".repeat(250)))
        .sees("at most 256 steps");
    assert_eq!(text(&user), before);
}

#[test]
fn a_tune_is_transposed_whole_or_not_at_all() {
    let mut user = composing("zi");
    user.shortcut('a');
    alt(&mut user, Up, true);
    alt(&mut user, Up, true).sees("too high");
    assert_eq!(voice(&user, 0), "61 85");
}

#[test]
fn steps_are_inserted_and_deleted_within_held_notes() {
    let mut user = composing("z-c--b");
    user.press(&[Right]).type_text("=");
    assert_eq!(voice(&user, 0), "49 - - 53 - - 56");
    user.shift(Right).shift(Right).shift(Stroke::Delete);
    assert_eq!(
        (voice(&user, 0).as_str(), last_tune(&user).steps.len()),
        ("49 53 - 56", 14)
    );
    user.shortcut('a').shift(Stroke::Delete);
    assert_eq!(last_tune(&user).steps, [[Cell::Rest; 3]]);
}

#[test]
fn the_mouse_places_lengthens_moves_and_erases_notes_an_undo_step_each() {
    let mut user = composing("");
    let empty = text(&user);
    user.drag(Pointer::Down, &[(40, 167), (70, 167), (100, 150)]);
    assert_eq!(voice(&user, 0), "56 - -");
    user.drag(Pointer::Down, &[(40, 167), (70, 157)]);
    assert_eq!(voice(&user, 0), ". 58 - -");
    user.drag(Pointer::Down, &[(139, 157), (100, 157)]);
    assert_eq!(voice(&user, 0), ". 58 -");
    user.drag(Pointer::RightDown, &[(100, 100), (100, 157)]);
    assert_eq!(voice(&user, 0), "");
    assert_eq!(
        voice(user.shortcut('z').shortcut('z').shortcut('z'), 0),
        "56 - -"
    );
    assert_eq!(text(user.shortcut('z')), empty);
}

#[test]
fn a_drag_in_a_lane_or_the_terminals_grid_selects_notes_for_another_instrument() {
    for is_terminal in [false, true] {
        let mut user = composing("zcb");
        if is_terminal {
            user.in_terminal().shell.grid();
            user.send(Event::Pointer(Pointer::Down(Point::new(40, 55))));
            user.send(Event::Pointer(Pointer::Move(Point::new(40, 65))))
                .send(Event::Pointer(Pointer::Up));
        } else {
            user.drag(Pointer::Down, &[(70, 285), (100, 285)]);
        }
        user.shift(Stroke::Tab).type_text("f");
        let instruments = last_tune(&user)
            .steps
            .into_iter()
            .filter_map(|cells| match cells[0] {
                Cell::Note { instrument, .. } => Some(instrument),
                _ => None,
            });
        assert_eq!(Vec::from_iter(instruments), [62, 61, 61]);
    }
}

fn is_heard(user: &mut User, seconds: f64) -> bool {
    user.shell.take_sound();
    user.wait(seconds)
        .shell
        .take_sound()
        .iter()
        .any(|&sample| sample != 0)
}

#[test]
fn playing_starts_at_the_cursor_and_a_muted_voice_is_silent_but_kept() {
    let mut user = composing("aaaaaaaaz---");
    let before = text(&user);
    assert!(!is_heard(user.press(&[Enter]), 0.3));
    assert!(is_heard(
        user.press(&[Enter])
            .control(Right)
            .control(Right)
            .press(&[Enter]),
        0.1
    ));
    assert!(!is_heard(user.type_text("k"), 0.1));
    assert!(is_heard(user.type_text("k"), 0.1));
    assert_eq!(text(&user), before);
}

#[test]
fn a_tune_that_plays_once_stops() {
    let mut user = composing("z[[[l");
    assert!(text(&user).contains("PLAY ONCE"));
    assert!(!is_heard(user.type_text(" ").wait(0.5), 1.0));
    assert!(is_heard(user.type_text("l ").wait(0.5), 1.0));
}

#[test]
fn each_ready_made_effect_sounds_in_the_editor_as_in_the_game() {
    for effect in EFFECTS {
        let mut user = editing(&format!(
            "GOSUB PLAY_{}1\nDO\nWAIT 0.04\nLOOP\n",
            effect.name
        ));
        user.open_tab("Sound")
            .press(&[Insert])
            .click(&effect.name.to_lowercase());
        assert_eq!(last_tune(&user), effect.tune());
        let heard = user.type_text(" ").wait(2.0).shell.take_sound();
        let game = run(&text(&user)).take_sound();
        let (same, after) = game.split_at(heard.len());
        assert!(
            heard.iter().any(|&sample| sample != 0) && heard == same,
            "{}",
            effect.name
        );
        assert!(after.iter().skip(8).all(|&sample| sample == 0));
    }
}

#[test]
fn a_step_forward_from_a_selection_is_where_a_paste_repeats_it() {
    let mut user = composing("zc");
    user.shift(Right).shortcut('c');
    user.press(&[Right])
        .shortcut('v')
        .press(&[Right])
        .shortcut('v');
    assert_eq!(voice(&user, 0), "49 53 49 53 49 53");
}
