//! The editor's tab for instruments and tunes.

mod composer;
mod graphs;
mod instrument;
mod panel;
mod piano;
mod player;
mod pointer;
mod roll;
mod score;
mod tracker;

use std::time::Duration;

use super::asset_tab::{AssetEditor, NewAsset};
use super::program::OpenProgram;
use crate::cartridge::assets::sound::{EFFECTS, PRESETS, Tune};
use crate::cartridge::assets::{Asset, Content, Kind};
use crate::shell::input::{Event, Hint, Keys, Press, Stroke, bind, key, letter};
use crate::shell::screen::{Context, IDLE_WAKE, Next};
use crate::shell::ui::View;
use composer::Composer;
use instrument::InstrumentEditor;
use piano::Piano;

/// The steps of a beat, which Ctrl with an arrow moves by, and a tune grows or shrinks by.
const BEAT: usize = 4;
/// While a sound plays, it is advanced this often.
const SOUND_WAKE: Duration = Duration::from_millis(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    PlayFromCursor,
    Once,
    Mute,
    Octave(i8),
    Instrument(i8),
    SetInstrument,
    Rest,
    Hold,
    SelectAll,
    Copy,
    Cut,
    InsertSteps,
    DeleteSteps,
    Length(i8),
    Tempo(i8),
    Transpose(i8),
    /// A key of the piano was clicked: its semitones above the lowest.
    PianoKey(usize),
    /// An arrow beside a value of an instrument was clicked: its row, and -1 or 1.
    Adjust(usize, i8),
    /// The bar beside a value of an instrument was clicked: its row, and the column of the bar.
    Slide(usize, usize),
    /// A voice's name was clicked.
    Voice(usize),
    /// The switch beside a voice's name was clicked.
    MuteVoice(usize),
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter(' ')], Action::Play, "Play", "play it, or stop"),
    bind(&[key(Stroke::Enter)], Action::PlayFromCursor, "Play on", "play from the cursor, or stop"),
    bind(&[letter('l')], Action::Once, "Once", "play once, or go round"),
    bind(&[letter('k')], Action::Mute, "Mute", "mute the voice while you compose"),
    bind(&[letter(',')], Action::Octave(-1), "Piano down", "the piano an octave down"),
    bind(&[letter('.')], Action::Octave(1), "Piano up", "and up"),
    bind(&[key(Stroke::Tab)], Action::Instrument(1), "Instrument", "the next instrument for new notes"),
    bind(&[key(Stroke::Tab).shift()], Action::Instrument(-1), "", ""),
    bind(&[letter('f')], Action::SetInstrument, "Set sound", "give the selected notes that instrument"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace), letter('a')], Action::Rest, "Rest", "a rest"),
    bind(&[letter('-'), letter('1')], Action::Hold, "Hold", "hold the note before"),
    bind(&[letter('a').control()], Action::SelectAll, "All", "select the whole tune"),
    bind(&[letter('c').control()], Action::Copy, "Copy", "copy; a paste goes to the cursor"),
    bind(&[letter('x').control()], Action::Cut, "Cut", "cut"),
    bind(&[letter('=')], Action::InsertSteps, "Add step", "insert a step, or as many as are selected"),
    bind(&[key(Stroke::Delete).shift()], Action::DeleteSteps, "Drop step", "delete the selected steps"),
    bind(&[letter(']')], Action::Length(1), "Longer", "four steps more"),
    bind(&[letter('[')], Action::Length(-1), "Shorter", "four steps fewer"),
    bind(&[key(Stroke::Right).alt()], Action::Tempo(-1), "Faster", "faster"),
    bind(&[key(Stroke::Left).alt()], Action::Tempo(1), "Slower", "slower"),
    bind(&[key(Stroke::Up).alt()], Action::Transpose(1), "Note up", "the selected notes a semitone up"),
    bind(&[key(Stroke::Down).alt()], Action::Transpose(-1), "Note down", "and down"),
    bind(&[key(Stroke::Up).alt().shift()], Action::Transpose(12), "Octave up", "the selected notes an octave up"),
    bind(&[key(Stroke::Down).alt().shift()], Action::Transpose(-12), "Octave down", "and down"),
]);

