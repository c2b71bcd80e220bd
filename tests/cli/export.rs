//! `lowres export`, and PNG cartridges wherever a listing goes.

use std::fs;

use crate::sandbox::Sandbox;

const GAME: &str = "PRINT \"CAFÉ\"\nROM:\nREM TITLE: </TITLE></SCRIPT><B A=\"{{player}}\">&\n";

#[test]
fn a_games_page_is_at_most_650_kb_and_the_consoles_1500() {
    let sandbox = Sandbox::with_game(GAME);
    for (source, limit) in [
        ("dungeon-escape", 650_000),
        ("zork-house", 650_000),
        ("zombie-king", 650_000),
        ("--console", 1_500_000),
    ] {
        sandbox
            .lowres(&format!("export {source} -o game.html"))
            .exits(0);
        let size = sandbox.read("game.html").len();
        assert!((100_000..=limit).contains(&size), "{source}: {size}");
    }
}

#[test]
fn a_page_is_one_file_in_which_the_users_text_is_text() {
    let sandbox = Sandbox::with_game(GAME);
    for source in ["game.bas", "zork-house", "--console"] {
        sandbox
            .lowres(&format!("export {source} -o game.html"))
            .exits(0);
        let page = sandbox.read("game.html");
        assert_eq!(page.to_lowercase().matches("</script").count(), 6);
        assert!(!page.contains("<B ") && !page.contains("https://"));
    }
}

#[test]
fn a_png_cartridge_is_run_checked_tested_inserted_and_exported_again() {
    let sandbox = Sandbox::with_game(GAME);
    sandbox.lowres("export game.bas -o cart.png").exits(0);
    sandbox.lowres("cart.png --headless").prints("CAFÉ\n");
    sandbox.lowres("check cart.png").exits(0);
    sandbox
        .write("a.play", "load cart.png\nwait 1\nexpect ended")
        .lowres("test a.play")
        .exits(0);
    sandbox.lowres("insert cart.png --data-dir data").exits(0);
    assert_eq!(sandbox.read("data/slots/cart.bas"), GAME);
    sandbox.lowres("export cart.png -o back.bas").exits(0);
    assert_eq!(sandbox.read("back.bas"), GAME);
}

#[test]
fn the_first_format_of_png_cartridge_opens() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "old.png",
        fs::read("tests/fixtures/cartridge-v1.png").unwrap(),
    );
    sandbox.lowres("run old.png --headless").prints("HELLO\n");
}

#[test]
fn a_png_without_its_program_or_cut_short_is_explained() {
    let sandbox = Sandbox::with_game(GAME);
    sandbox
        .lowres("run game.bas --headless --screenshot plain.png")
        .exits(0);
    sandbox
        .lowres("run plain.png --headless")
        .exits(2)
        .complains("some sites strip");
    sandbox.lowres("export game.bas -o cart.png").exits(0);
    let bytes = fs::read(sandbox.path("cart.png")).unwrap();
    sandbox
        .write("cart.png", &bytes[..70])
        .lowres("check cart.png")
        .exits(2)
        .complains("damaged");
}

#[test]
fn an_export_replaces_only_its_own_kind() {
    let sandbox = Sandbox::with_game(GAME);
    for name in ["index.html", "photo.png", "other.bas"] {
        sandbox
            .write(name, "MINE")
            .lowres(&format!("export game.bas -o {name}"))
            .exits(2)
            .complains("would be overwritten");
        assert_eq!(sandbox.read(name), "MINE");
    }
    sandbox.lowres("export game.bas -o cart.png").exits(0);
    sandbox
        .lowres("run game.bas --headless --screenshot cart.png")
        .exits(2);
    sandbox
        .write("old.bas", format!("CLS\n{GAME}"))
        .lowres("export game.bas -o old.bas --data-dir data")
        .exits(0);
    assert!(sandbox.read("data/aside/old.bas").starts_with("CLS"));
}

