//! From a game to the debugger and the editor, and back.

use super::{Play, Starter, State};
use crate::machine::clock::Micros;
use crate::session::KeptGame;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::debugger::{DebuggerExit, ExitAction};
use crate::timeline::Breakpoints;

/// A whole run, and the moment at which the author left it for the editor.
#[derive(Clone)]
pub struct LastRun {
    pub game: KeptGame,
    pub left_at: Micros,
}

impl Play {
    pub fn set_breakpoints(&mut self, breakpoints: Breakpoints) {
        self.pacer.session.break_at(&breakpoints);
        self.breakpoints = breakpoints;
    }

    /// Opens the debugger at this time of the run, as soon as any replay is over.
    pub fn start_in_debugger(&mut self, time: Micros) {
        self.state = if self.is_replaying() {
            State::Replaying {
                then_debug: Some(time),
            }
        } else {
            State::AboutToDebug(time)
        };
    }

    pub(super) fn debug(&mut self, context: &mut Context) -> Next {
        self.debug_at(Micros::MAX, context)
    }

    /// Opens the debugger at the present, or at `time` if that is earlier.
    pub(super) fn debug_at(&mut self, time: Micros, context: &mut Context) -> Next {
        let Some(tools) = context.tools else {
            return Next::Stay;
        };
        if self.session().is_scripted() {
            context.notify("A playback cannot be debugged.");
            return Next::Stay;
        }
        if !self.session().timeline().is_stopped() {
            self.pacer.session.finish_microsecond();
        }
        let mut run = self.session().timeline().silent_copy();
        if time < run.now() {
            run.go_to(time);
        }
        Next::Open((tools.debugger)(&run, &self.breakpoints))
    }

    pub(super) fn leave_debugger(&mut self, exit: &DebuggerExit, context: &mut Context) -> Next {
        self.set_breakpoints(exit.breakpoints.clone());
        match exit.action {
            ExitAction::Return => {}
            ExitAction::PlayFromHere => {
                self.pacer.session.go_to(exit.position);
                self.pacer.output.clear();
            }
            ExitAction::Edit => {
                let next = self.edit(context);
                if !matches!(next, Next::Stay) {
                    self.state = State::Editing(exit.position.time, exit.line);
                }
                return next;
            }
        }
        Next::CloseAbove
    }

    pub(super) fn edit(&self, context: &mut Context) -> Next {
        match context.tools {
            Some(_) if self.starter == Starter::Editor => Next::Close,
            Some(tools) if !self.session().is_scripted() => {
                let editor = (tools.editor)(&self.launch.loaded.origin, context);
                editor
                    .map_err(|error| context.notify(error))
                    .map_or(Next::Stay, Next::Replace)
            }
            _ => Next::Stay,
        }
    }

    pub(super) fn last_run(&self, left_at: Micros) -> LastRun {
        let timeline = self.session().timeline();
        let game = KeptGame {
            cartridge: self.console().cartridge().clone(),
            setup: timeline.setup().clone(),
            inputs: timeline.past_inputs().into(),
            // The debugger can step on past the game.
            end: timeline.now().max(left_at),
            screen: None,
        };
        LastRun { game, left_at }
    }
}
