//! Editing a tune: the cursor, the selection and what the keys do.

use super::instrument::WAVES;
use super::player::Player;
use super::pointer::{Drag, Layout};
use super::score::{self, Block, Note, Place};
use super::{Action, BEAT, KEYS};
use crate::cartridge::assets::sound::{Cell, LONGEST_STEP, MOST_STEPS, PLAIN_WAVES, Tune};
use crate::cartridge::assets::{Assets, Kind};
use crate::graphics::colours::{CYAN, DARK_GREY, MAGENTA, ORANGE};
use crate::machine::palette::Shade;
use crate::machine::sound::VOICES;
use crate::shell::input::{Event, Press, Stroke};
use crate::shell::screen::{Context, Request};

const VOICE_INKS: [Shade; VOICES] = [CYAN, ORANGE, MAGENTA];

#[derive(Default)]
pub struct Composer {
    pub cursor: Place,
    /// The corner of the selection across from the cursor.
    pub anchor: Option<Place>,
    pub is_muted: [bool; VOICES],
    /// The number of the instrument that was chosen for new notes.
    chosen: Option<u8>,
    pub player: Option<Player>,
    pub drag: Option<Drag>,
    /// The pitch in the middle of the piano roll. `None` centres the tune's notes.
    pub middle: Option<u8>,
    /// Where the notes were last drawn, which is what the pointer aims at.
    pub layout: std::cell::Cell<Option<Layout>>,
}

/// The numbers of the machine's plain waves, with the pulse last, and then of the program's instruments.
fn instruments(assets: &Assets) -> Vec<u8> {
    let own = assets
        .all
        .iter()
        .filter(|asset| asset.kind == Kind::Instrument);
    let own = Vec::from_iter(own.filter_map(|asset| asset.number));
    let mut numbers = Vec::from([3, 0, 1, 2].map(|wave| PLAIN_WAVES + wave));
    numbers.retain(|number| !own.contains(number));
    [numbers, own].concat()
}

pub fn instrument_name(assets: &Assets, number: u8) -> &str {
    let own = assets
        .all
        .iter()
        .rfind(|asset| asset.kind == Kind::Instrument && asset.number == Some(number));
    own.map_or(WAVES[usize::from(number) % WAVES.len()], |asset| {
        &asset.name
    })
}

impl Composer {
    /// The newest instrument, until another is chosen.
    pub fn instrument(&self, assets: &Assets) -> u8 {
        let numbers = instruments(assets);
        let chosen = self.chosen.filter(|number| numbers.contains(number));
        chosen.unwrap_or(numbers[numbers.len() - 1])
    }

    pub fn ink(&self, voice: usize) -> Shade {
        if self.is_muted[voice] {
            DARK_GREY
        } else {
            VOICE_INKS[voice]
        }
    }

    /// The selection, or else the cursor's cell.
    pub fn block(&self) -> Block {
        Block::between(self.anchor.unwrap_or(self.cursor), self.cursor)
    }

    /// The cursor goes to the block's start, from where a paste or a play goes on.
    pub fn select(&mut self, Block { steps, voices }: Block) {
        self.cursor = Place {
            step: steps.start,
            voice: voices.start,
        };
        self.anchor = Some(Place {
            step: steps.end - 1,
            voice: voices.end - 1,
        });
    }

    /// How far the playing has got, in steps.
    pub fn play_head(&self) -> Option<f64> {
        self.player.as_ref()?.position()
    }

    /// The step that has to be in view.
    pub fn followed_step(&self) -> usize {
        self.play_head()
            .map_or(self.cursor.step, |head| head as usize)
    }

    pub fn reset(&mut self) {
        *self = Self {
            chosen: self.chosen,
            ..Self::default()
        };
    }

    pub fn cancel(&mut self) -> bool {
        self.drag.take().is_some()
            || self.anchor.take().is_some()
            || self
                .player
                .take_if(|player| player.position().is_some())
                .is_some()
    }

