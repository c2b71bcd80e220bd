//! The lines that use an asset, and where in a program they work.

use super::{authors_code, basic, end_of_code, is_line, lines, lines_of};
use crate::basic::lexer::Lexer;
use crate::cartridge::assets::{Asset, Assets, Content, Kind};

/// Example code for an asset.
#[derive(Clone)]
pub struct Usage {
    pub lines: String,
    /// A sentence that introduces the lines.
    pub about: &'static str,
    /// The lines belong in the game's loop, rather than before it.
    is_for_loop: bool,
}

/// `None` if the asset has no standard use, as when the program reads it in its own way.
pub fn usage(asset: &Asset, assets: &Assets, listing: &str) -> Option<Usage> {
    let code = authors_code(listing);
    let name = &asset.name;
    // A name that the code uses for something else cannot stand for the number.
    let number = asset.number.map(|number| {
        if code.defined.contains(name) || !super::super::is_name(name) {
            number.to_string()
        } else {
            name.clone()
        }
    });
    let (lines, about, is_for_loop) = match (asset.content.as_ref().ok()?, number) {
        (Content::Tune(_), _) if asset.label.is_none() => return None,
        (Content::Tune(tune), _) if tune.plays_once => {
            (format!("GOSUB PLAY_{name}"), "This plays it once:", false)
        }
        (Content::Tune(_), _) => (
            format!("GOSUB PLAY_{name}"),
            "In the game's loop, this plays it round and round:",
            true,
        ),
        (Content::Drawing(_), Some(number)) if asset.kind == Kind::Sprite => (
            format!("SPRITE 0,28,28,{number}"),
            "This shows it as sprite 0, at 28,28:",
            false,
        ),
        (Content::Drawing(_), Some(number)) if asset.kind == Kind::Picture => (
            format!("PUT BLOCK {number},0,0,1"),
            "This draws it at 0,0:",
            true,
        ),
        (Content::Map(_), Some(number)) => (
            format!("MAP={number}\nGOSUB DRAW_MAP"),
            "This draws it. SCROLL_MAP, TILE_AT and SET_TILE then work on it:",
            false,
        ),
        (Content::Instrument(instrument), Some(number)) => {
            let (voice, pitch) = (basic::effect_voice(assets, &code), instrument.pitch);
            if instrument.values[2] > 0.0 {
                (
                    format!("SOUND {voice},{pitch},0,{number}"),
                    "This plays it at once:",
                    false,
                )
            } else {
                (
                    format!("SOUND OFF {voice}\nSOUND {voice},{pitch},12,{number}"),
                    "This plays it at once, for half a second:",
                    false,
                )
            }
        }
        _ => return None,
    };
    Some(Usage {
        lines: lines + "\n",
        about,
        is_for_loop,
    })
}

impl Usage {
    /// The index of a line before which the example works: the WAIT in the game's loop, or the start
    /// of that loop, or else the end of the author's code.
    pub fn place(&self, listing: &str) -> usize {
        let all = lines_of(listing);
        let loader =
            lines(listing).filter(|range| range.start > 0 && is_line(&all[range.start - 1], "END"));
        let end = loader.map_or(end_of_code(&all), |range| range.start - 1);
        let first_words = Vec::from_iter(
            all[..end]
                .iter()
                .map(|line| Lexer::new(line).next().map_or("", |token| token.word())),
        );
        // The game's loop is the first that shows the screen.
        let mut loops = Vec::new();
        for (index, word) in first_words.into_iter().enumerate() {
            match word {
                "DO" | "REPEAT" | "WHILE" => loops.push(index),
                "LOOP" | "UNTIL" | "WEND" => _ = loops.pop(),
                "WAIT" if let Some(&start) = loops.first() => {
                    return if self.is_for_loop { index } else { start };
                }
                "END"
                    if is_line(&all[index], "END")
                        && loops.is_empty()
                        && !all[index].starts_with(' ') =>
                {
                    return index;
                }
                _ => {}
            }
        }
        end
    }
}
