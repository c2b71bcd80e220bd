//! The list of lessons, and the editor with a lesson beside it.

use std::path::Path;
use std::rc::Rc;

use super::{RUN, User};
use crate::lesson::Lesson;
use crate::shell::input::Stroke::{self, End, Enter, Escape, Function};
use crate::shell::input::{Event, letter};
use crate::shell::screens::debugger::Debugger;
use crate::shell::ui::{Size, Surface};
use crate::shell::{NoHost, Shell};

const GREETING: &str = include_str!("../../../tests/fixtures/lesson-v1.play");
const DONE: &str = include_str!("../../../tests/fixtures/lessons-v1.toml");
const LESSONS: Stroke = Function(7);

/// Switches on with a teacher's lesson, and opens the list.
fn open_list(user: &mut User) -> &mut User {
    let lesson = Lesson::parse(Path::new("greeting.play"), GREETING.into()).unwrap();
    user.shell = Shell::with_lessons(user.data.clone(), Rc::new(NoHost), vec![lesson]);
    user.press(&[LESSONS])
}

pub fn in_lesson() -> User {
    let mut user = User::new();
    open_list(&mut user).press(&[Enter]).wait(0.1);
    user
}

fn replace_text<'a>(user: &'a mut User, text: &str) -> &'a mut User {
    user.shortcut('a').send(Event::Paste(text.into())).wait(0.6)
}

#[test]
fn only_a_first_visit_points_to_the_lessons() {
    let mut user = User::new();
    user.send(Event::FocusLost)
        .click("New to programming?")
        .title_shows("Lessons");
    assert!(!user.press(&[Escape]).text().contains("New to"));
    assert!(!user.power_cut().text().contains("New to"));
    user.click("Lessons").title_shows("Lessons");
}

#[test]
fn goals_are_ticked_as_they_are_met_and_the_next_lesson_follows() {
    let mut user = in_lesson();
    user.sees("[ ] Say HELLO")
        .sees("Not yet. It should print")
        .sees("0/2");
    replace_text(&mut user, "PRINT \"HELLO\"")
        .sees("[✓] Say HELLO")
        .sees("[ ] Then say BYE");
    assert!(!user.has("lessons.toml"));

    user.press(&[End])
        .type_text("\nprint \"bye\"")
        .wait(0.6)
        .sees("All done.");
    assert_eq!(user.read("lessons.toml"), DONE);
    user.click("Next lesson").title_shows("Printing");
    user.press(&[Escape])
        .sees("✓ 1 A greeting done")
        .sees("2 Printing started");

    open_list(&mut user)
        .sees("▶ 2 Printing")
        .click("A greeting")
        .wait(0.1)
        .sees("2/2");
}

#[test]
fn hints_come_one_at_a_time() {
    let mut user = in_lesson();
    assert!(!user.text().contains("Hint 1"));
    assert!(
        !user
            .click("Hint")
            .sees("Hint 1 of 2")
            .text()
            .contains("Hint 2")
    );
    user.send(Event::Press(letter('h').alt().press()))
        .sees("Hint 2 of 2: Make it HELLO.");
    user.click("Hint").sees("no more hints");
}

#[test]
fn a_miss_can_be_watched_and_the_program_run() {
    let mut user = in_lesson();
    user.click("Watch").wait(0.2).sees("It should print HELLO.");
    assert!(user.screen::<Debugger>().is_some());
    user.press(&[Escape]).wait(0.1).sees("[ ] Say HELLO");
    assert_eq!(user.press(&[RUN]).wait(0.5).transcript(), "HM\n");
}

#[test]
fn starting_again_keeps_the_text_as_a_version() {
    let mut user = in_lesson();
    replace_text(&mut user, "PRINT 1234").send(Event::Press(letter('a').alt().press()));
    user.press(&[Enter]);
    assert_eq!(
        user.read("library/lesson-greeting-c7c69d74.bas"),
        "PRINT \"HM\"\n"
    );
    assert!(
        user.read("versions/lesson-greeting-c7c69d74/2.bas")
            .contains("PRINT 1234")
    );
}

#[test]
fn stored_progress_is_read_and_a_newer_file_is_set_aside() {
    let mut user = User::new();
    user.write("lessons.toml", DONE);
    open_list(&mut user).sees("✓ 1 A greeting");
    let newer = DONE.replace("version = 1", "version = 2");
    user.write("lessons.toml", &newer);
    open_list(&mut user).title_shows("0 of");
    assert_eq!(user.read("aside/lessons.toml"), newer);
}

#[test]
fn two_teachers_files_of_one_name_keep_their_own_work() {
    let mut user = in_lesson();
    replace_text(&mut user, "PRINT \"HELLO BYE\"").press(&[Escape]);
    let text = GREETING.replace("A greeting", "Manners");
    let other = Lesson::parse(Path::new("greeting.play"), text).unwrap();
    user.shell = Shell::with_lessons(user.data.clone(), Rc::new(NoHost), vec![other]);
    user.press(&[LESSONS]).title_shows("0 of");
    user.press(&[Enter]).wait(0.1).sees("PRINT \"HM\"");
}

#[test]
fn work_and_ticks_travel_in_the_zip_of_all_programs() {
    let mut at_school = in_lesson();
    replace_text(&mut at_school, "PRINT \"HELLO BYE\"").press(&[Escape]);
    let archive = at_school.data.to_archive().unwrap();
    let mut at_home = User::new();
    at_home
        .data
        .add_archive(Path::new("a.zip"), &archive)
        .unwrap();
    open_list(&mut at_home)
        .sees("✓ 1 A greeting")
        .click("A greeting");
    at_home.wait(0.1).sees("HELLO BYE");
}

#[test]
fn the_task_goes_below_a_narrow_editor_and_scrolls() {
    let mut user = in_lesson();
    let mut resize = |columns, rows| {
        user.shell
            .set_surface(Surface::Terminal(Size { columns, rows }));
        user.wait(0.02).text()
    };
    for side in 1..12 {
        resize(side, side);
        resize(80, side);
    }
    let text = resize(46, 18);
    assert!(
        text.lines().position(|line| line.contains("A greeting")) > Some(5),
        "{text}"
    );
    assert!(!text.contains("should come"), "{text}");
    let page_down = crate::shell::input::key(Stroke::PageDown).alt().press();
    user.send(Event::Press(page_down))
        .send(Event::Press(page_down))
        .sees("should come");
}

#[test]
fn a_lesson_looks_as_it_did() {
    let mut user = User::new();
    user.press(&[LESSONS, Enter]);
    replace_text(&mut user, "PRINT \"HELLO WORLD\"\nPRINT \"I CAN COOK\"");
    user.click("Hint").sees_frame("lesson");
}
