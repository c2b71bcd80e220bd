//! The tab for instruments and tunes.

use super::NEW as NEXT_TAB;
use super::assets::{run, text};
use super::editor::{SLOT, editing};
use crate::cartridge::assets::{Assets, Content};
use crate::shell::input::Stroke::{self, Character, Down, Enter, Insert, PageDown, Right, Up};
use crate::shell::input::{Event, Press};
use crate::shell::ui::Surface;

#[test]
fn a_steppers_arrow_changes_its_value_after_a_dialog_was_cancelled() {
    let mut user = editing("");
    user.in_terminal()
        .press(&[NEXT_TAB, NEXT_TAB, Insert, Enter, Insert, Stroke::Escape]);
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
    user.press(&[NEXT_TAB, NEXT_TAB, Insert, Enter, Down, Down, Right])
        .sees_frame("editor-instrument");
    user.press(&[Insert, Up, Enter])
        .type_text("z-cbq-at")
        .press(&[Right])
        .type_text(",z-b");
    user.shortcut('b').press(&[Enter]);
    user.press(&[NEXT_TAB, NEXT_TAB]).shell.take_sound();
    let heard = user.type_text(" ").wait(2.98).shell.take_sound();
    user.sees_frame("editor-tune");
    assert!(heard.iter().any(|&sample| sample != 0) && heard == run(&user.read(SLOT)).take_sound());
}

#[test]
fn removing_an_instrument_that_a_tune_plays_asks() {
    let mut user = editing("");
    user.press(&[NEXT_TAB, NEXT_TAB, Insert, Enter, Insert, Up, Enter])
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
    user.in_terminal()
        .press(&[NEXT_TAB, NEXT_TAB, Insert, Up, Enter]);
    // A French keyboard has W and a comma at the ends of the lower octave.
    for (typed, us_key) in [('w', 'z'), (',', 'm')] {
        user.send(Event::Press(Press {
            us_key: Some(us_key),
            ..Press::plain(Character(typed))
        }));
    }
    user.sees("1 C-4").sees("2 B-4");
}
