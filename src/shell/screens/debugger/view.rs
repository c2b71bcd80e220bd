//! How the debugger looks.

use super::state;
use super::{Action, Back, Debugger, Forward, Pane};
use crate::basic::formula::Formula;
use crate::basic::vm::Vm;
use crate::graphics::colours::{
    BLACK, BROWN, CYAN, DARK_GREY, GREEN, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW,
};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::clock::{Micros, SECOND, format_seconds};
use crate::shell::ui::{Area, Art, Highlights, Size, View};
use crate::typography::clipped;

/// The first row of the panes, below the title, the steps and the time line.
const TOP: usize = 3;
/// The rows at the bottom: more about what is chosen, what has changed, the GOSUBs and DATA, and the message.
const FOOT_ROWS: usize = 4;
/// In a window, these rows hold the largest display, of 128 pixels.
const PICTURE_ROWS: usize = 13;

const STEPS: [(&str, Action); 6] = [
    ("←Frame", Action::Frame(Back)),
    ("←Over", Action::Over(Back)),
    ("←Step", Action::Step(Back)),
    ("Step→", Action::Step(Forward)),
    ("Over→", Action::Over(Forward)),
    ("Frame→", Action::Frame(Forward)),
];

const QUESTIONS: [(&str, Action); 3] = [
    ("Watch", Action::Watch),
    ("Last true?", Action::LastTrue),
    ("Find", Action::Find),
];

pub struct Layout {
    pub time_line: Area,
    pub code: Area,
    pub grid: Area,
    /// The picture's title is in the row above this.
    pub picture: Area,
    pub state: Area,
}

impl Layout {
    /// The picture or a grid takes the code's place while it has the keys.
    pub fn of(size: Size, pane: &Pane) -> Self {
        let side = size.columns / 3;
        let left = size.columns - side;
        let rows = size.rows.saturating_sub(TOP + FOOT_ROWS);
        let main = Area::new(0, TOP, left.saturating_sub(1), rows);
        let time_line = Area::new(1, 2, size.columns.saturating_sub(2), 1);
        let hidden = Area::new(0, TOP, 0, 0);
        if matches!(pane, Pane::Picture) {
            return Self {
                time_line,
                code: hidden,
                grid: hidden,
                picture: Area::new(1, TOP + 1, left.saturating_sub(2), rows.saturating_sub(1)),
                state: Area::new(left, TOP, side, rows),
            };
        }
        let picture = Area::new(left, TOP + 1, side, PICTURE_ROWS.min(rows / 2));
        let (code, grid) = match pane {
            Pane::Grid(_) => (hidden, main),
            _ => (main, hidden),
        };
        Self {
            time_line,
            code,
            grid,
            picture,
            state: Area::new(
                left,
                picture.bottom(),
                side,
                main.bottom().saturating_sub(picture.bottom()),
            ),
        }
    }
}

pub fn draw(debugger: &Debugger, view: &mut View) {
    let mut layout = Layout::of(view.size(), &debugger.pane);
    let failure = debugger.failure.take_rows(&mut layout.code);
    debugger.failure.draw(&mut view.page, failure);
    let vm = &debugger.shown;
    view.title(&format!(
        "Debugging {}",
        debugger.timeline.console().cartridge().name()
    ));
    let place = match (vm.is_running(), vm.is_at_stop()) {
        (false, _) => "the end".into(),
        (true, true) => format!("before line {}", vm.span().line),
        (true, false) => format!("in line {}", vm.span().line),
    };
    view.page.write_right(
        0,
        &format!("  {place}, {} s", format_seconds(debugger.timeline.now())),
        WHITE,
    );
    view.page.fill_row(1, NIGHT);
    let after_steps = view.tool_bar(0, 1, STEPS, None);
    view.tool_bar(after_steps + 2, 1, QUESTIONS, None);
    draw_time_line(debugger, view, layout.time_line);

    let has_keys = matches!(debugger.pane, Pane::Picture);
    if let Pane::Grid(grid) = &debugger.pane {
        grid.draw(view, layout.grid, [vm, &debugger.earlier]);
    } else if !has_keys {
        let (ink, paper) = if vm.is_at_stop() {
            (BLACK, YELLOW)
        } else {
            (WHITE, BROWN)
        };
        let highlights = Highlights {
            spans: vec![(vm.span().bytes(), ink, paper)],
            search: debugger
                .finder
                .as_ref()
                .map(|finder| finder.search())
                .unwrap_or_default(),
            ..Highlights::default()
        };
        debugger
            .code_pane(layout.code)
            .draw(&mut view.page, &highlights);
    }

    let title = Area::new(layout.picture.left, TOP, layout.picture.size.columns, 1);
    let after_key = view.page.write(title.left, TOP, "P ", YELLOW);
    view.page.write(
        after_key,
        TOP,
        &debugger.picture.title(has_keys),
        LIGHT_GREY,
    );
    view.button(title, Action::NextPicture);
    debugger
        .picture
        .draw(view, layout.picture, &vm.world.machine, has_keys);
    debugger.state.draw(
        view,
        layout.state,
        [vm, &debugger.earlier],
        matches!(debugger.pane, Pane::State),
    );
    match &debugger.finder {
        Some(finder) => finder.draw(view, view.size().rows.saturating_sub(FOOT_ROWS)),
        None => draw_foot(debugger, view),
    }
}

