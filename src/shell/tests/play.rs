use std::rc::Rc;

use super::editor::{SLOT, editing};
use super::{EDIT, MUTE, RUN, SAVE_CLIP, SAVE_PICTURE, User};
use crate::capture::png::Picture;
use crate::machine::bitmap::Point;
use crate::machine::clock::SECOND;
use crate::machine::input::Key;
use crate::session::Recording;
use crate::shell::input::Stroke::{Character, Down, Enter, Escape, Tab, Up};
use crate::shell::input::{Event, Pointer, Press, Stroke};

/// Shows how many frames it has seen A down, and the keys typed.
const COUNTER: &str = "\
FONT 1
KEYBOARD ON
DO
HELD=HELD-BUTTON(0,1)
KEYS$=KEYS$+INKEY$
CLS
TEXT 0,0,\"HELD \"+HELD+\".\"
TEXT 0,6,\"KEYS \"+KEYS$+\".\"
TEXT 0,12,INT(TIMER)
WAIT 0.1
LOOP";

fn playing(listing: &str) -> User {
    let (mut user, launch) = User::with_file(listing);
    user.shell.launch(launch).unwrap();
    user.wait(1.1);
    user
}

#[test]
fn the_last_frame_stays_until_a_key_is_pressed() {
    let mut user = playing("FONT 1\nTEXT 0,0,\"BYE\"");
    user.wait(60.0)
        .game_shows("BYE")
        .sees("The end")
        .press(&[Character('k')])
        .has_selected("1 DUNGEON ESCAPE");
}

#[test]
fn an_error_shows_its_message_and_its_line() {
    let mut user = User::with_slot("CLS 12\nCIRCLE 32,32,20\nCOLOR 16");
    user.press(&[Enter])
        .sees("Error in line 3")
        .sees("Invalid parameter")
        .sees("COLOR 16")
        .sees_frame("error");
}

#[test]
fn the_menu_stops_the_clock_and_restarts() {
    let mut user = playing(COUNTER);
    let paused_at = user.press(&[Escape]).console().now();
    assert_eq!(user.wait(5.0).console().now(), paused_at);
    assert!(user.press(&[Escape]).console().now() > paused_at);
    user.type_text("a")
        .wait(0.2)
        .game_shows("KEYS A.")
        .press(&[Escape, Down, Enter])
        .sees("lose this game?")
        .press(&[Down, Enter])
        .wait(1.0)
        .game_shows("KEYS .");
}

#[test]
fn the_pause_and_quit_keys_reach_the_programs_handlers() {
    let listing = "PERSIST WAY$\nON PAUSE GOTO P\nON END GOTO Q\nDO\nWAIT 1\nLOOP\nP:\nWAY$=WAY$+\"PAUSE \"\n\
                   ON PAUSE\nWAIT 99\nQ:\nWAY$=WAY$+\"QUIT\"";
    let mut user = User::with_slot(listing);
    user.press(&[Enter, Stroke::Function(3)])
        .wait(0.2)
        .press(&[Escape, Up, Enter])
        .wait(0.2)
        .has_selected("4 MINE");
    assert!(user.read("saves/mine.toml").contains("\"PAUSE QUIT\""));
}

#[test]
fn a_tap_between_two_frames_is_seen_once() {
    let mut user = playing(COUNTER);
    user.shell.handle(Event::Pad(Key::A, true));
    user.send(Event::Pad(Key::A, false))
        .wait(1.0)
        .game_shows("HELD 1.");
}

#[test]
fn a_click_is_button_a_unless_the_program_uses_the_pad() {
    for (first_line, held) in [("GAMEPAD 0", "HELD 1."), ("GAMEPAD 1", "HELD 0.")] {
        let mut user = playing(&format!("{first_line}\n{COUNTER}"));
        user.send(Event::Pointer(Pointer::Down(Point::new(9, 9))))
            .send(Event::Pointer(Pointer::Up));
        user.wait(1.0).game_shows(held);
    }
}

#[test]
fn losing_focus_releases_every_key() {
    let mut user = playing(COUNTER);
    assert!(
        user.send(Event::Pad(Key::Left, true))
            .wait(1.0)
            .console()
            .waiting()
            .pad[Key::Left as usize]
            .is_down
    );
    assert!(!user.send(Event::FocusLost).console().waiting().pad[Key::Left as usize].is_down);
}

#[test]
fn keys_are_typed_plain_and_only_while_the_keyboard_is_on() {
    playing(COUNTER)
        .type_text("a\u{2019}\u{201c}\u{2013}\u{e9}")
        .wait(1.0)
        .game_shows("KEYS A'\"-.");
    playing(&COUNTER.replace("KEYBOARD ON", ""))
        .type_text("a")
        .wait(1.0)
        .game_shows("KEYS .");
}