    /// Follows a tune that anything may have changed, such as an undo.
    pub fn fit(&mut self, tune: &Tune) {
        for place in self.anchor.iter_mut().chain([&mut self.cursor]) {
            place.step = place.step.min(tune.steps.len() - 1);
        }
        self.drag.take_if(|drag| drag.before != *tune);
        let heard = self.heard(tune);
        if let Some(player) = &mut self.player {
            player.follow(heard);
        }
    }

    /// The tune without its muted voices.
    fn heard(&self, tune: &Tune) -> Tune {
        let mut heard = tune.clone();
        for voice in (0..VOICES).filter(|&voice| self.is_muted[voice]) {
            for cells in &mut heard.steps {
                cells[voice] = Cell::Rest;
            }
        }
        heard
    }

    /// Sounds a note, unless the tune is playing.
    pub fn audition(&mut self, note: &Note, tune: &Tune, assets: &Assets) {
        if self.play_head().is_none() {
            self.player = Some(Player::of_note(
                assets,
                note.pitch,
                tune.ticks.max(3),
                note.instrument,
            ));
        }
    }

    /// Changes the tune as an event asks, or says why not. `pitch` is that of a key of the piano.
    pub fn handle(
        &mut self,
        event: &Event,
        pitch: Option<u8>,
        tune: &mut Tune,
        assets: &Assets,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        self.fit(tune);
        match event {
            Event::Pointer(pointer) => self.point(*pointer, tune, assets, context.pointer),
            Event::FocusLost => self.end_drag(tune),
            _ if let Some(pitch) = pitch => self.enter_note(pitch, tune, assets),
            _ if let Some(action) = KEYS.action(event) => {
                return self.act(action, tune, assets, context);
            }
            Event::Paste(text) => {
                let Block { steps, voices } = self.block();
                self.select(score::paste(
                    tune,
                    Place {
                        step: steps.start,
                        voice: voices.start,
                    },
                    text,
                )?);
            }
            Event::Press(press) => self.move_cursor(*press, tune, context.surface.has_pixels()),
            _ => {}
        }
        Ok(())
    }

    pub fn enter_note(&mut self, pitch: u8, tune: &mut Tune, assets: &Assets) {
        let instrument = self.instrument(assets);
        let Place { step, voice } = self.cursor;
        self.enter(Cell::Note { pitch, instrument }, tune);
        self.reveal(pitch);
        self.audition(
            &Note {
                voice,
                steps: step..step + 1,
                pitch,
                instrument,
            },
            tune,
            assets,
        );
    }

    fn enter(&mut self, cell: Cell, tune: &mut Tune) {
        tune.steps[self.cursor.step][self.cursor.voice] = cell;
        self.cursor.step = (self.cursor.step + 1) % tune.steps.len();
        self.anchor = None;
    }

    /// Time runs to the right in the piano roll, and downward in the terminal's grid.
    fn move_cursor(&mut self, press: Press, tune: &Tune, is_roll: bool) {
        let length = tune.steps.len() as isize;
        let stride = if press.control { BEAT as isize } else { 1 };
        let (steps, voices) = match (press.stroke, is_roll) {
            (Stroke::Left, true) | (Stroke::Up, false) => (-stride, 0),
            (Stroke::Right, true) | (Stroke::Down, false) => (stride, 0),
            (Stroke::Up | Stroke::Left, _) => (0, -1),
            (Stroke::Down | Stroke::Right, _) => (0, 1),
            (Stroke::Home, _) => (-(self.cursor.step as isize), 0),
            (Stroke::End, _) => (length - 1 - self.cursor.step as isize, 0),
            _ => return,
        };
        if self.anchor.is_some() && !press.shift && steps > 0 && press.stroke != Stroke::End {
            // The step after the selection is where a paste repeats it.
            let Block { steps, voices } = self.block();
            (self.cursor, self.anchor) = (
                Place {
                    step: steps.end % tune.steps.len(),
                    voice: voices.start,
                },
                None,
            );
            return;
        }
        self.anchor = press.shift.then(|| self.anchor.unwrap_or(self.cursor));
        // A selection stops at the edges, where the cursor alone goes round.
        let moved = |from: usize, by: isize, count: isize| {
            let to = from as isize + by;
            (if press.shift {
                to.clamp(0, count - 1)
            } else {
                to.rem_euclid(count)
            }) as usize
        };
        self.cursor = Place {
            step: moved(self.cursor.step, steps, length),
            voice: moved(self.cursor.voice, voices, VOICES as isize),
        };
        if let Some(note) = score::note_at(tune, self.cursor) {
            self.reveal(note.pitch);
        }
    }

