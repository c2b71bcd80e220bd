//! What a cartridge keeps between runs.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::sandbox::Sandbox;

const COUNTER: &str = "PERSIST RUNS\nRUNS=RUNS+1\nPRINT RUNS";
const SAVE_FILE: &str = "data/saves/game.toml";
const PLAY_SLOT: &str = "run game --headless --data-dir data";

/// With that listing in the slot `game`.
fn with_slot(listing: &str) -> Sandbox {
    let sandbox = Sandbox::with_game(listing);
    sandbox.lowres("insert game.bas --data-dir data").exits(0);
    sandbox
}

#[test]
fn values_outlast_an_edit_and_belong_to_one_path() {
    let sandbox = Sandbox::with_game(COUNTER);
    sandbox.play().prints("1\n");
    sandbox
        .write("game.bas", format!("REM EDITED\n{COUNTER}"))
        .play()
        .prints("2\n");
    sandbox.lowres("run game.bas --headless").prints("1\n");
    sandbox
        .write("other/game.bas", COUNTER)
        .lowres("run other/game.bas --headless --data-dir data")
        .prints("1\n");
}

/// With a copy of that fixture as `data`.
fn with_folder(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let fixture = &Path::new("tests/fixtures").join(name);
    for entry in WalkDir::new(fixture) {
        let file = entry.unwrap();
        if file.file_type().is_dir() {
            continue;
        }
        let name = file.path().strip_prefix(fixture).unwrap().display();
        sandbox.write(&format!("data/{name}"), fs::read(file.path()).unwrap());
    }
    sandbox
}

#[test]
fn a_version_1_folder_opens_whole() {
    let sandbox = with_folder("data-v1");
    sandbox
        .lowres("list --all --data-dir data")
        .exits(0)
        .says(" 4  (empty)")
        .says(" 5  keeper")
        .says(" -  keeper-draft")
        .says(" 25 lines");
    sandbox
        .lowres("run keeper --headless --data-dir data")
        .prints("3 ADA 0.1 -2.5 SWORD\n7 MAP\n");
    assert!(
        sandbox
            .read("data/saves/keeper.toml")
            .contains("best_score = 120")
    );
    sandbox
        .lowres("test data/recording.play --data-dir data")
        .prints("1 passed, 0 failed\n");
}

#[test]
fn a_version_2_folder_opens_whole() {
    let sandbox = with_folder("data-v2");
    sandbox
        .lowres("list --all --data-dir data")
        .exits(0)
        .says(" -  tally")
        .says(" 26 lines");
    sandbox
        .lowres("test data/kept/tally/game.play --data-dir data")
        .prints("1 passed, 0 failed\n");
    sandbox
        .lowres("run tally --headless --data-dir data")
        .exits(0)
        .says("RUN 2");
}

#[test]
fn a_version_3_folder_opens_whole() {
    let sandbox = with_folder("data-v3");
    sandbox.lowres("restore gone --data-dir data").exits(0);
    for name in ["runs", "gone"] {
        sandbox
            .lowres(&format!("run {name} --headless --data-dir data"))
            .prints("2\n");
    }
    sandbox.lowres("eject runs --data-dir data").exits(0);
    assert_eq!(sandbox.read("data/ejected/runs-game-1/2.bas"), "X");
}

#[test]
fn a_zip_of_version_1_gives_its_programs_and_saved_data() {
    let sandbox = Sandbox::new();
    sandbox.write("all.zip", include_bytes!("../fixtures/programs-v1.zip"));
    sandbox
        .lowres("insert all.zip --data-dir data")
        .exits(0)
        .says("programs added: 4");
    sandbox
        .lowres("run runs --headless --data-dir data")
        .prints("2\n");
    assert_eq!(sandbox.read("data/library/Игра.bas"), "B=1/A\n");
    sandbox
        .lowres("run all.zip --headless")
        .exits(2)
        .complains("this is not a listing");
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside() {
    for (text, reason) in [
        ("version = 1\n[values]\nRUNS = 4", "damaged"),
        ("", "damaged"),
        ("version = 2", "newer"),
    ] {
        let sandbox = with_slot(COUNTER);
        sandbox
            .write(SAVE_FILE, text)
            .lowres(PLAY_SLOT)
            .exits(0)
            .says("1\n")
            .complains(reason)
            .complains("aside");
        assert_eq!(sandbox.read("data/aside/game.toml"), text);
        sandbox.lowres(PLAY_SLOT).prints("2\n");
    }
}

#[test]
fn the_transfer_memory_is_a_plain_file_that_programs_share() {
    let sandbox = Sandbox::with_game("WRITE 1,\"A\"");
    sandbox.play().prints("");
    assert_eq!(sandbox.read("data/transfer.txt").trim_end(), "DATA 1,\"A\"");
    sandbox.write(
        "data/transfer.txt",
        "\u{feff}data 5, \u{201c}pasted\u{201d}\r\n",
    );
    sandbox
        .write("game.bas", "RESTORE TRANSFER\nREAD N,S$\nPRINT S$+N")
        .play()
        .prints("PASTED5\n");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let sandbox = Sandbox::with_game(COUNTER);
    sandbox
        .write("data", "not a folder")
        .play()
        .exits(2)
        .says("1\n")
        .complains("not being saved");
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_data() {
    let sandbox = with_slot(&format!("DIM PERSIST BULK(9999)\n{COUNTER}"));
    sandbox.lowres(PLAY_SLOT).prints("1\n");
    let cramped = sandbox.limited("trap '' XFSZ; ulimit -f 8", PLAY_SLOT);
    cramped.exits(2).complains("not being saved");
    sandbox.lowres(PLAY_SLOT).prints("2\n");
    assert_eq!(sandbox.files("data/saves"), ["game.toml"]);
}

#[test]
fn a_kill_while_saving_leaves_a_whole_file() {
    let sandbox = with_slot(
        "DIM PERSIST A(16383)\nPRINT A(0)=A(16383) AND A(0)>=0\n\
         DO\nWAIT 2\nA(0)=A(0)+1\nA(16383)=A(0)\nLOOP",
    );
    for round in 0..20 {
        let before = fs::read(sandbox.path(SAVE_FILE)).ok();
        let mut running = sandbox.start(&format!("{PLAY_SLOT} --for 1000000000"));
        // A second file in the folder is a save under way.
        running.wait_until(|| {
            sandbox.files("data/saves").len() > round
                || fs::read(sandbox.path(SAVE_FILE)).ok() != before
        });
        drop(running);
        sandbox
            .lowres(&format!("{PLAY_SLOT} --for 1"))
            .prints("-1\n");
    }
}