#[test]
fn the_mute_key_silences_and_gives_back() {
    let mut user = playing("SOUND 0,58,0\nWAIT 99");
    let mut is_heard_after = |stroke| {
        user.press(&[stroke])
            .shell
            .take_sound()
            .iter()
            .any(|&sample| sample != 0)
    };
    assert_eq!(
        [Tab, MUTE, Tab, MUTE].map(&mut is_heard_after),
        [true, false, false, true]
    );
}

#[test]
fn a_dropped_file_runs() {
    let mut user = User::new();
    let file = user.write("old game.txt", "font 1\rprint \u{201c}dropped\u{201d}");
    user.send(Event::FileDropped(file))
        .wait(0.5)
        .game_shows("DROPPED");
}

#[test]
fn the_capture_keys_save_and_say_where() {
    let mut user = playing(COUNTER);
    user.wait(20.0)
        .press(&[SAVE_PICTURE])
        .sees("captures/game.png");
    let picture = Picture::from_png(&user.read_bytes("captures/game.png")).unwrap();
    assert!(picture == Picture::of(user.console().frame()).enlarged(4));

    user.press(&[SAVE_CLIP]).sees("captures/game.gif");
    let bytes = user.read_bytes("captures/game.gif");
    let clip = gif::Decoder::new(&bytes[..]).unwrap();
    let hundredths: u32 = clip
        .into_iter()
        .map(|frame| u32::from(frame.unwrap().delay))
        .sum();
    assert!((990..=1010).contains(&hundredths), "{hundredths}");
}

#[test]
fn rewinding_reaches_thirty_seconds_back_and_play_goes_on() {
    let mut user = playing(COUNTER);
    user.wait(20.0)
        .type_text("a")
        .wait(80.0)
        .type_text("b")
        .wait(1.0)
        .game_shows("KEYS AB.");
    let before = user.console().now();
    user.send(Event::Rewind(true))
        .wait(60.0)
        .send(Event::Rewind(false));
    let distance = before - user.console().now();
    assert!((30 * SECOND..60 * SECOND).contains(&distance), "{distance}");
    user.type_text("c").wait(0.3).game_shows("KEYS AC.");
}

#[test]
fn rewinding_leaves_an_error() {
    let mut user = playing("FONT 1\nPRINT \"FINE\"\nFOR I=1 TO 20\nWAIT 0.1\nNEXT\nA=1/0");
    user.wait(2.0)
        .sees("Division by zero")
        .send(Event::Rewind(true))
        .wait(0.5)
        .game_shows("FINE");
}

#[test]
fn a_recording_follows_the_timeline_that_was_kept() {
    let (mut user, mut launch) = User::with_file(COUNTER);
    let files = user.data.files.clone();
    let origin = launch.loaded.origin.clone();
    launch.outputs = Rc::new(move || {
        Ok(vec![Box::new(Recording::new(
            &files,
            "data/run.play".as_ref(),
            &origin,
        ))])
    });
    user.shell.launch(launch).unwrap();
    user.wait(1.0)
        .type_text("x")
        .press(&[RUN, Down, Enter])
        .wait(1.0)
        .type_text("a")
        .wait(3.0)
        .type_text("b")
        .wait(0.3);
    user.send(Event::Rewind(true))
        .wait(0.6)
        .send(Event::Rewind(false))
        .send(Event::Pad(Key::A, true));
    user.type_text("c")
        .wait(0.5)
        .game_shows("KEYS AC.")
        .shell
        .close(&|| true);

    let script = user.read("run.play");
    assert!(!script.contains("type \"b\""), "{script}");
    assert_eq!(user.playtest_failure("run.play"), None, "{script}");
    user.write("game.bas", COUNTER.replace("HELD-BUTTON", "HELD-2*BUTTON"));
    assert!(user.playtest_failure("run.play").is_some());
}

#[test]
fn the_transfer_memory_is_written_once() {
    let mut user = playing("WRITE 1,2,3");
    assert_eq!(user.read("transfer.txt"), "DATA 1,2,3\n");
    user.write("transfer.txt", "DATA 4");
    user.wait(2.0).shell.close(&|| true);
    assert_eq!(user.read("transfer.txt"), "DATA 4");
}

#[test]
fn an_error_in_a_watched_file_is_logged_once() {
    let (mut user, mut launch) = User::with_file("A=1/0");
    launch.watched = Some("data/game.bas".into());
    user.shell.launch(launch).unwrap();
    let log = user.wait(1.0).shell.take_log();
    assert!(log.len() == 1 && log[0].contains("game.bas:1"), "{log:?}");
}

