//! The keys and the icons of the tools that pictures and maps share.

use super::{Canvas, Tool};
use crate::shell::input::{Keys, Stroke, bind, key, letter};
use crate::shell::ui::{Icon, ToolButton};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Use,
    Tool(Tool),
    Solid,
    NextInk(i8),
    /// An ink was clicked.
    Ink(u8),
    ZoomIn,
    ZoomOut,
    Grid,
    FlipAcross,
    FlipDown,
    Turn,
    SelectAll,
    Copy,
    Cut,
    Clear,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter(' '), key(Stroke::Enter)], Action::Use, "Draw", "use the tool; twice for two points"),
    bind(&[letter('p')], Action::Tool(Tool::Pencil), "Pencil", "the pencil; Shift and an arrow draws"),
    bind(&[letter('e')], Action::Tool(Tool::Eraser), "Eraser", "the eraser; so is a drag with the right button"),
    bind(&[letter('f')], Action::Tool(Tool::Fill), "Fill", "fill an area"),
    bind(&[letter('l')], Action::Tool(Tool::Line), "Line", "a line"),
    bind(&[letter('b')], Action::Tool(Tool::Box), "Box", "a box"),
    bind(&[letter('c')], Action::Tool(Tool::Circle), "Circle", "a circle, from its middle"),
    bind(&[letter('i')], Action::Tool(Tool::Picker), "Pick", "pick up a colour or a tile; so does a right click"),
    bind(&[letter('x')], Action::Tool(Tool::Replace), "Replace", "replace one colour or tile everywhere"),
    bind(&[letter('s')], Action::Tool(Tool::Select), "Select", "select a box"),
    bind(&[letter('m')], Action::Tool(Tool::Move), "Move", "move the selection, or all"),
    bind(&[letter('o')], Action::Solid, "Filled", "filled or hollow boxes and circles"),
    bind(&[key(Stroke::Tab)], Action::NextInk(1), "", "the next colour or tile"),
    bind(&[key(Stroke::Tab).shift()], Action::NextInk(-1), "", "the one before"),
    bind(&[letter('+'), letter('=')], Action::ZoomIn, "Zoom in", "zoom in; so does the wheel, and a middle drag pans"),
    bind(&[letter('-')], Action::ZoomOut, "Zoom out", "zoom out"),
    bind(&[letter('g')], Action::Grid, "Grid", "the grid"),
    bind(&[letter('h')], Action::FlipAcross, "Flip across", "flip left and right"),
    bind(&[letter('v')], Action::FlipDown, "Flip down", "flip top and bottom"),
    bind(&[letter('t')], Action::Turn, "Turn", "turn by a quarter"),
    bind(&[letter('a').control()], Action::SelectAll, "Select all", "select all"),
    bind(&[letter('c').control()], Action::Copy, "Copy", "copy; a paste goes to the cursor"),
    bind(&[letter('x').control()], Action::Cut, "Cut", "cut"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Clear, "Clear", "clear the selection"),
]);

#[rustfmt::skip]
const BUTTONS: [(Action, Icon); 14] = [
    (Action::Tool(Tool::Pencil), Icon(".....#. ....### ...#.#. ..###.. .###... #.#.... ##.....")),
    (Action::Tool(Tool::Eraser), Icon("....#.. ...###. ..##### .#.###. #...#.. .#.#... ..#####")),
    (Action::Tool(Tool::Fill), Icon("..#.... ...#... ..#.#.. .#...#. ####### .####.# ..##..#")),
    (Action::Tool(Tool::Line), Icon("......# .....#. ....#.. ...#... ..#.... .#..... #......")),
    (Action::Tool(Tool::Box), Icon("####### #.....# #.....# #.....# #.....# #.....# #######")),
    (Action::Tool(Tool::Circle), Icon("..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..")),
    (Action::Solid, Icon("####### #....## #...### #..#### #.##### ####### #######")),
    (Action::Tool(Tool::Replace), Icon("###.##. #.#...# ###...# ....... #...### #...### .##.###")),
    (Action::Tool(Tool::Picker), Icon(".....## ..#.### ...###. ..#.#.. .#.#.#. #.#.... ##.....")),
    (Action::Tool(Tool::Select), Icon("##.#.## #.....# ....... #.....# ....... #.....# ##.#.##")),
    (Action::Tool(Tool::Move), Icon("...#... ..###.. .#.#.#. ####### .#.#.#. ..###.. ...#...")),
    (Action::Grid, Icon("..#.#.. ..#.#.. ####### ..#.#.. ####### ..#.#.. ..#.#..")),
    (Action::ZoomIn, Icon("....... ...#... ...#... .#####. ...#... ...#... .......")),
    (Action::ZoomOut, Icon("....... ....... ....... .#####. ....... ....... .......")),
];

impl Canvas {
    pub fn buttons(&self) -> Vec<ToolButton> {
        let button = |(action, icon)| {
            let is_on = match action {
                Action::Tool(tool) => tool == self.tool,
                Action::Solid => self.is_solid,
                Action::Grid => self.has_grid,
                _ => false,
            };
            ToolButton {
                icon,
                hint: KEYS.hint(action),
                is_on,
            }
        };
        BUTTONS.map(button).into()
    }
}
