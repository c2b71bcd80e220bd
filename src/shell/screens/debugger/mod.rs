//! The debugger. It moves about in its own copy of the run, so it cannot disturb the game.

mod failure;
mod picture;
mod questions;
mod state;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use crate::basic::vm::Vm;
use crate::cartridge::analysis;
use crate::machine::bitmap::Point;
use crate::machine::clock::{Micros, SECOND};
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, function, key, letter};
use crate::shell::screen::{CloseResult, Context, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::screens::manual::{Manual, Paragraph};
use crate::shell::ui::code_pane::Hit;
use crate::shell::ui::{Area, Buffer, CodePane, View, cell_at};
use crate::timeline::search::Direction::{self, Back, Forward};
use crate::timeline::search::{Goal, Outcome, RunPosition, Search};
use crate::timeline::{Breakpoints, Timeline};
use failure::Failure;
use picture::PicturePane;
use state::StatePane;
use view::Layout;

/// How many keys can wait for a search to end.
const MOST_QUEUED_KEYS: usize = 32;

/// The debugger's result: where it was left, and what the game should do next.
pub struct DebuggerExit {
    pub action: ExitAction,
    /// The moment of the run that was shown.
    pub position: RunPosition,
    /// The index of the chosen line.
    pub line: usize,
    pub breakpoints: Breakpoints,
}

/// Asks the game, which knows where its program is, to save this run as a playtest.
pub struct SaveTest(pub Timeline);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitAction {
    /// Back to the game, where it was stopped.
    Return,
    PlayFromHere,
    Edit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step(Direction),
    Over(Direction),
    Frame(Direction),
    ToBreakpoint(Direction),
    Second(Direction),
    ToEnd(Direction),
    Breakpoint,
    NextPane,
    Ask,
    Find,
    NextPicture,
    SaveTest,
    Manual,
    Leave(ExitAction),
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('s'), key(Stroke::Right)], Action::Step(Forward), "Step", "one statement on"),
    bind(&[letter('s').shift(), key(Stroke::Left)], Action::Step(Back), "Step back", "one statement back"),
    bind(&[letter('o')], Action::Over(Forward), "Over", "on, over any GOSUB"),
    bind(&[letter('o').shift()], Action::Over(Back), "Back over", "back, over any GOSUB"),
    bind(&[letter('f')], Action::Frame(Forward), "Frame", "on to the next frame"),
    bind(&[letter('f').shift()], Action::Frame(Back), "Frame back", "back to the start of a frame"),
    bind(&[letter('n')], Action::ToBreakpoint(Forward), "Next breakpoint", "on to a breakpoint"),
    bind(&[letter('n').shift()], Action::ToBreakpoint(Back), "Last breakpoint", "back to a breakpoint"),
    bind(&[letter('t')], Action::Second(Forward), "A second on", "a second on"),
    bind(&[letter('t').shift()], Action::Second(Back), "A second back", "a second back"),
    bind(&[key(Stroke::Home)], Action::ToEnd(Back), "To the start", "to the start of the run"),
    bind(&[key(Stroke::End)], Action::ToEnd(Forward), "To the end", "to the end of the run"),
    bind(&[letter('b'), function(7)], Action::Breakpoint, "Breakpoint", "set or clear a breakpoint"),
    bind(&[key(Stroke::Tab)], Action::NextPane, "Pane", "code, state and picture in turn"),
    bind(&[key(Stroke::Enter)], Action::Ask, "Ask", "where was it changed? what drew it?"),
    bind(&[letter('v')], Action::Find, "Variable", "find a variable by its name"),
    bind(&[letter('p')], Action::NextPicture, "Picture", "screen, drawing, layers and sprites in turn"),
    bind(&[letter('r')], Action::SaveTest, "Save as a test", "save the whole run as a playtest"),
    bind(&[function(5)], Action::Leave(ExitAction::PlayFromHere), "Play on", "play on from this moment"),
    bind(&[function(2)], Action::Leave(ExitAction::Edit), "Edit", "edit this line; F6 there replays to here"),
    bind(&[key(Stroke::Escape), function(6)], Action::Leave(ExitAction::Return), "Leave", "back to the game, as it was"),
    bind(&[function(1)], Action::Manual, "Help", ""),
]);

