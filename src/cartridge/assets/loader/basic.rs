//! The loader's BASIC. Its own variables start with `_`, so that they are not the author's.

use std::collections::BTreeSet;

use crate::cartridge::assets::code::AuthorsCode;
use crate::cartridge::assets::map::{FLAG_NAMES, MOST_MARKERS, TILE_CHARACTERS};
use crate::cartridge::assets::sound::Tune;
use crate::cartridge::assets::{Asset, Assets, Content, INKS, Kind};
use crate::machine::sound::VOICES;

/// The subroutines for maps, and the variables that the author sets for them.
const MAP_ROUTINES: [(&str, &[&str]); 4] = [
    ("DRAW_MAP", &["MAP", "MAP_LAYER"]),
    ("SCROLL_MAP", &[]),
    ("TILE_AT", &["MAP_X", "MAP_Y"]),
    ("SET_TILE", &["MAP_X", "MAP_Y"]),
];

const READ_PICTURE: &str = "\
    READ _WIDTH,_HEIGHT
    LAYER OPEN 3,_WIDTH,_HEIGHT,0
    FOR _Y=0 TO _HEIGHT-1
      READ _ROW$
      FOR _X=0 TO _WIDTH-1
        COLOR INSTR(\"{inks}\",MID$(_ROW$,_X+1,1))
        PLOT _X,_Y
      NEXT
    NEXT
    GET BLOCK _NUMBER,0,0 TO _WIDTH-1,_HEIGHT-1
    LAYER CLOSE 3
    LAYER 0
  END IF";

const READ_FLAGS: &str = "  IF _KIND$=\"TILES\" THEN FOR _I=0 TO 63
    READ _FLAGS(_NUMBER,_I)
  NEXT";

const READ_PALETTE: &str = "  IF _KIND$=\"PALETTE\" THEN FOR _I=0 TO 15
    READ _SHADES(_I)
    PALETTE _I,_SHADES(_I)
  NEXT";

/// The original console silences an instrument for good if its bend takes no time.
const READ_INSTRUMENT: &str = "  IF _KIND$=\"INSTRUMENT\" THEN READ _WAVE,_PULSE,_TIME,_BEND_TIME,_BEND_PITCH,_BEND_PULSE
  IF _KIND$=\"INSTRUMENT\" THEN DEF SOUND _NUMBER,_WAVE,_PULSE,_TIME
  IF _KIND$=\"INSTRUMENT\" AND _BEND_TIME>0 THEN DEF SOUND LINE _NUMBER,_BEND_TIME,_BEND_PITCH,_BEND_PULSE";

const READ_MAP: &str = "  IF _KIND$=\"MAP\" THEN
    READ _COLUMNS(_NUMBER),_ROWS(_NUMBER),_TILES(_NUMBER),_MARKERS(_NUMBER)
    FOR _Y=0 TO _ROWS(_NUMBER)-1
      READ _MAP$(_NUMBER,_Y)
    NEXT
    FOR _I=1 TO _MARKERS(_NUMBER)
      READ _MARKER$(_NUMBER,_I),_COLUMN(_NUMBER,_I),_ROW(_NUMBER,_I)
    NEXT
  END IF";

const SET_COLOURS: &str = "\
SET_COLOURS:
FOR _I=0 TO 15
  PALETTE _I,_SHADES(_I)
NEXT
RETURN";

const DRAW_MAP: &str = "\
DRAW_MAP:
REM DRAWS THE MAP NUMBER MAP ON LAYER MAP_LAYER, AND LISTS ITS MARKERS.
_MAP=MAP
MAP_WIDTH=8*_COLUMNS(_MAP)
MAP_HEIGHT=8*_ROWS(_MAP)
LAYER OPEN MAP_LAYER,MAX(MAP_WIDTH,64),MAX(MAP_HEIGHT,64),SGN(MAP_LAYER){colours}
PUT BLOCK _TILES(_MAP),0,0
GET 0,0 TO 63,63
CLS
FOR _Y=0 TO _ROWS(_MAP)-1
  FOR _X=0 TO _COLUMNS(_MAP)-1
    _TILE=INSTR(\"{tiles}\",MID$(_MAP$(_MAP,_Y),_X+1,1))
    _LEVEL(_X,_Y)=_TILE
    PUT 8*_X,8*_Y,8*(_TILE MOD 8),8*INT(_TILE/8),8,8
  NEXT
NEXT
MARKERS=_MARKERS(_MAP)
FOR _I=1 TO MARKERS
  MARKER$(_I)=_MARKER$(_MAP,_I)
  MARKER_X(_I)=8*_COLUMN(_MAP,_I)
  MARKER_Y(_I)=8*_ROW(_MAP,_I)
NEXT
RETURN";

const SCROLL_MAP: &str = "\
SCROLL_MAP:
REM KEEPS CAMERA_X AND CAMERA_Y WITHIN THE MAP, AND SCROLLS THERE.
CAMERA_X=INT(MAX(0,MIN(CAMERA_X,MAP_WIDTH-{side})))
CAMERA_Y=INT(MAX(0,MIN(CAMERA_Y,MAP_HEIGHT-{side})))
LAYER OFFSET MAP_LAYER,CAMERA_X,CAMERA_Y
RETURN";

const TILE_AT: &str = "\
TILE_AT:
REM SETS TILE_NUMBER AND TILE_FLAGS FOR THE PIXEL MAP_X,MAP_Y.
TILE_NUMBER=0
TILE_FLAGS=0
IF MAP_X<0 OR MAP_Y<0 OR MAP_X>=MAP_WIDTH OR MAP_Y>=MAP_HEIGHT THEN RETURN
TILE_NUMBER=_LEVEL(MAP_X/8,MAP_Y/8)
TILE_FLAGS=_FLAGS(_TILES(_MAP),TILE_NUMBER)
RETURN";

const SET_TILE: &str = "\
SET_TILE:
REM MAKES THE TILE AT THE PIXEL MAP_X,MAP_Y INTO TILE_NUMBER.
IF MAP_X<0 OR MAP_Y<0 OR MAP_X>=MAP_WIDTH OR MAP_Y>=MAP_HEIGHT THEN RETURN
_LEVEL(MAP_X/8,MAP_Y/8)=TILE_NUMBER
LAYER MAP_LAYER
PUT 8*INT(MAP_X/8),8*INT(MAP_Y/8),8*(TILE_NUMBER MOD 8),8*INT(TILE_NUMBER/8),8,8
RETURN";

pub fn is_played(asset: &Asset, code: &AuthorsCode) -> bool {
    asset.label.is_some() && code.wants(&format!("PLAY_{}", asset.name))
}

fn uses_maps(assets: &Assets, code: &AuthorsCode) -> bool {
    assets.loaded_kinds().contains(&Kind::Map)
        && MAP_ROUTINES.iter().any(|(label, _)| code.wants(label))
}

/// Whether the code mentions anything that only a loader would define.
pub fn is_used(assets: &Assets, code: &AuthorsCode) -> bool {
    let is_named = |asset: &Asset| {
        is_played(asset, code) || (asset.number.is_some() && code.wants(&asset.name))
    };
    code.wants("LOAD_ASSETS") || uses_maps(assets, code) || assets.all.iter().any(is_named)
}

/// The subroutines that these assets and this code need, which may be none.
pub fn loader(assets: &Assets, code: &AuthorsCode) -> String {
    let kinds = assets.loaded_kinds();
    let sets_colours = kinds.contains(&Kind::Palette)
        && code.display.is_some()
        && !code.defined.contains("SET_COLOURS");
    let mut load = read_assets(assets, &kinds);
    let mut routines = Vec::from_iter(sets_colours.then(|| SET_COLOURS.to_owned()));
    let mut played = BTreeSet::new();
    for asset in assets.all.iter().filter(|asset| is_played(asset, code)) {
        if let (Ok(Content::Tune(tune)), Some(label)) = (&asset.content, &asset.label)
            && played.insert(&asset.name)
        {
            let (reading, routine) =
                play_tune(asset, label, tune, first_voice(tune, assets, code), code);
            load.extend(reading);
            routines.push(routine);
        }
    }
    if !load.is_empty() {
        load.push("RESTORE".into());
    }

    let mut values = Vec::from_iter(
        assets
            .all
            .iter()
            .filter_map(|asset| Some((asset.name.as_str(), asset.number?))),
    );
    values.retain(|(name, _)| code.wants(name));
    if uses_maps(assets, code) {
        load.push(format!(
            "DIM _LEVEL(63,63),MARKER$({0}),MARKER_X({0}),MARKER_Y({0})",
            MOST_MARKERS
        ));
        let flags = FLAG_NAMES.into_iter().zip((0..).map(|bit| 1 << bit));
        values.extend(flags.filter(|(name, _)| code.wants(name)));
        let reopens_palette = sets_colours && code.display.is_some_and(|(_, is_shared)| !is_shared);
        let draw = DRAW_MAP.replace("{tiles}", &TILE_CHARACTERS[1..]).replace(
            "{colours}",
            if reopens_palette {
                "\nGOSUB SET_COLOURS"
            } else {
                ""
            },
        );
        let scroll = SCROLL_MAP.replace(
            "{side}",
            &(8 << code.display.map_or(3, |(mode, _)| mode)).to_string(),
        );
        for ((label, inputs), text) in MAP_ROUTINES
            .into_iter()
            .zip([&draw, &scroll, TILE_AT, SET_TILE])
        {
            // The others work on what DRAW_MAP has set up.
            if code.wants(label) || (label == "DRAW_MAP" && !code.defined.contains(label)) {
                routines.push(text.into());
                values.extend(
                    inputs
                        .iter()
                        .filter(|name| !code.defined.contains(**name))
                        .map(|name| (*name, 0)),
                );
            }
        }
    }
    let mut named = BTreeSet::new();
    load.extend(
        values
            .iter()
            .filter(|(name, _)| named.insert(*name))
            .map(|(name, value)| format!("{name}={value}")),
    );
    if !load.is_empty() {
        routines.insert(0, format!("LOAD_ASSETS:\n{}\nRETURN", load.join("\n")));
    }
    // Blank lines count toward a slot, but a game with a map is too long for one anyway.
    routines.join(if uses_maps(assets, code) {
        "\n\n"
    } else {
        "\n"
    })
}

/// The lines that read every asset from `ASSETS:` on. They depend only on the kinds, and on how
/// many maps there are, so that pictures and sounds can also be added with another editor.
fn read_assets(assets: &Assets, kinds: &[Kind]) -> Vec<String> {
    let (mut arrays, mut body) = (Vec::new(), Vec::new());
    if kinds.contains(&Kind::Sprite) {
        let bits = Vec::from_iter((0..16).map(|index| format!("_BITS({index})")));
        arrays.push("_BITS(15)".to_owned());
        body.push(format!(
            "  IF _KIND$=\"SPRITE\" THEN READ {},_INK0,_INK1,_INK2,_INK3",
            bits.join(",")
        ));
        body.push("  IF _KIND$=\"SPRITE\" THEN DEF SPRITE _NUMBER,_BITS,_INK1,_INK2,_INK3".into());
    }
    let blocks = kinds
        .iter()
        .filter(|kind| matches!(kind, Kind::Picture | Kind::Tiles));
    let tests = Vec::from_iter(blocks.map(|kind| format!("_KIND$=\"{}\"", kind.word())));
    if !tests.is_empty() {
        body.push(format!(
            "  IF {} THEN\n    {}",
            tests.join(" OR "),
            READ_PICTURE.replace("{inks}", &INKS[1..])
        ));
    }
    if kinds.contains(&Kind::Tiles) || kinds.contains(&Kind::Map) {
        arrays.push("_FLAGS(63,63)".into());
        body.push(READ_FLAGS.into());
    }
    if kinds.contains(&Kind::Palette) {
        arrays.push("_SHADES(15)".into());
        body.push(READ_PALETTE.into());
    }
    if kinds.contains(&Kind::Instrument) {
        body.push(READ_INSTRUMENT.into());
    }
    let maps = assets.all.iter().filter(|asset| asset.kind == Kind::Map);
    if let Some(last) = maps.filter_map(|asset| asset.number).max() {
        arrays.extend(
            ["_COLUMNS", "_ROWS", "_TILES", "_MARKERS"].map(|name| format!("{name}({last})")),
        );
        arrays.push(format!("_MAP$({last},63)"));
        arrays.extend(
            ["_MARKER$", "_COLUMN", "_ROW"].map(|name| format!("{name}({last},{MOST_MARKERS})")),
        );
        body.push(READ_MAP.into());
    }
    if body.is_empty() {
        return body;
    }
    let dim = (!arrays.is_empty()).then(|| format!("DIM {}", arrays.join(",")));
    let start = ["RESTORE ASSETS", "REPEAT", "  READ _KIND$,_NUMBER"].map(String::from);
    dim.into_iter()
        .chain(start)
        .chain(body)
        .chain(["UNTIL _KIND$=\"END\"".into()])
        .collect()
}

/// The machine's voices on which a tune plays, if its first voice is on `first`.
fn voices_from(tune: &Tune, first: usize) -> Vec<usize> {
    tune.voices()
        .into_iter()
        .map(|voice| (voice + first) % VOICES)
        .collect()
}

/// The machine's voice for a tune's first. Music keeps off the voices of the author's own sounds,
/// which would otherwise wait behind it, and a jingle keeps off the music's.
fn first_voice(tune: &Tune, assets: &Assets, code: &AuthorsCode) -> usize {
    if tune.plays_once {
        return effect_voice(assets, code);
    }
    let clashes = |first: &usize| {
        voices_from(tune, *first)
            .iter()
            .filter(|&&voice| code.voices.contains(&(voice as u8)))
            .count()
    };
    (0..VOICES).min_by_key(clashes).unwrap_or(0)
}

/// The highest voice that no music uses, or else the highest.
pub fn effect_voice(assets: &Assets, code: &AuthorsCode) -> usize {
    let music = assets.tunes().filter(|tune| !tune.plays_once);
    let used =
        Vec::from_iter(music.flat_map(|tune| voices_from(tune, first_voice(tune, assets, code))));
    (0..VOICES)
        .rfind(|voice| !used.contains(voice))
        .unwrap_or(VOICES - 1)
}

/// The array into which the tune with this name may be read.
pub fn notes_array(name: &str) -> String {
    format!("_NOTES_{name}")
}

/// The lines that `LOAD_ASSETS` needs for a tune, if any, and the subroutine that plays it.
fn play_tune(
    asset: &Asset,
    label: &str,
    tune: &Tune,
    first: usize,
    code: &AuthorsCode,
) -> (Option<String>, String) {
    let (name, voices) = (&asset.name, voices_from(tune, first));
    let start = if tune.plays_once {
        Vec::from_iter(voices.iter().map(|voice| format!("SOUND OFF {voice}"))).join("\n")
    } else {
        let waiting = Vec::from_iter(voices.iter().map(|voice| format!("SOUND LEN({voice})")));
        format!("IF {}>0 THEN RETURN", waiting.join("+"))
    };
    let voice = |value: &str| {
        if first == 0 {
            value.to_owned()
        } else {
            format!("({value}+{first}) MOD 3")
        }
    };
    if !code.reads {
        let routine = format!(
            "\
PLAY_{name}:
{start}
RESTORE {label}
REPEAT
  READ _VOICE,_PITCH,_LENGTH,_INSTRUMENT
  IF _VOICE>=0 THEN SOUND {},_PITCH,_LENGTH,_INSTRUMENT
UNTIL _VOICE<0
RETURN",
            voice("_VOICE")
        );
        return (None, routine);
    }
    // A RESTORE in the middle of the game would disturb the author's READs, so the notes are read
    // at the start.
    let (notes, last) = (notes_array(name), asset.note_count.saturating_sub(1));
    let reading = format!(
        "\
DIM {notes}({last},3)
RESTORE {label}
FOR _I=0 TO {last}
  READ {notes}(_I,0),{notes}(_I,1),{notes}(_I,2),{notes}(_I,3)
NEXT"
    );
    let routine = format!(
        "\
PLAY_{name}:
{start}
FOR _I=0 TO {last}
  SOUND {},{notes}(_I,1),{notes}(_I,2),{notes}(_I,3)
NEXT
RETURN",
        voice(&format!("{notes}(_I,0)"))
    );
    (Some(reading), routine)
}
