//! The editor's tab for sprites and pictures.

mod colours;
mod tools;
mod view;

use std::time::Duration;

use super::asset_tab::{AssetEditor, NewAsset};
use super::program::OpenProgram;
use crate::cartridge::assets::{Asset, Content, Drawing, Kind, LARGEST_SIDE};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, key, letter};
use crate::shell::screen::{Context, IDLE_WAKE, Next, Request};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::ui::View;
use colours::Recolour;
use tools::{Floating, Tool};

pub use view::{fitted, shaded};

/// How far Ctrl with an arrow moves.
const STRIDE: i64 = 8;
const NEW_PICTURE_SIDES: [usize; 4] = [16, 32, 64, 128];

/// The result of the prompt for a width and a height.
struct Resize(usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Use,
    Tool(Tool),
    Solid,
    NextInk(i8),
    /// A swatch was clicked.
    Ink(u8),
    Colour,
    Shade,
    ZoomIn,
    ZoomOut,
    Grid,
    Animate,
    FlipAcross,
    FlipDown,
    Turn,
    Resize,
    SelectAll,
    Copy,
    Cut,
    Clear,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter(' '), key(Stroke::Enter)], Action::Use, "Draw", "use the tool; twice for two points"),
    bind(&[letter('p')], Action::Tool(Tool::Pencil), "Pencil", "the pencil; Shift and an arrow draws"),
    bind(&[letter('e')], Action::Tool(Tool::Eraser), "Eraser", "the eraser"),
    bind(&[letter('f')], Action::Tool(Tool::Fill), "Fill", "fill an area"),
    bind(&[letter('l')], Action::Tool(Tool::Line), "Line", "a line"),
    bind(&[letter('b')], Action::Tool(Tool::Box), "Box", "a box"),
    bind(&[letter('c')], Action::Tool(Tool::Circle), "Circle", "a circle, from its middle"),
    bind(&[letter('i')], Action::Tool(Tool::Picker), "Picker", "pick up a colour"),
    bind(&[letter('s')], Action::Tool(Tool::Select), "Select", "select a box"),
    bind(&[letter('m')], Action::Tool(Tool::Move), "Move", "move the selection, or all"),
    bind(&[letter('o')], Action::Solid, "Solid", "solid or hollow boxes and circles"),
    bind(&[key(Stroke::Tab)], Action::NextInk(1), "", "the next ink; so does its digit"),
    bind(&[key(Stroke::Tab).shift()], Action::NextInk(-1), "", ""),
    bind(&[letter('k')], Action::Colour, "Colour", "choose the ink's colour"),
    bind(&[letter('j')], Action::Shade, "Palette", "choose that colour's shade, of 64"),
    bind(&[letter('+'), letter('=')], Action::ZoomIn, "Closer", "zoom in"),
    bind(&[letter('-')], Action::ZoomOut, "Wider", "zoom out"),
    bind(&[letter('g')], Action::Grid, "Grid", "the grid"),
    bind(&[letter('a')], Action::Animate, "Play", "play the frames: WALK1, WALK2…"),
    bind(&[letter('h')], Action::FlipAcross, "Flip across", "flip left and right"),
    bind(&[letter('v')], Action::FlipDown, "Flip down", "flip top and bottom"),
    bind(&[letter('t')], Action::Turn, "Turn", "turn by a quarter"),
    bind(&[letter('r')], Action::Resize, "Resize", "another width and height"),
    bind(&[letter('a').control()], Action::SelectAll, "Select all", "select all"),
    bind(&[letter('c').control()], Action::Copy, "Copy", "copy; a paste goes to the cursor"),
    bind(&[letter('x').control()], Action::Cut, "Cut", "cut"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Clear, "Clear", "clear the selection"),
]);

#[derive(Clone, Default)]
enum Selection {
    #[default]
    None,
    Area(Rect),
    Floating(Floating),
}

#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Pictures {
    tool: Tool,
    ink: u8,
    is_solid: bool,
    hides_grid: bool,
    animates: bool,
    cursor: Point,
    /// The dots that the tool has passed, while it is down.
    path: Vec<Point>,
    is_dragging: bool,
    selection: Selection,
    /// The index of the zoom step. With `None`, the picture fills the canvas.
    zoom: Option<usize>,
    scroll: Point,
}

