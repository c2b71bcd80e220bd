//! Runs a session as fast as it goes, with standard input as its keyboard and standard output as
//! its screen.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::time::{Duration, Instant};

use super::arguments::RunOptions;
use super::lines::{Line, StdinLines};
use super::{Exit, output_exit, warn};
use crate::console::Input;
use crate::console::waiting::KeyboardState;
use crate::diagnostic::printable_lines;
use crate::machine::clock::{Micros, micros};
use crate::machine::input::QUEUE_LIMIT;
use crate::session::{RunDetail, Session};

/// How often to flush the output and save. It is real time, because a headless run covers thousands
/// of machine seconds in a second.
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);
const STEPS_PER_CLOCK_CHECK: u32 = 16;

/// Runs until the program or its script ends, or `is_interrupted` returns true. Without a script,
/// the time limit applies too.
pub fn drive(
    session: &mut Session,
    options: &RunOptions,
    lines: &mut StdinLines,
    is_interrupted: &mut dyn FnMut() -> bool,
) -> Exit {
    let time_limit = micros(options.time_limit.as_secs_f64());
    let mut run = HeadlessRun {
        deadline: if session.is_scripted() {
            Micros::MAX
        } else {
            time_limit
        },
        session,
        is_interrupted,
        output: BufWriter::new(io::stdout().lock()),
        last_flush: Instant::now(),
        untyped: Vec::new(),
    };
    match run.run_to_end(lines, !options.cells) {
        Ok(exit) => output_exit(run.output.flush()).max(exit),
        Err(error) => output_exit(Err(error)),
    }
}

/// The state of a headless run's main loop.
struct HeadlessRun<'a> {
    session: &'a mut Session,
    deadline: Micros,
    is_interrupted: &'a mut dyn FnMut() -> bool,
    output: BufWriter<StdoutLock<'static>>,
    last_flush: Instant,
    /// The rest of a line that is longer than the machine's queue, last character first.
    untyped: Vec<char>,
}

impl HeadlessRun<'_> {
    fn run_to_end(&mut self, lines: &mut StdinLines, prints_transcript: bool) -> io::Result<Exit> {
        while self.session.is_replaying() {
            if !self.flush_and_poll()? {
                return Ok(Exit::Success);
            }
            if self.session.catch_up() && prints_transcript {
                let replayed = self.session.timeline().transcript().unwrap_or_default();
                self.output
                    .write_all(printable_lines(replayed).as_bytes())?;
            }
        }
        let mut steps = 0u32;
        while self.has_work() {
            let wants_line = self.wants_line();
            steps = steps.wrapping_add(1);
            if (wants_line || steps.is_multiple_of(STEPS_PER_CLOCK_CHECK))
                && !self.flush_and_poll()?
            {
                break;
            }
            if wants_line && self.untyped.is_empty() {
                self.output.flush()?;
                match lines.next(FLUSH_INTERVAL) {
                    Ok(Line::Complete(line)) => self.untyped = line.chars().rev().collect(),
                    Ok(Line::NotYet) => continue,
                    Ok(Line::EndOfInput) => break,
                    Err(error) => return Ok(input_exit(&error)),
                }
            }
            if wants_line {
                let rest = self.untyped.len().saturating_sub(QUEUE_LIMIT - 1);
                self.session
                    .send_input(Input::Type(self.untyped.drain(rest..).rev().collect()));
            }
            let transcript = self.session.step(self.deadline).transcript;
            if prints_transcript && !transcript.is_empty() {
                self.output
                    .write_all(printable_lines(&transcript).as_bytes())?;
            }
        }
        Ok(Exit::Success)
    }

    fn has_work(&mut self) -> bool {
        let session = &mut *self.session;
        if session.is_over() || session.is_scripted() {
            return !session.is_over();
        }
        // After the end a program's notes play on, and belong in its soundtrack.
        session.timeline().now() < self.deadline
            && (session.console().is_running()
                || (session.has_output_needing(RunDetail::Sound) && session.has_notes_to_finish()))
    }

    fn wants_line(&self) -> bool {
        !self.session.is_scripted()
            && !self.session.timeline().has_pending_input()
            && self.session.console().waiting().keyboard == KeyboardState::WantsLine
    }

    /// Flushes and saves if that is due, and prints any notices. Returns false if the run was
    /// interrupted.
    fn flush_and_poll(&mut self) -> io::Result<bool> {
        if self.last_flush.elapsed() >= FLUSH_INTERVAL {
            self.output.flush()?;
            self.session.save_progress();
            self.last_flush = Instant::now();
        }
        for notice in self.session.take_notices() {
            warn(notice);
        }
        Ok(!(self.is_interrupted)())
    }
}

/// The exit code for an error on standard input. Input that cannot be read at all, as under
/// `nohup`, counts as ended.
fn input_exit(error: &io::Error) -> Exit {
    let message = format!("cannot read standard input: {error}");
    if error.kind() == ErrorKind::FileTooLarge {
        return Exit::Unusable.because(message);
    }
    warn(message);
    Exit::Success
}
