//! From a game to the debugger and the editor, and back.

use super::{Play, Starter, State};
use crate::machine::clock::Micros;
use crate::session::KeptGame;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::debugger::{DebuggerExit, ExitAction};
use crate::timeline::Breakpoints;

impl Play {
    pub fn set_breakpoints(&mut self, breakpoints: Breakpoints) {
        self.pacer.session.break_at(&breakpoints);
        self.breakpoints = breakpoints;
    }

    /// Opens the debugger as soon as any replay is over.
    pub fn start_in_debugger(&mut self) {
        self.state = if self.is_replaying() {
            State::Replaying { then_debug: true }
        } else {
            State::AboutToDebug
        };
    }

    pub(super) fn debug(&mut self, context: &mut Context) -> Next {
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
        Next::Open((tools.debugger)(
            self.session().timeline(),
            &self.breakpoints,
        ))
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

    /// The run up to a moment, in the form that can be replayed.
    pub(super) fn run_until(&self, end: Micros) -> KeptGame {
        let timeline = self.session().timeline();
        let inputs = timeline
            .past_inputs()
            .iter()
            .take_while(|entry| entry.time <= end);
        KeptGame {
            cartridge: self.console().cartridge().clone(),
            setup: timeline.setup().clone(),
            inputs: inputs.cloned().collect(),
            end,
            screen: None,
        }
    }
}
