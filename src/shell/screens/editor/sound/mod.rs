//! The editor's page for instruments and tunes.

mod player;
mod view;

use std::time::Duration;

use super::manuscript::Manuscript;
use crate::cartridge::assets::sound::{
    Cell, HIGHEST_PITCH, Instrument, LONGEST_STEP, MOST_STEPS, PARAMETERS, Tune,
};
use crate::cartridge::assets::{Asset, Assets, Content, Kind, loader};
use crate::machine::sound::VOICES;
use crate::shell::input::{Event, Keys, Pointer, Press, Stroke, bind, key, letter};
use crate::shell::screen::Context;
use player::Player;

/// The keys of two octaves, from C, as they lie on a US keyboard.
const PIANO: [&str; 2] = ["zsxdcvgbhnjm", "q2w3er5t6y7ui9o0p"];
const HIGHEST_OCTAVE: u8 = 6;
/// What Ctrl with an arrow moves by, and what a tune grows or shrinks by.
const BAR: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Octave(i8),
    Instrument(i8),
    Rest,
    Hold,
    Length(i8),
    Tempo(i8),
    Transpose(i8),
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter(' '), key(Stroke::Enter)], Action::Play, "Play", "play it, or stop"),
    bind(&[letter(',')], Action::Octave(-1), "Octave down", "the piano an octave down"),
    bind(&[letter('.')], Action::Octave(1), "Octave up", "and up"),
    bind(&[key(Stroke::Tab)], Action::Instrument(1), "Instrument", "the next instrument for new notes"),
    bind(&[key(Stroke::Tab).shift()], Action::Instrument(-1), "", ""),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace), letter('a')], Action::Rest, "Rest", "a rest"),
    bind(&[letter('-'), letter('1')], Action::Hold, "Hold", "hold the note before"),
    bind(&[key(Stroke::Down).shift()], Action::Length(1), "Longer", "four steps more"),
    bind(&[key(Stroke::Up).shift()], Action::Length(-1), "Shorter", "four steps fewer"),
    bind(&[key(Stroke::Right).shift()], Action::Tempo(-1), "Faster", "faster"),
    bind(&[key(Stroke::Left).shift()], Action::Tempo(1), "Slower", "slower"),
    bind(&[key(Stroke::Up).alt()], Action::Transpose(1), "Note up", "the note a semitone up"),
    bind(&[key(Stroke::Down).alt()], Action::Transpose(-1), "Note down", "and down"),
]);

pub struct Sound {
    /// An instrument's parameter, or a tune's step.
    row: usize,
    voice: usize,
    /// Of the piano's lower row.
    octave: u8,
    /// The number of the one that new notes get.
    instrument: Option<u8>,
    player: Option<Player>,
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            row: 0,
            voice: 0,
            octave: 4,
            instrument: None,
            player: None,
        }
    }
}

/// The numbers of a program's instruments, or with none those of the machine's four plain waves.
fn instruments(assets: &Assets) -> Vec<u8> {
    let own = assets
        .all
        .iter()
        .filter(|asset| asset.kind == Kind::Instrument);
    let numbers: Vec<u8> = own.filter_map(|asset| asset.number).collect();
    if numbers.is_empty() {
        vec![2, 3, 0, 1]
    } else {
        numbers
    }
}

impl Sound {
    pub fn stop(&mut self) {
        self.player = None;
        self.row = 0;
    }

    pub fn is_playing(&self) -> bool {
        self.player.is_some()
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(player) = &mut self.player {
            context.samples.extend(player.advance(elapsed));
        }
        self.player.take_if(|player| player.is_over());
    }

    /// The newest instrument, until another is chosen.
    fn instrument(&self, assets: &Assets) -> u8 {
        let numbers = instruments(assets);
        let chosen = self.instrument.filter(|number| numbers.contains(number));
        chosen.unwrap_or(numbers[numbers.len() - 1])
    }

    /// A key of the piano, on the keyboard or on the screen.
    fn pitch(&self, event: &Event) -> Option<u8> {
        let semitones = match *event {
            Event::Word(semitones) => semitones,
            Event::Press(Press {
                shortcut: Stroke::Character(key),
                control: false,
                alt: false,
                is_repeat: false,
                ..
            }) => {
                let mut rows = PIANO.iter().enumerate();
                rows.find_map(|(row, keys)| Some(12 * row + keys.find(key.to_ascii_lowercase())?))?
            }
            _ => return None,
        };
        Some((12 * self.octave + 1 + semitones as u8).min(HIGHEST_PITCH))
    }