impl Default for Pictures {
    fn default() -> Self {
        Self {
            tool: Tool::Pencil,
            ink: 1,
            is_solid: false,
            hides_grid: false,
            animates: false,
            cursor: Point::default(),
            path: Vec::new(),
            is_dragging: false,
            selection: Selection::None,
            zoom: None,
            scroll: Point::default(),
        }
    }
}

fn inside(point: Point, pixels: &Bitmap) -> Point {
    Point::new(
        point.x.clamp(0, pixels.width() as i64 - 1),
        point.y.clamp(0, pixels.height() as i64 - 1),
    )
}

impl AssetEditor for Pictures {
    const NAME: &str = "Pictures";
    const KINDS: &[Kind] = &[Kind::Sprite, Kind::Picture, Kind::Tiles];
    const INVITATION: &str = "a sprite or a picture, or drop a PNG here";

    fn new_assets() -> Vec<(String, String, NewAsset)> {
        let offer = |name: &str, drawing: Drawing, family| {
            let size = format!("{0}×{0}", drawing.pixels.width());
            (
                name.into(),
                size,
                NewAsset {
                    content: Content::Drawing(drawing),
                    family,
                },
            )
        };
        let mut offers = vec![offer("A sprite", Drawing::sprite(), "SPRITE")];
        for side in NEW_PICTURE_SIDES {
            offers.push(offer(
                "A picture",
                Drawing::picture(Bitmap::new(side, side)),
                "PICTURE",
            ));
        }
        offers
    }

    fn commands() -> Vec<Hint> {
        KEYS.commands()
    }

    fn help() -> Vec<(String, &'static str)> {
        KEYS.help()
    }

    fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        let Some(drawing) = asset.drawing() else {
            return Next::Stay;
        };
        let pixels = match (KEYS.action(event), event) {
            (Some(action @ (Action::Colour | Action::Shade)), _) => {
                return self.choose_colour(action, drawing, &program.assets, context);
            }
            (Some(Action::Ink(ink)), _) if ink == self.ink => {
                return self.choose_colour(Action::Colour, drawing, &program.assets, context);
            }
            (Some(Action::Resize), _) if drawing.colours.is_none() => {
                return Next::open(size_prompt(&drawing.pixels));
            }
            (Some(action), _) => self.act(action, drawing, context),
            (_, &Event::Press(press)) => self.press_other_key(press, drawing),
            (_, &Event::Pointer(pointer)) => self.point(pointer, drawing, context),
            (_, Event::Paste(text)) => self.paste(text, drawing, context),
            _ if let Some(&Resize(width, height)) = event.message() => Some(
                drawing
                    .pixels
                    .copy(Rect::at(Point::default(), width as i64, height as i64)),
            ),
            _ if let Some(&choice) = event.message::<Recolour>() => {
                self.recolour(choice, asset, program, context);
                None
            }
            _ => None,
        };
        let (window, _) = self.window(
            &drawing.pixels,
            context.page_size,
            context.surface.has_pixels(),
        );
        self.scroll = window.corner();
        if let Some(pixels) = pixels {
            program.change(
                asset,
                &Content::Drawing(Drawing {
                    pixels,
                    ..drawing.clone()
                }),
                context,
            );
        }
        Next::Stay
    }

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, context: &Context) {
        self.draw_page(asset, &program.assets, view, context.now);
    }

    fn hints(&self, _: &Asset) -> Vec<Hint> {
        KEYS.hints(&[Action::Use, Action::Colour])
    }

    fn reset(&mut self) {
        self.cancel();
        self.zoom = None;
    }

    /// Drops a stroke and a selection.
    fn cancel(&mut self) -> bool {
        let had_any = !self.path.is_empty() || !matches!(self.selection, Selection::None);
        self.path.clear();
        self.is_dragging = false;
        self.selection = Selection::None;
        had_any
    }

    fn fit(&mut self, asset: &Asset) {
        let Some(drawing) = asset.drawing() else {
            return;
        };
        self.cursor = inside(self.cursor, &drawing.pixels);
        self.ink = self.ink.min(drawing.inks() - 1);
        if matches!(&self.selection, Selection::Floating(floating) if floating.flattened() != drawing.pixels)
        {
            self.selection = Selection::None;
        }
    }

    fn next_wake(&self) -> Duration {
        if self.animates {
            view::FRAME_TIME / 4
        } else {
            IDLE_WAKE
        }
    }
}

