//! The editor's tab for instruments and tunes.

mod player;
mod view;

use std::time::Duration;

use super::asset_tab::{AssetEditor, NewAsset};
use super::program::OpenProgram;
use crate::cartridge::assets::sound::{
    Cell, HIGHEST_PITCH, Instrument, LONGEST_STEP, MOST_STEPS, PARAMETERS, PRESETS, Tune,
};
use crate::cartridge::assets::{Asset, Assets, Content, Kind};
use crate::machine::sound::VOICES;
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, key, letter};
use crate::shell::screen::{Context, IDLE_WAKE, Next};
use crate::shell::ui::{List, View};
use player::Player;

/// The keys of two octaves, from C, as they lie on a US keyboard.
const PIANO: [&str; 2] = ["zsxdcvgbhnjm", "q2w3er5t6y7ui9o0p"];
const HIGHEST_OCTAVE: u8 = 6;
/// What Ctrl with an arrow moves by, and what a tune grows or shrinks by.
const BAR: usize = 4;
/// While a sound plays, it is advanced this often.
const SOUND_WAKE: Duration = Duration::from_millis(8);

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
    /// A key of the piano was clicked: its semitones above the lowest.
    PianoKey(usize),
    /// An arrow beside a value of an instrument was clicked: its row, and -1 or 1.
    Adjust(usize, i8),
    /// A cell of a tune was clicked: its step and its voice.
    Select(usize, usize),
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
    /// An instrument's rows: its parameters, and then its pitch.
    parameters: List,
    /// The cursor in a tune.
    step: usize,
    voice: usize,
    /// The octave of the piano's lower row.
    octave: u8,
    /// The number of the instrument that new notes get.
    instrument: Option<u8>,
    player: Option<Player>,
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            parameters: List::default(),
            step: 0,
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

impl AssetEditor for Sound {
    const NAME: &str = "Sound";
    const KINDS: &[Kind] = &[Kind::Instrument, Kind::Tune];
    const INVITATION: &str = "an instrument or a tune";