    pub fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        manuscript: &mut Manuscript,
        context: &mut Context,
    ) {
        let action = if let Event::Press(press) = *event {
            KEYS.action(press)
        } else {
            None
        };
        if let Some(Action::Octave(step)) = action {
            self.octave = self.octave.saturating_add_signed(step).min(HIGHEST_OCTAVE);
        }
        match asset.content.clone() {
            Ok(Content::Instrument(old)) => {
                let instrument = self.adjust(old, event, action);
                manuscript.change(asset, &Content::Instrument(instrument), context);
                if instrument != old || action == Some(Action::Play) || self.pitch(event).is_some()
                {
                    self.audition(asset, instrument, manuscript);
                }
            }
            Ok(Content::Tune(old)) => {
                let mut tune = old.clone();
                self.compose(&mut tune, event, action, &manuscript.assets);
                if tune != old {
                    manuscript.change(asset, &Content::Tune(tune.clone()), context);
                    if let Some(player) = self.player.as_mut().filter(|player| player.is_tune()) {
                        *player = player.changed(&manuscript.assets, &tune);
                    }
                }
            }
            _ => {}
        }
    }

    /// Plays it with the line that a game would use.
    fn audition(&mut self, asset: &Asset, instrument: Instrument, manuscript: &Manuscript) {
        let mut heard = asset.clone();
        heard.content = Ok(Content::Instrument(instrument));
        heard.number = Some(asset.number.unwrap_or(0));
        if let Some((statement, _)) = loader::usage(&heard, manuscript.buffer.text()) {
            self.player = Some(Player::of_note(&Assets::only(heard), &statement));
        }
    }

    /// The rows are the parameters, and then the pitch.
    fn adjust(
        &mut self,
        mut instrument: Instrument,
        event: &Event,
        action: Option<Action>,
    ) -> Instrument {
        self.row = self.row.min(PARAMETERS.len());
        let mut steps = 0;
        match (event, action) {
            _ if let Some(pitch) = self.pitch(event) => instrument.pitch = pitch,
            (_, Some(Action::Tempo(slower))) => steps = -5 * slower,
            (&Event::Click(row), _) => self.row = row,
            // The arrows beside a value: two choices a row.
            (&Event::Choice(choice), _) => {
                self.row = choice / 2;
                steps = if choice % 2 == 0 { -1 } else { 1 };
            }
            (Event::Pointer(Pointer::Scroll(rows)), _) => steps = -rows.signum() as i8,
            (Event::Press(press), None) => match press.stroke {
                Stroke::Up => self.row = self.row.saturating_sub(1),
                Stroke::Down => self.row = (self.row + 1).min(PARAMETERS.len()),
                Stroke::Left => steps = -1,
                Stroke::Right => steps = 1,
                _ => {}
            },
            _ => {}
        }
        match self.row {
            _ if steps == 0 => {}
            row if row < PARAMETERS.len() => instrument.turn(row, steps.into()),
            _ => {
                instrument.pitch = instrument
                    .pitch
                    .saturating_add_signed(steps)
                    .clamp(1, HIGHEST_PITCH)
            }
        }
        instrument
    }

    fn compose(&mut self, tune: &mut Tune, event: &Event, action: Option<Action>, assets: &Assets) {
        self.row = self.row.min(tune.steps.len() - 1);
        let instrument = self.instrument(assets);
        let mut rows: isize = 0;
        let cell = &mut tune.steps[self.row][self.voice];
        let mut enter = |entered: Cell| {
            *cell = entered;
            rows = 1;
        };
        match (event, action) {
            _ if let Some(pitch) = self.pitch(event) => {
                enter(Cell::Note { pitch, instrument });
                if !self.player.as_ref().is_some_and(Player::is_tune) {
                    self.player = Some(Player::of_note(
                        assets,
                        &format!("SOUND 0,{pitch},{},{instrument}\n", tune.ticks),
                    ));
                }
            }
            (_, Some(Action::Rest)) => enter(Cell::Rest),
            (_, Some(Action::Hold)) => enter(Cell::Hold),
            (_, Some(action)) => self.act(action, tune, assets),
            (&Event::Click(index), _) => {
                self.row = index / VOICES;
                self.voice = index % VOICES;
            }
            (Event::Pointer(Pointer::Scroll(by)), _) => rows = by.signum() as isize,
            (Event::Press(press), None) => match press.stroke {
                Stroke::Up => rows = if press.control { -(BAR as isize) } else { -1 },
                Stroke::Down => rows = if press.control { BAR as isize } else { 1 },
                Stroke::Left => self.voice = (self.voice + VOICES - 1) % VOICES,
                Stroke::Right => self.voice = (self.voice + 1) % VOICES,
                Stroke::Home => self.row = 0,
                Stroke::End => self.row = tune.steps.len() - 1,
                _ => {}
            },
            _ => {}
        }
        self.row = (self.row.min(tune.steps.len() - 1) as isize + rows)
            .rem_euclid(tune.steps.len() as isize) as usize;
    }

    fn act(&mut self, action: Action, tune: &mut Tune, assets: &Assets) {
        match action {
            Action::Play if self.player.as_ref().is_some_and(Player::is_tune) => self.player = None,
            Action::Play => self.player = Some(Player::of_tune(assets, tune)),
            Action::Instrument(step) => {
                let numbers = instruments(assets);
                let index = numbers
                    .iter()
                    .position(|&number| number == self.instrument(assets))
                    .unwrap_or(0);
                self.instrument = Some(
                    numbers[(index as isize + isize::from(step)).rem_euclid(numbers.len() as isize)
                        as usize],
                );
            }
            Action::Length(bars) => {
                let length = tune
                    .steps
                    .len()
                    .saturating_add_signed(isize::from(bars) * BAR as isize);
                tune.steps.resize(
                    length.clamp(BAR.min(tune.steps.len()), MOST_STEPS),
                    Default::default(),
                );
            }
            Action::Tempo(slower) => {
                tune.ticks = tune
                    .ticks
                    .saturating_add_signed(slower)
                    .clamp(1, LONGEST_STEP)
            }
            Action::Transpose(semitones) => {
                if let Cell::Note { pitch, .. } = &mut tune.steps[self.row][self.voice] {
                    *pitch = pitch
                        .saturating_add_signed(semitones)
                        .clamp(1, HIGHEST_PITCH);
                }
            }
            Action::Octave(_) | Action::Rest | Action::Hold => {}
        }
    }
}
