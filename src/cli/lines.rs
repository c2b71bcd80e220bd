//! Reads standard input as lines on another thread, so that waiting for a line can be interrupted.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// The most bytes in a line: enough for BASIC's longest string at four bytes a character.
const LINE_LIMIT: usize = 4 << 20;
const CHUNK_BYTES: usize = 64 << 10;

/// The result of waiting for a line.
pub enum Line {
    /// A line, with its line end.
    Complete(String),
    /// No complete line has arrived yet.
    NotYet,
    EndOfInput,
}

/// Splits standard input into lines.
#[derive(Default)]
pub struct StdinLines {
    /// The channel from the reading thread. It is opened at first use, so that a program with no
    /// INPUT leaves standard input alone.
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
    /// Bytes that have arrived, and are not part of `line` yet.
    unsplit: VecDeque<u8>,
    /// The line that is being assembled.
    line: Vec<u8>,
}

impl StdinLines {
    /// Returns the next line. It waits for input at most once, and for no longer than `timeout`.
    pub fn next(&mut self, timeout: Duration) -> io::Result<Line> {
        if self.unsplit.is_empty() {
            match self
                .chunks
                .get_or_insert_with(read_chunks)
                .recv_timeout(timeout)
            {
                Ok(chunk) => self.unsplit = chunk?.into(),
                Err(RecvTimeoutError::Timeout) => return Ok(Line::NotYet),
                Err(RecvTimeoutError::Disconnected) if self.line.is_empty() => {
                    return Ok(Line::EndOfInput);
                }
                Err(RecvTimeoutError::Disconnected) => self.unsplit.push_back(b'\n'),
            }
        }
        io::BufRead::read_until(&mut self.unsplit, b'\n', &mut self.line)?;
        if self.line.len() > LINE_LIMIT {
            let message = format!("a line is too long: the limit is {} MiB", LINE_LIMIT >> 20);
            return Err(io::Error::new(ErrorKind::FileTooLarge, message));
        }
        if !self.line.ends_with(b"\n") {
            return Ok(Line::NotYet);
        }
        let line = std::mem::take(&mut self.line);
        Ok(Line::Complete(
            String::from_utf8_lossy(&line).replace('\r', ""),
        ))
    }
}

fn read_chunks() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            let chunk = match io::stdin().read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map(|length| buffer[..length].to_vec()),
            };
            let has_failed = chunk.is_err();
            if sender.send(chunk).is_err() || has_failed {
                return;
            }
        }
    });
    chunks
}
