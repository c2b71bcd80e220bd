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
        // A page plays only its own listing.
        Some(Ok(kept))
            if context.is_one_game() && !kept.has_same_listing(&launch.loaded.cartridge) =>
        {
            (start(launch, context), moved)
        }
        Some(Ok(kept)) => (Next::open(offer(launch, kept)), moved),
        None => (start(launch, context), moved),
        Some(Err(_)) => {
            let notice = match data.set_kept_game_aside(&launch.loaded.origin) {
                Ok(place) => format!("the kept game cannot be read; it is kept as {place}"),
                Err(error) => error.to_string(),
            };
            (start(launch, context), Some(notice))
        }
    };
    context.warn_all(notice);
    next
}

/// The result of the menu that offers a kept game.
pub struct StartGame {
    launch: Launch,
    /// The kept game that this would lose, if the player is still to be asked.
    would_lose: Option<Rc<KeptGame>>,
}

impl StartGame {
    fn at_once(launch: &Launch, continues: Option<Rc<KeptGame>>) -> Self {
        Self {
            launch: Launch {
                continues,
                ..launch.clone()
            },
            would_lose: None,
        }
    }

    pub fn start(&self, context: &mut Context) -> Next {
        if let Some(kept) = &self.would_lose {
            // The choices change places, so that a key or a tap that comes twice loses nothing.
            let mut menu = Menu::new("Start anew, and lose the kept game?");
            menu.add("Start anew", "", Self::at_once(&self.launch, None));
            menu.add(
                "Continue",
                "",
                Self::at_once(&self.launch, Some(kept.clone())),
            );
            menu.select(1);
            return Next::open(menu);
        }
        if self.launch.continues.is_none() {
            context.data.forget_kept_game(&self.launch.loaded.origin);
        }
        start(self.launch.clone(), context)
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
    let kept = Rc::new(kept);
    menu.add(
        name,
        &played,
        StartGame::at_once(&launch, Some(kept.clone())),
    );
    let would_lose = (!kept.inputs.is_empty()).then_some(kept);
    menu.add("Start anew", "", StartGame { launch, would_lose });
    menu
}