/// A track with a tick for each second and a knob at the present. A terminal spells it out.
fn draw_time_line(debugger: &Debugger, view: &mut View, area: Area) {
    let range = debugger.timeline.time_range();
    let share =
        |time: Micros| (time - range.start) as f64 / (range.end - range.start).max(1) as f64;
    let now = share(debugger.timeline.now());
    if !view.has_pixels {
        let played = (now * area.size.columns.saturating_sub(1) as f64) as usize;
        view.page.write(
            area.left,
            area.top,
            &"=".repeat(area.size.columns),
            DARK_GREY,
        );
        let knob = view
            .page
            .write(area.left, area.top, &"=".repeat(played), GREEN);
        return view.page.fill(knob..knob + 1, area.top, YELLOW);
    }
    let width = area.in_pixels().width();
    let x_at = |share: f64| (share * (width - 1) as f64) as i64;
    let bar = |left, top, width, height| Rect::at(Point::new(left, top), width, height);
    let mut pixels = Bitmap::new(width as usize, CELL.y as usize);
    pixels.fill(bar(0, 3, width, 4), DARK_GREY);
    pixels.fill(bar(0, 3, x_at(now), 4), GREEN);
    // Ticks are seconds, or in a long run tens or hundreds of them.
    let mut tick = SECOND;
    while (range.end - range.start) / tick > 60 {
        tick *= 10;
    }
    for count in range.start.div_ceil(tick)..=range.end / tick {
        pixels.fill(bar(x_at(share(count * tick)), 7, 1, 2), LIGHT_GREY);
    }
    for input in debugger
        .timeline
        .past_inputs()
        .iter()
        .filter(|input| input.time >= range.start)
    {
        pixels.fill(bar(x_at(share(input.time)), 1, 1, 2), CYAN);
    }
    let knob = x_at(now).min(width - 3).max(2);
    pixels.fill(bar(knob - 2, 1, 5, 8), YELLOW);
    pixels.fill(bar(knob - 1, 0, 3, 10), YELLOW);
    view.art.push((area, Art::Bitmap(pixels)));
}

fn draw_foot(debugger: &Debugger, view: &mut View) {
    let vm = &debugger.shown;
    let Size { columns, rows } = view.size();

    let message = if debugger.pending.is_some() {
        "Searching… Esc stops."
    } else {
        &debugger.message
    };
    let lines = [
        (about_chosen(debugger), WHITE),
        (changes(debugger), ORANGE),
        (gosubs_and_data(vm), CYAN),
        (message.into(), YELLOW),
    ];
    for (row, (text, ink)) in (rows.saturating_sub(FOOT_ROWS)..).zip(lines) {
        view.page.fill_row(row, NIGHT);
        view.page
            .write(1, row, &clipped(&text, columns.saturating_sub(2)), ink);
    }
}

/// The chosen row in full, or the condition of the chosen line's breakpoint.
fn about_chosen(debugger: &Debugger) -> String {
    let vm = &debugger.shown;
    let line = debugger.code.cursor_line() as u32 + 1;
    if let (Pane::State, Some(row)) = (&debugger.pane, debugger.state.chosen()) {
        return debugger.state.describe(row, vm);
    }
    let Some(Some(condition)) = debugger.code.breakpoints().remove(&line) else {
        return "S, O and F step on. With Shift they step back.".into();
    };
    crate::diagnostic::printable(&match Formula::condition(&condition, vm.program()) {
        Ok(_) => format!("Line {line} stops if {condition}"),
        Err(error) => format!("Line {line} always stops: {error}"),
    })
}

/// Lists what the last move has changed, until that is more than a row can hold.
fn changes(debugger: &Debugger) -> String {
    let changes = debugger.state.changes(&debugger.shown, &debugger.earlier);
    match Vec::from_iter(changes.take(60)).join(" ") {
        list if list.is_empty() => list,
        list => format!("Changed: {list}"),
    }
}

fn gosubs_and_data(vm: &Vm) -> String {
    let lines: Vec<String> = vm.gosubs().take(6).map(|line| line.to_string()).collect();
    let gosubs = (!lines.is_empty()).then(|| format!("GOSUB from {}", lines.join(", ")));
    let datum = state::describe_datum(vm);
    Vec::from_iter(gosubs.into_iter().chain(datum)).join(". ")
}