    fn act(
        &mut self,
        action: Action,
        tune: &mut Tune,
        assets: &Assets,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let block = self.block();
        match action {
            Action::Play | Action::PlayFromCursor if self.play_head().is_some() => {
                self.player = None
            }
            Action::Play => self.player = Some(Player::of_tune(assets, self.heard(tune), 0)),
            Action::PlayFromCursor => {
                self.player = Some(Player::of_tune(assets, self.heard(tune), block.steps.start))
            }
            Action::Once => tune.plays_once ^= true,
            Action::Mute => self.is_muted[self.cursor.voice] ^= true,
            Action::MuteVoice(voice) => self.is_muted[voice] ^= true,
            Action::Voice(voice) => (self.cursor.voice, self.anchor) = (voice, None),
            Action::Instrument(step) => {
                let (numbers, current) = (instruments(assets), self.instrument(assets));
                let index = numbers
                    .iter()
                    .position(|&number| number == current)
                    .unwrap_or(0);
                self.chosen = Some(
                    numbers[(index + numbers.len()).saturating_add_signed(step.into())
                        % numbers.len()],
                );
            }
            Action::SetInstrument => {
                for note in score::notes_in(tune, &block) {
                    score::put(
                        tune,
                        &Note {
                            instrument: self.instrument(assets),
                            ..note
                        },
                    );
                }
            }
            Action::Rest if self.anchor.is_some() => score::clear(tune, &block),
            Action::Rest => self.enter(Cell::Rest, tune),
            Action::Hold => self.enter(Cell::Hold, tune),
            Action::SelectAll => self.select(Block {
                steps: 0..tune.steps.len(),
                voices: 0..VOICES,
            }),
            Action::Copy | Action::Cut => {
                context.request(Request::Copy(score::to_text(tune, &block)));
                if action == Action::Cut {
                    score::clear(tune, &block);
                }
            }
            Action::InsertSteps => score::insert_steps(tune, block.steps)?,
            Action::DeleteSteps => {
                (self.cursor.step, self.anchor) = (block.steps.start, None);
                score::delete_steps(tune, block.steps);
            }
            Action::Length(beats) => {
                let length = tune
                    .steps
                    .len()
                    .saturating_add_signed(isize::from(beats) * BEAT as isize);
                tune.steps.resize(
                    length.clamp(BEAT.min(tune.steps.len()), MOST_STEPS),
                    Default::default(),
                );
            }
            Action::Tempo(slower) => {
                tune.ticks = tune
                    .ticks
                    .saturating_add_signed(slower)
                    .clamp(1, LONGEST_STEP)
            }
            Action::Transpose(semitones) => score::transpose(tune, &block, semitones)?,
            Action::PianoKey(_) | Action::Adjust(..) | Action::Slide(..) | Action::Octave(_) => {}
        }
        if let Action::Transpose(_) | Action::SetInstrument = action
            && let Some(note) = score::notes_in(tune, &self.block()).first()
        {
            self.reveal(note.pitch);
            self.audition(note, tune, assets);
        }
        Ok(())
    }
}
