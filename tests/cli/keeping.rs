//! Nothing of the user's is lost, whatever is run and however it ends.

use std::fs;

use crate::sandbox::Sandbox;

const PLAY: &str = "run game --headless --data-dir data";

fn insert(sandbox: &Sandbox, listing: &str) {
    sandbox
        .write("game.bas", listing)
        .lowres("insert game.bas --data-dir data")
        .exits(0);
}

#[test]
fn an_output_replaces_only_an_empty_file_or_one_of_its_own_kind() {
    let sandbox = Sandbox::with_game("CLS 2");
    let playtest = "load game.bas\ndate 2015-01-01T00:00:00\nwait 1\nexpect ended\n";
    sandbox.write("mine.play", playtest);
    let commands = ["--screenshot", "--gif", "--wav", "--record"]
        .map(|flag| format!("run game.bas --headless {flag}"));
    for (index, command) in commands
        .iter()
        .map(String::as_str)
        .chain(["test mine.play --junit"])
        .enumerate()
    {
        sandbox.write("other.play", playtest);
        sandbox
            .lowres(&format!("{command} other.play"))
            .exits(2)
            .complains("would be overwritten");
        assert_eq!(sandbox.read("other.play"), playtest);
        sandbox.write(&format!("{index}.out"), "");
        for _ in 0..2 {
            sandbox.lowres(&format!("{command} {index}.out")).exits(0);
        }
    }
    sandbox
        .lowres("run game.bas --headless --gif 0.out")
        .exits(2);
}

#[test]
fn a_recording_with_additions_and_a_text_named_like_a_picture_are_kept() {
    let sandbox = Sandbox::with_game("CLS 2");
    let record = "run game.bas --headless --record run.play";
    sandbox.lowres(record).exits(0);
    sandbox
        .write("run.play", sandbox.read("run.play") + "expect text \"\"\n")
        .lowres(record)
        .exits(2);

    sandbox.write("notes.png", "MY NOTES");
    for command in ["screenshot", "expect screen"] {
        sandbox.write("a.play", format!("load game.bas\n{command} notes.png"));
        sandbox.lowres("test a.play --update").exits(2);
        assert_eq!(sandbox.read("notes.png"), "MY NOTES");
    }
}

#[test]
fn an_update_keeps_a_playtest_that_is_not_utf_8() {
    let sandbox = Sandbox::with_game("PRINT 1");
    let playtest = b"# caf\xc3\xa9 \xff\nload game.bas\nwait 1\nexpect output\n";
    sandbox
        .write("a.play", playtest)
        .lowres("test a.play --update --data-dir data")
        .exits(0)
        .says("aside");
    assert_eq!(
        fs::read(sandbox.path("data/aside/a.play")).unwrap(),
        playtest
    );
}

#[test]
#[cfg(unix)]
fn a_signal_saves_and_finishes_every_file() {
    for (signal, waiting) in [
        ("INT", "INPUT A$"),
        ("TERM", "DO\nLOOP"),
        ("HUP", "INPUT A$"),
    ] {
        let sandbox = Sandbox::with_game(format!("PERSIST N\nN=N+7\nWRITE 5\nPRINT N\n{waiting}"));
        let running = sandbox.start(
            "run game.bas --headless --data-dir data --for 1e9 --record run.play --gif run.gif --wav run.wav",
        );
        assert_eq!(running.output_line(), "7\n");
        assert_eq!(running.signal(signal).code, None);
        assert_eq!(sandbox.read("data/transfer.txt"), "DATA 5\n");
        let files = sandbox.files("");
        assert_eq!(
            files[files.len() - 4..],
            ["run.final.png", "run.gif", "run.play", "run.wav"]
        );
        assert!(!files.iter().any(|file| file.contains(".lowres-")));
        sandbox.lowres("test run.play --timeout 600").exits(0);
        sandbox
            .lowres("run game.bas --headless --data-dir data --for 1")
            .prints("14\n");
    }
}

#[test]
fn a_save_follows_an_update_but_not_another_game_of_that_name() {
    let counter = |title: &str| format!("PERSIST N\nN=N+1\nPRINT N\nROM:\nREM TITLE: {title}");
    let sandbox = Sandbox::new();
    for (title, count) in [("PONG", "1\n"), ("PONG", "2\n"), ("TETRA", "1\n")] {
        insert(&sandbox, &counter(title));
        sandbox.lowres(PLAY).prints(count);
        sandbox.lowres("eject game --data-dir data").exits(0);
    }
    assert!(sandbox.read("data/ejected/game-2.toml").contains("N = 2.0"));
    sandbox
        .write("data/slots/game.bas", counter("BY HAND"))
        .lowres(PLAY)
        .prints("1\n");
}

