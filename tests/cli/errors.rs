//! Errors name their place, teach, and stay text.

use crate::sandbox::Sandbox;

#[test]
fn an_error_shows_its_line_with_a_marker_under_the_place() {
    let outcome = Sandbox::with_game("PRINT 1\nA=2+3/0")
        .play()
        .exits(1)
        .says("1\n")
        .complains("game.bas:2");
    let lines: Vec<_> = outcome
        .errors
        .lines()
        .skip_while(|line| !line.contains("A=2+3/0"))
        .collect();
    let division = lines[0].find('3').unwrap()..=lines[0].find('0').unwrap();
    let marker = lines[1].find('^').unwrap();
    assert!(division.contains(&marker), "{}", outcome.errors);
}

#[test]
fn each_mistake_is_told_what_to_write() {
    for (listing, line, advice) in [
        ("CLS\nLINE 1,2,3,4", 2, "LINE x1,y1 TO x2,y2"),
        ("COLOR 16", 1, "COLOR [pen:0..15]"),
        ("PRNT 1", 1, "did you mean PRINT?"),
        ("START:\nGOTO STRAT", 2, "did you mean START?"),
        ("10 PRINT 1", 1, "leave line numbers out"),
        ("CLS : PRINT 1", 1, "on a line of its own"),
        ("' NOTE", 1, "write REM"),
        ("IF 1 THEN\nENDIF", 2, "write END IF"),
        ("IF 1 THEN\nELSEIF 2 THEN\nEND IF", 2, "write ELSE IF"),
        ("IF A=0 THEN REM NOTE\nB=1\nEND IF", 3, "the REM in line 1"),
        ("RETURN REM DONE\nT:", 2, "the REM in line 1"),
        ("FOR I=1 TO 2\nNEXT REM NOTE\nA=1", 1, "the REM in line 2"),
        ("CLS REM NOTE\n\nPLOT 1", 3, "the form is PLOT x,y"),
        ("PRINT A;B", 1, "join values with +"),
        ("A=RND(1)", 1, "write RND alone"),
        (
            "DO\nWAIT VBL\nLOOP\n#1:MAIN PALETTES\n053F2F00",
            4,
            "LowRes NX",
        ),
        ("CLS\nWHILE 1\nPRINT 1\n", 2, "WEND"),
        ("DO\nFOR I=1 TO 2\nLOOP", 2, "NEXT"),
    ] {
        Sandbox::with_game(listing)
            .play()
            .exits(1)
            .complains(&format!("game.bas:{line}"))
            .complains(advice);
    }
}

#[test]
fn only_the_part_of_a_long_line_around_the_place_is_quoted() {
    let filler = "+1".repeat(20_000);
    let outcome = Sandbox::with_game(format!("A=1{filler}+7/0{filler}"))
        .play()
        .exits(1)
        .complains("+7/0+1");
    assert!(outcome.errors.len() < 600, "{}", outcome.errors);
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let hostile = "\u{1b}]0;X\u{7}\u{9b}2J\u{202e}";
    let listing =
        format!("PRINT CHR$(27)+\"{hostile}\"\nA=LEN(\"{hostile}\")/0\nROM:\nREM TITLE: {hostile}");
    let sandbox = Sandbox::with_game(listing);
    sandbox.write(
        "case.play",
        format!("# {hostile}\nload game.bas\nwait 1\nexpect output\n| {hostile}!"),
    );
    sandbox
        .write("wrong.play", hostile)
        .write("wrong.bas", hostile);
    for (command, code) in [
        ("run game.bas --headless", 1),
        ("check wrong.bas", 1),
        ("insert game.bas", 0),
        ("list", 0),
        ("test case.play --junit report.xml", 1),
        ("test wrong.play", 2),
    ] {
        let outcome = sandbox
            .lowres(&format!("{command} --data-dir data"))
            .exits(code);
        let text = outcome.output + &outcome.errors;
        assert!(
            !text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{command}: {text:?}"
        );
    }
    assert!(!sandbox.read("report.xml").contains(['\u{1b}', '\u{7}']));
}