impl Pictures {
    fn selection_or_all(&self, pixels: &Bitmap) -> Floating {
        match &self.selection {
            Selection::Floating(floating) => floating.clone(),
            Selection::Area(area) => Floating::lifted(pixels, *area),
            Selection::None => Floating::lifted(pixels, pixels.bounds()),
        }
    }

    /// The pixels and the selection as they would be if the tool were lifted now.
    fn outcome(&self, drawing: &Drawing) -> (Bitmap, Selection) {
        let mut pixels = drawing.pixels.clone();
        match (self.tool, &self.path[..]) {
            (Tool::Select, &[first, .., last]) => {
                (pixels, Selection::Area(Rect::between(first, last)))
            }
            (Tool::Move, &[first, .., last]) => {
                let mut floating = self.selection_or_all(&pixels);
                floating.corner = floating.corner.moved(last.x - first.x, last.y - first.y);
                (floating.flattened(), Selection::Floating(floating))
            }
            (_, []) | (Tool::Move, _) => (pixels, self.selection.clone()),
            (tool, path) => {
                tool.draw(&mut pixels, path, self.ink, self.is_solid);
                (pixels, Selection::None)
            }
        }
    }

    fn preview(&self, drawing: &Drawing) -> (Bitmap, Option<Rect>) {
        match self.outcome(drawing) {
            (pixels, Selection::None) => (pixels, None),
            (pixels, Selection::Area(area)) => (pixels, Some(area)),
            (pixels, Selection::Floating(floating)) => (pixels, Some(floating.area())),
        }
    }

    /// Lifts the tool, and gives the pixels that it leaves.
    fn finish(&mut self, drawing: &Drawing) -> Bitmap {
        if self.tool == Tool::Picker {
            self.ink = drawing.pixels.get(self.cursor).unwrap_or(0);
            self.tool = Tool::Pencil;
            self.path.clear();
        }
        let pixels;
        (pixels, self.selection) = self.outcome(drawing);
        self.path.clear();
        self.is_dragging = false;
        pixels
    }

    fn move_to(&mut self, point: Point, drawing: &Drawing) {
        self.cursor = inside(point, &drawing.pixels);
        if self.path.last().is_some_and(|last| *last != self.cursor) {
            self.path.push(self.cursor);
        }
    }

    /// Handles the arrows, and the digits that choose an ink.
    fn press_other_key(&mut self, press: Press, drawing: &Drawing) -> Option<Bitmap> {
        let step = if press.control { STRIDE } else { 1 };
        let (dx, dy) = match press.stroke {
            Stroke::Left => (-step, 0),
            Stroke::Right => (step, 0),
            Stroke::Up => (0, -step),
            Stroke::Down => (0, step),
            _ => {
                self.ink = (press.typed()?.to_digit(10)? as u8).min(drawing.inks() - 1);
                return None;
            }
        };
        let drags = press.shift
            && self.path.is_empty()
            && matches!(self.tool, Tool::Pencil | Tool::Eraser | Tool::Move);
        if drags {
            self.path.push(self.cursor);
        }
        self.move_to(self.cursor.moved(dx, dy), drawing);
        drags.then(|| self.finish(drawing))
    }

    fn point(&mut self, pointer: Pointer, drawing: &Drawing, context: &Context) -> Option<Bitmap> {
        let (window, dot) = self.window(
            &drawing.pixels,
            context.page_size,
            context.surface.has_pixels(),
        );
        let canvas = view::canvas_area(context.page_size).in_pixels();
        let dot_at = |point: Point| {
            window.corner().moved(
                (point.x - canvas.left).div_euclid(dot.x),
                (point.y - canvas.top).div_euclid(dot.y),
            )
        };
        match pointer {
            Pointer::Down(point) if window.contains(dot_at(point)) => {
                self.cursor = dot_at(point);
                self.path = vec![self.cursor];
                self.is_dragging = true;
            }
            Pointer::Move(point) if self.is_dragging || window.contains(dot_at(point)) => {
                self.move_to(dot_at(point), drawing)
            }
            Pointer::Up if self.is_dragging => return Some(self.finish(drawing)),
            Pointer::Scroll(rows) if rows != 0 => {
                self.step_zoom(-rows.signum() as isize, drawing, context)
            }
            _ => {}
        }
        None
    }

