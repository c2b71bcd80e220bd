//! From a playtest to the debugger and back, and replaying a watched file.

use std::path::Path;
use std::rc::Rc;

use super::editor::editing;
use super::{EDIT, MANUAL, RUN, User};
use crate::console::Setup;
use crate::playtest::script::Script;
use crate::session::{Launch, Playback, Purpose};
use crate::shell::input::Stroke::{self, Character, End, Escape, Home, Left};
use crate::shell::input::{Event, Press};
use crate::shell::screens::play::{Play, Starter};
use crate::shell::{Outside, Platform, Request, Shell};
use crate::store::Loaded;

const DEBUG: Stroke = Stroke::Function(6);
const SAVE_TEST: Stroke = Character('r');

const SUM: &str = "DO\nINPUT A\nS=S+10/A\nPRINT S\nLOOP\n";
const WRONG_SUM: &str =
    "load game.bas\ntype \"5\\n\"\nwait 1\ntype \"2\\n\"\nwait 1\nexpect value S 8\nwait 9";

fn script(text: &str) -> Script {
    Script::parse(Path::new("data/a.play"), text.into()).unwrap()
}

fn debugging(listing: &str, playtest: &str) -> User {
    let (mut user, launch) = User::with_file(listing);
    let script = script(playtest);
    let case = script.cases[0].clone();
    let launch = Launch::debugging(launch.loaded, script, case, None, &user.data);
    user.shell.launch(launch).unwrap();
    user.wait(0.2);
    user
}

fn playing(listing: &str, change: impl FnOnce(&mut Launch)) -> User {
    let (mut user, mut launch) = User::with_file(listing);
    change(&mut launch);
    user.shell.launch(launch).unwrap();
    user.wait(0.1);
    user
}

#[test]
fn a_failing_case_opens_at_the_failure_and_can_be_stepped_back_to_its_start() {
    let mut user = debugging(SUM, WRONG_SUM);
    user.title_shows("2.000000 s")
        .sees("expected S to be 8, but it is 7");
    user.press(&[Left; 4])
        .wait(0.2)
        .title_shows("before line 3")
        .sees("S=2");
    user.press(&[Home])
        .title_shows("0.000000 s")
        .sees("expected S to be 8");
    user.press(&[End]).title_shows("2.000000 s");
    assert!(!user.shell.is_closed());
    assert!(user.press(&[Escape]).shell.is_closed());
}

#[test]
fn a_case_can_be_stepped_back_through_a_restart() {
    let mut user = debugging(
        SUM,
        "load game.bas\ntype \"5\\n\"\nwait 1\nrestart\nwait 1\nexpect ended",
    );
    user.press(&[Home]).title_shows("0.000000 s");
    user.press(&[End])
        .press(&[Left; 3])
        .wait(0.2)
        .title_shows("0.040000 s")
        .sees("S=2");
}

#[test]
fn a_long_failure_is_cut_short_and_is_whole_in_the_help() {
    let block = String::from_iter((1..20).map(|row| format!("| ROW{row}\n")));
    let mut user = debugging(SUM, &format!("load game.bas\nexpect output\n{block}"));
    user.sees("F1 shows all of it")
        .press(&[MANUAL])
        .sees("ROW19");
}

#[test]
fn a_case_whose_program_does_not_compile_or_fails_shows_why() {
    debugging("PRINT (", "load game.bas\nwait 1")
        .press(&[Left, Home, End])
        .sees("game.bas:1");
    debugging(SUM, "load game.bas\ntype \"0\\n\"\nwait 5").title_shows("before line 3");
}

#[test]
fn the_player_can_play_on_from_a_case_and_edit_it_without_touching_saved_data() {
    let mut user = debugging(&format!("PERSIST S\n{SUM}"), WRONG_SUM);
    user.press(&[RUN]).wait(0.5).type_text("1\n").wait(0.5);
    assert!(user.transcript().contains("17"), "{}", user.transcript());
    user.press(&[DEBUG, EDIT])
        .wait(0.5)
        .press(&[DEBUG])
        .wait(0.2)
        .sees("S=17");
    user.press(&[RUN])
        .wait(0.5)
        .type_text("1\n")
        .wait(0.5)
        .shell
        .close(&|| true);
    let loaded = Loaded::from_file(&user.data.files, "data/game.bas".as_ref()).unwrap();
    let next_run = Launch::new(loaded, &user.data).start(Setup::seeded(0));
    assert!(next_run.unwrap().timeline().setup().saved == Setup::seeded(0).saved);
}