#[test]
fn the_fingerprint_changes_with_the_frame_and_rests_with_it() {
    use super::Stroke::{Down, Enter, Escape, Function, Insert, Left, Right, Tab};
    let mut user = User::with_slot("DO\nPALETTE 0,TIMER*9 MOD 64\nWAIT 0.1\nLOOP");
    let shelf = [Right, Left, Tab, Down, Tab];
    let game = [
        Enter,
        Down,
        Down,
        Down,
        Down,
        Down,
        Down,
        Escape,
        Down,
        Escape,
        Function(2),
    ];
    let pictures = [Function(3), Insert, Enter, Right, Enter, Down, Enter];
    let mut last = (user.shell.fingerprint(), user.shell.frame());
    let mut counts = [0, 0];
    for stroke in [&shelf[..], &game, &pictures].concat() {
        user.press(&[stroke]);
        let now = (user.shell.fingerprint(), user.shell.frame());
        let is_same = now.0 == last.0;
        assert!(!is_same || now.1 == last.1, "after {stroke:?}");
        counts[usize::from(is_same)] += 1;
        last = now;
    }
    assert!(counts[0] > 10 && counts[1] > 2, "{counts:?}");
}

/// Taps a key five times a second.
fn drum(user: &mut User, stroke: Stroke, seconds: usize) -> &mut User {
    for _ in 0..5 * seconds {
        user.press(&[stroke]).wait(0.18);
    }
    user
}

fn repeat_of(stroke: Stroke) -> Event {
    Event::Press(Press {
        is_repeat: true,
        ..Press::plain(stroke)
    })
}

#[test]
fn no_key_of_a_game_leads_from_its_end_into_the_listing() {
    for (listing, shown) in [
        ("WAIT 0.5\nA=1/0", "Division by zero"),
        ("WAIT 0.5", "The end"),
    ] {
        for leave in [EDIT, Escape] {
            let mut user = editing(listing);
            drum(user.press(&[RUN]), Character('z'), 2);
            for stroke in [Character('z'), Character(' '), Enter, Down] {
                user.wait(1.0).press(&[stroke]).sees(shown);
            }
            user.click_at(40, 20)
                .sees(shown)
                .press(&[leave])
                .sees("1 WAIT 0.5");
            assert_eq!(user.read(SLOT), listing);
        }
    }
}

#[test]
fn an_ending_outlasts_the_tapping() {
    let mut user = playing("WAIT 2");
    drum(&mut user, Enter, 4).sees("The end");
    user.wait(1.0)
        .press(&[Enter])
        .has_selected("1 DUNGEON ESCAPE");
}

#[test]
fn a_breakpoint_does_not_take_the_games_letters_as_commands() {
    let mut user = editing("WAIT 0.5\nA=1\nA=2\nWAIT 9");
    user.press(&[Down, Stroke::Function(7), RUN]);
    drum(&mut user, Character('s'), 2).title_shows("before line 2");
    user.wait(1.0).type_text("s").title_shows("before line 3");
}

#[test]
fn a_held_key_repeats_only_on_the_screen_where_it_went_down() {
    let mut user = editing("WAIT 9");
    user.press(&[RUN, Character('z'), EDIT])
        .wait(1.0)
        .send(repeat_of(Character('z')));
    assert_eq!(user.read(SLOT), "WAIT 9");
    user.type_text("a").send(repeat_of(Character('a')));
    assert_eq!(user.read(SLOT), "AAWAIT 9");
    user.shortcut('g').type_text("1\n").send(repeat_of(Enter));
    assert_eq!(user.read(SLOT), "AAWAIT 9");
}

#[test]
fn a_restart_asks_only_when_there_is_a_game_to_lose() {
    let mut user = playing(COUNTER);
    assert!(user.press(&[RUN]).console().now() < SECOND);
    user.wait(1.1)
        .type_text("a")
        .wait(0.2)
        .press(&[RUN, RUN])
        .sees("lose this game?");
    user.press(&[Enter]).wait(0.2).game_shows("KEYS A.");

    let mut test_run = editing(COUNTER);
    test_run
        .press(&[RUN])
        .wait(1.1)
        .type_text("a")
        .wait(0.2)
        .game_shows("KEYS A.");
    test_run.press(&[RUN]).wait(1.1).game_shows("KEYS .");
}

#[test]
fn a_game_that_waits_for_a_tap_gets_the_pad_on_screen() {
    for seconds in ["9", "9+RND"] {
        let user = playing(&format!("WAIT {seconds} TAP"));
        assert!(user.shell.controls().has_pad, "{seconds}");
    }
}
