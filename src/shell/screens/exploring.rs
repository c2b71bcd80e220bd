//! Watches the explorer play the editor's program, and opens what it finds in the debugger.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use crate::console::Console;
use crate::explore::{Explorer, Finding, Subject};
use crate::graphics::colours::{LIGHT_GREY, NIGHT, ORANGE, WHITE};
use crate::playtest::script::{Script, Source};
use crate::session::Launch;
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter};
use crate::shell::screen::{CloseResult, Context, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::play::{GameResult, Play, Starter};
use crate::shell::ui::{
    Area, Art, Buffer, CodePane, Highlights, List, ListEvent, ListRow, Size, View,
};
use crate::store::Loaded;
use crate::typography::{clipped, wrap};

const ARCHIVE_BYTES: usize = 64 << 20;
/// The rows for the findings, and below them for the selected one's input.
const LIST_ROWS: usize = 3;
const INPUT_ROWS: usize = 2;
/// The picture changes no faster than this, so that it does not flash.
const PICTURE_TIME: Duration = Duration::from_millis(400);
/// How long one try may keep the keys waiting.
const LONGEST_PAUSE: Duration = Duration::from_millis(600);
const PAGE: isize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    StopOrGo,
    Debug,
    NextMissed,
    Scroll(isize),
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Debug, "Debug", "open the selected fault in the debugger"),
    bind(&[letter(' ')], Action::StopOrGo, "Stop or go on", "stop, or go on"),
    bind(&[key(Stroke::Tab)], Action::NextMissed, "Not run", "the next line that has not run"),
    bind(&[key(Stroke::PageDown)], Action::Scroll(PAGE), "Read on", "scroll the program down"),
    bind(&[key(Stroke::PageUp)], Action::Scroll(-PAGE), "Read back", "scroll it up"),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", "back to the editor"),
]);

pub struct Exploring {
    loaded: Loaded,
    explorer: Explorer,
    code: Buffer,
    list: List,
    is_stopped: bool,
    since_picture: Duration,
    /// How many slices a try may run past the time for a redraw. It follows how long they take.
    overtime: u32,
    was_cut_short: bool,
    /// The debugger's result, which is for the editor.
    result: Option<Event>,
}

impl Exploring {
    pub fn new(loaded: Loaded, subject: Subject) -> Self {
        Self {
            explorer: Explorer::new(subject, 0, ARCHIVE_BYTES),
            code: Buffer::new(loaded.cartridge.text()),
            loaded,
            list: List::default(),
            is_stopped: false,
            since_picture: PICTURE_TIME,
            overtime: 16,
            was_cut_short: false,
            result: None,
        }
    }

    fn selected(&self) -> Option<&Finding> {
        self.explorer.findings.get(self.list.selected)
    }

    /// Lines count from 1.
    fn show_line(&mut self, line: u32) {
        self.code.move_to(
            self.code.position(line.saturating_sub(1) as usize, 0),
            false,
        );
    }

