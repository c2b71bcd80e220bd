//! Plays assets by running the very BASIC that a game would.

use std::time::Duration;

use crate::cartridge::Cartridge;
use crate::cartridge::assets::sound::Tune;
use crate::cartridge::assets::{Assets, Content, loader};
use crate::console::Console;
use crate::machine::clock::SECOND;

const TICKS_PER_SECOND: u64 = 24;
/// A note plays for this long, which is the most that an instrument's time can be.
const LONGEST_NOTE: Duration = Duration::from_millis(4300);

pub struct Player {
    console: Console,
    played: Duration,
    /// A tune goes round until it is stopped.
    is_tune: bool,
}

impl Player {
    fn new(assets: &Assets, tune: Option<&Content>, code: &str) -> Self {
        let mut loaded = Vec::from_iter(tune.map(|tune| (tune, "TUNE1", 0)));
        for asset in &assets.all {
            if let (Ok(content @ Content::Instrument(_)), Some(number)) =
                (&asset.content, asset.number)
            {
                loaded.push((content, "SOUND1", number));
            }
        }
        Self::start(&loaded, code, tune.is_some())
    }

    fn start(assets: &[(&Content, &str, u8)], code: &str, is_tune: bool) -> Self {
        let mut console =
            Console::new(&Cartridge::new("player", &loader::program(assets, code)), 0);
        console.listen();
        Self {
            console,
            played: Duration::ZERO,
            is_tune,
        }
    }

    /// Plays the note that `statements` make.
    pub fn of_note(assets: &Assets, statements: &str) -> Self {
        Self::new(assets, None, statements)
    }

    /// Plays `statements` with one instrument, which is number 0.
    pub fn of_instrument(instrument: &Content, statements: &str) -> Self {
        Self::start(&[(instrument, "SOUND1", 0)], statements, false)
    }

    pub fn of_tune(assets: &Assets, tune: &Tune) -> Self {
        let code = "DO\nGOSUB PLAY_TUNE1\nWAIT 0.04\nLOOP\n";
        Self::new(assets, Some(&Content::Tune(tune.clone())), code)
    }

    /// A player at the same place in a tune that has been changed.
    pub fn changed(&self, assets: &Assets, tune: &Tune) -> Self {
        let mut player = Self::of_tune(assets, tune);
        let round = tune.steps.len() as u64 * u64::from(tune.ticks) * SECOND / TICKS_PER_SECOND;
        player.advance(Duration::from_micros(
            self.played.as_micros() as u64 % round,
        ));
        player
    }

    pub fn is_tune(&self) -> bool {
        self.is_tune
    }

    pub fn is_over(&self) -> bool {
        !self.is_tune && self.played > LONGEST_NOTE
    }

    /// Plays on, and gives the samples. Numbers that the machine refuses just make silence.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<i16> {
        self.played += elapsed;
        _ = self.console.run_for(elapsed);
        self.console.take_sound()
    }

    /// The step that is heard. The first starts at the first tick after the loader.
    pub fn step(&self, tune: &Tune) -> usize {
        let ticks = (self.played.as_micros() as u64 * TICKS_PER_SECOND / SECOND).saturating_sub(1);
        (ticks / u64::from(tune.ticks)) as usize % tune.steps.len()
    }
}