#[derive(Default)]
pub struct Sound {
    instrument: InstrumentEditor,
    composer: Composer,
    piano: Piano,
}

impl AssetEditor for Sound {
    const NAME: &str = "Sound";
    const KINDS: &[Kind] = &[Kind::Instrument, Kind::Tune];
    const INVITATION: &str = "an instrument, an effect or a tune";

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
        let effects = EFFECTS.map(|effect| {
            let tune = effect.tune();
            let note = if tune.voices().len() > 1 {
                "jingle"
            } else {
                "effect"
            };
            offer(Content::Tune(tune), effect.name, note)
        });
        let tune = offer(Content::Tune(Tune::default()), "TUNE", "16 steps");
        instruments
            .into_iter()
            .chain(effects)
            .chain([tune])
            .collect()
    }

    fn commands() -> Vec<Hint> {
        KEYS.commands()
    }

    fn help() -> Vec<(String, &'static str)> {
        let own = [
            ("the rows from Z and from Q", "a piano"),
            ("Shift+arrows", "select steps and voices"),
        ];
        [
            own.map(|(keys, about)| (keys.into(), about)).into(),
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
        if let Some(Action::Octave(step)) = KEYS.action(event) {
            self.piano.shift(step);
        }
        let pitch = self.piano.pitch(event);
        let content = match &asset.content {
            Ok(Content::Instrument(old)) => {
                Content::Instrument(self.instrument.handle(event, pitch, *old))
            }
            Ok(Content::Tune(old)) => {
                let mut tune = old.clone();
                if let Err(reason) =
                    self.composer
                        .handle(event, pitch, &mut tune, &program.assets, context)
                {
                    context.notify(reason);
                }
                Content::Tune(tune)
            }
            _ => return Next::Stay,
        };
        if asset.content.as_ref() != Ok(&content) {
            program.change(asset, &content, context);
        }
        Next::Stay
    }

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, context: &Context) {
        let bottom = self.piano.draw(view);
        match &asset.content {
            Ok(Content::Instrument(instrument)) => self.instrument.draw(instrument, bottom, view),
            Ok(Content::Tune(tune)) => {
                let tune = self.composer.draft().unwrap_or(tune);
                let area =
                    self.composer
                        .draw_panel(tune, &program.assets, &self.piano, bottom, view);
                if view.has_pixels {
                    self.composer
                        .draw_roll(tune, &program.assets, area, context.pointer, view);
                } else {
                    self.composer.draw_tracker(tune, area, view);
                }
            }
            _ => {}
        }
    }

    fn hints(&self, asset: &Asset) -> Vec<Hint> {
        match asset.kind {
            Kind::Tune => KEYS.hints(&[Action::Play, Action::Rest, Action::Hold]),
            _ => KEYS.hints(&[Action::Play]),
        }
    }

    fn reset(&mut self) {
        self.instrument = InstrumentEditor::default();
        self.composer.reset();
    }

    fn cancel(&mut self) -> bool {
        self.composer.cancel()
    }

    fn fit(&mut self, asset: &Asset) {
        match &asset.content {
            Ok(Content::Tune(tune)) => self.composer.fit(tune),
            _ => self.composer.reset(),
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let mut players = [&mut self.composer.player, &mut self.instrument.player];
        if let Some(player) = players.iter_mut().find_map(|player| player.as_mut()) {
            context.outbox.samples.extend(player.advance(elapsed));
        }
        for player in players {
            player.take_if(|player| player.is_over());
        }
    }

    fn next_wake(&self) -> Duration {
        if self.composer.player.is_some() || self.instrument.player.is_some() {
            SOUND_WAKE
        } else {
            IDLE_WAKE
        }
    }
}
