//! Drawing that clips first agrees with drawing every pixel and dropping those outside.

use std::collections::HashMap;
use std::time::Duration;

use lowres::Status;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{check, run};

const PALETTE: [u8; 16] = [0, 63, 42, 21, 48, 16, 36, 56, 60, 8, 4, 11, 3, 2, 51, 34];
const BACKGROUND: u8 = 5;

type Point = (i64, i64);
type Pixels = HashMap<Point, u8>;

#[derive(Clone, Copy, Debug)]
enum Command {
    Line(Point, Point),
    Box(Point, Point),
    Bar(Point, Point),
    Circle {
        centre: Point,
        radius: i64,
        filled: bool,
    },
    Paint(Point),
    Scroll {
        corners: [Point; 2],
        by: Point,
        clear: bool,
    },
    GetBlock(Point, Point),
    PutBlock {
        at: Point,
        masked: bool,
    },
    Get(Point, Point),
    Put {
        at: Point,
        part: Option<[Point; 2]>,
        skipped: i8,
    },
}

impl Command {
    fn to_basic(self) -> String {
        let point = |(x, y): Point| format!("{x},{y}");
        let area = |from, to| format!("{} TO {}", point(from), point(to));
        let word_if = |wanted, word| if wanted { word } else { "" };
        match self {
            Self::Line(from, to) => format!("LINE {}", area(from, to)),
            Self::Box(from, to) => format!("BOX {}", area(from, to)),
            Self::Bar(from, to) => format!("BAR {}", area(from, to)),
            Self::Circle {
                centre,
                radius,
                filled,
            } => {
                format!(
                    "CIRCLE {},{radius} {}",
                    point(centre),
                    word_if(filled, "PAINT")
                )
            }
            Self::Paint(at) => format!("PAINT {}", point(at)),
            Self::Scroll {
                corners: [from, to],
                by,
                clear,
            } => {
                format!(
                    "SCROLL {},{} {}",
                    area(from, to),
                    point(by),
                    word_if(clear, "CLEAR")
                )
            }
            Self::GetBlock(from, to) => format!("GET BLOCK 7,{}", area(from, to)),
            Self::PutBlock { at, masked } => {
                format!("PUT BLOCK 7,{},{}", point(at), u8::from(masked))
            }
            Self::Get(from, to) => format!("GET {}", area(from, to)),
            Self::Put {
                at,
                part: None,
                skipped,
            } => format!("PUT {},{skipped}", point(at)),
            Self::Put {
                at,
                part: Some([source, size]),
                skipped,
            } => {
                format!(
                    "PUT {},{},{},{skipped}",
                    point(at),
                    point(source),
                    point(size)
                )
            }
        }
    }
}

/// The points of the rectangle with these corners, in either order.
fn rectangle((x1, y1): Point, (x2, y2): Point) -> Vec<Point> {
    let mut points = Vec::new();
    for y in y1.min(y2)..=y1.max(y2) {
        for x in x1.min(x2)..=x1.max(x2) {
            points.push((x, y));
        }
    }
    points
}

fn between(value: i64, a: i64, b: i64) -> bool {
    (a.min(b)..=a.max(b)).contains(&value)
}

fn inside((x, y): Point, (x1, y1): Point, (x2, y2): Point) -> bool {
    between(x, x1, x2) && between(y, y1, y2)
}

fn line(from: Point, to: Point) -> Vec<Point> {
    let flip = |(x, y)| (y, x);
    if (to.1 - from.1).abs() > (to.0 - from.0).abs() {
        return line(flip(from), flip(to)).into_iter().map(flip).collect();
    }
    let start = from.min(to);
    let end = from.max(to);
    let steps = end.0 - start.0;
    let rise = end.1 - start.1;
    let offset = |step: i64| ((rise * step) as f32 / steps.max(1) as f32).round() as i64;
    (0..=steps)
        .map(|step| (start.0 + step, start.1 + offset(step)))
        .collect()
}

/// The circle's points right of its centre and below it. The rest mirror them.
fn quarter_circle(radius: i64) -> Vec<Point> {
    let mut points = vec![(0, radius), (radius, 0)];
    let mut a = 0;
    let mut b = radius;
    let mut e = 1 - radius;
    while a < b {
        if e >= 0 {
            b -= 1;
            e -= 2 * b;
        }
        a += 1;
        e += 2 * a + 1;
        points.extend([(a, b), (b, a)]);
    }
    points
}

