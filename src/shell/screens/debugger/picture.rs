//! The screen and its parts, with a cursor for asking about a pixel.

use crate::graphics::colours::{WHITE, ink_on};
use crate::graphics::font::CELL;
use crate::machine::Machine;
use crate::machine::bitmap::{Point, Rect};
use crate::machine::frame::Frame;
use crate::machine::screen::LAYERS;
use crate::machine::source::PixelSource;
use crate::shell::input::{Event, Stroke};
use crate::shell::ui::{Area, Art, Dots, View};

/// What the pane shows of the machine.
#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// What the player sees.
    #[default]
    Shown,
    /// The screen with what has been drawn since it was last shown.
    Drawn,
    Layer(usize),
    Sprites,
    /// The palette of a layer.
    Palette(usize),
}

#[derive(Default)]
pub struct PicturePane {
    part: Part,
    cursor: Point,
}

/// How a frame fits an area.
struct Fit {
    /// Shows one pixel in this many.
    stride: i64,
    /// The size of a pixel that is shown, in the shell's pixels.
    scale: Point,
}

impl Fit {
    fn of(frame: &Frame, area: Area, has_pixels: bool) -> Self {
        let dot = if has_pixels {
            Point::new(1, 1)
        } else {
            Point::new(CELL.x, CELL.y / 2)
        };
        let room = area.in_pixels();
        let across = (room.width() / dot.x).max(1) as usize;
        let down = (room.height() / dot.y).max(1) as usize;
        let zoom = (across / frame.width().max(1))
            .min(down / frame.height().max(1))
            .max(1) as i64;
        Self {
            stride: frame
                .width()
                .div_ceil(across)
                .max(frame.height().div_ceil(down))
                .max(1) as i64,
            scale: Point::new(dot.x * zoom, dot.y * zoom),
        }
    }
}

impl PicturePane {
    pub fn show_next_part(&mut self, machine: &Machine) {
        let open_from =
            |first| (first..LAYERS).find(|&number| machine.screen.layers[number].is_some());
        self.part = match self.part {
            Part::Shown => Part::Drawn,
            Part::Drawn => open_from(0).map_or(Part::Sprites, Part::Layer),
            Part::Layer(number) => open_from(number + 1).map_or(Part::Sprites, Part::Layer),
            Part::Sprites => Part::Palette(0),
            Part::Palette(_) if machine.screen.shares_palette => Part::Shown,
            Part::Palette(number) => open_from(number + 1).map_or(Part::Shown, Part::Palette),
        };
    }

    pub fn title(&self, has_keys: bool) -> String {
        let name = match self.part {
            Part::Shown => "Screen".into(),
            Part::Drawn => "Drawn so far".into(),
            Part::Layer(number) => format!("Layer {number}"),
            Part::Sprites => "Sprites".into(),
            Part::Palette(number) => return format!("Palette of layer {number}"),
        };
        if has_keys {
            format!("{name}, pixel {},{}", self.cursor.x, self.cursor.y)
        } else {
            name
        }
    }

    fn frame(&self, machine: &Machine) -> Frame {
        match self.part {
            Part::Shown => machine.frame().clone(),
            Part::Drawn => machine.drawn_so_far(),
            Part::Layer(number) => machine
                .layer_alone(number)
                .unwrap_or_else(|| Frame::black(1, 1)),
            Part::Sprites => machine.sprites_alone(),
            Part::Palette(_) => Frame::black(1, 1),
        }
    }

    /// Moves the cursor by the arrows, with Shift by eight. Returns false for any other event.
    pub fn handle(&mut self, event: &Event, machine: &Machine) -> bool {
        let Event::Press(press) = event else {
            return false;
        };
        let step = if press.shift { 8 } else { 1 };
        let moved = match press.stroke {
            Stroke::Left => self.cursor.moved(-step, 0),
            Stroke::Right => self.cursor.moved(step, 0),
            Stroke::Up => self.cursor.moved(0, -step),
            Stroke::Down => self.cursor.moved(0, step),
            _ => return false,
        };
        let frame = self.frame(machine);
        self.cursor = Point::new(
            moved.x.min(frame.width() as i64 - 1).max(0),
            moved.y.min(frame.height() as i64 - 1).max(0),
        );
        true
    }

    /// Puts the cursor under the pointer. Returns false if the pointer is off the picture.
    pub fn point_at(
        &mut self,
        point: Point,
        area: Area,
        machine: &Machine,
        has_pixels: bool,
    ) -> bool {
        let frame = self.frame(machine);
        let Fit { stride, scale } = Fit::of(&frame, area, has_pixels);
        let corner = area.in_pixels().corner();
        let pixel = Point::new(
            (point.x - corner.x) / scale.x * stride,
            (point.y - corner.y) / scale.y * stride,
        );
        let is_on_it = pixel.x < frame.width() as i64 && pixel.y < frame.height() as i64;
        if is_on_it {
            self.cursor = pixel;
        }
        is_on_it
    }

    /// Where the pixel at the cursor comes from, or why that cannot be said.
    pub fn source(&self, machine: &Machine) -> Result<PixelSource, &'static str> {
        let shade = |frame: &Frame| frame.shade(self.cursor.x as usize, self.cursor.y as usize);
        let source = match self.part {
            Part::Shown if shade(machine.frame()) != shade(&machine.drawn_so_far()) => {
                return Err(
                    "It has been drawn over since it was shown. Shift+F goes back to then.",
                );
            }
            Part::Shown | Part::Drawn => machine.source_at(self.cursor),
            Part::Layer(number) => Some(PixelSource::Layer(number, self.cursor)),
            Part::Sprites => machine.sprite_at(self.cursor, 0),
            Part::Palette(_) => return Err("A palette has no pixels. P shows the next picture."),
        };
        source.ok_or("No layer or sprite shows at this pixel.")
    }

    pub fn draw(&self, view: &mut View, area: Area, machine: &Machine, has_keys: bool) {
        let Part::Palette(layer) = self.part else {
            return view
                .art
                .push((area, self.art(machine, area, view.has_pixels, has_keys)));
        };
        // Each colour's number and value, as PALETTE takes them, four to a row.
        let (width, height) = (area.size.columns / 4, (area.size.rows / 4).max(1));
        for (colour, shade) in machine.screen.palette_of(layer).into_iter().enumerate() {
            let swatch = Area::new(
                area.left + colour % 4 * width,
                area.top + colour / 4 * height,
                width,
                height,
            );
            if swatch.bottom() <= area.bottom() {
                view.page.fill_area(swatch, shade);
                let text = format!("{:^width$}", format!("{colour},{shade}"));
                view.page
                    .write(swatch.left, swatch.top + height / 2, &text, ink_on(shade));
            }
        }
    }

    fn art(&self, machine: &Machine, area: Area, has_pixels: bool, has_keys: bool) -> Art<'static> {
        let frame = self.frame(machine);
        let Fit { stride, scale } = Fit::of(&frame, area, has_pixels);
        let cursor = Rect::at(
            Point::new(self.cursor.x / stride, self.cursor.y / stride),
            1,
            1,
        );
        let side = |pixels: usize| pixels.div_ceil(stride as usize);
        Art::Dots(Dots {
            shades: frame.resized(side(frame.width()), side(frame.height())),
            scale,
            has_grid: false,
            marks: Vec::from_iter(has_keys.then_some((cursor, WHITE))),
        })
    }
}
