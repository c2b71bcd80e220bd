//! Painting on a bitmap with the mouse or the keys. A picture's cells are pixels, and a map's are
//! tiles.

pub mod keys;
pub mod tools;
mod viewport;

use super::asset_tab::TOP;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::input::{Event, Pointer, Press, Stroke};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::ui::{Area, Size};
pub use keys::{Action, KEYS};
use tools::Floating;
pub use tools::Tool;
pub use viewport::{Subject, Viewport, fitting_zoom};

/// How far Ctrl with an arrow moves.
const STRIDE: i64 = 8;
/// A stroke is followed this many cells beyond the subject, which bounds the cost of a shape.
const MARGIN: i64 = 256;

#[derive(Clone, Default)]
enum Selection {
    #[default]
    None,
    Area(Rect),
    Floating(Floating),
}

/// What a held mouse button is doing.
#[derive(Clone, Copy)]
enum Drag {
    Tool,
    /// The right button erases once it has moved, and otherwise picks.
    Erase,
    /// The middle button holds this cell under the pointer.
    Pan(Point),
}

/// What an event asks of the tab that owns a canvas.
pub enum Outcome {
    Nothing,
    Changed(Bitmap),
    /// The cells have changed by moving this area by an offset.
    Moved(Bitmap, Rect, Point),
    /// This piece is to go on the clipboard. After a cut, the other is what it leaves.
    Copied(Bitmap, Option<Bitmap>),
    /// The marker tool was used on a cell.
    Marked(Point),
}

pub struct Canvas {
    pub tool: Tool,
    /// The value that the tools give a cell.
    pub ink: u8,
    is_solid: bool,
    pub has_grid: bool,
    pub cursor: Point,
    /// The cells that the tool has passed, while it is down. They may lie outside the subject.
    path: Vec<Point>,
    drag: Option<Drag>,
    selection: Selection,
    pub viewport: Viewport,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            tool: Tool::Pencil,
            ink: 1,
            is_solid: false,
            has_grid: true,
            cursor: Point::default(),
            path: Vec::new(),
            drag: None,
            selection: Selection::None,
            viewport: Viewport::default(),
        }
    }
}

/// Divides a tab into its canvas, and the panel of tools at the right.
pub fn layout(size: Size) -> (Area, Area) {
    let panel = if size.columns >= 70 { 24 } else { 16 };
    let rows = size.rows.saturating_sub(TOP);
    let left = size.columns.saturating_sub(panel);
    (
        Area::new(1, TOP, left.saturating_sub(2), rows),
        Area::new(left, TOP, panel, rows),
    )
}

fn clamped(point: Point, cells: &Bitmap, margin: i64) -> Point {
    let Rect { right, bottom, .. } = cells.bounds();
    Point::new(
        point.x.clamp(-margin, right - 1 + margin),
        point.y.clamp(-margin, bottom - 1 + margin),
    )
}

impl Canvas {
    /// Drops a stroke and a selection. Returns false if there was neither.
    pub fn cancel(&mut self) -> bool {
        let had_any = !self.path.is_empty() || !matches!(self.selection, Selection::None);
        (self.path, self.drag, self.selection) = (Vec::new(), None, Selection::None);
        had_any
    }

    /// Forgets the subject, because another is being opened.
    pub fn reset(&mut self) {
        self.cancel();
        self.viewport = Viewport::default();
    }

    /// Keeps the cursor, the ink and the selection within a subject that may have changed.
    pub fn fit(&mut self, cells: &Bitmap, inks: u8) {
        self.cursor = clamped(self.cursor, cells, 0);
        self.ink = self.ink.min(inks - 1);
        if matches!(&self.selection, Selection::Floating(floating) if floating.flattened() != *cells)
        {
            self.selection = Selection::None;
        }
    }

    fn selection_or_all(&self, cells: &Bitmap) -> Floating {
        match &self.selection {
            Selection::Floating(floating) => floating.clone(),
            Selection::Area(area) => Floating::lifted(cells, *area),
            Selection::None => Floating::lifted(cells, cells.bounds()),
        }
    }

