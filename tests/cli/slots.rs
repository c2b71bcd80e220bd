//! `lowres list`, `insert`, `eject` and `restore`.

use crate::process::Outcome;
use crate::sandbox::Sandbox;

/// Runs `lowres` with `data` as the data folder.
fn slots(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.lowres(&format!("{arguments} --data-dir data"))
}

#[test]
fn the_list_has_twelve_slots_and_the_built_in_three_come_first() {
    let output = slots(&Sandbox::new(), "list")
        .exits(0)
        .says("/24 lines")
        .output;
    let names: Vec<_> = output
        .lines()
        .map(|line| line.split_whitespace().nth(1).unwrap())
        .collect();
    assert_eq!(names[..3], ["dungeon-escape", "zork-house", "zombie-king"]);
    assert_eq!(names[3..], ["(empty)"; 9]);
}

#[test]
fn an_inserted_cartridge_is_a_plain_file_and_an_ejected_one_is_moved_aside() {
    let sandbox = Sandbox::new();
    for number in [1, 2] {
        slots(
            sandbox.write("pong.txt", format!("print {number}\r\n")),
            "insert pong.txt",
        )
        .exits(0)
        .says("slot 4");
        assert_eq!(
            sandbox.read("data/slots/pong.bas"),
            format!("print {number}\r\n")
        );
        slots(&sandbox, "run pong --headless").prints(&format!("{number}\n"));
        slots(&sandbox, "eject pong").exits(0).says("ejected");
    }
    assert_eq!(sandbox.files("data/ejected"), ["pong-2.bas", "pong.bas"]);
    slots(&sandbox, "run pong --headless").exits(2);
}

#[test]
fn a_cartridge_keeps_its_slot_when_another_leaves() {
    let sandbox = Sandbox::new();
    for name in ["b.bas", "a.bas"] {
        slots(sandbox.write(name, "END"), &format!("insert {name}")).exits(0);
    }
    slots(&sandbox, "eject b").exits(0);
    slots(&sandbox, "list").says(" 4  (empty)").says(" 5  a ");
    slots(sandbox.write("data/slot-order.txt", "\r\r a \r"), "list").says(" 6  a ");
}

#[test]
fn what_does_not_fit_is_refused_with_its_count() {
    slots(&Sandbox::with_game("CLS\n".repeat(31)), "insert game.bas")
        .exits(1)
        .complains("31 lines");
    slots(
        &Sandbox::with_game(format!("REM {:252}.", "")),
        "insert game.bas",
    )
    .exits(1)
    .complains("257 characters");
    let smuggled = format!("GOTO ROM\nROM:\n{}", "CLS\n".repeat(30));
    slots(&Sandbox::with_game(smuggled), "insert game.bas")
        .exits(1)
        .complains("32 lines");
}

#[test]
fn a_name_in_use_and_a_tenth_cartridge_are_refused() {
    let sandbox = Sandbox::with_game("PRINT 1");
    slots(&sandbox, "insert game.bas").exits(0);
    for name in ["other/GAME.txt", "zork-house.bas"] {
        slots(sandbox.write(name, "PRINT 2"), &format!("insert {name}"))
            .exits(1)
            .complains("in use");
    }
    assert_eq!(sandbox.read("data/slots/game.bas"), "PRINT 1");
    for number in 2..=10 {
        let name = format!("game{number}.bas");
        let code = if number == 10 { 1 } else { 0 };
        slots(sandbox.write(&name, "END"), &format!("insert {name}")).exits(code);
    }
}

#[test]
fn neither_a_built_in_cartridge_nor_a_file_outside_can_be_ejected() {
    let sandbox = Sandbox::with_game("END");
    slots(&sandbox, "insert game.bas").exits(0);
    slots(&sandbox, "eject zombie-king")
        .exits(1)
        .complains("built in");
    slots(&sandbox, "eject ../../game")
        .exits(2)
        .complains("no slot");
    slots(sandbox.write("...bas", "END"), "insert ...bas")
        .exits(2)
        .complains("cannot name a slot");
    assert_eq!(sandbox.read("game.bas"), "END");
}

#[test]
fn an_ejected_cartridge_is_listed_and_restored_under_its_own_name() {
    let sandbox = Sandbox::new();
    for listing in ["PRINT 1", "PRINT 2"] {
        slots(sandbox.write("pong.bas", listing), "insert pong.bas").exits(0);
        slots(&sandbox, "eject pong").exits(0);
    }
    slots(&sandbox, "restore").exits(0).says("pong-2");
    slots(&sandbox, "restore ping")
        .exits(2)
        .complains("no removed program");
    slots(&sandbox, "restore pong-2")
        .exits(0)
        .says("pong is in slot 4");
    slots(&sandbox, "run pong --headless").prints("2\n");
}
