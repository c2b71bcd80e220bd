//! Each limit holds just below and is named just above, under a cap on memory and processor time.
#![cfg(target_os = "linux")]

use crate::process::Outcome;
use crate::sandbox::Sandbox;

const MIB: usize = 1 << 20;

/// The caps are far above what the work needs, and far below what quadratic work would.
fn capped(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.limited("ulimit -v 1048576; ulimit -t 60", arguments)
}

fn run(listing: impl AsRef<[u8]>) -> Outcome {
    capped(&Sandbox::with_game(listing), "run game.bas --headless")
}

#[test]
fn a_listing_holds_2_mib() {
    let filled = "A=A+1\n".repeat((2 * MIB - 8) / 6) + "PRINT A\n";
    assert_eq!(filled.len(), 2 * MIB);
    run(&filled).prints("349524\n");
    run(filled + "\n").exits(1).complains("2 MiB");
    capped(&Sandbox::new(), "run /dev/zero --headless")
        .exits(2)
        .complains("2 MiB");
}

#[test]
fn nesting_goes_200_deep() {
    let shapes = [
        ("", "DO\n", "PRINT 1\nEND\n", "LOOP\n"),
        ("PRINT ", "(", "1", ")"),
        ("PRINT ", "ABS(", "1", ")"),
        ("", "IF 1 THEN ", "PRINT 1", ""),
    ];
    for (start, open, core, close) in shapes {
        let nested = |depth| format!("{start}{}{core}{}", open.repeat(depth), close.repeat(depth));
        run(nested(200)).prints("1\n");
        run(nested(201)).exits(1).complains("200 levels");
        run(nested(100_000)).exits(1).complains("200 levels");
    }
}

#[test]
fn chains_and_sums_are_not_nesting() {
    run(format!("PRINT 0{}", "+1".repeat(900_000))).prints("900000\n");
    run(format!("PRINT LEN(\"\"{})", "+\"A\"".repeat(400_000))).prints("400000\n");
    run(format!(
        "IF A=1{} THEN END ELSE PRINT 1",
        " OR A=1".repeat(200_000)
    ))
    .prints("1\n");
    run(format!("{}PRINT 1", "IF A THEN END ELSE ".repeat(100_000))).prints("1\n");
    run(format!(
        "IF A THEN\n{}ELSE\nPRINT 1\nEND IF",
        "ELSE IF A THEN\n".repeat(100_000)
    ))
    .prints("1\n");
}

#[test]
fn there_can_be_more_names_than_registers() {
    let each = |line: fn(usize) -> String| String::from_iter((0..70_000).map(line));
    run(each(|n| format!("V{n}={n}\n")) + "FOR V69999=V69998 TO 70000\nNEXT\nPRINT V69999+V1")
        .prints("70002\n");
    run(each(|n| format!("DIM A{n}(0)\n")) + "A69999(0)=5\nPRINT A69999(0)+A4463(0)").prints("5\n");
    run(each(|n| format!("GOTO L{n}\nL{n}:\n")) + "PRINT 1").prints("1\n");
}

#[test]
fn a_string_holds_1_mi_characters() {
    let grown = "A$=\"X\"\nFOR I=2 TO 1048576\nA$=A$+\"X\"\nNEXT\nPRINT LEN(A$)\n";
    run(format!("{grown}A$=A$+\"X\""))
        .exits(1)
        .says("1048576")
        .complains("1 Mi");
}

#[test]
fn a_search_costs_only_the_text_that_it_passes() {
    let search = "FOR I=1 TO 1000000\nN=N+INSTR(A$,S$,I)-I\nNEXT\nPRINT N+INSTR(A$+\"Y\",S$+\"Y\")";
    run(format!(
        "A$=\"X\"\nFOR I=1 TO 20\nA$=A$+A$\nNEXT\nA$=LEFT$(A$,1000100)\nS$=LEFT$(A$,100)\n{search}"
    ))
    .prints("1000001\n");
}

#[test]
fn a_long_string_is_not_copied_to_grow_trim_scan_or_change_it() {
    let listing = "\
DIM A$(0)
@=\"AB\"
FOR I=1 TO 18
  @=@+@
NEXT
FOR I=1 TO 20000
  @=\"(\"+@+\")\"
  @=LEFT$(@,LEN(@)-1)
  @=RIGHT$(@,LEN(@)-1)
  @=LEFT$(@,2*I-1)+\"7\"+MID$(@,2*I+1,LEN(@))
  MID$(@,2*I-1,1)=\"C\"
  SWAP @,B$
  SWAP @,B$
  N=N+ASC(@)+VAL(MID$(@,2*I,LEN(@)))+INSTR(@,\"B\",2*I)-2*I+(@=\"\")
NEXT
PRINT N+\" \"+LEN(@)+MID$(@,39997,6)";
    for place in ["A$", "A$(0)"] {
        run(listing.replace('@', place)).prints("1520000 524288C7C7AB\n");
    }
}

#[test]
fn all_data_holds_256_mib() {
    let strings =
        "A$=\"X\"\nFOR I=1 TO 20\nA$=A$+A$\nNEXT\nDIM B$(9999)\nFOR I=0 TO 9999\nB$(I)=A$\nNEXT";
    run(strings).exits(1).complains("256 MiB");
    let arrays: String = (0..5000).map(|n| format!("DIM A{n}(16383)\n")).collect();
    run(arrays).exits(1).complains("256 MiB");
}

#[test]
fn the_transfer_memory_holds_4_mib() {
    run("DO\nWRITE 1234567\nLOOP").exits(1).complains("4 MiB");
}

#[test]
fn playtests_and_golden_images_have_limits() {
    let sandbox = Sandbox::with_game("DO\nPRINT \"SIXTEEN LETTERS.\"\nLOOP");
    let test = |script: &str| {
        capped(
            sandbox.write("case.play", script),
            "test case.play --jobs 1 --timeout 600",
        )
    };
    test(&"#".repeat(32 * MIB + 1)).exits(2).complains("32 MiB");
    test(&"program\n".repeat(100_001))
        .exits(2)
        .complains("100000 cases");
    test("program\nwait 1e10").exits(2).complains("1000000000");
    test("load game.bas\nwait 20000\nexpect output")
        .exits(1)
        .complains("4 MiB");

    let mut wide = Vec::new();
    png::Encoder::new(&mut wide, 2049, 1)
        .write_header()
        .unwrap()
        .write_image_data(&[0; 2049])
        .unwrap();
    sandbox.write("wide.png", wide);
    test("program\nexpect screen wide.png")
        .exits(2)
        .complains("2048 pixels");
}