    /// The cells and the selection as they would be if the tool were lifted now.
    fn with_stroke(&self, cells: &Bitmap) -> (Bitmap, Selection) {
        let mut cells = cells.clone();
        match (self.drag, self.tool, &self.path[..]) {
            (_, _, []) | (Some(Drag::Erase), _, [_]) => (cells, self.selection.clone()),
            (Some(Drag::Erase), _, path) => {
                Tool::Eraser.draw(&mut cells, path, 0, false);
                (cells, Selection::None)
            }
            (_, Tool::Select, &[first, .., last]) => {
                let area = Rect::between(first, clamped(last, &cells, 0));
                (cells, Selection::Area(area))
            }
            (_, Tool::Move, &[first, .., last]) => {
                let mut floating = self.selection_or_all(&cells);
                floating.corner = floating.corner.moved(last.x - first.x, last.y - first.y);
                (floating.flattened(), Selection::Floating(floating))
            }
            (_, Tool::Move, _) => (cells, self.selection.clone()),
            (_, tool, path) => {
                tool.draw(&mut cells, path, self.ink, self.is_solid);
                (cells, Selection::None)
            }
        }
    }

    /// The cells to show, with any stroke that is under way, and the area that is selected.
    pub fn preview(&self, cells: &Bitmap) -> (Bitmap, Option<Rect>) {
        match self.with_stroke(cells) {
            (cells, Selection::None) => (cells, None),
            (cells, Selection::Area(area)) => (cells, Some(area)),
            (cells, Selection::Floating(floating)) => (cells, Some(floating.area())),
        }
    }

    fn lift_tool(&mut self, cells: &Bitmap) -> Outcome {
        let before = self.selection_or_all(cells).area();
        let (changed, selection) = self.with_stroke(cells);
        let path = std::mem::take(&mut self.path);
        match (self.drag.take(), self.tool) {
            (Some(Drag::Erase), _) if path.len() == 1 => {
                self.ink = cells.get(self.cursor).unwrap_or(0)
            }
            (Some(Drag::Erase), _) => {
                self.selection = selection;
                return Outcome::Changed(changed);
            }
            (_, Tool::Picker) => {
                (self.ink, self.tool) = (cells.get(self.cursor).unwrap_or(0), Tool::Pencil)
            }
            (_, Tool::Marker) => return Outcome::Marked(self.cursor),
            (_, tool) => {
                self.selection = selection;
                return match (tool, &path[..]) {
                    (Tool::Move, &[first, .., last]) => {
                        Outcome::Moved(changed, before, last.moved(-first.x, -first.y))
                    }
                    _ => Outcome::Changed(changed),
                };
            }
        }
        Outcome::Nothing
    }

    fn move_to(&mut self, cell: Point, cells: &Bitmap) {
        self.cursor = clamped(cell, cells, 0);
        if self.path.last().is_some_and(|last| *last != cell) {
            self.path.push(cell);
        }
    }

    pub fn handle(&mut self, event: &Event, subject: &Subject) -> Outcome {
        match (KEYS.action(event), event) {
            (Some(action), _) => self.act(action, subject),
            (None, &Event::Press(press)) => self.press_arrow(press, subject),
            (None, &Event::Pointer(pointer)) => self.point(pointer, subject),
            (None, Event::FocusLost) if self.drag.is_some() => self.point(Pointer::Up, subject),
            _ => Outcome::Nothing,
        }
    }

    fn press_arrow(&mut self, press: Press, subject: &Subject) -> Outcome {
        let step = if press.control { STRIDE } else { 1 };
        let (dx, dy) = match press.stroke {
            Stroke::Left => (-step, 0),
            Stroke::Right => (step, 0),
            Stroke::Up => (0, -step),
            Stroke::Down => (0, step),
            _ => return Outcome::Nothing,
        };
        let drags = press.shift
            && self.path.is_empty()
            && matches!(self.tool, Tool::Pencil | Tool::Eraser | Tool::Move);
        if drags {
            self.path.push(self.cursor);
        }
        self.move_to(
            clamped(self.cursor.moved(dx, dy), subject.cells, 0),
            subject.cells,
        );
        self.viewport.reveal(self.cursor, subject);
        if drags {
            self.lift_tool(subject.cells)
        } else {
            Outcome::Nothing
        }
    }