#[test]
fn a_wrong_extension_and_a_program_that_does_not_compile_are_refused() {
    let sandbox = Sandbox::with_game("PLOT (");
    sandbox
        .lowres("export game.bas -o game.exe")
        .exits(2)
        .complains(".html, .zip, .png or .bas");
    sandbox.lowres("export --console -o game.png").exits(2);
    sandbox
        .lowres("export game.bas -o game.html")
        .exits(1)
        .complains("game.bas:1");
    assert_eq!(sandbox.files(""), ["game.bas"]);
}

const ASSETS: &str = "ROM:\nASSETS:\nREM PICTURE FLAG\nDATA \"PICTURE\",0,1,1\nDATA \"4\"
REM INSTRUMENT JUMP PITCH 66\nDATA \"INSTRUMENT\",1\nDATA 2,0.5,0.25,0.2,-14,0\nDATA \"END\",0
REM TUNE SONG STEP 12\nSONG:\nDATA 0,0,12,0, 0,49,12,0\nDATA -1,0,0,0\n";

#[test]
fn an_instrument_is_one_note_and_a_tune_is_one_round() {
    let sandbox = Sandbox::with_game(ASSETS);
    let heard = |name: &str| {
        sandbox
            .lowres(&format!("export game.bas --asset {name} -o a.wav"))
            .exits(0);
        let wav = hound::WavReader::open(sandbox.path("a.wav")).unwrap();
        let twentieth = wav.spec().sample_rate as usize / 20;
        let samples = Vec::from_iter(wav.into_samples::<i16>().map(Result::unwrap));
        let parts = samples.chunks(twentieth);
        let is_loud =
            |part: &[i16]| part.iter().filter(|sample| **sample != 0).count() > twentieth / 2;
        String::from_iter(parts.map(|part| if is_loud(part) { '#' } else { '.' }))
    };
    assert_eq!(heard("jump").trim_end_matches('.'), "#####");
    assert_eq!(heard("SONG"), "..........##########");
}

#[test]
fn an_asset_needs_its_name_and_its_ending_and_replaces_no_other_kind_of_file() {
    let sandbox = Sandbox::with_game(ASSETS);
    sandbox.write("mine.wav", "notes");
    sandbox.lowres("export game.bas -o game.png").exits(0);
    for (arguments, message) in [
        ("FLOG -o a.png", "it has FLAG, JUMP, SONG"),
        ("FLAG -o a.wav", "must end in .png"),
        ("JUMP -o mine.wav", "would be overwritten"),
        ("FLAG -o game.png", "would be overwritten"),
    ] {
        let outcome = sandbox
            .lowres(&format!("export game.bas --asset {arguments}"))
            .exits(2);
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
    }
    assert_eq!(sandbox.read("mine.wav"), "notes");
}

#[test]
fn a_page_carries_a_teachers_lessons_and_a_wrong_one_is_refused_at_its_line() {
    let lesson = include_str!("../fixtures/lesson-v1.play");
    let sandbox = Sandbox::new();
    let export = "export --console --lessons class -o class.html";
    sandbox
        .lowres(export)
        .exits(2)
        .complains("1 to 200 .play files");

    sandbox.write(
        "class/one.play",
        lesson.replace("A greeting", "</script><B >"),
    );
    sandbox.lowres(export).exits(0);
    sandbox.lowres("export --console -o plain.html").exits(0);
    let page = sandbox.read("class.html");
    assert!(page.len() > sandbox.read("plain.html").len() + 200 && !page.contains("<B "));

    sandbox.write("class/two.play", "# Two\n\nprogram\nexpekt ended\n");
    sandbox.lowres(export).exits(2).complains("two.play:4");
    assert_eq!(sandbox.read("class.html"), page);
    sandbox
        .lowres("edit new.bas --lesson class/two.play")
        .exits(2)
        .complains("two.play:4");
    assert!(!sandbox.path("new.bas").exists());
}
