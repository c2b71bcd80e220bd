//! Runs a session as fast as it goes, with standard input as its keyboard and standard output as
//! its screen.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::time::{Duration, Instant};

use super::arguments::RunOptions;
use super::lines::{Line, Lines};
use super::{Exit, output_exit, warn};
use crate::console::Input;
use crate::console::waiting::KeyboardState;
use crate::diagnostic::printable_lines;
use crate::machine::clock::{Micros, micros};
use crate::machine::input::QUEUE_LIMIT;
use crate::session::{RunDetail, Session};

/// Machine seconds pass by the thousand here, so saving and flushing go by the real clock.
const CHORE_INTERVAL: Duration = Duration::from_millis(100);
const STEPS_PER_LOOK_AT_THE_CLOCK: u32 = 16;

/// Stops at the time limit unless there is a script, and early once `is_interrupted`.
pub fn drive(
    session: &mut Session,
    options: &RunOptions,
    lines: &mut Lines,
    is_interrupted: &mut dyn FnMut() -> bool,
) -> Exit {
    let time_limit = micros(options.time_limit.as_secs_f64());
    let mut run = Run {
        deadline: if session.is_scripted() {
            Micros::MAX
        } else {
            time_limit
        },
        session,
        is_interrupted,
        output: BufWriter::new(io::stdout().lock()),
        last_chores: Instant::now(),
        untyped: Vec::new(),
    };
    match run.until_it_stops(lines, !options.cells) {
        Ok(exit) => output_exit(run.output.flush()).max(exit),
        Err(error) => output_exit(Err(error)),
    }
}

struct Run<'a> {
    session: &'a mut Session,
    deadline: Micros,
    is_interrupted: &'a mut dyn FnMut() -> bool,
    output: BufWriter<StdoutLock<'static>>,
    last_chores: Instant,
    /// The rest of a line that is longer than the machine's queue, last character first.
    untyped: Vec<char>,
}

impl Run<'_> {
    fn until_it_stops(&mut self, lines: &mut Lines, prints_transcript: bool) -> io::Result<Exit> {
        let mut steps = 0u32;
        while self.has_work() {
            let wants_line = self.wants_line();
            steps = steps.wrapping_add(1);
            if (wants_line || steps.is_multiple_of(STEPS_PER_LOOK_AT_THE_CLOCK))
                && !self.do_chores()?
            {
                break;
            }
            if wants_line && self.untyped.is_empty() {
                self.output.flush()?;
                match lines.next(CHORE_INTERVAL) {
                    Ok(Line::Whole(line)) => self.untyped = line.chars().rev().collect(),
                    Ok(Line::NotYet) => continue,
                    Ok(Line::None) => break,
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

    /// Does them if they are due. Says whether the run may go on.
    fn do_chores(&mut self) -> io::Result<bool> {
        if self.last_chores.elapsed() >= CHORE_INTERVAL {
            self.output.flush()?;
            self.session.save_progress();
            self.last_chores = Instant::now();
        }
        for notice in self.session.take_notices() {
            warn(notice);
        }
        Ok(!(self.is_interrupted)())
    }
}

/// Input that cannot be read at all, as under `nohup`, has merely ended.
fn input_exit(error: &io::Error) -> Exit {
    let message = format!("cannot read standard input: {error}");
    if error.kind() == ErrorKind::FileTooLarge {
        return Exit::Unusable.because(message);
    }
    warn(message);
    Exit::Success
}