    fn step_zoom(&mut self, step: isize, drawing: &Drawing, context: &Context) {
        let has_pixels = context.surface.has_pixels();
        self.zoom = Some(
            self.zoom_index(&drawing.pixels, context.page_size, has_pixels)
                .saturating_add_signed(step),
        );
        // The cursor's part of the picture comes to the middle.
        let (window, _) = self.window(&drawing.pixels, context.page_size, has_pixels);
        self.scroll = self.cursor.moved(-window.width() / 2, -window.height() / 2);
    }

    fn paste(&mut self, text: &str, drawing: &Drawing, context: &mut Context) -> Option<Bitmap> {
        let Some(piece) = tools::from_text(text, drawing.inks()) else {
            context.notify("The clipboard holds no picture.");
            return None;
        };
        let is_whole = piece.bounds() == drawing.pixels.bounds();
        let corner = if is_whole {
            Point::default()
        } else {
            self.cursor
        };
        self.path.clear();
        self.tool = Tool::Move;
        Some(self.float(Floating {
            under: drawing.pixels.clone(),
            piece,
            corner,
        }))
    }

    fn float(&mut self, floating: Floating) -> Bitmap {
        let pixels = floating.flattened();
        self.selection = Selection::Floating(floating);
        pixels
    }

    fn transform(&mut self, change: fn(&Bitmap) -> Bitmap, pixels: &Bitmap) -> Bitmap {
        if let Selection::None = self.selection {
            return change(pixels);
        }
        let floating = self.selection_or_all(pixels);
        self.float(Floating {
            piece: change(&floating.piece),
            ..floating
        })
    }

    /// Gives the new pixels, if it makes any.
    fn act(&mut self, action: Action, drawing: &Drawing, context: &mut Context) -> Option<Bitmap> {
        let pixels = &drawing.pixels;
        match action {
            Action::Use if self.path.is_empty() && self.tool.needs_two_points() => {
                self.path.push(self.cursor)
            }
            Action::Use => {
                self.path.push(self.cursor);
                return Some(self.finish(drawing));
            }
            Action::Tool(tool) => {
                self.tool = tool;
                self.path.clear();
            }
            Action::Solid => self.is_solid = !self.is_solid,
            Action::Grid => self.hides_grid = !self.hides_grid,
            Action::Animate => self.animates = !self.animates,
            Action::NextInk(step) => {
                self.ink = (self.ink as i8 + step).rem_euclid(drawing.inks() as i8) as u8
            }
            Action::ZoomIn => self.step_zoom(1, drawing, context),
            Action::ZoomOut => self.step_zoom(-1, drawing, context),
            Action::FlipAcross => return Some(self.transform(tools::flipped_across, pixels)),
            Action::FlipDown => return Some(self.transform(tools::flipped_down, pixels)),
            Action::Turn => return Some(self.transform(tools::turned, pixels)),
            Action::Resize => {
                context.notify("A sprite is always 8×8. A picture can have any size.")
            }
            Action::SelectAll => self.selection = Selection::Area(pixels.bounds()),
            Action::Copy | Action::Cut | Action::Clear => {
                let Floating { under, piece, .. } = self.selection_or_all(pixels);
                if action != Action::Clear {
                    context.request(Request::Copy(tools::to_text(&piece)));
                }
                return (action != Action::Copy).then_some(under);
            }
            Action::Ink(ink) => self.ink = ink,
            Action::Colour | Action::Shade => {}
        }
        None
    }
}

fn size_prompt(pixels: &Bitmap) -> Prompt {
    let size = format!("{} {}", pixels.width(), pixels.height());
    Prompt::new(
        "Its width and height, each up to 128:",
        &size,
        |answer, _| {
            let words = answer
                .split([' ', ',', 'x', 'X', '×'])
                .filter(|word| !word.is_empty());
            let side = |word: &str| {
                word.parse()
                    .ok()
                    .filter(|side| (1..=LARGEST_SIDE).contains(side))
            };
            match Vec::from_iter(words.map(side))[..] {
                [Some(width), Some(height)] => Ok(Resize(width, height)),
                _ => Err("A size is two numbers from 1 to 128, such as 32 16.".into()),
            }
        },
    )
}
