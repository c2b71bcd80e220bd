//! Records a run as a playtest, which passes for as long as the game plays the same.

use std::io;
use std::path::Path;

use super::compare::as_block;
use super::parse::STEP_LIMIT;
use super::script::{
    BlockKind, Command, Expectation, FILE_LIMIT, KEY_NAMES, Script, Source, WAIT_LIMIT_SECONDS,
    block_lines, quoted,
};
use crate::basic::limits;
use crate::basic::saved::SavedData;
use crate::console::{Input, Setup, Status};
use crate::diagnostic::printable;
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::store::replacing::Format;
use crate::store::save_format;
use crate::timeline::{TRANSCRIPT_LIMIT, TimedInput, Timeline};
use crate::typography;

const HEADING: &str = "# A recorded run";
const TOO_LONG: &str = "# The output is too long to compare.";
/// The room left for the last step's inputs and the closing expectations.
const RESERVED_COMMANDS: usize = 1000;
/// The room left for the listing and the expected output.
const RESERVED_BYTES: usize = 3 * TRANSCRIPT_LIMIT + 3 * limits::SOURCE_BYTES;

pub const RECORDING: Format = Format {
    name: "a recording as lowres left it",
    head: FILE_LIMIT,
    recognises: is_recording,
};

/// Whether a playtest has only what [`write`] writes, so that overwriting it loses no work of the
/// user's.
fn is_recording(bytes: &[u8]) -> bool {
    let text = typography::decode(bytes);
    let mut comments = text
        .lines()
        .filter(|line| line.trim_start().starts_with('#'));
    if !text.starts_with(HEADING) || comments.any(|line| ![HEADING, TOO_LONG].contains(&line)) {
        return false;
    }
    let Ok(Script { cases, .. }) = Script::parse(Path::new(""), text) else {
        return false;
    };
    let [case] = &cases[..] else {
        return false;
    };
    let commands = Vec::from_iter(case.steps.iter().map(|step| &step.command));
    let ([
        run @ ..,
        Command::Expect(Expectation::Screen(_)),
        Command::Expect(Expectation::Block(BlockKind::Output, ..)),
        status,
    ]
    | [run @ .., Command::Expect(Expectation::Screen(_)), status]) = &commands[..]
    else {
        return false;
    };
    let is_recorded = |(index, command): (usize, &&Command)| {
        matches!(command, Command::Wait(_) | Command::Input(_))
            || (is_status(command)
                && matches!(run.get(index + 1), Some(Command::Input(Input::Restart))))
    };
    is_status(status) && run.iter().enumerate().all(is_recorded)
}

fn is_status(command: &Command) -> bool {
    matches!(
        command,
        Command::Expect(Expectation::Running | Expectation::Ended | Expectation::Error { .. })
    )
}

/// Tracks the size of a recording during a run, to stop the run before the recording is too large.
#[derive(Default)]
pub struct RecordingSize {
    script: Writer,
    /// How many of the run's inputs have been counted.
    entries: usize,
}

impl RecordingSize {
    /// Fails just before the recording grows past what `lowres test` reads.
    pub fn check(&mut self, timeline: &Timeline) -> io::Result<()> {
        let past = timeline.past_inputs();
        if self.script.text.is_empty() || past.len() < self.entries {
            *self = Self {
                script: Writer::starting_from(HEADING, timeline.setup(), &Source::Load("".into())),
                entries: 0,
            };
        }
        for entry in &past[self.entries..] {
            self.script.entry(entry);
        }
        self.entries = past.len();
        if self.script.commands + RESERVED_COMMANDS > STEP_LIMIT
            || self.script.text.len() + RESERVED_BYTES > FILE_LIMIT
        {
            return Err(io::Error::other(format!(
                "the limit for a playtest is {STEP_LIMIT} commands and {} MiB, so the run stops here",
                FILE_LIMIT >> 20
            )));
        }
        Ok(())
    }
}

/// The playtest of a run up to its present. `screen` names the file of its last frame.
pub fn write(timeline: &Timeline, source: &Source, screen: &str) -> String {
    let mut script = Writer::replaying(HEADING, timeline, source);
    script.expect_present(timeline, Some(screen));
    script.text
}

/// A test that passes while the program plays as it did in this run. With no file for the last
/// frame, it expects the cell view. If the run has failed, the test fails until that is mended.
pub fn write_test(timeline: &Timeline, source: &Source, screen: Option<&str>) -> String {
    let Some(error) = timeline.console().error() else {
        let mut script = Writer::replaying("# Plays as it did", timeline, source);
        script.expect_present(timeline, screen);
        return script.text;
    };
    let name = format!("# Gets past the error: {}", printable(error.summary()));
    let mut script = Writer::replaying(&name, timeline, source);
    // An edit that only delays the error a little must not make the test pass.
    script.wait_until(timeline.now().saturating_add(SECOND));
    script.line("expect responsive");
    script.text
}

