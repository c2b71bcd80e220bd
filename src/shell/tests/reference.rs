use super::editor::editing;
use super::{MANUAL, RUN};
use crate::shell::input::Stroke::{End, Enter, Escape, Tab};
use crate::shell::screens::editor::Editor;

#[test]
fn help_on_a_word_has_an_example_that_runs() {
    let mut user = editing("FOR I=1 TO 2\nNEXT I\n");
    user.press(&[MANUAL])
        .sees("Repeats, adding s or 1")
        .sees_frame("reference");
    user.press(&[RUN]).wait(1.0);
    assert_eq!(user.transcript(), "10\n8\n6\n4\n2\nLIFT OFF!\n");
    user.press(&[Escape]).sees("Try it:");
    user.press(&[Tab]).sees("Every change is saved");
}

#[test]
fn an_example_is_copied_into_the_program() {
    let mut user = editing("PRINT HEX$(1)");
    user.in_terminal()
        .press(&[MANUAL])
        .type_text("hex$\n")
        .shortcut('c');
    assert_eq!(user.copied.as_deref(), Some("PRINT HEX$(255)\n"));
    user.press(&[Escape, Escape, Escape, End, Enter])
        .shortcut('v');
    assert_eq!(
        user.screen::<Editor>().unwrap().text(),
        "PRINT HEX$(1)\nPRINT HEX$(255)\n"
    );
}

#[test]
fn the_search_finds_statements_and_the_pages_of_the_docs() {
    let mut user = editing("");
    user.press(&[MANUAL])
        .type_text("circle\n")
        .title_shows("Drawing: CIRCLE");
    user.press(&[Escape])
        .shortcut('a')
        .type_text("semitone queue\n");
    user.title_shows("The hardware: Sound")
        .sees("Pitch 58 is 440 Hz");
    user.press(&[Escape])
        .type_text(" zebra\n")
        .sees("Nothing has all of those words.");
}
