//! Runs a session as fast as it goes, with standard input as its keyboard and standard output as
//! its screen.

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::time::{Duration, Instant};

use super::arguments::RunOptions;
use super::warn;
use crate::console::Input;
use crate::console::waiting::Keyboard;
use crate::diagnostic::printable_lines;
use crate::machine::clock::{Micros, micros};
use crate::machine::input::QUEUE_LIMIT;
use crate::session::{Need, Session};

/// Machine seconds pass by the thousand here, so saving and flushing go by the real clock.
const CHORE_INTERVAL: Duration = Duration::from_millis(100);
const STEPS_PER_LOOK_AT_THE_CLOCK: u32 = 16;

/// Stops at the time limit unless there is a script, and early once `is_interrupted`.
pub fn drive(
    session: &mut Session,
    options: &RunOptions,
    mut is_interrupted: impl FnMut() -> bool,
) -> io::Result<()> {
    let is_scripted = session.is_scripted();
    let deadline = if is_scripted {
        Micros::MAX
    } else {
        micros(options.time_limit.as_secs_f64())
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let mut last_chores = Instant::now();
    let mut steps = 0u32;
    let mut is_mid_line = false;
    while has_time(session, deadline) && (is_scripted || session.console().is_running()) {
        let wants_line = !is_scripted
            && !session.timeline().has_pending_input()
            && session.console().waiting().keyboard == Keyboard::WantsLine;
        steps = steps.wrapping_add(1);
        if wants_line || steps.is_multiple_of(STEPS_PER_LOOK_AT_THE_CLOCK) {
            let are_chores_due = last_chores.elapsed() >= CHORE_INTERVAL;
            if are_chores_due {
                session.keep_saved_data();
                last_chores = Instant::now();
            }
            if wants_line || are_chores_due {
                output.flush()?;
                for notice in session.take_notices() {
                    warn(notice);
                }
                if is_interrupted() {
                    break;
                }
            }
        }
        if wants_line {
            let Some(line) = read_line(is_mid_line) else {
                break;
            };
            is_mid_line = !line.ends_with('\n');
            session.give(Input::Type(line));
        }
        let transcript = session.step(deadline).transcript;
        if !options.cells && !transcript.is_empty() {
            output.write_all(printable_lines(&transcript).as_bytes())?;
        }
    }
    // After the end a program's notes play on, and belong in its soundtrack.
    if session.has_output(Need::Sound) && !session.console().is_running() {
        while !is_scripted && has_time(session, deadline) && session.has_notes_to_finish() {
            session.step(deadline);
        }
    }
    output.flush()
}

fn has_time(session: &Session, deadline: Micros) -> bool {
    !session.is_over() && (session.is_scripted() || session.timeline().now() < deadline)
}

/// The next line of standard input, or as much of it as the machine's queue holds.
fn read_line(is_mid_line: bool) -> Option<String> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(QUEUE_LIMIT as u64 - 1);
    if let Err(error) = input.read_until(b'\n', &mut bytes) {
        warn(format_args!("cannot read standard input: {error}"));
    }
    if bytes.is_empty() {
        return is_mid_line.then(|| "\n".into());
    }
    Some(String::from_utf8_lossy(&bytes).replace('\r', ""))
}