#[test]
fn a_save_left_by_an_earlier_release_goes_by_the_ejected_title() {
    for (title, count) in [("PONG", "5\n"), ("TETRA", "0\n")] {
        let sandbox = Sandbox::new();
        sandbox.write("data/ejected/game.bas", "ROM:\nREM TITLE: PONG");
        sandbox.write(
            "data/saves/game.toml",
            "version = 1\n[values]\nN = 5\n[end]",
        );
        insert(
            &sandbox,
            &format!("PERSIST N\nPRINT N\nROM:\nREM TITLE: {title}"),
        );
        sandbox.lowres(PLAY).prints(count);
    }
}

#[test]
fn an_array_of_another_size_is_kept_aside() {
    let sandbox = Sandbox::with_game("DIM PERSIST M(2)\nM(1)=42");
    sandbox.play().prints("");
    sandbox
        .write("game.bas", "DIM PERSIST M(9)")
        .play()
        .exits(0)
        .complains("M() was saved with another size");
    let aside = sandbox.files("data/aside");
    assert!(
        sandbox
            .read(&format!("data/aside/{}", aside[0]))
            .contains("42.0")
    );
}

#[test]
fn two_consoles_each_write_only_what_they_changed() {
    let sandbox = Sandbox::new();
    insert(
        &sandbox,
        "PERSIST HI,RUNS\nDIM PERSIST A(2)\nPRINT \"\"+HI+RUNS+A(1)+A(2)\nINPUT N\n\
        A(N)=A(N)+1\nIF N=1 THEN HI=HI+1 ELSE RUNS=RUNS+1",
    );
    for before in ["0000\n", "1111\n"] {
        let consoles = [sandbox.start(PLAY), sandbox.start(PLAY)];
        for console in &consoles {
            assert_eq!(console.output_line(), before);
        }
        for (console, line) in consoles.into_iter().zip(["1\n", "2\n"]) {
            console.finish(line).exits(0);
        }
    }
    sandbox.lowres(PLAY).prints("2222\n");
}

#[test]
fn parallel_inserts_each_get_a_slot_of_their_own() {
    let sandbox = Sandbox::new();
    let start = |number| {
        sandbox
            .write(&format!("{number}.bas"), "END")
            .start(&format!("insert {number}.bas --data-dir data"))
    };
    let running: Vec<_> = (0..12).map(start).collect();
    let outcomes: Vec<_> = running
        .into_iter()
        .map(|insert| insert.finish(""))
        .collect();
    let slots = outcomes
        .iter()
        .filter_map(|outcome| outcome.output.split_whitespace().last());
    let mut slots: Vec<usize> = slots.map(|slot| slot.parse().unwrap()).collect();
    slots.sort();
    assert_eq!(slots, Vec::from_iter(4..=12));
    assert_eq!(sandbox.files("data/slots").len(), 9);
}

#[test]
fn a_recording_that_is_full_says_so_and_passes() {
    let sandbox = Sandbox::with_game("DO\nINPUT A$\nLOOP");
    let running = sandbox.start("run game.bas --headless --record run.play");
    running
        .finish(&"\n".repeat(600_000))
        .exits(2)
        .complains("1000000 commands");
    sandbox
        .lowres("test run.play --timeout 600")
        .prints("1 passed, 0 failed\n");
}

#[test]
#[cfg(unix)]
fn an_endless_line_of_input_is_refused() {
    let sandbox = Sandbox::with_game("INPUT A$");
    sandbox
        .limited(":", "run game.bas --headless --for 1 </dev/zero")
        .exits(2)
        .complains("the limit is 4 MiB");
}

#[test]
fn a_watched_run_restarts_while_an_input_waits() {
    let sandbox = Sandbox::with_game("PRINT 1\nINPUT A$");
    let running = sandbox.start("run game.bas --headless --watch");
    assert_eq!(running.output_line(), "1\n");
    sandbox.write("game.bas", "PRINT 22");
    assert_eq!(running.output_line(), "22\n");
}

#[test]
fn expectations_count_toward_the_timeout() {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", "program\n| CLS\nexpect running\n");
    sandbox
        .lowres("test a.play --timeout 0")
        .exits(1)
        .complains("timed out");
}

#[test]
fn files_that_cannot_be_slots_are_named() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/slots/OLD.BAS", "END")
        .write("data/slots/ spaced.bas", "END");
    sandbox
        .lowres("list --data-dir data")
        .exits(0)
        .complains("OLD.BAS has no slot")
        .complains("spaced.bas has no slot");
}

#[test]
fn each_unreadable_playtest_has_a_case_of_its_own_in_the_report() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.play", "wiat")
        .write("b.play", "wiat")
        .lowres("test . --junit r.xml")
        .exits(2);
    for name in ["a", "b"] {
        assert!(
            sandbox
                .read("r.xml")
                .contains(&format!("{name}.play\" classname="))
        );
    }
}