    fn new_assets() -> Vec<(String, String, NewAsset)> {
        let offer = |content, family: &'static str, note: &str| {
            (
                family.to_lowercase(),
                note.into(),
                NewAsset { content, family },
            )
        };
        let instruments =
            PRESETS.map(|(name, preset)| offer(Content::Instrument(preset), name, "instrument"));
        let tune = offer(Content::Tune(Tune::default()), "TUNE", "16 steps");
        instruments.into_iter().chain([tune]).collect()
    }

    fn commands() -> Vec<Hint> {
        KEYS.commands()
    }

    fn help() -> Vec<(String, &'static str)> {
        [
            vec![("the rows from Z and from Q".into(), "a piano")],
            KEYS.help(),
        ]
        .concat()
    }

    fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        // The piano and the keys beside it lie the same on every layout.
        let event = &match *event {
            Event::Press(
                press @ Press {
                    us_key: Some(key), ..
                },
            ) if !press.is_chord() => Event::Press(Press {
                shortcut: Stroke::Character(key),
                ..press
            }),
            _ => event.clone(),
        };
        let action = KEYS.action(event);
        if let Some(Action::Octave(step)) = action {
            self.octave = self.octave.saturating_add_signed(step).min(HIGHEST_OCTAVE);
        }
        match asset.content.clone() {
            Ok(Content::Instrument(old)) => {
                let instrument = self.adjust(old, event, action);
                program.change(asset, &Content::Instrument(instrument), context);
                if instrument != old || action == Some(Action::Play) || self.pitch(event).is_some()
                {
                    self.audition(instrument);
                }
            }
            Ok(Content::Tune(old)) => {
                let mut tune = old.clone();
                self.compose(&mut tune, event, action, &program.assets);
                if tune != old {
                    program.change(asset, &Content::Tune(tune.clone()), context);
                    if let Some(player) = self.player.as_mut().filter(|player| player.is_tune()) {
                        *player = player.changed(&program.assets, &tune);
                    }
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, _: &Context) {
        self.draw_page(asset, &program.assets, view);
    }

    fn hints(&self, asset: &Asset) -> Vec<Hint> {
        match asset.kind {
            Kind::Tune => KEYS.hints(&[Action::Play, Action::Rest, Action::Hold]),
            _ => KEYS.hints(&[Action::Play]),
        }
    }

    fn reset(&mut self) {
        (self.player, self.parameters, self.step) = (None, List::default(), 0);
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(player) = &mut self.player {
            context.outbox.samples.extend(player.advance(elapsed));
        }
        self.player.take_if(|player| player.is_over());
    }

    fn next_wake(&self) -> Duration {
        if self.player.is_some() {
            SOUND_WAKE
        } else {
            IDLE_WAKE
        }
    }
}

impl Sound {
    /// The newest instrument, until another is chosen.
    fn instrument(&self, assets: &Assets) -> u8 {
        let numbers = instruments(assets);
        let chosen = self.instrument.filter(|number| numbers.contains(number));
        chosen.unwrap_or(numbers[numbers.len() - 1])
    }

    /// The pitch of the piano's key that an event presses, on the keyboard or on the screen.
    fn pitch(&self, event: &Event) -> Option<u8> {
        let semitones = match *event {
            _ if let Some(&Action::PianoKey(semitones)) = event.message() => semitones,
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

    /// Plays an instrument with the line that a game would use.
    fn audition(&mut self, instrument: Instrument) {
        let content = Content::Instrument(instrument);
        let duration = if instrument.values[2] > 0.0 { 0 } else { 12 };
        self.player = Some(Player::of_instrument(
            &content,
            &format!("SOUND 2,{},{duration},0\n", instrument.pitch),
        ));
    }

    /// The instrument as an event changes it.
    fn adjust(
        &mut self,
        mut instrument: Instrument,
        event: &Event,
        action: Option<Action>,
    ) -> Instrument {
        let rows = PARAMETERS.len() + 1;
        let mut steps = 0;
        match (event, action) {
            _ if let Some(pitch) = self.pitch(event) => instrument.pitch = pitch,
            (_, Some(Action::Tempo(slower))) => steps = -5 * slower,
            (_, Some(Action::Adjust(row, step))) => (self.parameters.selected, steps) = (row, step),
            (_, Some(_)) => {}
            (Event::Pointer(Pointer::Scroll(rows)), _) => steps = -rows.signum() as i8,
            (Event::Press(press), _) if press.stroke == Stroke::Left => steps = -1,
            (Event::Press(press), _) if press.stroke == Stroke::Right => steps = 1,
            _ => _ = self.parameters.handle(event, rows, rows),
        }
        match self.parameters.selected {
            _ if steps == 0 => {}
            row if row < PARAMETERS.len() => instrument.adjust(row, steps.into()),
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
        self.step = self.step.min(tune.steps.len() - 1);
        let instrument = self.instrument(assets);
        let mut rows: isize = 0;
        let cell = &mut tune.steps[self.step][self.voice];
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
            (Event::Pointer(Pointer::Scroll(by)), _) => rows = by.signum() as isize,
            (Event::Press(press), None) => match press.stroke {
                Stroke::Up => rows = if press.control { -(BAR as isize) } else { -1 },
                Stroke::Down => rows = if press.control { BAR as isize } else { 1 },
                Stroke::Left => self.voice = (self.voice + VOICES - 1) % VOICES,
                Stroke::Right => self.voice = (self.voice + 1) % VOICES,
                Stroke::Home => self.step = 0,
                Stroke::End => self.step = tune.steps.len() - 1,
                _ => {}
            },
            _ => {}
        }
        self.step = (self.step.min(tune.steps.len() - 1) as isize + rows)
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
                if let Cell::Note { pitch, .. } = &mut tune.steps[self.step][self.voice] {
                    *pitch = pitch
                        .saturating_add_signed(semitones)
                        .clamp(1, HIGHEST_PITCH);
                }
            }
            Action::Select(step, voice) => (self.step, self.voice) = (step, voice),
            Action::PianoKey(_)
            | Action::Adjust(..)
            | Action::Octave(_)
            | Action::Rest
            | Action::Hold => {}
        }
    }
}
