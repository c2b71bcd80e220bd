//! From a game to the debugger and the editor, and back.

use super::Play;
use crate::machine::clock::Micros;
use crate::session::KeptGame;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::debugger::{Debugger, Parting, Wish};
use crate::timeline::Breakpoints;

/// What a game leaves for the editor, so that it can be replayed on a changed program.
pub struct Trial {
    pub game: KeptGame,
    pub breakpoints: Breakpoints,
    /// Where the debugger was.
    pub line: Option<u32>,
}

impl Play {
    pub fn set_breakpoints(&mut self, breakpoints: Breakpoints) {
        self.pacer.session.break_at(&breakpoints);
        self.breakpoints = breakpoints;
    }

    pub(super) fn debug(&mut self, context: &mut Context) -> Next {
        if context.is_one_game {
            return Next::Stay;
        }
        if self.session().is_scripted() {
            context.notify("A playback cannot be debugged.");
            return Next::Stay;
        }
        if !self.session().timeline().is_stopped() {
            self.pacer.session.finish_microsecond();
        }
        Next::open(Debugger::new(self.session().timeline(), &self.breakpoints))
    }

    pub(super) fn go_on(&mut self, parting: &Parting, context: &mut Context) -> Next {
        self.set_breakpoints(parting.breakpoints.clone());
        match parting.wish {
            Wish::Return => {}
            Wish::PlayFromHere => {
                self.pacer.session.go_to(parting.mark);
                self.pacer.output.clear();
            }
            Wish::Edit => {
                self.leave_trial(parting.mark.time, Some(parting.line), context);
                return self.edit(context);
            }
        }
        Next::Uncover
    }

    /// Hands the run up to `end` to the editor, unless that has been done.
    pub(super) fn leave_trial(&self, end: Micros, line: Option<u32>, context: &mut Context) {
        let timeline = self.session().timeline();
        let inputs = timeline
            .past_inputs()
            .iter()
            .take_while(|entry| entry.time <= end);
        context.trial.get_or_insert_with(|| Trial {
            game: KeptGame {
                cartridge: self.console().cartridge().clone(),
                setup: timeline.setup().clone(),
                inputs: inputs.cloned().collect(),
                end,
                screen: None,
            },
            breakpoints: self.breakpoints.clone(),
            line,
        });
    }
}