/// The part of the debugger that has the keys.
#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Code,
    State,
    Picture,
}

/// A search that is under way, and the messages for its two outcomes.
struct PendingSearch {
    search: Search,
    found: String,
    not_found: String,
}

/// The result of the prompt for a variable: the start of its name.
struct FindVariable(String);

pub struct Debugger {
    timeline: Timeline,
    /// The machine that is shown, which stands still during a search.
    shown: Vm,
    /// The machine before the last move, to mark what has changed.
    earlier: Vm,
    pending: Option<PendingSearch>,
    /// Keys that came during a search, and wait for its end.
    queued_keys: VecDeque<Event>,
    message: String,
    failure: Failure,
    pane: Pane,
    /// The listing with its breakpoints. The cursor is on the chosen line.
    code: Buffer,
    state: StatePane,
    picture: PicturePane,
    is_dragging_time: bool,
    exit: Option<ExitAction>,
}

impl Debugger {
    /// The run must be between two microseconds, or stopped at a breakpoint.
    pub fn new(run: &Timeline, breakpoints: &Breakpoints) -> Self {
        let vm = run.console().vm();
        let mut debugger = Self {
            timeline: run.silent_copy(),
            shown: vm.clone(),
            earlier: vm.clone(),
            pending: None,
            queued_keys: VecDeque::new(),
            message: String::new(),
            failure: Failure::default(),
            pane: Pane::Code,
            code: Buffer::new(run.console().cartridge().text()),
            state: StatePane::default(),
            picture: PicturePane::default(),
            is_dragging_time: false,
            exit: None,
        };
        debugger.code.set_breakpoints(breakpoints);
        debugger.choose_statement();
        if let Some(error) = run.console().error() {
            let message = format!("This statement fails: {}", error.message());
            debugger.search(Goal::Statement, Back, &message, error.message());
        } else if run.now() == 0 && run.is_between_microseconds() {
            debugger.search(Goal::Statement, Forward, "", "");
        }
        debugger
    }

    /// Keeps a text in view that says what has failed.
    pub fn showing(mut self, failure: &str) -> Self {
        self.failure = Failure(failure.into());
        self
    }

    fn search(&mut self, goal: Goal, direction: Direction, found: &str, not_found: &str) {
        self.pending = Some(PendingSearch {
            search: Search::new(goal, direction, &self.timeline),
            found: found.into(),
            not_found: not_found.into(),
        });
    }

    fn step(&mut self, goal: Goal, direction: Direction) {
        let not_found = match direction {
            Forward => "The run goes no further: it has ended, or waits for the player.",
            Back => "There is none before this.",
        };
        self.search(goal, direction, "", not_found);
    }

    fn go_to(&mut self, position: RunPosition) {
        self.pending = Some(PendingSearch {
            search: Search::to(position, &self.timeline),
            found: String::new(),
            not_found: String::new(),
        });
    }

    fn go_to_time(&mut self, time: Micros) {
        let extent = self.timeline.time_range();
        self.go_to(RunPosition::at(time.clamp(extent.start, extent.end)));
    }

    fn act(&mut self, action: Action) -> Next {
        let now = self.timeline.now();
        match action {
            Action::Step(direction) => self.step(Goal::Statement, direction),
            Action::Over(direction) => {
                let depth = self.shown.gosubs().len();
                self.step(Goal::MaxDepth(depth), direction);
            }
            Action::Frame(direction) => self.step(Goal::Frame, direction),
            Action::ToBreakpoint(_) if self.code.breakpoints().is_empty() => {
                self.message = "B sets a breakpoint on the chosen line.".into()
            }
            Action::ToBreakpoint(direction) => {
                self.step(Goal::Lines(self.code.breakpoints()), direction)
            }
            Action::Second(Forward) => self.go_to_time(now.saturating_add(SECOND)),
            Action::Second(Back) => self.go_to_time(now.saturating_sub(SECOND)),
            Action::ToEnd(Forward) => self.go_to_time(Micros::MAX),
            Action::ToEnd(Back) => self.go_to_time(0),
            Action::Breakpoint => self.toggle_breakpoint(),
            Action::NextPane => {
                self.pane = match self.pane {
                    Pane::Code => Pane::State,
                    Pane::State => Pane::Picture,
                    Pane::Picture => Pane::Code,
                }
            }
            Action::Ask => match self.pane {
                Pane::Code => self.toggle_breakpoint(),
                Pane::State => self.ask_about_row(),
                Pane::Picture => self.ask_about_pixel(),
            },
            Action::Find => {
                return Next::open(Prompt::new("Variable", "", |name, _| {
                    Ok(FindVariable(name.into()))
                }));
            }
            Action::NextPicture => self.picture.show_next_part(&self.shown.world.machine),
            Action::SaveTest => return Next::Pass(Event::of(SaveTest(self.timeline.clone()))),
            Action::Manual => {
                let keys = Paragraph::keys(KEYS.help()).collect();
                let chapters = self
                    .failure
                    .chapter()
                    .into_iter()
                    .chain([("Its keys", keys)]);
                return Next::open(Manual::new("The debugger", chapters.collect()));
            }
            Action::Leave(exit) => {
                self.exit = Some(exit);
                return Next::Close;
            }
        }
        Next::Stay
    }

