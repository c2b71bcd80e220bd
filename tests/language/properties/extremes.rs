//! Any number in any parameter gives a result or an error, never a panic or a hang.

use std::time::Duration;

use lowres::Status;
use proptest::collection::vec;
use proptest::option;
use proptest::sample::select;

use super::forms::{self, Template};
use super::{check, power_on, run};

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

/// What no single form says: arithmetic, subscripts, and statements that act on each other.
const SCENES: &[&str] = &[
    "X=#+#-#*#/#^#",
    "X=INT(#/#)",
    "S$=S$+#",
    "RANDOMIZE #\nX=RND",
    "DIM PERSIST C$(#,#,#)",
    "A(#)=G(#,#)+A(#+1)",
    "G(#,#)=LEN(W$(#))",
    "SWAP A(#),G(#,#)",
    "WRITE WIDTH #\nWRITE #,#",
    "DISPLAY #\nLAYER OPEN 0,9,9,0\nLAYER OPEN 1,9,9,1",
    "LAYER CLOSE #\nLAYER OPEN 1,9,9,1",
    "LAYER DISPLAY 1,#,#\nLAYER OFFSET 1,#,#\nSPRITE 1,#,#",
    "TEXT CLEAR ON\nTEXT #,#,S$,#\nTEXT CLEAR OFF",
    "A(1)=#\nDEF SPRITE #,A,#,#,#",
    "SPRITE 0,#,#\nSPRITE 1,#,#\nSPRITE ZOOM 1,2,2",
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

/// Long enough for the PRINT of the opening, a WAIT and the PRINT of the closing.
const MOMENT: Duration = Duration::from_millis(130);

/// The template as a statement that runs: as it is, or assigned if it is a function.
fn as_statement(template: &Template) -> Template {
    for start in ["", "X=", "S$="] {
        let statement = template.after(start);
        let console = run(&format!("{OPENING}\n{}", statement.fill(&[])), MOMENT);
        if !matches!(console.status(), Status::Failed(_)) {
            return statement;
        }
    }
    panic!("{template:?} fails even with ordinary values");
}

fn statements() -> Vec<Template> {
    let mut templates = forms::templates();
    for scene in SCENES {
        templates.push(Template::new(scene));
    }
    templates.iter().map(as_statement).collect()
}

/// Runs the statements for a moment, and checks that the run got as far as them.
fn survive(statements: &str) {
    let mut console = power_on(&format!("{OPENING}\n{statements}\n{CLOSING}"));
    console.listen();
    let _ = console.run_for(MOMENT);
    assert!(console.transcript().starts_with("READY"), "{statements}");
}

#[test]
fn each_parameter_takes_each_extreme() {
    for statement in statements() {
        for gap in 0..statement.gaps() {
            for extreme in EXTREMES {
                let mut values = vec![None; statement.gaps()];
                values[gap] = Some(*extreme);
                survive(&statement.fill(&values));
            }
        }
    }
}

#[test]
fn extremes_combine() {
    let values = vec(option::of(select(EXTREMES)), 8);
    let statement = (select(statements()), values);
    check(1500, vec(statement, 1..3), |statements| {
        let mut lines = Vec::new();
        for (statement, values) in statements {
            lines.push(statement.fill(&values));
        }
        survive(&lines.join("\n"));
        Ok(())
    });
}
