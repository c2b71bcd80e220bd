//! From the editor to a game, the debugger or the explorer, and back.

use std::rc::Rc;

use super::Editor;
use super::code::GoTo;
use crate::explore::{Questions, Subject};
use crate::session::{KeptGame, Launch};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::exploring::Exploring;
use crate::shell::screens::play::{GameResult, Play, Starter};
use crate::store::Loaded;

impl Editor {
    /// The program as it is now. If it does not compile, the cursor goes to the error instead.
    fn compiled(&mut self, context: &mut Context) -> Option<Loaded> {
        self.program.update_loader(context);
        self.program.finish_edit(context);
        let analysis = self.program.analyse();
        let cartridge = analysis.cartridge.clone();
        if let Some(error) = analysis.error.clone() {
            self.go_to(GoTo::Error(error), context);
            return None;
        }
        Some(Loaded {
            cartridge,
            origin: self.program.document.origin().clone(),
        })
    }

    pub(super) fn explore(&mut self, context: &mut Context) -> Next {
        if let Some(loaded) = self.compiled(context)
            && let Ok(subject) = Subject::new(&loaded.cartridge, Questions::default())
        {
            return Next::open(Exploring::new(loaded, subject));
        }
        Next::Stay
    }

    /// Runs the program. For the debugger, the last run is replayed on the program as it is now.
    pub(super) fn run(&mut self, debugs: bool, context: &mut Context) -> Next {
        let Some(loaded) = self.compiled(context) else {
            return Next::Stay;
        };
        let mut launch = Launch::new(loaded, &context.data);
        let mut left_at = 0;
        if debugs && let Some(run) = self.last_run.clone() {
            left_at = run.left_at;
            launch.saves_data = run.saves_data;
            let cartridge = launch.loaded.cartridge.clone();
            launch.continues = Some(Rc::new(KeptGame {
                cartridge,
                ..run.game
            }));
        }
        let mut play = Play::start(launch, Starter::Editor, context);
        if let Ok(play) = &mut play {
            if debugs {
                play.start_in_debugger(left_at);
            }
            play.set_marks(self.program.marks());
        }
        context.open(play)
    }

    /// Goes to the line that the debugger was at, or else to any error.
    pub(super) fn return_from_game(&mut self, result: &GameResult, context: &mut Context) {
        if let Some(marks) = &result.marks {
            self.program.set_marks(marks.clone());
        }
        if let Some(run) = &result.run {
            self.last_run = Some(run.clone());
        }
        match (result.line, &result.error) {
            (Some(line), _) => self.go_to(GoTo::Line(line, 0), context),
            (None, Some(error)) => self.go_to(GoTo::Error(error.clone()), context),
            (None, None) => {}
        }
    }
}
