//! Writes a run down as a playtest that passes for as long as the game plays the same.

use super::compare::as_block;
use super::script::{KEY_NAMES, WAIT_LIMIT_SECONDS, block_lines, quoted};
use crate::basic::saved::SavedData;
use crate::console::{Input, Status};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::store::save_format;
use crate::timeline::{Entry, Timeline};

/// The run up to its present. `cartridge` and `screen` name what it loads and its last frame.
pub fn write(timeline: &Timeline, cartridge: &str, screen: &str) -> String {
    let setup = timeline.setup();
    let mut script = Writer::default();
    script.line("# A recorded run");
    script.line(&format!("load {} seed {}", as_word(cartridge), setup.seed));
    script.line(&format!("date {}", setup.start));
    if setup.saved != SavedData::default() {
        script.block("saved", &save_format::write(&setup.saved));
    }
    if !setup.transfer.is_empty() {
        script.block("transfer", &setup.transfer);
    }
    for entry in timeline.past() {
        script.entry(entry);
    }
    script.wait_until(timeline.now());
    script.line(&format!("expect screen {}", as_word(screen)));
    match timeline.transcript() {
        Some(transcript) => script.block("expect output", &as_block(transcript)),
        None => script.line("# The output is too long to compare."),
    }
    script.expect(&timeline.console().status());
    script.text
}

#[derive(Default)]
struct Writer {
    text: String,
    /// The time that the script's waits add up to.
    time: Micros,
}

impl Writer {
    fn line(&mut self, line: &str) {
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

    fn entry(&mut self, entry: &Entry) {
        self.wait_until(entry.time);
        match &entry.input {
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
            Input::Restart => {
                self.expect(&entry.status);
                self.line("restart");
            }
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

fn name_of(key: Key) -> &'static str {
    let row = KEY_NAMES.iter().find(|(_, named)| *named == key);
    row.map_or("", |(name, _)| name)
}

fn as_word(path: &str) -> String {
    if path.contains(|c: char| !c.is_ascii_graphic() || c == '"') {
        quoted(path)
    } else {
        path.into()
    }
}
