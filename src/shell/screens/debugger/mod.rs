//! The debugger. It moves about in its own copy of the run, so it cannot disturb the game.

mod failure;
mod grid;
mod picture;
mod prompts;
mod questions;
mod state;
mod view;
mod watch;

use std::collections::VecDeque;
use std::time::Duration;

use crate::basic::vm::Vm;
use crate::cartridge::analysis;
use crate::machine::bitmap::Point;
use crate::machine::clock::{Micros, SECOND};
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, function, key, letter};
use crate::shell::screen::{CloseResult, Context, Focus, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::screens::editor::code::find::{self, Finder};
use crate::shell::screens::editor::code::{GoTo, line_prompt};
use crate::shell::screens::manual::{Manual, Paragraph};
use crate::shell::ui::code_pane::Hit;
use crate::shell::ui::{Area, Buffer, CodePane, View, cell_at};
use crate::store::marks::Marks;
use crate::timeline::Timeline;
use crate::timeline::breakpoints::CompiledBreakpoints;
use crate::timeline::search::Direction::{self, Back, Forward};
use crate::timeline::search::{Goal, Outcome, RunPosition, Search};
use failure::Failure;
use grid::{ArrayGrid, GridEvent};
use picture::PicturePane;
use prompts::Answer;
use state::{Row, StatePane};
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
    Condition,
    LastTrue,
    Watch,
    /// Removes the watch with this index, or else the chosen one.
    Unwatch(Option<usize>),
    NextPane,
    Ask,
    Variable,
    Find,
    GoToLine,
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
    bind(&[letter('c')], Action::Condition, "Condition", "give the line's breakpoint a condition"),
    bind(&[letter('l')], Action::LastTrue, "Last true", "when did a condition last become true?"),
    bind(&[letter('w')], Action::Watch, "Watch", "watch a variable or an expression"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Unwatch(None), "Unwatch", "remove the chosen watch"),
    bind(&[key(Stroke::Tab)], Action::NextPane, "Pane", "code, state and picture in turn"),
    bind(&[key(Stroke::Enter)], Action::Ask, "Ask", "where was it changed? what drew it?"),
    bind(&[letter('v')], Action::Variable, "Variable", "find a variable by its name"),
    bind(&[letter('f').control()], Action::Find, "Find", "find in the code"),
    bind(&[letter('g').control()], Action::GoToLine, "Go to line", "go to a line"),
    bind(&[letter('p')], Action::NextPicture, "Picture", "screen, drawing, layers, sprites and palettes"),
    bind(&[letter('r')], Action::SaveTest, "Save as a test", "save the whole run as a playtest"),
    bind(&[function(5)], Action::Leave(ExitAction::PlayFromHere), "Play on", "play on from this moment"),
    bind(&[function(2)], Action::Leave(ExitAction::Edit), "Edit", "edit this line; F6 there replays to here"),
    bind(&[key(Stroke::Escape), function(6)], Action::Leave(ExitAction::Return), "Leave", "back to the game, as it was"),
    bind(&[function(1)], Action::Manual, "Help", ""),
]);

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
    finder: Option<Finder>,
    /// What was last looked for in the code, and in the past.
    last_wanted: String,
    last_condition: String,
    is_dragging_time: bool,
    exit: Option<ExitAction>,
}