/// A layer that draws a pixel at a time, and drops those that it does not have.
#[derive(Default)]
struct NaiveLayer {
    pixels: Pixels,
    block: Pixels,
    /// All that GET has copied. A smaller GET leaves the rest of an earlier one.
    sheet: Pixels,
    /// The size of the last GET.
    buffer: Point,
}

impl NaiveLayer {
    fn plot(&mut self, point: Point, colour: u8) {
        if let Some(pixel) = self.pixels.get_mut(&point) {
            *pixel = colour;
        }
    }

    fn fill(&mut self, colour: u8, covered: impl Fn(Point) -> bool) {
        for (&point, pixel) in &mut self.pixels {
            if covered(point) {
                *pixel = colour;
            }
        }
    }

    /// The pixels of a rectangle, by their place from its top left corner.
    fn copy(&self, from: Point, to: Point) -> Pixels {
        let left = from.0.min(to.0);
        let top = from.1.min(to.1);
        let mut copy = Pixels::new();
        for (x, y) in rectangle(from, to) {
            copy.insert((x - left, y - top), self.pixels[&(x, y)]);
        }
        copy
    }

    fn draw(&mut self, command: Command, pen: u8) {
        match command {
            Command::Line(from, to) => {
                for at in line(from, to) {
                    self.plot(at, pen);
                }
            }
            Command::Bar(from, to) => self.fill(pen, |at| inside(at, from, to)),
            Command::Box(from, to) => self.fill(pen, |(x, y)| {
                inside((x, y), from, to) && (x == from.0 || x == to.0 || y == from.1 || y == to.1)
            }),
            Command::Circle { radius: 512.., .. } => {}
            Command::Circle {
                centre: (x, y),
                radius: radius @ ..0,
                filled: true,
            } => self.fill(pen, |at| inside(at, (x - radius, y), (x + radius, y))),
            Command::Circle {
                centre,
                radius,
                filled,
            } => {
                let quarter = quarter_circle(radius);
                self.fill(pen, |(x, y)| {
                    let x = (x - centre.0).abs();
                    let y = (y - centre.1).abs();
                    let covers = |a: i64| x == a.abs() || (filled && x < a.abs());
                    quarter.iter().any(|&(a, b)| y == b.abs() && covers(a))
                });
            }
            Command::Paint(at) => self.flood(at, pen),
            Command::Scroll { corners, by, clear } => self.scroll(corners, by, clear),
            Command::GetBlock(from, to) => self.block = self.copy(from, to),
            Command::PutBlock { at, masked } => {
                for ((x, y), colour) in self.block.clone() {
                    if !masked || colour != 0 {
                        self.plot((at.0 + x, at.1 + y), colour);
                    }
                }
            }
            Command::Get(from, to) => {
                self.sheet.extend(self.copy(from, to));
                self.buffer = ((to.0 - from.0).abs() + 1, (to.1 - from.1).abs() + 1);
            }
            Command::Put { at, part, skipped } => self.put(at, part.unwrap_or_default(), skipped),
        }
    }

