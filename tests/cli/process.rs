//! A running command that cannot hang its test.
//!
//! Each pipe has a thread of its own, so none fills up while the test waits on another. Every wait
//! panics at the deadline, and the panic kills the command.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Far longer than any command needs on a slow machine: only a hang should fail by the clock.
const PATIENCE: Duration = Duration::from_secs(300);

/// A process that is killed, at the latest, when this is dropped.
pub struct Running {
    child: Child,
    /// `None` once the test has closed it.
    output: Option<Stream>,
    errors: Stream,
    deadline: Deadline,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self {
            output: Some(Stream::drain(child.stdout.take().unwrap())),
            errors: Stream::drain(child.stderr.take().unwrap()),
            child,
            deadline: Deadline(Instant::now() + PATIENCE),
        }
    }

    /// Waits for the next line of standard output, and gives it with its line end.
    pub fn output_line(&self) -> String {
        let output = self.output.as_ref().expect("the output is open");
        output.next_line(self.deadline).expect("one more line")
    }

    /// Waits for the next line of standard error, and gives it with its line end.
    pub fn error_line(&self) -> String {
        self.errors.next_line(self.deadline).expect("one more line")
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Stops reading standard output, as `head` does. The pipe closes at the next line.
    pub fn close_output(&mut self) {
        self.output = None;
    }

    /// Waits for something that the command brings about while it runs.
    #[track_caller]
    pub fn wait_until(&mut self, has_happened: impl Fn() -> bool) {
        while !has_happened() {
            if let Some(status) = self.child.try_wait().unwrap() {
                let errors = self.errors.rest(self.deadline);
                panic!("the command ended too soon, with {status}\n{errors}");
            }
            self.deadline.pause();
        }
    }

    /// Sends a signal such as `INT`, and waits for the command's end with its input still open.
    #[cfg(unix)]
    pub fn signal(mut self, name: &str) -> Outcome {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
        self.outcome()
    }

    /// Gives the command all its input, and waits for its end.
    pub fn finish(mut self, input: &(impl AsRef<[u8]> + ?Sized)) -> Outcome {
        let mut stdin = self.child.stdin.take().unwrap();
        let input = input.as_ref().to_owned();
        // A failed write is no fault: the command may end without reading it all.
        thread::spawn(move || stdin.write_all(&input));

        self.outcome()
    }

    fn outcome(&mut self) -> Outcome {
        let output = match &self.output {
            Some(stream) => stream.rest(self.deadline),
            None => String::new(),
        };
        let errors = self.errors.rest(self.deadline);
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return Outcome {
                    code: status.code(),
                    output,
                    errors,
                };
            }
            self.deadline.pause();
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Clone, Copy)]
struct Deadline(Instant);

impl Deadline {
    /// Panics if none is left.
    fn time_left(self) -> Duration {
        let left = self.0.checked_duration_since(Instant::now());
        left.expect("the command hangs")
    }

    /// Sleeps between two looks at something, too briefly to miss a file being written.
    fn pause(self) {
        thread::sleep(self.time_left().min(Duration::from_micros(100)));
    }
}

/// The lines of a pipe, which a thread reads as they come.
struct Stream(Receiver<Vec<u8>>);

impl Stream {
    fn drain(pipe: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut pipe = BufReader::new(pipe);
            loop {
                let mut line = Vec::new();
                pipe.read_until(b'\n', &mut line).unwrap();
                if line.is_empty() || sender.send(line).is_err() {
                    return;
                }
            }
        });
        Self(receiver)
    }

    /// `None` once the command has closed the pipe.
    fn next_line(&self, deadline: Deadline) -> Option<String> {
        match self.0.recv_timeout(deadline.time_left()) {
            Ok(line) => Some(String::from_utf8(line).unwrap()),
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("the command hangs"),
        }
    }

    fn rest(&self, deadline: Deadline) -> String {
        let mut text = String::new();
        while let Some(line) = self.next_line(deadline) {
            text += &line;
        }
        text
    }
}

/// How a command ended, and what it printed.
#[derive(Debug)]
pub struct Outcome {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Outcome {
    /// Succeeded with exactly this output and no complaint.
    #[track_caller]
    pub fn prints(self, output: &str) {
        assert_eq!(
            (self.code, self.output.as_str(), self.errors.as_str()),
            (Some(0), output, "")
        );
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.output, self.errors);
        self
    }

    /// Standard output holds this text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.output.contains(text),
            "no {text:?} in\n{}",
            self.output
        );
        self
    }

    /// Standard error holds this text.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(
            self.errors.contains(text),
            "no {text:?} in\n{}",
            self.errors
        );
        self
    }
}

#[test]
#[cfg(unix)]
fn three_full_pipes_block_nothing() {
    let flood = "A LINE\n".repeat(100_000);
    let script = r#"while read -r line; do echo "$line"; echo "$line" >&2; done"#;
    let outcome = Running::start(Command::new("sh").args(["-c", script])).finish(&flood);
    assert!(outcome.output == flood && outcome.errors == flood);
}

#[test]
#[cfg(unix)]
#[should_panic(expected = "the command hangs")]
fn a_command_that_outlasts_its_deadline_fails_the_test() {
    let mut running = Running::start(Command::new("sleep").arg("600"));
    running.deadline = Deadline(Instant::now() + Duration::from_millis(10));
    running.finish("");
}
