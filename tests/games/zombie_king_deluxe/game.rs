//! The cartridge on a console, as shipped or with a scene staged.

use std::sync::LazyLock;
use std::time::Duration;

use lowres::{Cartridge, Console, Status};

use super::view::View;

pub static LISTING: LazyLock<String> = LazyLock::new(|| {
    std::fs::read_to_string("roms/examples/zombie-king-deluxe.bas").expect("the listing is there")
});

/// Three frames: one to notice a key, and two for the map to scroll.
const KEY_TIME: Duration = Duration::from_millis(120);

#[derive(Clone)]
pub struct Game {
    pub console: Console,
}

impl Game {
    pub fn new(seed: u16) -> Self {
        thread_local!(static CARTRIDGE: Cartridge = Cartridge::new("deluxe", &LISTING));
        CARTRIDGE.with(|cartridge| Self::start(cartridge, seed))
    }

    /// Every look draws from `deck`, and the BASIC in `setup` runs as each game begins.
    pub fn staged(deck: &str, setup: &str) -> Self {
        let place = "\nPLAYING=TRUE\n";
        assert_eq!(LISTING.matches(place).count(), 1);
        let listing = LISTING.replace(place, &format!("{place}DECK$=\"{deck}\"\n{setup}\n"));
        Self::start(&Cartridge::new("staged", &listing), 0)
    }

    fn start(cartridge: &Cartridge, seed: u16) -> Self {
        let mut console = Console::new(cartridge, seed);
        console.run_for(Duration::from_secs(1)).expect("it starts");
        let mut game = Self { console };
        game.press('\n');
        game
    }

    /// Types the keys, and reads the screen after the last.
    pub fn press(&mut self, keys: impl ToString) -> View {
        let keys = keys.to_string();
        self.console.type_text(&keys);
        self.console
            .run_for(KEY_TIME + Duration::from_millis(keys.len() as u64))
            .expect("no key causes an error");
        assert!(matches!(self.console.status(), Status::Running));
        self.view()
    }

    pub fn view(&self) -> View {
        View::read(self.console.frame())
    }
}

/// The BASIC that puts these things in the pack.
pub fn carrying(symbols: &str) -> String {
    let carry = |symbol| format!("CARRIED(INSTR(SYMBOLS$,\"{symbol}\"))=TRUE\n");
    symbols.chars().map(carry).collect()
}
