//! The debugger. It moves about in its own copy of the run, so it cannot disturb the game.

pub mod commands;
mod failure;
mod grid;
mod input;
mod picture;
mod prompts;
mod questions;
mod state;
mod view;
mod watch;

use std::collections::VecDeque;
use std::time::Duration;

use crate::basic::vm::Vm;
use crate::machine::clock::Micros;
use crate::shell::input::{Event, Hint};
use crate::shell::screen::{CloseResult, Context, Focus, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::editor::code::find::Finder;
use crate::shell::ui::{Area, Buffer, CodePane, View};
use crate::store::marks::Marks;
use crate::timeline::Timeline;
use crate::timeline::search::Direction::{self, Back, Forward};
use crate::timeline::search::{Goal, Outcome, RunPosition, Search};
use commands::{Action, KEYS};
use failure::Failure;
use grid::ArrayGrid;
use picture::PicturePane;
use state::StatePane;

/// The debugger's result: where it was left, and what the game should do next.
pub struct DebuggerExit {
    pub action: ExitAction,
    /// The moment of the run that was shown.
    pub position: RunPosition,
    /// The index of the chosen line.
    pub line: usize,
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

/// The part of the debugger that has the keys.
enum Pane {
    Code,
    State,
    Picture,
    Grid(ArrayGrid),
}

/// A search that is under way, and the messages for its two outcomes.
struct PendingSearch {
    search: Search,
    found: String,
    not_found: String,
}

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
    finder: Option<Finder>,
    /// What was last looked for in the code, and in the past.
    last_wanted: String,
    last_condition: String,
    is_dragging_time: bool,
    exit: Option<ExitAction>,
}

impl Debugger {
    /// The run must be between two microseconds, or stopped at a breakpoint. `failure` says what has
    /// failed, if anything has, and stays in view.
    pub fn new(run: &Timeline, marks: &Marks, failure: &str) -> Self {
        let vm = run.console().vm();
        let mut debugger = Self {
            timeline: run.silent_copy(),
            shown: vm.clone(),
            earlier: vm.clone(),
            pending: None,
            queued_keys: VecDeque::new(),
            message: String::new(),
            failure: Failure(failure.into()),
            pane: Pane::Code,
            code: Buffer::new(run.console().cartridge().text()),
            state: StatePane::new(&marks.watches, run.console().cartridge().text(), vm),
            picture: PicturePane::default(),
            finder: None,
            last_wanted: String::new(),
            last_condition: String::new(),
            is_dragging_time: false,
            exit: None,
        };
        debugger.code.set_breakpoints(&marks.breakpoints);
        debugger.choose_statement();
        if let Some(error) = run.console().error() {
            let message = format!("This statement fails: {}", error.message());
            debugger.search(Goal::Statement, Back, &message, error.message());
        } else if run.now() == 0 && run.is_between_microseconds() {
            debugger.search(Goal::Statement, Forward, "", "");
        }
        debugger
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

    fn marks(&self) -> Marks {
        Marks {
            breakpoints: self.code.breakpoints(),
            watches: Vec::from_iter(self.state.watches.iter().map(|watch| watch.text.clone())),
        }
    }

    fn close_finder(&mut self) {
        if let Some(finder) = self.finder.take() {
            self.last_wanted = finder.wanted();
        }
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
        self.state.follow(self.code.text(), &self.shown);
        let hides_code = matches!(self.pane, Pane::Picture | Pane::Grid(_));
        if hides_code && outcome == Outcome::Found && !self.message.is_empty() {
            self.pane = Pane::Code;
        }
    }
}

impl Screen for Debugger {
    /// A change of the breakpoints or watches goes to the game below, which stores it.
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let before = self.marks();
        let next = self.respond(event, context);
        let marks = self.marks();
        if marks == before {
            next
        } else {
            Next::Pass(Event::of(marks))
        }
    }

    fn focus(&self) -> Focus {
        match self.finder {
            Some(_) => Focus::Text {
                has_selection: false,
            },
            None => Focus::Menu,
        }
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.main_hints()
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn advance(&mut self, _: Duration, has_time: HasTime, context: &mut Context) -> Next {
        while has_time() {
            if let Some(pending) = &mut self.pending {
                if let Some(outcome) = pending.search.work(&mut self.timeline) {
                    self.finish_search(outcome);
                }
            } else if let Some(event) = self.queued_keys.pop_front() {
                let next = self.handle(&event, context);
                if let Next::Open(_) = next {
                    // The other keys were meant for the prompt, and are no commands.
                    self.queued_keys.clear();
                }
                return next;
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