/// A case that gives these inputs at their times, and at `end` expects a condition.
pub fn case(
    name: &str,
    seed: u16,
    source: &Source,
    inputs: &[(Micros, Input)],
    end: Micros,
    expected: &str,
) -> String {
    let mut script = Writer::default();
    script.line(&format!("# {name}"));
    script.source(source, seed);
    for (time, input) in inputs {
        script.wait_until(*time);
        script.input(input);
    }
    script.wait_until(end);
    script.line(&format!("expect {expected}"));
    script.text
}

/// Builds the text of a recording.
#[derive(Default)]
struct Writer {
    text: String,
    commands: usize,
    /// The time that the script's waits add up to.
    time: Micros,
}

impl Writer {
    /// A case that gives all the inputs of a run.
    fn replaying(heading: &str, timeline: &Timeline, source: &Source) -> Self {
        let mut script = Self::starting_from(heading, timeline.setup(), source);
        for entry in timeline.past_inputs() {
            script.entry(entry);
        }
        script
    }

    fn expect_present(&mut self, timeline: &Timeline, screen: Option<&str>) {
        self.wait_until(timeline.now());
        match screen {
            Some(screen) => self.line(&format!("expect screen {}", path_argument(screen))),
            None => {
                let cells = timeline.console().frame().cells().to_string();
                self.block("expect cells", &as_block(&cells));
            }
        }
        match timeline.transcript() {
            Some(transcript) => self.block("expect output", &as_block(transcript)),
            None => self.line(TOO_LONG),
        }
        self.expect(&timeline.console().status());
    }

    fn starting_from(heading: &str, setup: &Setup, source: &Source) -> Self {
        let mut script = Self::default();
        script.line(heading);
        script.source(source, setup.seed);
        script.line(&format!("date {}", setup.start));
        if setup.saved != SavedData::default() {
            script.block("saved", &save_format::write(&setup.saved));
        }
        if !setup.transfer.is_empty() {
            script.block("transfer", &setup.transfer);
        }
        script
    }

    fn source(&mut self, source: &Source, seed: u16) {
        match source {
            Source::Load(path) => self.line(&format!(
                "load {} seed {seed}",
                path_argument(&path.to_string_lossy())
            )),
            Source::Program(listing) => self.block(&format!("program seed {seed}"), listing),
        }
    }

    fn line(&mut self, line: &str) {
        self.commands += usize::from(!line.starts_with('|'));
        self.text += line;
        self.text.push('\n');
    }

    fn block(&mut self, command: &str, text: &str) {
        self.line(command);
        for line in block_lines(text) {
            self.line(&line);
        }
    }

    fn wait_until(&mut self, time: Micros) {
        while self.time < time {
            let wait = (time - self.time).min(WAIT_LIMIT_SECONDS * SECOND);
            let seconds = format!("{}.{:06}", wait / SECOND, wait % SECOND);
            let shortest = seconds.trim_end_matches('0').trim_end_matches('.');
            self.line(&format!("wait {shortest}"));
            self.time += wait;
        }
    }

    fn entry(&mut self, entry: &TimedInput) {
        self.wait_until(entry.time);
        if entry.input == Input::Restart {
            self.expect(&entry.status);
        }
        self.input(&entry.input);
    }

    fn input(&mut self, input: &Input) {
        match input {
            Input::Type(text) => {
                let is_unwritable =
                    |key: char| key.is_control() && key != ENTER && key != BACKSPACE;
                self.line(&format!(
                    "type {}",
                    quoted(&text.replace(is_unwritable, ""))
                ));
            }
            Input::Hold(key) => self.line(&format!("hold {}", name_of(*key))),
            Input::Release(key) => self.line(&format!("release {}", name_of(*key))),
            Input::Pause => self.line("pause"),
            Input::Quit => self.line("quit"),
            Input::Restart => self.line("restart"),
        }
    }

    fn expect(&mut self, status: &Status) {
        match status {
            Status::Running => self.line("expect running"),
            Status::Ended => self.line("expect ended"),
            Status::Failed(error) => {
                let phrase = quoted(error.summary());
                self.line(&format!("expect error {} {phrase}", error.line()));
            }
        }
    }
}

pub fn name_of(key: Key) -> &'static str {
    let row = KEY_NAMES.iter().find(|(_, named)| *named == key);
    row.map_or("", |(name, _)| name)
}

/// A path as a command's argument, quoted if it must be.
fn path_argument(path: &str) -> String {
    if path.contains(|c: char| !c.is_ascii_graphic() || c == '"') {
        quoted(path)
    } else {
        path.into()
    }
}
