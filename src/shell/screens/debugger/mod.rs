//! The debugger. It moves about in its own copy of the run, so it cannot disturb the game.

mod listing;
mod picture;
mod questions;
mod state;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use crate::basic::vm::Vm;
use crate::machine::bitmap::Point;
use crate::machine::clock::{Micros, SECOND};
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::screens::manual::{Manual, Paragraph};
use crate::shell::ui::{View, cell_at};
use crate::timeline::search::Direction::{self, Back, Forward};
use crate::timeline::search::{Goal, Outcome, RunPosition, Search};
use crate::timeline::{Breakpoints, Timeline};
use listing::Listing;
use picture::Picture;
use state::State;
use view::Layout;

/// Of the keys that come during a search.
const MOST_WAITING: usize = 32;

/// How the debugger was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    pub wish: Wish,
    pub mark: RunPosition,
    pub line: u32,
    pub breakpoints: Breakpoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// To the game, where it was stopped.
    Return,
    PlayFromHere,
    Edit,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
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
    Manual,
    Leave(Wish),
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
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
    bind(&[function(5)], Action::Leave(Wish::PlayFromHere), "Play on", "play on from this moment"),
    bind(&[function(2)], Action::Leave(Wish::Edit), "Edit", "edit this line; F6 there replays to here"),
    bind(&[key(Stroke::Escape), function(6)], Action::Leave(Wish::Return), "Leave", "back to the game, as it was"),
    bind(&[function(1)], Action::Manual, "Help", ""),
]);

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Code,
    State,
    Picture,
}

/// A search, and what to say when it is over.
struct Errand {
    search: Search,
    found: String,
    not_found: String,
}

pub struct Debugger {
    timeline: Timeline,
    breakpoints: Breakpoints,
    /// The machine that is shown, which stands still during a search.
    shown: Vm,
    /// The one that was shown before the last move.
    earlier: Vm,
    errand: Option<Errand>,
    /// Keys that came during a search, and wait for its end.
    waiting: VecDeque<Event>,
    message: String,
    pane: Pane,
    listing: Listing,
    state: State,
    picture: Picture,
    is_dragging: bool,
}

impl Debugger {
    /// The run must be settled, or at a breakpoint.
    pub fn new(run: &Timeline, breakpoints: &Breakpoints) -> Self {
        let vm = run.console().vm();
        let mut debugger = Self {
            timeline: run.silent_copy(),
            breakpoints: breakpoints.clone(),
            shown: vm.clone(),
            earlier: vm.clone(),
            errand: None,
            waiting: VecDeque::new(),
            message: String::new(),
            pane: Pane::Code,
            listing: Listing::new(run.console().cartridge()),
            state: State::default(),
            picture: Picture::default(),
            is_dragging: false,
        };
        debugger.listing.line = vm.span().line;
        if let Some(error) = run.console().error() {
            let message = format!("This statement fails: {}", error.message());
            debugger.search(Goal::Statement, Back, &message, error.message());
        } else if run.now() == 0 && run.is_between_microseconds() {
            debugger.search(Goal::Statement, Forward, "", "");
        }
        debugger
    }