    fn toggle_breakpoint(&mut self) {
        self.code.toggle_breakpoint(self.code.cursor_line());
    }

    /// Puts the cursor on the statement that runs next.
    fn choose_statement(&mut self) {
        let start = self
            .code
            .text()
            .floor_char_boundary(self.shown.span().bytes().start);
        self.code.move_to(start, false);
    }

    fn choose_line(&mut self, line: usize) {
        self.code.move_to(self.code.position(line, 0), false);
    }

    fn code_pane(&self, area: Area) -> CodePane<'_> {
        let mut pane = CodePane {
            buffer: &self.code,
            notes: None,
            area,
            top: 0,
            unfolded: None,
        };
        pane.top = pane.top_around_cursor();
        pane
    }

    /// Chooses the line, and asks about any variable whose name is at `position`.
    fn click_code(&mut self, position: usize) {
        self.code.move_to(position, false);
        let line = self.code.line_range(self.code.cursor_line());
        let mut names = analysis::names_in(&self.code.text()[line.clone()]);
        let clicked = names.find(|(bytes, _)| bytes.contains(&(position - line.start)));
        drop(names);
        if let Some((_, name)) = clicked
            && !self.shown.program().named(&name).is_empty()
            && self.find(&name)
        {
            self.ask_about_row();
        }
    }

    fn click(&mut self, point: Point, layout: &Layout, has_pixels: bool) {
        let (column, row) = cell_at(point);
        if layout.picture.in_pixels().contains(point) {
            if self
                .picture
                .point_at(point, layout.picture, &self.shown.world.machine, has_pixels)
            {
                self.ask_about_pixel();
            }
        } else if layout.code.in_pixels().contains(point) {
            self.pane = Pane::Code;
            match self.code_pane(layout.code).hit(column, row) {
                Some(Hit::LineNumber(line)) => self.code.toggle_breakpoint(line),
                Some(Hit::Text(position)) => self.click_code(position),
                Some(Hit::ScrollBar) => {
                    self.choose_line(self.code_pane(layout.code).top_at_scroll_bar(row))
                }
                None => {}
            }
        }
    }

    fn drag_to(&mut self, point: Point, layout: &Layout) {
        let bar = layout.time_line.in_pixels();
        let share = (point.x - bar.left).max(0) as f64 / (bar.width() - 1).max(1) as f64;
        let extent = self.timeline.time_range();
        let offset = share * (extent.end - extent.start) as f64;
        self.go_to_time(extent.start.saturating_add(offset as Micros));
    }

    /// Moves the cursor of the pane that has the keys. Returns false if the event is not for that.
    fn move_cursor(&mut self, event: &Event, layout: &Layout) -> bool {
        let page = layout.code.size.rows as isize / 2;
        // The other keys of a list, such as Home and ←, move through time here.
        let lines = match event {
            Event::Pointer(Pointer::Scroll(rows)) => Some(*rows as isize),
            Event::Press(Press {
                stroke: Stroke::Up, ..
            }) => Some(-1),
            Event::Press(Press {
                stroke: Stroke::Down,
                ..
            }) => Some(1),
            Event::Press(Press {
                stroke: Stroke::PageUp,
                ..
            }) => Some(-page),
            Event::Press(Press {
                stroke: Stroke::PageDown,
                ..
            }) => Some(page),
            _ => None,
        };
        match (self.pane, lines) {
            (Pane::Picture, _) => return self.picture.handle(event, &self.shown.world.machine),
            (_, None) => return false,
            (Pane::Code, Some(lines)) => {
                self.choose_line(self.code.cursor_line().saturating_add_signed(lines))
            }
            (Pane::State, Some(_)) => _ = self.state.handle(event, layout.state, &self.shown),
        }
        true
    }

    fn finish_search(&mut self, outcome: Outcome) {
        let Some(pending) = self.pending.take() else {
            return;
        };
        let console = self.timeline.console();
        self.message = match (outcome, console.error()) {
            (Outcome::Found, _) => pending.found,
            (Outcome::NotFound, Some(error)) => format!("The run has failed: {}", error.message()),
            (Outcome::NotFound, None) => pending.not_found,
        };
        self.earlier = std::mem::replace(&mut self.shown, console.vm().clone());
        self.choose_statement();
        if self.pane == Pane::Picture && outcome == Outcome::Found && !self.message.is_empty() {
            self.pane = Pane::Code;
        }
    }
}

