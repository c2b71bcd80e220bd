//! Plays assets by running the very BASIC that a game would.

use std::time::Duration;

use crate::cartridge::Cartridge;
use crate::cartridge::assets::sound::{Instrument, Tune};
use crate::cartridge::assets::{Assets, Content, loader};
use crate::console::Console;

const TICKS_PER_SECOND: u32 = 24;
/// A note plays for this long, which is the most that an instrument's time can be.
const LONGEST_NOTE: Duration = Duration::from_millis(4300);
const PLAY_MUSIC: &str = "DO\nGOSUB PLAY_TUNE1\nWAIT 0.04\nLOOP\n";
/// Each call starts such a tune again, so there is only one.
const PLAY_ONCE: &str = "GOSUB PLAY_TUNE1\nDO\nWAIT 0.04\nLOOP\n";

/// Instruments, each with its number.
type Instruments = Vec<(Content, u8)>;

pub struct Player {
    console: Console,
    played: Duration,
    instruments: Instruments,
    /// `None` for a single note.
    tune: Option<Tune>,
}

fn instruments_of(assets: &Assets) -> Instruments {
    let numbered = assets.all.iter().filter_map(|asset| match &asset.content {
        Ok(content @ Content::Instrument(_)) => Some((content.clone(), asset.number?)),
        _ => None,
    });
    numbered.collect()
}

/// When a step starts. The first does so at the first tick after the loader.
fn start_of(step: usize, tune: &Tune) -> Duration {
    Duration::from_secs(step as u64 * u64::from(tune.ticks) + 1) / TICKS_PER_SECOND
}

impl Player {
    /// A player that has already run for `played`, unheard.
    fn new(instruments: Instruments, tune: Option<Tune>, code: &str, played: Duration) -> Self {
        let content = tune.clone().map(Content::Tune);
        let mut assets = Vec::from_iter(content.iter().map(|tune| (tune, "TUNE1", 0)));
        assets.extend(
            instruments
                .iter()
                .map(|(content, number)| (content, "SOUND1", *number)),
        );
        let mut console = Console::new(
            &Cartridge::new("player", &loader::program(&assets, code)),
            0,
        );
        if !played.is_zero() {
            _ = console.run_for(played);
        }
        console.listen();
        Self {
            console,
            played,
            instruments,
            tune,
        }
    }

    pub fn of_note(assets: &Assets, pitch: u8, ticks: u8, instrument: u8) -> Self {
        let code = format!("SOUND 0,{pitch},{ticks},{instrument}\n");
        Self::new(instruments_of(assets), None, &code, Duration::ZERO)
    }

    pub fn of_instrument(instrument: Instrument) -> Self {
        let duration = if instrument.values[2] > 0.0 { 0 } else { 12 };
        let code = format!("SOUND 2,{},{duration},0\n", instrument.pitch);
        Self::new(
            vec![(Content::Instrument(instrument), 0)],
            None,
            &code,
            Duration::ZERO,
        )
    }

    pub fn of_tune(assets: &Assets, tune: Tune, step: usize) -> Self {
        let played = if step == 0 {
            Duration::ZERO
        } else {
            start_of(step, &tune)
        };
        Self::within(instruments_of(assets), tune, played)
    }

    fn within(instruments: Instruments, tune: Tune, played: Duration) -> Self {
        let code = if tune.plays_once {
            PLAY_ONCE
        } else {
            PLAY_MUSIC
        };
        Self::new(instruments, Some(tune), code, played)
    }

    /// Goes on at the same step, if the tune has changed.
    pub fn follow(&mut self, tune: Tune) {
        if let Some(position) = self.position()
            && self.tune.as_ref() != Some(&tune)
        {
            let step = Duration::from_secs(tune.ticks.into()) / TICKS_PER_SECOND;
            let played = start_of(0, &tune) + step.mul_f64(position % tune.steps.len() as f64);
            *self = Self::within(std::mem::take(&mut self.instruments), tune, played);
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.tune {
            Some(tune) => tune.plays_once && self.played > start_of(tune.steps.len(), tune),
            None => self.played > LONGEST_NOTE,
        }
    }

    /// Plays on, and gives the samples. Numbers that the machine refuses just make silence.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<i16> {
        self.played += elapsed;
        _ = self.console.run_for(elapsed);
        self.console.take_sound()
    }

    /// How far the tune has got in this round, in steps. `None` for a single note.
    pub fn position(&self) -> Option<f64> {
        let tune = self.tune.as_ref()?;
        let seconds = self.played.saturating_sub(start_of(0, tune)).as_secs_f64();
        Some(
            seconds * f64::from(TICKS_PER_SECOND) / f64::from(tune.ticks) % tune.steps.len() as f64,
        )
    }
}
