//! The cartridge on a console, as shipped or with a scene staged in its ROM.

use std::sync::LazyLock;
use std::time::Duration;

use lowres::{Cartridge, Console, Status};

use super::view::View;

/// The cartridge looks for keys this often.
const POLL_TIME: Duration = Duration::from_millis(40);
/// More than it takes to obey any one key.
const KEY_TIME: Duration = Duration::from_millis(10);
const BOOT_TIME: Duration = Duration::from_secs(1);

pub fn cartridge() -> Cartridge {
    Cartridge::built_in("zombie-king").expect("it is built in")
}

#[derive(Clone)]
pub struct Game {
    pub console: Console,
}

impl Game {
    pub fn new(seed: u16) -> Self {
        thread_local!(static CARTRIDGE: Cartridge = cartridge());
        CARTRIDGE.with(|cartridge| Self::boot(cartridge, seed))
    }

    fn boot(cartridge: &Cartridge, seed: u16) -> Self {
        let mut console = Console::new(cartridge, seed);
        console.run_for(BOOT_TIME).expect("the game starts");
        Self { console }
    }

    /// Types the keys, and reads the screen after the last.
    pub fn press(&mut self, keys: impl ToString) -> View {
        let keys = keys.to_string();
        self.console.type_text(&keys);
        self.console
            .run_for(POLL_TIME + KEY_TIME * keys.len() as u32)
            .expect("no key causes an error");
        assert!(matches!(self.console.status(), Status::Running));
        self.view()
    }

    pub fn view(&self) -> View {
        View::read(&self.console.frame().cells().to_string())
    }
}

/// Edits the ROM to arrange what the player meets. The program and the table stay as shipped.
pub struct Stage(String);

impl Stage {
    pub fn new() -> Self {
        static TEXT: LazyLock<String> = LazyLock::new(|| cartridge().text().to_owned());
        Self(TEXT.clone())
    }

    /// Lays up to nine things in plain sight, in a row east of where each level begins.
    pub fn east(self, things: &str) -> Self {
        self.edit("@:::::::::#", &format!("@{things::<9}#"))
    }

    /// Makes every look draw from these symbols.
    pub fn deck(self, symbols: &str) -> Self {
        self.rule("DECK$", &format!("\"{symbols}\""))
    }

    /// Replaces the first DATA line after the note on that rule.
    pub fn rule(mut self, name: &str, value: &str) -> Self {
        let note = self
            .0
            .find(&format!("\nREM {name}:"))
            .expect("the rule has a note");
        let start = note + self.0[note..].find("\nDATA ").expect("and a value") + 1;
        let end = start + self.0[start..].find('\n').expect("on a line");
        self.0.replace_range(start..end, &format!("DATA {value}"));
        self
    }

    /// Starts each game on that level, with that HP and that much strength already slain.
    pub fn hero(self, level: i32, hp: i32, slain: i32) -> Self {
        self.edit(
            "\"HERO\",1,40,0,",
            &format!("\"HERO\",{level},{hp},{slain},"),
        )
    }

    pub fn start(&self, seed: u16) -> Game {
        Game::boot(&Cartridge::new("staged", &self.0), seed)
    }

    fn edit(self, old: &str, new: &str) -> Self {
        assert_eq!(self.0.matches(old).count(), 1, "the ROM holds {old} once");
        Self(self.0.replace(old, new))
    }
}