impl Screen for Debugger {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let mut layout = Layout::of(context.page_size, self.pane);
        self.failure.take_rows(&mut layout.code);
        match *event {
            Event::Pointer(Pointer::Down(point))
                if layout.time_line.in_pixels().contains(point) =>
            {
                self.is_dragging_time = true;
                self.drag_to(point, &layout);
            }
            Event::Pointer(Pointer::Move(point)) if self.is_dragging_time => {
                self.drag_to(point, &layout)
            }
            Event::Pointer(Pointer::Up) | Event::FocusLost => self.is_dragging_time = false,
            Event::Press(_) | Event::Message(_) if let Some(pending) = &self.pending => {
                if matches!(event, Event::Press(press) if press.stroke == Stroke::Escape) {
                    self.queued_keys.clear();
                    self.go_to(pending.search.started_at);
                } else if self.queued_keys.len() < MOST_QUEUED_KEYS && !event.is_repeat() {
                    self.queued_keys.push_back(event.clone());
                }
            }
            _ if self.pending.is_some() || self.move_cursor(event, &layout) => {}
            _ if let Some(action) = KEYS.action(event) => return self.act(action),
            _ if let Some(FindVariable(name)) = event.message() => _ = self.find(name),
            Event::Message(_) if self.state.handle(event, layout.state, &self.shown) => {
                self.pane = Pane::State;
                self.ask_about_row();
            }
            Event::Pointer(Pointer::Down(point)) => {
                self.click(point, &layout, context.surface.has_pixels())
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let ask = match self.pane {
            Pane::Code => KEYS.hint(Action::Breakpoint),
            Pane::State => KEYS.hint(Action::Ask).saying("Changed where?"),
            Pane::Picture => KEYS.hint(Action::Ask).saying("Drawn where?"),
        };
        let leaving = [
            ExitAction::PlayFromHere,
            ExitAction::Edit,
            ExitAction::Return,
        ]
        .map(Action::Leave);
        [vec![KEYS.hint(Action::NextPane), ask], KEYS.hints(&leaving)].concat()
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn advance(&mut self, _: Duration, has_time: HasTime, context: &mut Context) -> Next {
        while has_time() {
            if let Some(pending) = &mut self.pending {
                // Asking for the time costs more than a statement does.
                let outcome = (0..16).find_map(|_| pending.search.work(&mut self.timeline));
                if let Some(outcome) = outcome {
                    self.finish_search(outcome);
                }
            } else if let Some(event) = self.queued_keys.pop_front() {
                return self.handle(&event, context);
            } else {
                break;
            }
        }
        Next::Stay
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        let exit = |action| DebuggerExit {
            action,
            position: RunPosition::of(&self.timeline),
            line: self.code.cursor_line(),
            breakpoints: self.code.breakpoints(),
        };
        Ok(self.exit.map(exit).map(Event::of))
    }

    fn next_wake(&mut self) -> Duration {
        if self.pending.is_some() || !self.queued_keys.is_empty() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }
}
