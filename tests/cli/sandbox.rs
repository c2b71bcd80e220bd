//! A folder of a test's own to run the command in.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub const LOWRES: &str = env!("CARGO_BIN_EXE_lowres");

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With that listing as `game.bas`.
    pub fn with_game(listing: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write("game.bas", listing);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, by its path from there.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root)
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                file.path()
                    .strip_prefix(&root)
                    .unwrap()
                    .display()
                    .to_string()
                    .replace('\\', "/")
            })
            .collect()
    }

    /// A program with no display, whose home is this folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "XDG_DATA_HOME",
        ] {
            command.env_remove(name);
        }
        command
            .env("HOME", self.0.path())
            .env("TMPDIR", self.0.path());
        command
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running(
            self.command(LOWRES)
                .args(arguments.split_whitespace())
                .spawn()
                .unwrap(),
        )
    }

    pub fn lowres(&self, arguments: &str) -> Outcome {
        self.start(arguments).finish("")
    }

    /// Runs `game.bas` headless, with `data` as the data folder.
    pub fn play(&self) -> Outcome {
        self.lowres("run game.bas --headless --data-dir data")
    }
}

/// A process that is killed, at the latest, when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn finish(mut self, input: &str) -> Outcome {
        // The command may end without reading it all.
        _ = self.0.stdin.take().unwrap().write_all(input.as_bytes());
        let (output, errors) = (
            self.0.stdout.take().map(read_all),
            self.0.stderr.take().map(read_all),
        );
        let (output, errors) = (output.unwrap_or_default(), errors.unwrap_or_default());
        Outcome {
            code: self.0.wait().unwrap().code(),
            output,
            errors,
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn read_all(mut stream: impl Read) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[derive(Debug)]
pub struct Outcome {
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

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.output.contains(text),
            "no {text:?} in\n{}",
            self.output
        );
        self
    }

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
