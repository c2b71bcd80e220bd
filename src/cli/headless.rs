//! Runs a session as fast as it goes, with standard input as its keyboard and standard output as its screen.

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::time::{Duration, Instant};

use super::warn;
use crate::console::Input;
use crate::diagnostic::printable_lines;
use crate::machine::clock::Micros;
use crate::machine::input::QUEUE_LIMIT;
use crate::session::Session;

/// Machine seconds pass by the thousand here, so saving and flushing go by the real clock.
const CHORE_INTERVAL: Duration = Duration::from_millis(100);
const STEPS_PER_LOOK_AT_THE_CLOCK: u32 = 16;

/// Stops at `time_limit` unless there is a script, and early once `is_interrupted`.
pub fn drive(
    session: &mut Session,
    time_limit: Micros,
    prints_transcript: bool,
    mut is_interrupted: impl FnMut() -> bool,
) -> io::Result<()> {
    let has_script = session.plan().script.is_some();
    let deadline = if has_script { Micros::MAX } else { time_limit };
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut last_chores, mut steps, mut is_mid_line) = (Instant::now(), 0u32, false);
    while !session.is_over()
        && (has_script || (session.console().is_running() && session.console().now() < deadline))
    {
        let wants_line = !has_script && session.console().vm().wants_line();
        steps = steps.wrapping_add(1);
        if wants_line
            || (steps % STEPS_PER_LOOK_AT_THE_CLOCK == 0 && last_chores.elapsed() >= CHORE_INTERVAL)
        {
            output.flush()?;
            if last_chores.elapsed() >= CHORE_INTERVAL {
                session.keep_saved_data();
                last_chores = Instant::now();
            }
            session.take_notices().into_iter().for_each(warn);
            if is_interrupted() {
                break;
            }
        }
        if wants_line && !type_line(session, &mut is_mid_line) {
            break;
        }
        session.step(deadline);
        let transcript = session.take_transcript();
        if prints_transcript && !transcript.is_empty() {
            output.write_all(printable_lines(&transcript).as_bytes())?;
        }
    }
    if !has_script && session.plan().wav.is_some() {
        let_notes_finish(session, deadline);
    }
    output.flush()
}

/// Types the next line of standard input, or as much of it as the queue holds. Says whether there was any.
fn type_line(session: &mut Session, is_mid_line: &mut bool) -> bool {
    let mut bytes = Vec::new();
    if let Err(error) = io::stdin()
        .lock()
        .take(QUEUE_LIMIT as u64 - 1)
        .read_until(b'\n', &mut bytes)
    {
        warn(format_args!("cannot read standard input: {error}"));
    }
    let line = match String::from_utf8_lossy(&bytes).replace('\r', "") {
        line if !bytes.is_empty() => line,
        _ if *is_mid_line => "\n".into(),
        _ => return false,
    };
    *is_mid_line = !line.ends_with('\n');
    // A script types before the statements of a microsecond, where this INKEY$ would take a key from the line.
    let now = session.console().now();
    if session.plan().record.is_some() && session.console().machine().input.polled_at == Some(now) {
        session.step(now.saturating_add(1));
    }
    session.input(&Input::Type(line));
    true
}

/// After the end a program's notes play on, and belong in its soundtrack.
fn let_notes_finish(session: &mut Session, deadline: Micros) {
    while !session.is_over()
        && !session.console().is_running()
        && session.console().now() < deadline
        && session.sound().has_notes_to_finish()
    {
        session.step(deadline);
    }
}
