//! Starting a game: anew, or where it was left.

use std::rc::Rc;

use super::{Play, Starter};
use crate::machine::clock::SECOND;
use crate::session::{KeptGame, Launch};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Menu;
use crate::store::Loaded;

/// Plays a cartridge, or first asks whether to continue its kept game.
pub fn open(loaded: Loaded, context: &mut Context) -> Next {
    let data = context.data.clone();
    let moved = data.prepare_to_run(&loaded);
    let launch = Launch::new(loaded, &data);
    let kept = data
        .has_kept_game(&launch.loaded.origin)
        .then(|| KeptGame::read(&data, &launch.loaded));
    let (next, notice) = match kept {
        Some(Ok(kept)) => (Next::open(offer(launch, kept)), moved),
        None => (start(launch, context), moved),
        Some(Err(_)) => {
            let notice = match data.set_kept_game_aside(&launch.loaded.origin) {
                Ok(place) => format!("the kept game cannot be read; it is now in {place}"),
                Err(error) => error.to_string(),
            };
            (start(launch, context), Some(notice))
        }
    };
    context.warn_all(notice);
    next
}

/// The result of the menu that offers a kept game.
pub struct StartGame(Launch);

impl StartGame {
    pub fn start(&self, context: &mut Context) -> Next {
        if self.0.continues.is_none() {
            context.data.forget_kept_game(&self.0.loaded.origin);
        }
        start(self.0.clone(), context)
    }
}

fn start(launch: Launch, context: &mut Context) -> Next {
    let play = Play::start(launch, Starter::Shelf, context);
    context.open(play)
}

fn offer(launch: Launch, kept: KeptGame) -> Menu {
    let cartridge = &launch.loaded.cartridge;
    let seconds = kept.end / SECOND;
    let played = format!("{}:{:02}", seconds / 60, seconds % 60);
    let name = if kept.has_same_listing(cartridge) {
        "Continue"
    } else {
        "Continue, with the older listing"
    };
    let mut menu = Menu::new(&cartridge.title());
    let resumed = Launch {
        continues: Some(Rc::new(kept)),
        ..launch.clone()
    };
    menu.add(name, &played, StartGame(resumed));
    menu.add("Start anew", "", StartGame(launch));
    menu
}
