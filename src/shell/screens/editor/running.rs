//! From the editor to a game or the debugger, and back.

use std::rc::Rc;

use super::{Editor, Tab};
use crate::session::{KeptGame, Launch};
use crate::shell::screen::{Context, Farewell, Next};
use crate::shell::screens::play::{Play, Starter};
use crate::store::Loaded;

impl Editor {
    /// For the debugger, the last run is replayed on the program as it is now.
    pub(super) fn run(&mut self, debugs: bool, context: &mut Context) -> Next {
        self.manuscript.put_down(context);
        let analysis = self.manuscript.analyse();
        let cartridge = analysis.cartridge.clone();
        if let Some(error) = analysis.error.clone() {
            self.come_back(Some(error), context);
            return Next::Stay;
        }
        let loaded = Loaded {
            cartridge,
            origin: self.manuscript.document.origin().clone(),
        };
        let mut launch = Launch::new(loaded, &context.data);
        if debugs && let Some(run) = self.last_run.clone() {
            let cartridge = launch.loaded.cartridge.clone();
            launch.continues = Some(Rc::new(KeptGame { cartridge, ..run }));
        }
        let mut play = Play::start(launch, Starter::Editor, context);
        if let Ok(play) = &mut play {
            play.is_to_debug = debugs;
            play.set_breakpoints(self.manuscript.buffer.breakpoints());
        }
        context.open(play)
    }

    /// Goes to the line that the debugger was at, or else to any error.
    pub(super) fn come_back(&mut self, farewell: Farewell, context: &mut Context) {
        let trial = context.trial.take();
        let line = trial.as_ref().and_then(|trial| trial.line);
        if let Some(trial) = trial {
            self.manuscript.buffer.set_breakpoints(&trial.breakpoints);
            self.last_run = Some(trial.game);
        }
        if let Some(line) = line {
            self.turn_to(Tab::Code);
            self.code.go_to(
                line as usize - 1,
                0,
                &mut self.manuscript.buffer,
                context.size,
            );
        } else if let Some(error) = farewell {
            self.turn_to(Tab::Code);
            self.code
                .show_error(error, &mut self.manuscript, context.size);
        }
    }
}