    fn point(&mut self, pointer: Pointer, subject: &Subject) -> Outcome {
        let window = self.viewport.window(subject);
        let cell_at = |point| clamped(self.viewport.cell_at(point, subject), subject.cells, MARGIN);
        match (pointer, self.drag) {
            (Pointer::Down(point) | Pointer::RightDown(point), None)
                if window.contains(cell_at(point)) =>
            {
                self.cursor = cell_at(point);
                self.path = vec![self.cursor];
                self.drag = Some(if pointer == Pointer::Down(point) {
                    Drag::Tool
                } else {
                    Drag::Erase
                });
            }
            (Pointer::MiddleDown(point), None) => self.drag = Some(Drag::Pan(cell_at(point))),
            (Pointer::Move(point), Some(Drag::Pan(held))) => {
                self.viewport.scroll = window
                    .corner()
                    .moved(held.x - cell_at(point).x, held.y - cell_at(point).y)
            }
            (Pointer::Move(point), drag) if drag.is_some() || window.contains(cell_at(point)) => {
                self.move_to(cell_at(point), subject.cells)
            }
            (Pointer::Up, Some(Drag::Pan(_))) => self.drag = None,
            (Pointer::Up, Some(_)) => return self.lift_tool(subject.cells),
            (Pointer::Scroll(rows), None) if rows != 0 => {
                self.viewport.step_zoom(rows < 0, self.cursor, subject)
            }
            _ => {}
        }
        Outcome::Nothing
    }

    /// Lays a piece at the cursor, where it can still be moved.
    pub fn paste(&mut self, piece: Bitmap, cells: &Bitmap) -> Bitmap {
        let corner = if piece.bounds() == cells.bounds() {
            Point::default()
        } else {
            self.cursor
        };
        self.path.clear();
        self.tool = Tool::Move;
        self.float(Floating {
            under: cells.clone(),
            piece,
            corner,
        })
    }

    fn float(&mut self, floating: Floating) -> Bitmap {
        let cells = floating.flattened();
        self.selection = Selection::Floating(floating);
        cells
    }

    fn transform(&mut self, change: fn(&Bitmap) -> Bitmap, cells: &Bitmap) -> Outcome {
        if let Selection::None = self.selection {
            return Outcome::Changed(change(cells));
        }
        let floating = self.selection_or_all(cells);
        Outcome::Changed(self.float(Floating {
            piece: change(&floating.piece),
            ..floating
        }))
    }

    fn act(&mut self, action: Action, subject: &Subject) -> Outcome {
        let cells = subject.cells;
        match action {
            Action::Use if self.path.is_empty() && self.tool.needs_two_points() => {
                self.path.push(self.cursor)
            }
            Action::Use => {
                self.path.push(self.cursor);
                return self.lift_tool(cells);
            }
            Action::Tool(tool) => (self.tool, self.path, self.drag) = (tool, Vec::new(), None),
            Action::Solid => self.is_solid = !self.is_solid,
            Action::Grid => self.has_grid = !self.has_grid,
            Action::NextInk(step) => {
                self.ink = (self.ink as i8 + step).rem_euclid(subject.inks as i8) as u8
            }
            Action::Ink(ink) => {
                self.ink = ink;
                // Whoever chooses an ink means to paint with it.
                if matches!(self.tool, Tool::Eraser | Tool::Picker | Tool::Marker) {
                    self.tool = Tool::Pencil;
                }
            }
            Action::ZoomIn | Action::ZoomOut => {
                self.viewport
                    .step_zoom(action == Action::ZoomIn, self.cursor, subject)
            }
            Action::FlipAcross => return self.transform(tools::flipped_across, cells),
            Action::FlipDown => return self.transform(tools::flipped_down, cells),
            Action::Turn => return self.transform(tools::turned, cells),
            Action::SelectAll => self.selection = Selection::Area(cells.bounds()),
            Action::Clear => return Outcome::Changed(self.selection_or_all(cells).under),
            Action::Copy | Action::Cut => {
                let Floating { under, piece, .. } = self.selection_or_all(cells);
                return Outcome::Copied(piece, (action == Action::Cut).then_some(under));
            }
        }
        Outcome::Nothing
    }
}

/// The result of [`size_prompt`]: the area to cut or fill a bitmap to.
pub struct Resize(pub Rect);

pub fn size_prompt(cells: &Bitmap, largest: usize) -> Prompt {
    let size = format!("{} {}", cells.width(), cells.height());
    Prompt::new(
        &format!("Its width and height, each up to {largest}:"),
        &size,
        move |answer, _| {
            let words = answer
                .split([' ', ',', 'x', 'X', '×'])
                .filter(|word| !word.is_empty());
            let side = |word: &str| {
                word.parse()
                    .ok()
                    .filter(|side| (1..=largest as i64).contains(side))
            };
            match Vec::from_iter(words.map(side))[..] {
                [Some(width), Some(height)] => {
                    Ok(Resize(Rect::at(Point::default(), width, height)))
                }
                _ => Err(format!(
                    "A size is two numbers from 1 to {largest}, such as 32 16."
                )),
            }
        },
    )
}