#[test]
fn the_editor_can_open_a_case_with_a_message_of_its_own_and_gets_the_keys_back() {
    let mut user = editing(SUM);
    let loaded = user.data.find(Path::new("mine"), Path::new("")).unwrap();
    let script = script("load nowhere\ntype \"5\\n\"\nwait 3");
    let case = script.cases[0].clone();
    let launch = Launch::debugging(loaded, script, case, Some("Look here".into()), &user.data);
    let Shell { stack, context, .. } = &mut user.shell;
    stack.open(
        Box::new(Play::start(launch, Starter::Editor, context).unwrap()),
        context,
    );
    user.wait(0.2)
        .title_shows("3.000000 s")
        .sees("Look here")
        .press(&[Escape]);
    assert!(
        user.shell.stack.has_editor() && user.screen::<Play>().is_none() && !user.shell.is_closed()
    );
}

#[test]
fn a_playback_can_be_debugged_and_goes_on_afterwards() {
    let mut user = playing(SUM, |launch| {
        let script = script(WRONG_SUM);
        let case = script.cases[0].clone();
        launch.playback = Some(Rc::new(Playback {
            script,
            case,
            purpose: Purpose::Watching,
        }));
    });
    user.wait(0.4)
        .press(&[DEBUG])
        .sees("S=2")
        .press(&[Home, Escape])
        .wait(2.0);
    let error = user.shell.close(&|| true).unwrap().error.unwrap();
    assert!(error.message.contains("but it is 7"), "{}", error.message);
}

#[test]
fn a_saved_run_passes_until_the_game_changes_and_replaces_no_file() {
    let mut user = playing(SUM, |_| {});
    user.write("game.play", "mine");
    user.type_text("5\n")
        .wait(0.3)
        .press(&[DEBUG, Home, SAVE_TEST])
        .sees("game-2.play,");
    assert_eq!(user.read("game.play"), "mine");
    assert_eq!(user.playtest_failure("game-2.play"), None);
    user.write("game.bas", SUM.replace("10", "20"));
    assert!(user.playtest_failure("game-2.play").is_some());
}

#[test]
fn a_saved_run_that_ended_in_an_error_fails_until_it_is_mended() {
    let mut user = editing(SUM);
    user.press(&[RUN])
        .wait(0.5)
        .type_text("0\n")
        .wait(0.3)
        .press(&[DEBUG])
        .wait(0.2)
        .press(&[SAVE_TEST]);
    assert!(
        user.playtest_failure("playtests/mine.play")
            .unwrap()
            .contains("Division by zero")
    );
    user.write("slots/mine.bas", SUM.replace("S=S+", "IF A THEN S=S+"));
    assert_eq!(user.playtest_failure("playtests/mine.play"), None);
}

#[test]
fn an_error_that_only_the_debugger_has_reached_is_in_the_saved_run() {
    let mut user = editing("A=1\nB=1/0\n");
    user.press(&[DEBUG]).wait(1.0).type_text("sss");
    // The second key comes during the first one's search.
    for key in [Left, SAVE_TEST] {
        user.shell.handle(Event::Press(Press::plain(key)));
    }
    user.wait(0.2).sees("fails until");
    assert!(
        user.read("playtests/mine.play")
            .starts_with("# Gets past the error")
    );
}

struct Browser;

impl Outside for Browser {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn fresh_setup(&self) -> Setup {
        Setup::seeded(7)
    }

    fn packed_player(&self) -> String {
        String::new()
    }
}

#[test]
fn a_page_downloads_a_test_that_needs_no_other_file() {
    let mut user = playing(SUM, |_| {});
    user.shell.context.outside = Rc::new(Browser);
    user.type_text("5\n").wait(0.3).press(&[DEBUG]);
    user.shell.handle(Event::Press(Press::plain(SAVE_TEST)));
    let [Request::Download(name, bytes)] = &user.shell.take_requests()[..] else {
        panic!("no download");
    };
    let elsewhere = User::new();
    elsewhere.write(name, bytes);
    assert_eq!(elsewhere.playtest_failure("game.play"), None);
}

#[test]
fn a_save_replays_the_input_and_a_broken_save_loses_none_of_it() {
    let mut user = playing(SUM, |launch| {
        launch.watched = Some("data/game.bas".into());
        launch.replays = true;
    });
    user.type_text("5\n").wait(1.0).type_text("2\n").wait(0.1);
    let save = |user: &mut User, listing: &str| {
        user.write("game.bas", listing);
        user.send(Event::FileChanged).wait(0.1);
    };
    for broken in ["PRINT (", "A=1/0"] {
        save(&mut user, broken);
        user.sees("Error in line 1").wait(5.0);
    }
    save(&mut user, &SUM.replace("10", "100"));
    assert!(user.screen::<Play>().unwrap().session().timeline().now() < 2_000_000);
    user.type_text("1\n").wait(0.1);
    assert!(user.transcript().contains("170"), "{}", user.transcript());
    assert!(!user.shell.take_log().concat().contains("warning"));
}