    fn search(&mut self, goal: Goal, direction: Direction, found: &str, not_found: &str) {
        self.errand = Some(Errand {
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

    fn go_to(&mut self, mark: RunPosition) {
        self.errand = Some(Errand {
            search: Search::to(mark, &self.timeline),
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
            Action::ToBreakpoint(_) if self.breakpoints.is_empty() => {
                self.message = "B sets a breakpoint on the chosen line.".into()
            }
            Action::ToBreakpoint(direction) => {
                self.step(Goal::Lines(self.breakpoints.clone()), direction)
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
            Action::Find => return Next::open(Prompt::for_text("Variable", "")),
            Action::NextPicture => self.picture.turn(&self.shown.world.machine),
            Action::Manual => {
                let keys = Paragraph::keys(KEYS.help()).collect();
                return Next::open(Manual::new("The debugger", vec![("Its keys", keys)]));
            }
            Action::Leave(wish) => {
                return Next::Answer(Event::Debugged(Parting {
                    wish,
                    mark: RunPosition::of(&self.timeline),
                    line: self.listing.line,
                    breakpoints: self.breakpoints.clone(),
                }));
            }
        }
        Next::Stay
    }

    fn toggle_breakpoint(&mut self) {
        if !self.breakpoints.remove(&self.listing.line) {
            self.breakpoints.insert(self.listing.line);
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
        } else if layout.state.in_pixels().contains(point) {
            self.pane = Pane::State;
            if self
                .state
                .choose_row(row - layout.state.top, layout.state, &self.shown)
            {
                self.ask_about_row();
            }
        } else if layout.code.in_pixels().contains(point) {
            self.pane = Pane::Code;
            match self.listing.click(column, row, layout.code, &self.shown) {
                listing::Click::Number => self.toggle_breakpoint(),
                listing::Click::Name(name) => self.find(&name, true),
                listing::Click::Elsewhere => {}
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

    /// Moves the cursor of the pane that has the keys. Says whether the event was for that.
    fn move_cursor(&mut self, event: &Event, layout: &Layout) -> bool {
        let is_for_a_list = match event {
            Event::Press(press) => matches!(
                press.stroke,
                Stroke::Up | Stroke::Down | Stroke::PageUp | Stroke::PageDown
            ),
            _ => true,
        };
        match self.pane {
            Pane::Picture => self.picture.handle(event, &self.shown.world.machine),
            Pane::Code => is_for_a_list && self.listing.handle(event, layout.code),
            Pane::State => is_for_a_list && self.state.handle(event, layout.state, &self.shown),
        }
    }

    fn finish_errand(&mut self, outcome: Outcome) {
        let Some(errand) = self.errand.take() else {
            return;
        };
        let console = self.timeline.console();
        self.message = match (outcome, console.error()) {
            (Outcome::Found, _) => errand.found,
            (Outcome::NotFound, Some(error)) => format!("The run has failed: {}", error.message()),
            (Outcome::NotFound, None) => errand.not_found,
        };
        self.earlier = std::mem::replace(&mut self.shown, console.vm().clone());
        self.listing.line = self.shown.span().line;
        if self.pane == Pane::Picture && outcome == Outcome::Found && !self.message.is_empty() {
            self.pane = Pane::Code;
        }
    }
}

impl Screen for Debugger {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let layout = Layout::of(context.size, self.pane);
        match *event {
            Event::Pointer(Pointer::Down(point))
                if layout.time_line.in_pixels().contains(point) =>
            {
                self.is_dragging = true;
                self.drag_to(point, &layout);
            }
            Event::Pointer(Pointer::Move(point)) if self.is_dragging => {
                self.drag_to(point, &layout)
            }
            Event::Pointer(Pointer::Up) | Event::FocusLost => self.is_dragging = false,
            Event::Press(press) if let Some(errand) = &self.errand => {
                if press.stroke == Stroke::Escape {
                    self.waiting.clear();
                    self.go_to(errand.search.started_at);
                } else if self.waiting.len() < MOST_WAITING && !press.is_repeat {
                    self.waiting.push_back(event.clone());
                }
            }
            _ if self.errand.is_some() || self.move_cursor(event, &layout) => {}
            Event::Press(press) if let Some(action) = KEYS.action(press) => {
                return self.act(action);
            }
            Event::Pointer(Pointer::Down(point)) => {
                self.click(point, &layout, context.surface.has_pixels())
            }
            Event::Entered(ref name) => self.find(name.trim(), false),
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
        let leaving = [Wish::PlayFromHere, Wish::Edit, Wish::Return].map(Action::Leave);
        [vec![KEYS.hint(Action::NextPane), ask], KEYS.hints(&leaving)].concat()
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn advance(&mut self, _: Duration, has_time: HasTime, context: &mut Context) -> Next {
        while has_time() {
            if let Some(errand) = &mut self.errand {
                // Asking for the time costs more than a statement does.
                let outcome = (0..16).find_map(|_| errand.search.work(&mut self.timeline));
                if let Some(outcome) = outcome {
                    self.finish_errand(outcome);
                }
            } else if let Some(event) = self.waiting.pop_front() {
                return self.handle(&event, context);
            } else {
                break;
            }
        }
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.errand.is_some() || !self.waiting.is_empty() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }
}
