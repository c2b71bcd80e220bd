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
        ("print hello world", 1, "put words in quotes"),
        ("IF 1 THEN PRINT HELLO!", 1, "put words in quotes"),
        ("TEXT 0,0,GAME OVER", 1, "put words in quotes"),
        ("INPUT YOUR NAME", 1, "put the question in quotes"),
        ("PRINT A MDO B", 1, "did you mean MOD?"),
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
fn procedures_are_told_of_gosub() {
    for listing in [
        "SUB GREET",
        "call greet(1)",
        "IF 1 THEN CALL GREET",
        "END SUB",
        "EXIT SUB",
        "FUNCTION TWICE(X)",
        "END FUNCTION",
        "DECLARE SUB GREET ()",
        "DEF FNA(X)=X*2",
    ] {
        let outcome = Sandbox::with_game(listing)
            .play()
            .exits(1)
            .complains("this BASIC has GOSUB instead");
        assert!(!outcome.errors.contains("another name"), "{listing}");
    }
}

#[test]
fn a_statement_of_another_basic_names_it() {
    for (listing, advice) in [
        ("SCREEN 12", "Expected `=` after the variable SCREEN"),
        ("defint a-z", "no types to declare"),
        ("DIM A AS INTEGER", "no types to declare"),
        ("10 KEY OFF", "leave line numbers out"),
        ("IF A THEN BEEP", "SOUND plays"),
        ("CONST A=1", "only arrays are declared"),
        ("SELECT CASE A", "ELSE IF"),
        ("LOCATE 1,1", "TEXT x,y,s$"),
        ("PSET (1,2),3", "PLOT x,y"),
        ("LINE (0,0)-(9,9)", "no brackets"),
        ("OPEN \"A\" FOR INPUT AS #1", "PERSIST"),
    ] {
        Sandbox::with_game(listing)
            .play()
            .exits(1)
            .complains("QBasic or GW-BASIC")
            .complains(advice);
    }
}

#[test]
fn the_words_of_other_basics_are_ordinary_names() {
    Sandbox::with_game("SCREEN=1\nDIM FUNCTION(1)\nFUNCTION(1)=2\nKEY:\nPRINT SCREEN+FUNCTION(1)")
        .play()
        .prints("3\n");
    for listing in ["SCREEN=\"A\"", "KEY(1)=", "SUB=1", "CALL:", "KEY:\nKEY:"] {
        let outcome = Sandbox::with_game(listing).play().exits(1);
        assert!(!outcome.errors.contains("BASIC"), "{}", outcome.errors);
    }
}

#[test]
fn every_error_in_an_nx_file_names_lowres_nx_once() {
    for (file, listing, phrase) in [
        ("a.nx", "SCREEN 1", "Expected `=`"),
        ("a.nx", "WAIT VBL\n#1:MAIN", "Expected a statement"),
        ("A.NX", "A=1/0", "Division by zero"),
    ] {
        let outcome = Sandbox::new()
            .write(file, listing)
            .lowres(&format!("run {file} --headless"))
            .exits(1)
            .complains("looks like a LowRes NX program")
            .complains(phrase);
        assert_eq!(outcome.errors.matches("looks like").count(), 1);
    }
    Sandbox::new()
        .write("a.nx", "PLOT")
        .lowres("check a.nx")
        .exits(1)
        .complains("LowRes NX");
}

#[test]
fn a_read_of_the_wrong_type_names_the_data_line() {
    Sandbox::with_game("READ A,B,C\nDATA 1\n\nDATA 2,\"X\"\nDATA 3")
        .play()
        .exits(1)
        .complains("game.bas:1")
        .complains("the DATA is in line 4\n");
    Sandbox::with_game("RESTORE TRANSFER\nREAD A,B$")
        .write("data/transfer.txt", "DATA 1\n\nREM\nDATA 2\n")
        .play()
        .exits(1)
        .complains("the DATA is in line 4 of the transfer memory");
}

#[test]
fn an_error_lists_the_open_gosubs() {
    for (listing, callers) in [
        (
            "GOSUB A\nA:\nGOSUB B\nB:\nCOLOR 16",
            "GOSUB from line 3, line 1; the form is COLOR",
        ),
        ("GOSUB A\nA:\nGOSUB A", "from line 3 (128 times), line 1\n"),
        ("A:\nGOSUB B\nB:\nGOSUB A", "line 4, and 121 more\n"),
        ("GOSUB A\nA:\nGOSUB B\nDO\nB:\nLOOP", "GOSUB from line 1\n"),
    ] {
        Sandbox::with_game(listing)
            .play()
            .exits(1)
            .complains(callers);
    }
    let outcome = Sandbox::with_game("GOSUB A\nA=1/0\nA:\nRETURN").play();
    assert!(!outcome.exits(1).errors.contains("GOSUB"));
}

#[test]
fn a_playtest_reports_the_open_gosubs() {
    for expectation in ["", "expect ended", "expect error 1"] {
        let case = format!("program\n| GOSUB A\n| A:\n| A=1/0\nwait 1\n{expectation}");
        let outcome = Sandbox::new()
            .write("case.play", case)
            .lowres("test case.play")
            .exits(1);
        let report = outcome.output + &outcome.errors;
        assert!(report.contains("GOSUB from line 1"), "{report}");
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

#[test]
fn no_argument_reaches_the_terminal_raw() {
    let sandbox = Sandbox::with_game("CLS");
    for arguments in [
        "#",
        "--#",
        "run # --headless",
        "run game.bas --headless --seed #",
        "run game.bas --headless --trace #",
        "run game.bas --headless --script #",
        "run game.bas --headless --gif game.bas/#",
        "check game.bas --format #",
        "check #",
        "test #",
        "test --jobs #",
        "test --timeout #",
        "eject #",
        "insert #",
        "import #",
        "export # -o a.html",
        "export game.bas -o a.#",
        "completions #",
    ] {
        let outcome = sandbox.lowres(&arguments.replace('#', "a\u{9b}2J\u{1b}[2J"));
        let shown = outcome.output + &outcome.errors;
        assert!(
            outcome.code != Some(0) && !shown.contains(['\u{9b}', '\u{1b}']),
            "{arguments}: {shown:?}"
        );
    }
}
