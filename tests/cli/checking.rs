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
    ] {
        finds(listing, 0, &[warning]);
    }
}

#[test]
fn sound_programs_get_no_warning() {
    for listing in [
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
fn our_own_programs_have_no_findings() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "ours/starter.bas",
        include_str!("../../src/shell/screens/editor/starter.bas"),
    );
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for folder in ["roms", "roms/examples", "docs", "docs/games", "."] {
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
    sandbox.lowres("check ours --format short").prints("");
    sandbox
        .lowres("check ours")
        .says("arcade.bas: ok")
        .says("testing.md-0.bas: ok");
}
