//! The first form of the loader, which stood at the top of a program. It is written here only to
//! be recognised and replaced.

use std::ops::Range;

use crate::cartridge::assets::{INKS, Kind};

const LAST_LINE: &str = "UNTIL ASSET$=\"END\"";
const LOADED: [Kind; 4] = [Kind::Sprite, Kind::Picture, Kind::Palette, Kind::Instrument];

/// The lines of an untouched loader, and the kinds that it reads.
pub fn find(lines: &[String]) -> Option<(Range<usize>, Vec<Kind>)> {
    lines
        .iter()
        .find(|line| line.trim().eq_ignore_ascii_case(LAST_LINE))?;
    // Each bit of a choice is a kind.
    (1..1 << LOADED.len()).rev().find_map(|choice| {
        let chosen = LOADED
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1);
        let kinds = Vec::from_iter(chosen.map(|(_, kind)| kind));
        Some((find_lines(lines, &loader(&kinds))?, kinds))
    })
}

/// The lines that played the tune with this label, in the author's loop.
pub fn find_tune_player(lines: &[String], label: &str) -> Option<Range<usize>> {
    find_lines(lines, &tune_player(label))
}

/// Letter case and indentation do not count.
fn find_lines(lines: &[String], text: &str) -> Option<Range<usize>> {
    let wanted = Vec::from_iter(text.lines().map(str::trim));
    let is_it = |found: &[String]| {
        found
            .iter()
            .zip(&wanted)
            .all(|(line, wanted)| line.trim().eq_ignore_ascii_case(wanted))
    };
    let start = lines.windows(wanted.len()).position(is_it)?;
    Some(start..start + wanted.len())
}

fn loader(kinds: &[Kind]) -> String {
    let mut lines = Vec::new();
    let mut reads = Vec::new();
    let mut defines = Vec::new();
    let mut rest = Vec::new();
    let when =
        |kind: Kind, statement: &str| format!("IF ASSET$=\"{}\" THEN {statement}", kind.word());
    for &kind in kinds {
        match kind {
            Kind::Sprite => {
                let bytes: Vec<String> = (0..16).map(|index| format!("A_({index})")).collect();
                lines.push("DIM A_(15)".into());
                reads.push(when(
                    kind,
                    &format!("READ {},A_0,A_1,A_2,A_3", bytes.join(",")),
                ));
                defines.push(when(kind, "DEF SPRITE ASSET,A_,A_1,A_2,A_3"));
            }
            Kind::Instrument => {
                reads.push(when(kind, "READ A_0,A_1,A_2,A_3,A_4,A_5"));
                defines.push(when(kind, "DEF SOUND ASSET,A_0,A_1,A_2"));
                rest.push(when(kind, "DEF SOUND LINE ASSET,A_3,A_4,A_5"));
            }
            Kind::Picture => {
                reads.push(when(kind, "READ A_W,A_H"));
                defines.push(when(kind, "LAYER OPEN 3,A_W,A_H,0"));
                rest.extend([
                    when(kind, "FOR A_0=0 TO A_W*A_H-1"),
                    "  IF A_0 MOD A_W=0 THEN READ A_ROW$".into(),
                    format!(
                        "  COLOR INSTR(\"{}\",MID$(A_ROW$,1+(A_0 MOD A_W),1))",
                        &INKS[1..]
                    ),
                    "  PLOT A_0 MOD A_W,INT(A_0/A_W)".into(),
                    "NEXT".into(),
                    when(kind, "GET BLOCK ASSET,0,0 TO A_W-1,A_H-1"),
                    when(kind, "LAYER CLOSE 3"),
                    when(kind, "LAYER 0"),
                ]);
            }
            Kind::Palette => rest.extend([
                when(kind, "FOR A_0=0 TO 15"),
                "  READ A_1".into(),
                "  PALETTE A_0,A_1".into(),
                "NEXT".into(),
            ]),
            Kind::Tune | Kind::Tiles | Kind::Map => {}
        }
    }
    lines.extend(["RESTORE ASSETS".into(), "REPEAT".into()]);
    let body = [
        "READ ASSET$,ASSET".into(),
        reads.join(" ELSE "),
        defines.join(" ELSE "),
    ]
    .into_iter()
    .chain(rest);
    lines.extend(
        body.filter(|line| !line.is_empty())
            .map(|line| format!("  {line}")),
    );
    lines.push(LAST_LINE.into());
    lines.join("\n") + "\n"
}

fn tune_player(label: &str) -> String {
    format!(
        "IF SOUND END THEN RESTORE {label}\n\
         IF SOUND END THEN REPEAT\n  \
           READ A_0,A_1,A_2,A_3\n  \
           IF A_0>=0 THEN SOUND A_0,A_1,A_2,A_3\n\
         UNTIL A_0<0\n"
    )
}
