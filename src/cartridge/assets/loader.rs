//! Generates the BASIC code that loads a listing's assets, and examples of their use.

use super::{Asset, Assets, Content, Edit, INKS, Kind, SECTION, SECTION_END};
use crate::basic::lexer::Lexer;

const LAST_LINE: &str = "UNTIL ASSET$=\"END\"";
/// The kinds of asset that the loader reads. A tune is read only when it is played.
const LOADED: [Kind; 4] = [Kind::Sprite, Kind::Picture, Kind::Palette, Kind::Instrument];

/// The loader's code. It reads any number of assets of these kinds, so only a new kind changes it.
pub fn loader(kinds: &[Kind]) -> String {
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
            Kind::Tune => {}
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

/// Code for a game's main loop, which queues a tune whenever the voices run out of notes.
pub fn tune_player(label: &str) -> String {
    format!(
        "IF SOUND END THEN RESTORE {label}\n\
         IF SOUND END THEN REPEAT\n  \
           READ A_0,A_1,A_2,A_3\n  \
           IF A_0>=0 THEN SOUND A_0,A_1,A_2,A_3\n\
         UNTIL A_0<0\n"
    )
}

/// Example code that uses an asset, and a sentence that introduces it. `None` if there is no
/// standard way to use the asset.
pub fn usage(asset: &Asset, listing: &str) -> Option<(String, &'static str)> {
    Some(match (asset.content.as_ref().ok()?, asset.number) {
        (Content::Tune(_), _) => {
            let label = listing[asset.bytes.clone()]
                .lines()
                .nth(1)?
                .trim()
                .strip_suffix(':')?;
            (
                tune_player(label),
                "In the game's loop, these lines play it round and round:",
            )
        }
        (Content::Drawing(_), Some(number)) if asset.kind == Kind::Sprite => (
            format!("SPRITE 0,28,28,{number}\n"),
            "This shows it as sprite 0, at 28,28:",
        ),
        (Content::Drawing(_), Some(number)) => {
            (format!("PUT BLOCK {number},0,0\n"), "This draws it at 0,0:")
        }
        (Content::Instrument(instrument), Some(number)) if instrument.values[2] > 0.0 => (
            format!("SOUND 2,{},0,{number}\n", instrument.pitch),
            "This plays it at once, on the third voice:",
        ),
        (Content::Instrument(instrument), Some(number)) => (
            format!("SOUND 2,{},12,{number}\n", instrument.pitch),
            "This plays it for half a second, on the third voice:",
        ),
        _ => return None,
    })
}

/// A whole program that runs `before`, loads the assets and then runs `code`.
pub fn program(before: &str, assets: &[(&Content, &str, u8)], code: &str) -> String {
    let kinds: Vec<Kind> = LOADED
        .into_iter()
        .filter(|kind| assets.iter().any(|(content, ..)| content.kind() == *kind))
        .collect();
    let lines = |are_tunes: bool| -> String {
        let chosen = assets
            .iter()
            .filter(|(content, ..)| (content.kind() == Kind::Tune) == are_tunes);
        chosen
            .map(|(content, name, number)| content.lines(name, *number))
            .collect()
    };
    format!(
        "{before}{}{code}ROM:\n{SECTION}\n{}{SECTION_END}\n{}",
        loader(&kinds),
        lines(false),
        lines(true)
    )
}

/// The edit that adds or updates the listing's loader, or `None` if the loader is up to date.
pub fn write(assets: &Assets, listing: &str) -> Result<Option<Edit>, &'static str> {
    let is_loaded = |kind: &Kind| {
        assets
            .all
            .iter()
            .any(|asset| asset.kind == *kind && asset.number.is_some())
    };
    let kinds: Vec<Kind> = LOADED.into_iter().filter(is_loaded).collect();
    if kinds.is_empty() {
        return Ok(None);
    }
    let mut text = loader(&kinds);
    // Looks for the loader of each set of kinds, a bit for each. Loaders with sprites are tried
    // first, because they contain the shorter ones.
    for choice in (1..1 << LOADED.len()).rev() {
        let chosen = LOADED
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1);
        let old = loader(&chosen.map(|(_, kind)| kind).collect::<Vec<_>>());
        if let Some(start) = listing.find(&old) {
            return Ok((old != text).then_some(Edit {
                range: start..start + old.len(),
                text,
            }));
        }
    }
    if listing.contains("RESTORE ASSETS") {
        return Err("the loader has been changed by hand, so it is left alone");
    }
    if Lexer::new(listing).any(|token| token.word() == "READ") && !listing.contains("READ A_0") {
        text += "RESTORE\n";
    }
    // The loader goes after DISPLAY, which resets the palette.
    let is_opening = |line: &&str| {
        ["REM", "DISPLAY", "LAYER OPEN"]
            .iter()
            .any(|start| line.to_ascii_uppercase().starts_with(start))
    };
    let opening = listing
        .split_inclusive('\n')
        .take_while(|line| line.ends_with('\n'))
        .take_while(is_opening);
    Ok(Some(Edit::insertion(opening.map(str::len).sum(), text)))
}
