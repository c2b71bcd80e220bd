//! `lowres check`: every line's error, and warnings.

use crate::sandbox::Sandbox;

/// Each finding must start with its expected text, after the file's name.
#[track_caller]
fn finds(listing: &str, code: i32, expected: &[&str]) {
    let outcome = Sandbox::with_game(listing)
        .lowres("check --format short game.bas")
        .exits(code);
    let found: Vec<&str> = outcome.output.lines().collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (line, start) in found.iter().zip(expected) {
        assert!(line.starts_with(&format!("game.bas:{start}")), "{found:#?}");
    }
}

#[test]
fn every_line_gets_its_error() {
    finds(
        "A=\nGOTO NOWHERE\nB$=1\nL:\nL:\nDO\nPLOT 1",
        1,
        &[
            "1:3: error",
            "2:6: error: Undefined label",
            "3:",
            "5:1: error: Label already",
            "6:1: error: This DO",
            "7:",
        ],
    );
}

#[test]
fn a_mistake_causes_no_other_errors() {
    for (listing, line) in [
        ("FOR I=1 TO\nCLS\nNEXT I", "1:"),
        ("FRO I=1 TO 3\nCLS\nNEXT I", "1:"),
        ("IF A=\nCLS\nELSE IF B THEN\nCLS\nELSE\nCLS\nEND IF", "1:"),
        ("IF A THEN\nCLS\nENDIF", "3:"),
        ("START\nGOTO START", "1:"),
        ("A=1 REM ONE\nB=2\nRESTORE TRANSFER", "1:"),
        ("IF A THEN FOR I=1 TO 2\nNEXT ELSE CLS\nA=", "3:"),
    ] {
        finds(listing, 1, &[line]);
    }
}

#[test]
fn sure_mistakes_get_a_warning() {
    for (listing, warning) in [
        (
            "SCORE=SOCRE+1",
            "1:7: warning: SOCRE is read but never given a value; did you mean SCORE?",
        ),
        ("COLOR 16", "1:7: warning: 16 is out of range"),
        ("DIM A(3)\nA(4)=1", "2:3: warning: 4 is out of range"),
        ("GOTO L\nDO\nL:\nLOOP", "1:6: warning: A jump into a block"),
        ("DEF SPRITE 0,A", "1:1: warning: A is used as an array"),
        (
            "DO\nDO\nPLOT 1,1\nLOOP\nLOOP",
            "2:1: warning: This endless loop",
        ),
        ("L:\nCLS\nGOTO L", "3:1: warning: This endless loop"),
        ("SUBMITSCORE 1", "1:1: warning: SUBMITSCORE stops"),
        ("DEF SOUND LINE 0,0,12,0", "1:1: warning: A bend time"),
        ("DEF SOUND LINE 0,-1,12,0", "1:1: warning: A bend time"),
        ("LINE 0,0 TO 9,-5000000", "1:1: warning: A shape this large"),
        ("PUT 0,0,0,500,8,13", "1:1: warning: A PUT from beyond"),
        ("WRITE WIDTH 4\nWRITE CLEAR", "2:1: warning: The original"),
        (
            "REM TITLE: X\nCLS\nROM:",
            "1:1: warning: This line counts only below ROM:",
        ),
        (
            "CLS\nrem keys: N S",
            "2:1: warning: This line counts only below ROM:",
        ),
        (
            "ROM:\nREM ABOUT: X\nREM HELP: Y\nCLS",
            "2:1: warning: This line is ignored",
        ),
    ] {
        finds(listing, 0, &[warning]);
    }
}

#[test]
fn sound_programs_get_no_warning() {
    for listing in [
        "DEF SOUND LINE 0,0.1,0,0\nPUT 0,0,504,504,8,8\nWRITE CLEAR\nWRITE WIDTH 4",
        "REM NOTE: X\nCLS\nROM:\nREM TITLE: X",
        "PERSIST BEST\nPRINT BEST+N\nINPUT N",
        "DIM A(3)\nA(3.5)=1\nCOLOR 15.5",
        "DO\nL:\nIF RND<0.5 THEN GOTO L\nLOOP",
        "DO\nCLS\nGOSUB SHOW\nLOOP\nSHOW:\nWAIT 1\nRETURN",
        "DO\nCLS\nIF RND<0.5 THEN EXIT\nLOOP",
        "L:\nCLS\nIF RND<0.5 THEN GOTO L",
    ] {
        finds(listing, 0, &[]);
    }
}

#[test]
fn our_own_programs_have_no_finding_but_submitscore() {
    let sandbox = Sandbox::new();

    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for folder in [
        "roms",
        "roms/examples",
        "docs",
        "docs/games",
        "src/shell/screens/editor/templates",
        ".",
    ] {
        for entry in root.join(folder).read_dir().unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_name().unwrap().to_str().unwrap();
            let read = || std::fs::read_to_string(&path).unwrap();
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("bas") => _ = sandbox.write(&format!("ours/{name}"), read()),
                Some("md") => {
                    for (index, rest) in read().split("```basic").skip(1).enumerate() {
                        let (listing, _) = rest.split_once("```").unwrap();
                        // An excerpt is not a program.
                        if !listing.contains('…') {
                            sandbox.write(&format!("ours/{name}-{index}.bas"), listing);
                        }
                    }
                }
                _ => {}
            }
        }
    }
    let outcome = sandbox.lowres("check ours --format short").exits(0);
    let mut files = Vec::new();
    for line in outcome.output.lines() {
        assert!(
            line.ends_with("warning: SUBMITSCORE stops the original LowRes Coder"),
            "{line}"
        );
        files.push(line["ours/".len()..].split('.').next().unwrap());
    }
    files.dedup();
    assert_eq!(
        files,
        ["arcade", "examples", "zombie-king-deluxe", "zombie-king"]
    );
    sandbox
        .lowres("check ours")
        .says("arcade.bas: ok")
        .says("testing.md-0.bas: ok");
}

#[test]
fn a_program_that_is_given_by_name_is_reported_by_a_real_path() {
    let sandbox = Sandbox::with_game("COLOR 16");
    sandbox.lowres("insert game.bas").exits(0);
    let found = sandbox.lowres("check game --format short").output;
    let (path, _) = found.split_once(":1:7").unwrap();
    assert_eq!(sandbox.read(path), "COLOR 16");
    sandbox.lowres("check zork-house").says("zork-house: ok");

    sandbox.write("a.play", "load game\nload zork-house\nload arcade");
    for report in ["lcov.info", "lcov.info", "out/lcov.info"] {
        sandbox
            .write(report, "")
            .lowres(&format!("test a.play --coverage {report}"))
            .exits(0);
        let text = sandbox.read(report);
        let paths = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("SF:")));
        let has = |listing: &str| paths.iter().any(|path| sandbox.read(path) == listing);
        assert!(
            paths.len() == 3 && has("COLOR 16") && has(include_str!("../../roms/zork-house.bas"))
        );
        assert!(text.contains("zork-house.built-in.bas\n"), "{text}");
    }
    assert!(sandbox.path("out/arcade.built-in.bas").exists());
}