    fn show_selected(&mut self) {
        if let Some(finding) = self.selected() {
            self.show_line(finding.line);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let line = self.code.cursor_line() as u32 + 1;
        match action {
            Action::StopOrGo => self.is_stopped = !self.is_stopped,
            Action::Debug => return self.debug(context),
            Action::Scroll(rows) => self.show_line(line.saturating_add_signed(rows as i32)),
            Action::NextMissed => {
                let missed = &self.explorer.subject.lines - &self.explorer.reached;
                match missed.range(line + 1..).chain(&missed).next() {
                    Some(&next) => self.show_line(next),
                    None => context.notify("Every line has run."),
                }
            }
            Action::Close => return Next::Close,
        }
        Next::Stay
    }

    fn debug(&self, context: &mut Context) -> Next {
        let Some(finding) = self.selected() else {
            context.notify("No fault has been found yet.");
            return Next::Stay;
        };
        // The launch brings the program, so the name that the playtest loads does not matter.
        let playtest = finding.playtest(&self.explorer.subject, &Source::Load("program".into()));
        let script = match Script::parse(Path::new("fault.play"), playtest) {
            Ok(script) => script,
            Err(error) => {
                context.notify(error);
                return Next::Stay;
            }
        };
        let case = script.cases[0].clone();
        let message = format!("Line {finding}\nFound {}", finding.route.in_words());
        let launch = Launch::debugging(
            self.loaded.clone(),
            script,
            case,
            Some(message),
            &context.data,
        );
        let play = Play::start(launch, Starter::Editor, context);
        context.open(play)
    }

    fn draw_findings(&self, view: &mut View, top: usize) {
        let columns = view.size().columns;
        let findings = &self.explorer.findings;
        view.page.fill_row(top, NIGHT);
        view.page.write(
            1,
            top,
            &format!("Faults found: {}. Green lines have run.", findings.len()),
            WHITE,
        );
        let area = Area::new(0, top + 1, columns, LIST_ROWS);
        self.list.draw(view, area, findings.len(), |index| {
            ListRow::new(format!("Line {}", findings[index]), "", ORANGE)
        });
        let words = match self.selected() {
            Some(finding) => format!("Found {}", finding.route.in_words()),
            None if self.is_stopped => "It has found nothing so far, but there may still be a fault.".into(),
            None => "The console is playing your game in many ways. If it finds nothing, there may still be a fault.".into(),
        };
        for (row, text) in (area.bottom()..)
            .zip(wrap(&words, columns.saturating_sub(2)))
            .take(INPUT_ROWS)
        {
            view.page.write(1, row, &text, LIGHT_GREY);
        }
    }
}

impl Screen for Exploring {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if let Some(action) = KEYS.action(event) {
            return self.act(action, context);
        }
        if let Event::Pointer(Pointer::Scroll(rows)) = event {
            return self.act(Action::Scroll(3 * rows.signum() as isize), context);
        }
        if let Some(result) = event.message::<GameResult>() {
            self.result = Some(event.clone());
            return if result.line.is_some() {
                Next::Close
            } else {
                Next::Stay
            };
        }
        match self
            .list
            .handle(event, self.explorer.findings.len(), LIST_ROWS)
        {
            Some(ListEvent::Chosen) => return self.debug(context),
            Some(ListEvent::Moved) => self.show_selected(),
            None => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let Size { columns, rows } = view.size();
        let verb = if self.is_stopped {
            "Stopped exploring"
        } else {
            "Exploring"
        };
        view.title(&clipped(
            &format!("{verb} {}", self.loaded.cartridge.name()),
            columns / 2,
        ));
        view.page.write_right(
            0,
            &format!(
                "  {} tries, {}% of lines",
                self.explorer.tries,
                self.explorer.percent_reached()
            ),
            WHITE,
        );
        let (side, height) = (columns / 3, rows.saturating_sub(2 + LIST_ROWS + INPUT_ROWS));
        let mut pane = CodePane {
            buffer: &self.code,
            notes: None,
            area: Area::new(0, 1, (columns - side).saturating_sub(1), height),
            top: 0,
            unfolded: Some(self.code.cursor_line()),
        };
        pane.top = pane.top_around_cursor();
        pane.draw(
            &mut view.page,
            &Highlights {
                reached: Some(&self.explorer.reached),
                ..Highlights::default()
            },
        );
        if let Some(frame) = &self.explorer.frame {
            view.art.push((
                Area::new(columns - side, 1, side, height),
                Art::Picture(frame),
            ));
        }
        self.draw_findings(view, height + 1);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.hints(&[
            Action::Debug,
            Action::StopOrGo,
            Action::NextMissed,
            Action::Close,
        ])
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, _: &mut Context) -> Next {
        if self.is_stopped {
            return Next::Stay;
        }
        if elapsed > LONGEST_PAUSE {
            self.overtime = (self.overtime / 2).max(1);
        } else if std::mem::take(&mut self.was_cut_short) && elapsed < LONGEST_PAUSE / 2 {
            self.overtime = self.overtime.saturating_mul(2);
        }
        self.since_picture += elapsed;
        let (late_slices, overtime) = (Cell::new(0), self.overtime);
        let should_stop = |_: &Console| {
            late_slices.set(late_slices.get() + u32::from(!has_time()));
            late_slices.get() > overtime
        };
        let had_findings = !self.explorer.findings.is_empty();
        while has_time() {
            if !self.explorer.shrink(&should_stop) {
                self.explorer.is_watched = self.since_picture >= PICTURE_TIME;
                if self.explorer.is_watched {
                    self.since_picture = Duration::ZERO;
                }
                let plan = self.explorer.plan();
                self.explorer
                    .absorb(self.explorer.attempt(plan, &should_stop));
            }
        }
        self.was_cut_short = late_slices.get() > overtime;
        if !had_findings {
            self.show_selected();
        }
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.is_stopped {
            IDLE_WAKE
        } else {
            Duration::ZERO
        }
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }
}
