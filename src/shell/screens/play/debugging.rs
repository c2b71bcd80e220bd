//! From a game to the debugger and the editor, and back.

use super::{Play, Starter, State};
use crate::machine::clock::Micros;
use crate::session::{KeptGame, Purpose};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::debugger::{DebuggerExit, ExitAction};
use crate::store::marks::Marks;

/// A whole run, and the moment at which the author left it for the editor.
#[derive(Clone)]
pub struct LastRun {
    pub game: KeptGame,
    pub left_at: Micros,
    /// A playtest brings its own saved data, which must not replace the player's.
    pub saves_data: bool,
}

impl Play {
    pub fn set_marks(&mut self, marks: Marks) {
        self.pacer.break_at(&marks.breakpoints);
        self.marks = Some(marks);
    }

    /// Takes a change that was made in the debugger.
    pub(super) fn save_marks(&mut self, marks: &Marks, context: &mut Context) {
        let origin = context.data.follow_rename(&self.launch.loaded.origin);
        if let Err(error) =
            context
                .data
                .save_marks(&origin, self.console().cartridge().text(), marks)
        {
            context.warn(error);
        }
        self.set_marks(marks.clone());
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
        let is_stopped = self.session().timeline().is_stopped();
        // A script's waits would shift if its own run were moved.
        if !is_stopped && !self.session().is_scripted() {
            self.pacer.session.finish_microsecond();
        }
        let marks = self.marks.take().unwrap_or_else(|| {
            context.marks(
                &self.launch.loaded.origin,
                self.console().cartridge().text(),
            )
        });
        self.set_marks(marks.clone());
        let mut run = self.session().timeline().silent_copy();
        if !is_stopped {
            run.finish_microsecond();
        }
        if time < run.now() {
            run.go_to(time);
        }
        Next::Open((tools.debugger)(&run, &marks, self.failure()))
    }

    /// What the debugger keeps in view: what went wrong in the case that was played for it.
    fn failure(&self) -> &str {
        match self
            .launch
            .playback
            .as_ref()
            .map(|playback| &playback.purpose)
        {
            _ if !self.session().is_scripted() => "",
            Some(Purpose::Debugging(Some(message))) => message,
            _ => self.session().failure().unwrap_or_default(),
        }
    }

    pub(super) fn leave_debugger(&mut self, exit: &DebuggerExit, context: &mut Context) -> Next {
        match exit.action {
            ExitAction::Return if self.session().is_over() && self.launch.is_for_debugging() => {
                return Next::Close;
            }
            ExitAction::Return => {}
            ExitAction::PlayFromHere => {
                self.take_over();
                self.pacer.session.go_to(exit.position);
                self.pacer.output.clear();
            }
            ExitAction::Edit => {
                self.take_over();
                let next = self.edit(context);
                if !matches!(next, Next::Stay) {
                    self.state = State::Editing(exit.position.time, exit.line);
                }
                return next;
            }
        }
        Next::CloseAbove
    }

    /// Ends any playback, so that the player has the game.
    fn take_over(&mut self) {
        self.pacer.session.take_over();
        if self.is_replaying() {
            self.state = State::Playing;
        }
    }

    pub(super) fn edit(&self, context: &mut Context) -> Next {
        match context.tools {
            Some(_) if self.starter == Starter::Editor => Next::Close,
            Some(_) if self.launch.is_inside_playtest() => {
                context.notify(format!(
                    "This program is a part of {}. Edit it there.",
                    self.launch.loaded.file_name()
                ));
                Next::Stay
            }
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
        LastRun {
            // The debugger can step on past the game.
            game: KeptGame::of(timeline, timeline.now().max(left_at)),
            left_at,
            saves_data: self.launch.saves_data,
        }
    }
}
