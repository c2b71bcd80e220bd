//! A folder of a test's own to run the command in.

use std::fs;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::{Outcome, Running};

const LOWRES: &str = env!("CARGO_BIN_EXE_lowres");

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

    /// Writes a file, and makes the folders on the way to it.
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
        let mut files = Vec::new();
        // The folder may be missing, and a running command may remove a file meanwhile.
        for entry in WalkDir::new(&root)
            .sort_by_file_name()
            .into_iter()
            .flatten()
        {
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(&root).unwrap();
                files.push(path.display().to_string().replace('\\', "/"));
            }
        }
        files
    }

    /// A program with no display, whose home is this folder.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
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

    /// Starts `lowres` with these arguments, separated by spaces.
    pub fn start(&self, arguments: &str) -> Running {
        Running::start(self.command(LOWRES).args(arguments.split_whitespace()))
    }

    /// Runs `lowres` after shell commands that limit it, such as `ulimit -f 8`.
    #[cfg(unix)]
    pub fn limited(&self, limits: &str, arguments: &str) -> Outcome {
        let script = format!("{limits}; exec \"$0\" {arguments}");
        Running::start(self.command("sh").args(["-c", &script, LOWRES])).finish("")
    }

    /// Runs `lowres` to its end, with no input.
    pub fn lowres(&self, arguments: &str) -> Outcome {
        self.start(arguments).finish("")
    }

    /// Runs a program in this folder to its end, with no input.
    #[cfg(not(target_os = "macos"))]
    pub fn program(&self, name: &str, arguments: &str) -> Outcome {
        let mut command = self.command(self.path(name).to_str().unwrap());
        Running::start(command.args(arguments.split_whitespace())).finish("")
    }

    /// Like [`Self::lowres`], for arguments with spaces in them.
    pub fn lowres_with(&self, arguments: &[&str]) -> Outcome {
        Running::start(self.command(LOWRES).args(arguments)).finish("")
    }

    /// Runs `game.bas` headless, with `data` as the data folder.
    pub fn play(&self) -> Outcome {
        self.lowres("run game.bas --headless --data-dir data")
    }
}
