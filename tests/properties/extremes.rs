//! Any number in any parameter gives a result or an error, never a panic or a hang.

use std::time::Duration;

use lowres::Status;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{check, power_on};

/// Something in every buffer, so that the statements under test have work to do.
const OPENING: &str = "\
INF=10^39
NAN=INF-INF
S$=\"TEXT\"
DIM A(15),G(2,2),W$(2)
A(0)=255
DEF SPRITE 0,A
SPRITE 0,1,1
SPRITE 1,2,1
BAR 0,0 TO 3,3
GET 0,0 TO 7,7
GET BLOCK 1,0,0 TO 7,7
SOUND 0,50,0,1
PRINT \"READY\"";

/// Uses whatever the statements left behind: sprites, layers, the cursor and the voices.
const CLOSING: &str = "\
X=SPRITE HIT(0)+SPRITE HIT(1)
PRINT \"DONE\"
X=LAYER HIT(0,1)+LAYER HIT(1,1)";

/// Every form that takes a number, with `#` in its place. 1 is valid in each of them.
const FORMS: &[&str] = &[
    "X=#+#-#*#/#^#",
    "X=# MOD #",
    "X=NOT # AND # OR # XOR #",
    "X=ABS(#)+SGN(#)+INT(#)+ATN(#)+EXP(#)",
    "X=SIN(#)+COS(#)+TAN(#)",
    "X=MIN(#,#)+MAX(#,#)+INT(#/#)",
    "X=SQR(#)+LOG(#)",
    "X=LEN(#)+ASC(#)+VAL(#)+TEXT WIDTH(#)",
    "X=INSTR(#,#,#)",
    "S$=CHR$(#)",
    "S$=STR$(#)+HEX$(#)+#",
    "S$=LEFT$(S$,#)+RIGHT$(S$,#)",
    "S$=MID$(S$,#,#)",
    "LEFT$(S$,#)=\"AB\"",
    "RIGHT$(S$,#)=\"AB\"",
    "MID$(S$,#,#)=\"AB\"",
    "RANDOMIZE #\nX=RND",
    "DIM B(#)",
    "DIM PERSIST C$(#,#,#)",
    "A(#)=G(#,#)+A(#+1)",
    "G(#,#)=LEN(W$(#))",
    "SWAP A(#),G(#,#)",
    "WRITE WIDTH #\nWRITE #,#",
    "WRITE DIM A,#",
    "SUBMITSCORE #",
    "IF # THEN X=1",
    "FOR I=# TO # STEP #\nN=N+1\nIF N>9 THEN EXIT\nNEXT",
    "WAIT #",
    "WAIT # TAP",
    "X=UP(#-1)+DOWN(#-1)+LEFT(#-1)+RIGHT(#-1)",
    "X=BUTTON(#-1,#)+BUTTON TAP(#-1,#)",
    "GAMEPAD #",
    "DISPLAY #\nLAYER OPEN 0,9,9,0\nLAYER OPEN 1,9,9,1",
    "PALETTE #,#",
    "X=PALETTE(#)",
    "LAYER OPEN #,#,#,#",
    "LAYER #",
    "LAYER CLOSE #\nLAYER OPEN 1,9,9,1",
    "LAYER OFF #\nLAYER ON #",
    "LAYER DISPLAY #,#,#,#,#",
    "LAYER OFFSET #,#,#",
    "LAYER DISPLAY 1,#,#\nLAYER OFFSET 1,#,#\nSPRITE 1,#,#",
    "COLOR #,#,#",
    "CLS #",
    "PLOT #,#",
    "X=POINT(#,#)",
    "BOX #,# TO #,#",
    "BAR #,# TO #,#",
    "LINE #,# TO #,#",
    "CIRCLE #,#,#,#",
    "CIRCLE #,#,# PAINT",
    "PAINT #,#",
    "SCROLL #,# TO #,#,#,#",
    "SCROLL #,# TO #,#,#,# CLEAR",
    "GET BLOCK #,#,# TO #,#",
    "PUT BLOCK #,#,#,#",
    "GET #,# TO #,#",
    "PUT #,#,#",
    "PUT #,#,#,#,#,#,#",
    "FONT #",
    "TEXT #,#,#,#,#",
    "TEXT CLEAR ON\nTEXT #,#,S$,#\nTEXT CLEAR OFF",
    "PRINT #",
    "A(1)=#\nDEF SPRITE #,A,#,#,#",
    "SPRITE #,#,#,#",
    "SPRITE 0,#,#\nSPRITE 1,#,#\nSPRITE ZOOM 1,2,2",
    "SPRITE OFF #",
    "SPRITE PALETTE #,#,#,#",
    "SPRITE ZOOM #,#,#",
    "SPRITE LAYER #,# TO #",
    "X=SPRITE X(#)+SPRITE Y(#)+SPRITE I(#)",
    "X=SPRITE HIT(#,# TO #)",
    "X=LAYER HIT(#,#)",
    "SOUND #,#,#,#",
    "SOUND OFF #",
    "X=SOUND LEN(#)+SOUND END(#)",
    "DEF SOUND #,#,#,#",
    "DEF SOUND LINE #,#,#,#",
    "DEF SOUND 1,3\nDEF SOUND LINE 1,#,#,#",
];

const EXTREMES: &[&str] = &[
    "NAN",
    "INF",
    "(-INF)",
    "2147483648",
    "(-2147483648)",
    "2147483520",
    "(-2147483520)",
    "(10^38)",
    "(10^-44)",
    "(-1)",
    "0",
    "511",
    "65536",
];

fn fill<'a>(form: &str, mut numbers: impl Iterator<Item = &'a str>) -> String {
    let mut parts = form.split('#');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| text + numbers.next().unwrap() + part)
}

/// Returns how the run stands a moment later, having checked that it got to the statements.
fn survive(statements: &str) -> Status {
    let mut console = power_on(&format!("{OPENING}\n{statements}\n{CLOSING}"));
    console.listen();
    let _ = console.run_for(Duration::from_millis(130));
    assert!(console.transcript().starts_with("READY"), "{statements}");
    console.status()
}

#[test]
fn each_parameter_takes_each_extreme() {
    for form in FORMS {
        let status = survive(&form.replace('#', "1"));
        assert!(!matches!(status, Status::Failed(_)), "{form}: {status:?}");
        for place in 0..form.matches('#').count() {
            for extreme in EXTREMES {
                let numbers = (0..).map(|at| if at == place { extreme } else { "1" });
                survive(&fill(form, numbers));
            }
        }
    }
}

#[test]
fn extremes_combine() {
    let number = prop_oneof![Just("1"), select(EXTREMES)];
    let statement = (select(FORMS), vec(number, 8));
    let statement = statement.prop_map(|(form, numbers)| fill(form, numbers.into_iter()));
    check(1500, vec(statement, 1..3), |statements| {
        survive(&statements.join("\n"));
        Ok(())
    });
}
