//! The debugger's keys, and what each does.

use super::state::Row;
use super::{Debugger, ExitAction, Pane, SaveTest};
use crate::machine::clock::{Micros, SECOND};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::Next;
use crate::shell::screens::dialogs::Prompt;
use crate::shell::screens::editor::code::find::Finder;
use crate::shell::screens::editor::code::line_prompt;
use crate::shell::screens::manual::{Manual, Paragraph};
use crate::timeline::breakpoints::CompiledBreakpoints;
use crate::timeline::search::Direction::{self, Back, Forward};
use crate::timeline::search::Goal;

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

/// The result of the prompt for a variable: the start of its name.
pub struct FindVariable(pub String);

impl Debugger {
    pub(super) fn act(&mut self, action: Action) -> Next {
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

    pub(super) fn main_hints(&self) -> Vec<Hint> {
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
}
