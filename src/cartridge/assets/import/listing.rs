//! The cartridge that shows what was imported.

use super::{Art, Imported};
use crate::cartridge::assets::{Content, INKS, SPRITE_SIDE, loader, rom};
use crate::machine::palette;

// Pictures and sprites are read without the loader, so that the cartridge fits a slot.
const SET_PALETTE: &str = "\
READ KIND$,NUMBER
FOR COLOUR=0 TO 15
  READ SHADE
  PALETTE COLOUR,SHADE
NEXT
";

const DRAW_PICTURE: &str = "\
READ KIND$,NUMBER,COLUMNS,ROWS
FOR Y=0 TO ROWS-1
  READ ROW$
  FOR X=0 TO COLUMNS-1
    COLOR INSTR(\"{inks}\",MID$(ROW$,X+1,1))
    PLOT X,Y
  NEXT
NEXT
";

const READ_PLACES: &str = "\
DIM BITS(15),ACROSS({last}),BELOW({last})
FOR N=0 TO {last}
  READ ACROSS(N),BELOW(N)
NEXT
";

const SHOW_SPRITES: &str = "\
FOR N=0 TO {last}
  READ KIND$,NUMBER
  FOR I=0 TO 15
    READ BITS(I)
  NEXT
  READ INK0,INK1,INK2,INK3
  DEF SPRITE NUMBER,BITS,INK1,INK2,INK3
  SPRITE N,ACROSS(N),BELOW(N),NUMBER
NEXT
";

const SCROLL_LEVEL: &str = "\
DISPLAY 4 SHARED
MAP=LEVEL1
GOSUB DRAW_MAP
DO
  IF LEFT(0) THEN CAMERA_X=CAMERA_X-2
  IF RIGHT(0) THEN CAMERA_X=CAMERA_X+2
  IF UP(0) THEN CAMERA_Y=CAMERA_Y-2
  IF DOWN(0) THEN CAMERA_Y=CAMERA_Y+2
  GOSUB SCROLL_MAP
  WAIT 0.04
LOOP
";

impl Imported {
    pub fn listing(&self) -> String {
        let palette = Content::Palette(self.palette);
        let has_palette = self.palette != palette::DEFAULT;
        let mut assets = Vec::from_iter(has_palette.then_some((&palette, "COLOURS", 0)));
        let set_palette = if has_palette { SET_PALETTE } else { "" };
        match &self.art {
            Art::Picture(picture) => {
                assets.push((picture, "IMPORT1", 0));
                let draw = DRAW_PICTURE.replace("{inks}", &INKS[1..]);
                [&self.opening(), set_palette, &draw, &rom(&assets)].concat()
            }
            Art::Sprites(sprites) => {
                let names = Vec::from_iter((1..=sprites.len()).map(|n| format!("IMPORT{n}")));
                let mut places = String::from("ROM:\nREM WHERE EACH SPRITE IS SHOWN\n");
                for (number, ((place, sprite), name)) in (0..).zip(sprites.iter().zip(&names)) {
                    places += &format!("DATA {},{}\n", place.x, place.y);
                    assets.push((sprite, name, number));
                }
                let code = [&self.opening(), READ_PLACES, set_palette, SHOW_SPRITES].concat();
                code.replace("{last}", &(sprites.len() - 1).to_string())
                    + &rom(&assets).replacen("ROM:\n", &places, 1)
            }
            Art::Level { tiles, map } => {
                assets.extend([(tiles, "TILES1", 0), (map, "LEVEL1", 0)]);
                loader::program(&assets, SCROLL_LEVEL)
            }
        }
    }

    /// The lines that choose the smallest display that holds the picture.
    fn opening(&self) -> String {
        let side = self.side.max(SPRITE_SIDE).next_power_of_two();
        let mode = (side / SPRITE_SIDE).ilog2();
        format!("DISPLAY {mode} SHARED\nLAYER OPEN 0,{side},{side},0\n")
    }
}
