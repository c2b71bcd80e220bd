//! Reads and writes kept games. Each is stored as a recording with its own listing, so it outlives
//! changes to the program and to the VM.

use std::io;

use crate::capture::png::{self, Picture};
use crate::cartridge::Cartridge;
use crate::console::{Setup, Status};
use crate::machine::clock::Micros;
use crate::playtest::recorder::{self, RecordingSize};
use crate::playtest::script::{Case, Command, Script, ScriptError, Source};
use crate::store::files::{FileResult, cannot};
use crate::store::{DataFolder, Loaded, Origin, WriteMode};
use crate::timeline::{TimedInput, Timeline};

/// A game that was left while it ran. Replaying its inputs continues it.
#[derive(Clone)]
pub struct KeptGame {
    pub cartridge: Cartridge,
    pub setup: Setup,
    pub inputs: Vec<TimedInput>,
    /// The time at which the game was left.
    pub end: Micros,
    /// The last frame shown, if that picture can be read.
    pub screen: Option<Picture>,
}

impl KeptGame {
    /// A run up to the time `end`.
    pub fn of(timeline: &Timeline, end: Micros) -> Self {
        let inputs = timeline.past_inputs().iter();
        Self {
            cartridge: timeline.console().cartridge().clone(),
            setup: timeline.setup().clone(),
            inputs: inputs
                .take_while(|entry| entry.time <= end)
                .cloned()
                .collect(),
            end,
            screen: None,
        }
    }

    pub fn read(data: &DataFolder, loaded: &Loaded) -> Result<Self, ScriptError> {
        data.mark_kept_game_seen(&loaded.origin);
        let [recording, screen] = data.kept_files(&data.follow_rename(&loaded.origin));
        let script = Script::read(&data.files, &recording)?;
        let Some(mut kept) = Self::from_case(script.as_input()?, loaded.cartridge.name()) else {
            let reason = io::Error::other("it holds no program");
            return Err(cannot("continue", &recording)(reason).into());
        };
        let png = data.files.read_regular(&screen, png::FILE_LIMIT);
        kept.screen = png.ok().and_then(|png| Picture::from_png(&png).ok());
        Ok(kept)
    }

    /// Converts a recording. `None` if the recording does not hold its own listing.
    pub fn from_case(case: Case, name: &str) -> Option<Self> {
        let Some(Source::Program(listing)) = case.source else {
            return None;
        };
        let mut inputs = Vec::new();
        let mut time: Micros = 0;
        for step in case.steps {
            match step.command {
                Command::Wait(duration) => time = time.saturating_add(duration),
                Command::Input(input) => inputs.push(TimedInput {
                    time,
                    input,
                    status: Status::Running,
                }),
                Command::Screenshot(_) | Command::Expect(_) => {}
                // How long it waits is not known without playing, and no kept game has one.
                Command::WaitUntil(..) => return None,
            }
        }
        Some(Self {
            cartridge: Cartridge::new(name, &listing),
            setup: case.setup,
            inputs,
            end: time,
            screen: None,
        })
    }

    /// Keeps a game, unless another console has meanwhile kept one that was played further, which
    /// is to say with more inputs.
    pub fn write(data: &DataFolder, origin: &Origin, timeline: &Timeline) -> FileResult {
        let [recording, screen] = data.kept_files(&data.follow_rename(origin));
        if data.has_foreign_kept_game(origin)
            && let Ok(case) =
                Script::read(&data.files, &recording).and_then(|script| script.as_input())
            && let Some(other) = Self::from_case(case, "")
            && other.inputs.len() > timeline.past_inputs().len()
        {
            return Ok(());
        }
        RecordingSize::default()
            .check(timeline)
            .map_err(cannot("write", &recording))?;
        let source = Source::Program(timeline.console().cartridge().text().into());
        let screen_name = screen.file_name().unwrap_or_default().to_string_lossy();
        let script = recorder::write(timeline, &source, &screen_name);
        data.files
            .write(&recording, script.as_bytes(), WriteMode::Replace)?;
        data.mark_kept_game_seen(origin);
        let picture = Picture::of(timeline.console().frame());
        data.files
            .write(&screen, &picture.to_png(), WriteMode::Replace)
    }

    /// Whether the game was played with the listing that `cartridge` has now.
    pub fn has_same_listing(&self, cartridge: &Cartridge) -> bool {
        self.cartridge.text().trim_end() == cartridge.text().trim_end()
    }
}