    fn flood(&mut self, start: Point, pen: u8) {
        let Some(&old) = self.pixels.get(&start) else {
            return;
        };
        if old == pen {
            return;
        }
        let mut open = vec![start];
        while let Some((x, y)) = open.pop() {
            if self.pixels.get(&(x, y)) == Some(&old) {
                self.plot((x, y), pen);
                open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
    }

    fn scroll(&mut self, [from, to]: [Point; 2], by: Point, clear: bool) {
        let mut area = self.pixels.clone();
        area.retain(|&at, _| inside(at, from, to));
        let (Some(&first), Some(&last)) = (area.keys().min(), area.keys().max()) else {
            return;
        };
        for &(x, y) in area.keys() {
            let source = (x - by.0, y - by.1);
            let nearest = (
                source.0.clamp(first.0, last.0),
                source.1.clamp(first.1, last.1),
            );
            let cleared = clear && source != nearest;
            self.plot((x, y), if cleared { BACKGROUND } else { area[&nearest] });
        }
    }

    fn put(&mut self, at: Point, [source, size]: [Point; 2], skipped: i8) {
        let (width, height) = match size {
            (0, _) | (_, 0) => self.buffer,
            (w, h) => (
                w.min(self.buffer.0 - source.0),
                h.min(self.buffer.1 - source.1),
            ),
        };
        for y in 0..height {
            for x in 0..width {
                let colour = *self.sheet.get(&(source.0 + x, source.1 + y)).unwrap_or(&0);
                if colour as i8 != skipped {
                    self.plot((at.0 + x, at.1 + y), colour);
                }
            }
        }
    }
}

/// Commands for a layer of that size, many of which reach past its edges.
fn commands((width, height): Point) -> impl Strategy<Value = Command> {
    let within = || (0..width, 0..height);
    let near = || (-6..width + 6, -6..height + 6);
    let coordinate = || prop_oneof![6 => -6..30_i64, 1 => -600..600_i64];
    let point = || prop_oneof![near(), (coordinate(), coordinate())];
    // Ends that mirror each other in a point of the layer make a long line that crosses it.
    let reach = || prop_oneof![-40..40_i64, -9000..9000_i64];
    let crossing = (within(), reach(), reach(), 0..2_i64)
        .prop_map(|((x, y), dx, dy, odd)| Command::Line((x - dx, y - dy), (x + dx + odd, y + dy)));
    // Likewise, a large circle whose rim passes through the layer.
    let grazing = (near(), -380..380_i64, -380..380_i64)
        .prop_map(|((x, y), dx, dy)| ((x + dx, y + dy), (dx * dx + dy * dy).isqrt()));
    let circle = prop_oneof![(near(), -4..20_i64), grazing];
    let shift = prop_oneof![4 => (-4..5_i64, -4..5_i64), 1 => point()];
    let part = proptest::option::of([(0..8_i64, 0..8_i64), (0..12_i64, 0..12_i64)]);
    let flag = any::<bool>;
    let corners = || (point(), point());
    let line = prop_oneof![crossing, corners().prop_map(|(a, b)| Command::Line(a, b))];
    let circle = (circle, flag()).prop_map(|((centre, radius), filled)| Command::Circle {
        centre,
        radius,
        filled,
    });
    let scroll = ([point(), point()], shift, flag())
        .prop_map(|(corners, by, clear)| Command::Scroll { corners, by, clear });
    let put =
        (near(), part, -1..3_i8).prop_map(|(at, part, skipped)| Command::Put { at, part, skipped });
    prop_oneof![
        2 => line,
        1 => corners().prop_map(|(a, b)| Command::Box(a, b)),
        1 => corners().prop_map(|(a, b)| Command::Bar(a, b)),
        2 => circle,
        1 => near().prop_map(Command::Paint),
        2 => scroll,
        1 => (within(), within()).prop_map(|(a, b)| Command::GetBlock(a, b)),
        1 => (near(), flag()).prop_map(|(at, masked)| Command::PutBlock { at, masked }),
        1 => (within(), within()).prop_map(|(a, b)| Command::Get(a, b)),
        2 => put,
    ]
}

#[test]
fn clipped_drawing_agrees_with_naive_drawing() {
    let scenes = (1..=24_i64, 1..=24_i64)
        .prop_flat_map(|size| (Just(size), vec((commands(size), 0..4_u8), 1..12)));
    check(600, scenes, |((width, height), steps)| {
        // Sparse specks make every move visible, and leave room for PAINT to flow.
        let mut listing = format!(
            "DISPLAY 2\nLAYER OPEN 0,{width},{height},0\n\
             FOR Y=0 TO 23\nFOR X=0 TO 23\nCOLOR (X*X+Y*7) MOD 16,{BACKGROUND}\n\
             IF (X*3+Y*Y) MOD 5<2 THEN PLOT X,Y\nNEXT\nNEXT\n"
        );
        let points = rectangle((0, 0), (width - 1, height - 1));
        let mut layer = NaiveLayer::default();
        for &(x, y) in &points {
            let is_speck = (x * 3 + y * y) % 5 < 2;
            let colour = if is_speck { (x * x + y * 7) % 16 } else { 0 };
            layer.pixels.insert((x, y), colour as u8);
        }
        for (command, pen) in steps {
            listing += &format!("COLOR {pen}\n{}\n", command.to_basic());
            layer.draw(command, pen);
        }
        let console = run(&listing, Duration::from_secs(1));
        prop_assert!(matches!(console.status(), Status::Ended), "{listing}");
        for (x, y) in points {
            let value = PALETTE[usize::from(layer.pixels[&(x, y)])];
            let expected = [value / 16, value / 4 % 4, value % 4].map(|part| part * 0x55);
            let actual = console.frame().pixel(x as usize, y as usize);
            prop_assert_eq!(actual, expected, "at {},{} after\n{}", x, y, listing);
        }
        Ok(())
    });
}