impl Debugger {
    /// The run must be between two microseconds, or stopped at a breakpoint.
    pub fn new(run: &Timeline, marks: &Marks) -> Self {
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
                let breakpoints =
                    CompiledBreakpoints::new(&self.code.breakpoints(), self.shown.program());
                self.step(Goal::Breakpoint(breakpoints), direction)
            }
            Action::Second(Forward) => self.go_to_time(now.saturating_add(SECOND)),
            Action::Second(Back) => self.go_to_time(now.saturating_sub(SECOND)),
            Action::ToEnd(Forward) => self.go_to_time(Micros::MAX),
            Action::ToEnd(Back) => self.go_to_time(0),
            Action::Breakpoint => self.toggle_breakpoint(),
            Action::Condition => return self.prompt_for_condition(),
            Action::LastTrue => return self.prompt_for_last_true(),
            Action::Watch => return self.prompt_for_watch(),
            Action::Unwatch(index) => match (index, self.state.chosen()) {
                (Some(index), _) => self.state.remove_watch(index, &self.shown),
                (_, Some(Row::Watch(index))) if matches!(self.pane, Pane::State) => {
                    self.state.remove_watch(index, &self.shown)
                }
                _ => self.message = "Choose a watch first, with Tab and the arrows.".into(),
            },
            Action::Find => {
                self.close_finder();
                self.pane = Pane::Code;
                self.finder = Some(Finder::new(&self.last_wanted, false));
            }
            Action::GoToLine => return Next::open(line_prompt(self.code.line_count())),
            Action::Leave(ExitAction::Return) if matches!(self.pane, Pane::Grid(_)) => {
                self.pane = Pane::State
            }
            Action::NextPane => {
                self.pane = match self.pane {
                    Pane::Code => Pane::State,
                    Pane::State => Pane::Picture,
                    Pane::Picture | Pane::Grid(_) => Pane::Code,
                }
            }
            Action::Ask => match self.pane {
                Pane::Code => self.toggle_breakpoint(),
                Pane::State => return self.ask_about_row(),
                Pane::Grid(_) => self.ask_about_cell(),
                Pane::Picture => self.ask_about_pixel(),
            },
            Action::Variable => {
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
        match (&mut self.pane, lines) {
            (Pane::Grid(grid), _) => match grid.handle(event, layout.grid, &self.shown) {
                Some(GridEvent::Chosen) => self.ask_about_cell(),
                Some(GridEvent::Moved) => {}
                None => return false,
            },
            (Pane::Picture, _) => return self.picture.handle(event, &self.shown.world.machine),
            (_, None) => return false,
            (Pane::Code, Some(lines)) => {
                self.choose_line(self.code.cursor_line().saturating_add_signed(lines))
            }
            (Pane::State, Some(_)) => _ = self.state.handle(event, layout.state),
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
        self.state.follow(self.code.text(), &self.shown);
        let hides_code = matches!(self.pane, Pane::Picture | Pane::Grid(_));
        if hides_code && outcome == Outcome::Found && !self.message.is_empty() {
            self.pane = Pane::Code;
        }
    }
    fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let mut layout = Layout::of(context.page_size, &self.pane);
        let is_for_finder = match event {
            Event::Press(_) | Event::Paste(_) => KEYS.action(event) != Some(Action::Find),
            _ => find::KEYS.action(event).is_some(),
        };
        if let (Event::Pointer(Pointer::Scroll(_)), Some(point)) = (event, context.pointer) {
            // The wheel turns the list or the code that it is over.
            if layout.state.in_pixels().contains(point) && matches!(self.pane, Pane::Code) {
                self.pane = Pane::State;
            } else if layout.code.in_pixels().contains(point) {
                self.pane = Pane::Code;
            }
        }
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
            _ if is_for_finder && let Some(finder) = &mut self.finder => {
                let stays_open = finder.find(event, &mut self.code);
                if !stays_open {
                    self.close_finder();
                }
            }
            _ if self.pending.is_some() || self.move_cursor(event, &layout) => {}
            _ if let Some(action) = KEYS.action(event) => return self.act(action),
            _ if let Some(FindVariable(name)) = event.message() => _ = self.find(name),
            _ if let Some(answer) = event.message::<Answer>() => self.take_answer(answer),
            _ if let Some(&GoTo::Line(line, _)) = event.message() => {
                self.pane = Pane::Code;
                self.choose_line(line);
            }
            Event::Message(_) if self.state.handle(event, layout.state) => {
                self.pane = Pane::State;
                return self.ask_about_row();
            }
            Event::Pointer(Pointer::Down(point)) => {
                self.click(point, &layout, context.surface.has_pixels())
            }
            _ => {}
        }
        Next::Stay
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
        if let Some(finder) = &self.finder {
            return finder.hints();
        }
        let ask = |question| KEYS.hint(Action::Ask).saying(question);
        let for_pane = match (&self.pane, self.state.chosen()) {
            (Pane::Code, _) => KEYS.hints(&[Action::Breakpoint, Action::Condition]),
            (Pane::State, Some(Row::Watch(_))) => {
                vec![ask("Changed where?"), KEYS.hint(Action::Unwatch(None))]
            }
            (Pane::State, Some(Row::WatchesHeading)) => vec![ask("Add a watch")],
            (Pane::State, Some(Row::Array(_) | Row::LoaderHeading)) => vec![ask("Open or close")],
            (Pane::State, _) => vec![ask("Changed where?")],
            (Pane::Picture, _) => vec![ask("Drawn where?")],
            (Pane::Grid(_), _) => {
                let close = KEYS
                    .hint(Action::Leave(ExitAction::Return))
                    .saying("Close the grid");
                return vec![ask("Changed where?"), KEYS.hint(Action::Watch), close];
            }
        };
        let leaving = [
            ExitAction::PlayFromHere,
            ExitAction::Edit,
            ExitAction::Return,
        ]
        .map(Action::Leave);
        [
            vec![KEYS.hint(Action::NextPane)],
            for_pane,
            KEYS.hints(&leaving),
        ]
        .concat()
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
