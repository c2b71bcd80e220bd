//! Games exported as archives and as executables.

use std::fs::{self, File};
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::sandbox::Sandbox;

const COUNTER: &str = "PERSIST N\nN=N+1\nPRINT \"RUN \"+N\nROM:\nREM TITLE: THE COUNTER\n";

fn entry(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    let mut zip = ZipArchive::new(File::open(sandbox.path("game.zip")).unwrap()).unwrap();
    let mut bytes = Vec::new();
    zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn an_archive_has_the_page_and_a_cover_of_the_shops_size() {
    let sandbox = Sandbox::with_game(COUNTER);
    for flags in ["", "--bare", "--no-rewind --bare"] {
        for file in ["game.zip", "game.html"] {
            sandbox
                .lowres(&format!("export game.bas {flags} -o {file}"))
                .exits(0);
        }
        assert!(entry(&sandbox, "index.html") == sandbox.read("game.html").as_bytes());
    }
    assert!(
        sandbox
            .read("game.html")
            .contains("data-options=\"no-rewind bare\"")
    );
    let cover = png::Decoder::new(Cursor::new(entry(&sandbox, "cover.png")));
    assert_eq!(cover.read_info().unwrap().info().size(), (630, 500));
}

#[test]
fn an_archive_that_the_user_has_added_to_is_not_replaced() {
    let sandbox = Sandbox::with_game(COUNTER);
    sandbox.lowres("export game.bas -o game.zip").exits(0);
    let file = File::options()
        .read(true)
        .write(true)
        .open(sandbox.path("game.zip"));
    let mut zip = ZipWriter::new_append(file.unwrap()).unwrap();
    zip.start_file("notes.txt", SimpleFileOptions::default())
        .unwrap();
    zip.write_all(b"mine").unwrap();
    zip.finish().unwrap();
    sandbox
        .lowres("export game.bas -o game.zip")
        .exits(2)
        .complains("would be overwritten");
    assert_eq!(entry(&sandbox, "notes.txt"), b"mine");
}

#[test]
fn the_players_flags_are_refused_where_there_is_no_player() {
    let sandbox = Sandbox::with_game(COUNTER);
    for arguments in [
        "game.bas -o out.png",
        "game.bas -o out.bas",
        "--console -o out.html",
    ] {
        for flag in ["--bare", "--no-rewind"] {
            sandbox
                .lowres(&format!("export {arguments} {flag}"))
                .exits(2)
                .complains(flag);
        }
    }
    assert_eq!(sandbox.files(""), ["game.bas"]);
}

#[cfg(target_os = "macos")]
#[test]
fn macos_gets_the_reason_instead_of_an_executable() {
    let sandbox = Sandbox::with_game(COUNTER);
    sandbox
        .lowres("export game.bas --native -o game")
        .exits(2)
        .complains("signed");
    assert!(fs::metadata(sandbox.path("game")).is_err());
}

#[cfg(not(target_os = "macos"))]
mod executable {
    use super::{COUNTER, Sandbox, fs};

    fn exported(listing: &str) -> Sandbox {
        let sandbox = Sandbox::with_game(listing);
        sandbox
            .lowres("export game.bas --native -o game.exe")
            .exits(0);
        sandbox
    }

    #[test]
    fn it_needs_no_listing_and_takes_the_flags_of_run() {
        let sandbox = exported("INPUT A$\nPRINT \"CAFÉ \"+A$+TIMER\nROM:\nREM TITLE: ECHO");
        fs::remove_file(sandbox.path("game.bas")).unwrap();
        sandbox.write("a.play", "type \"HI\\n\"\nwait 1");
        let run = |flags| sandbox.program("game.exe", flags);
        run("--headless --seed 7 --script a.play --screenshot a.png")
            .exits(0)
            .says("CAFÉ HI7");
        assert_eq!(sandbox.files(""), ["a.play", "a.png", "game.exe"]);
        run("--help").exits(0).says("ECHO, a game");
        run("list").exits(2);
        run("--headless --watch")
            .exits(2)
            .complains("--watch needs a file");
        run("").exits(2).complains("there is no display");
    }

    #[test]
    fn its_saved_data_is_its_own_and_follows_it_when_it_is_renamed() {
        let sandbox = exported(COUNTER);
        let play = |file| sandbox.program(file, "--headless --data-dir data");
        play("game.exe").prints("RUN 1\n");
        fs::rename(sandbox.path("game.exe"), sandbox.path("moved.exe")).unwrap();
        play("moved.exe").prints("RUN 2\n");
        sandbox.play().prints("RUN 1\n");

        sandbox.write(
            "game.bas",
            "PERSIST N\nN=N+10\nPRINT N\nROM:\nREM TITLE: THE COUNTER\n",
        );
        sandbox
            .lowres("export game.bas --native -o other.exe")
            .exits(0);
        play("other.exe").prints("10\n");
        play("moved.exe").prints("RUN 3\n");
    }

    #[test]
    fn an_error_in_the_game_names_its_line_and_fails() {
        let sandbox = exported("A=0\nB=1/A");
        sandbox
            .program("game.exe", "--headless")
            .exits(1)
            .complains("game.bas:2");
    }

    #[test]
    fn it_replaces_only_an_earlier_one_and_is_made_only_of_what_compiles() {
        let sandbox = exported(COUNTER);
        let export = |file| sandbox.lowres(&format!("export game.bas --native -o {file}"));
        sandbox
            .write("game.bas", "PRINT 2")
            .write("mine.exe", "mine");
        export("game.exe").exits(0);
        export("mine.exe")
            .exits(2)
            .complains("would be overwritten");
        export("game.html").exits(2).complains("another export's");
        sandbox.write("game.bas", "PRNT 3");
        export("game.exe").exits(1).complains("game.bas:1");
        sandbox.program("game.exe", "--headless").prints("2\n");
    }
}
