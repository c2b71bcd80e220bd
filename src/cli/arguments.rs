//! The commands and their flags.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, value_parser};

use crate::cartridge::Cartridge;
use crate::explore::Condition;
use crate::machine::bitmap::Rect;
use crate::machine::palette::Rgb;

/// A fantasy console that runs LowRes Coder BASIC. With no command it opens on its shelf of cartridges.
#[derive(Parser)]
#[command(name = "lowres", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play in the terminal instead of a window
    #[arg(long)]
    pub terminal: bool,
    #[command(flatten)]
    pub host: HostOptions,
}

/// The flags that every command takes.
#[derive(Args)]
pub struct HostOptions {
    /// Start in full screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Keep programs and saved data here instead of in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

/// The arguments of a game that was exported as an executable.
#[derive(Parser)]
#[command(name = "lowres", version)]
pub struct GameArguments {
    #[command(flatten)]
    pub options: RunOptions,
    #[command(flatten)]
    pub host: HostOptions,
}

impl GameArguments {
    /// Parses this process's arguments, or exits with a usage message.
    pub fn of_process(game: &Cartridge) -> Self {
        Self::command()
            .about(format!("{}, a game made with lowres", game.title()))
            .mut_arg("watch", |flag| flag.hide(true))
            .mut_arg("replay", |flag| flag.hide(true))
            .try_get_matches()
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| exit(&error))
    }
}

impl Arguments {
    /// Parses this process's arguments, or exits with a usage message. `lowres CARTRIDGE` means
    /// `lowres run CARTRIDGE`.
    pub fn of_process() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let error = match Self::try_parse_from(&words) {
            Ok(arguments) => return arguments,
            Err(error) => error,
        };
        let command = Self::command();
        let has_command = words
            .iter()
            .skip(1)
            .any(|word| command.find_subcommand(word).is_some());
        if has_command || !error.use_stderr() || words.is_empty() {
            exit(&error);
        }
        words.insert(1, "run".into());
        Self::try_parse_from(&words).unwrap_or_else(|as_run| match error.kind() {
            ErrorKind::InvalidSubcommand => exit(&as_run),
            _ => exit(&error),
        })
    }
}

/// A usage message quotes the argument, which can hold control characters.
fn exit(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    super::complain(crate::diagnostic::printable_lines(
        error.to_string().trim_end(),
    ));
    std::process::exit(error.exit_code())
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a cartridge at once; `lowres CARTRIDGE` does the same
    Run {
        /// A path, or else the name of a slot or of a program in the library
        cartridge: PathBuf,
        #[command(flatten)]
        options: RunOptions,
    },
    /// Open the editor on a cartridge; a file is edited in place, and made if it is missing
    Edit {
        /// A path, or else the name of a slot or of a program in the library
        cartridge: PathBuf,
        /// Show this lesson beside it; a missing file starts from the lesson's text
        #[arg(long, value_name = "LESSON.play")]
        lesson: Option<PathBuf>,
        /// Edit in the terminal instead of a window
        #[arg(long)]
        terminal: bool,
    },
    /// Open the list of lessons
    Learn {
        /// Learn in the terminal instead of a window
        #[arg(long)]
        terminal: bool,
    },
    /// Print the slots
    List {
        /// Print the library too
        #[arg(long)]
        all: bool,
    },
    /// Compile listings, and print their errors, warnings and lines used
    Check(CheckOptions),
    /// Run playtests
    Test(TestOptions),
    /// Let the console play a game, to find its faults or a way to a goal
    Explore(ExploreOptions),
    /// Put a cartridge in a free slot, named after its file; or add the programs of a zip that the shelf saved
    Insert {
        /// Put it in the library instead, which takes any length
        #[arg(long)]
        library: bool,
        file: PathBuf,
    },
    /// Take a cartridge out of its slot or the library; `restore` brings it back
    Eject { name: String },
    /// Bring back an ejected program, or with no name list them
    Restore { name: Option<String> },
    /// Write a cartridge as one web page, an archive, an executable, a PNG cartridge or its listing
    Export(ExportOptions),
    /// Print a cartridge that shows a PNG picture of up to 128 pixels a side, or a level of up to 512
    Import(ImportOptions),
    /// Serve an editor such as Neovim or Helix, as a language server on standard input and output
    Lsp {
        /// Changes nothing; many editors pass it
        #[arg(long)]
        stdio: bool,
    },
    /// Print a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ExportOptions {
    /// A path, or else the name of a slot or of a program in the library
    #[arg(required_unless_present = "console")]
    pub cartridge: Option<PathBuf>,
    /// Write the whole console as one web page instead
    #[arg(long, conflicts_with = "cartridge")]
    pub console: bool,
    /// With --console: put the lessons in this folder into the page
    #[arg(
        long,
        value_name = "DIR",
        requires = "console",
        conflicts_with = "cartridge"
    )]
    pub lessons: Option<PathBuf>,
    /// Write only this asset: art to a .png, or sound to a .wav
    #[arg(long, value_name = "NAME", conflicts_with = "console")]
    pub asset: Option<String>,
    /// Write an executable for this platform that opens straight into the game
    #[arg(long, conflicts_with_all = ["console", "asset"])]
    pub native: bool,
    /// In a page, an archive or an executable: let nobody rewind the game
    #[arg(long, conflicts_with_all = ["console", "asset"])]
    pub no_rewind: bool,
    /// In a page, an archive or an executable: show none of the console's bars around the game
    #[arg(long, conflicts_with_all = ["console", "asset"])]
    pub bare: bool,
    /// The file to write; its ending, .html, .zip, .png or .bas, says as what
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct ImportOptions {
    #[arg(value_name = "FILE.png")]
    pub file: PathBuf,
    /// Cut it into images of 8x8 pixels, up to 64 that are not empty
    #[arg(long)]
    pub sprites: bool,
    /// Cut it into a map and its tiles of 8x8 pixels, up to 64 different ones
    #[arg(long, conflicts_with = "sprites")]
    pub map: bool,
    /// Take this colour as transparent
    #[arg(long, value_name = "RRGGBB", value_parser = super::import::colour)]
    pub clear: Option<Rgb>,
    /// Take only this part of the file
    #[arg(long, value_name = "X,Y,W,H", value_parser = super::import::area)]
    pub crop: Option<Rect>,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct RunOptions {
    /// What TIMER starts at, 0 to 65535 [default: 0 headless, otherwise random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u16>,
    /// No window, no sound device and no waiting; prints the transcript, and INPUT reads standard input
    #[arg(long, conflicts_with_all = ["terminal"])]
    pub headless: bool,
    /// Take the input from a playtest or a recording; F6 debugs it
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Play the script's first case whose name contains this [default: its first case]
    #[arg(long, value_name = "TEXT", requires = "script")]
    pub case: Option<String>,
    /// Headless with no script: stop after this much machine time
    #[arg(long = "for", value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    pub time_limit: Duration,
    /// Print the last frame's cell view instead of the transcript
    #[arg(long)]
    pub cells: bool,
    #[command(flatten)]
    pub outputs: OutputOptions,
    /// Play in the terminal instead of a window
    #[arg(long)]
    pub terminal: bool,
    /// Restart whenever the file is saved
    #[arg(long, conflicts_with = "record")]
    pub watch: bool,
    /// With --watch: replay the input so far on the new program, and play on from there
    #[arg(long, requires = "watch", conflicts_with = "script")]
    pub replay: bool,
}

impl RunOptions {
    /// A headless run leaves the user's saved data alone, unless it is given a folder.
    pub fn saves_data(&self, host: &HostOptions) -> bool {
        !self.headless || host.data_dir.is_some()
    }

    /// Whether no flag needs the run to start at the program's beginning.
    pub fn is_ordinary_play(&self) -> bool {
        let has_output =
            self.cells || !self.outputs.targets().is_empty() || !self.outputs.trace.is_empty();
        self.seed.is_none() && self.script.is_none() && !has_output
    }
}

#[derive(Args, Clone)]
pub struct OutputOptions {
    /// Write the last frame
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Enlarge the screenshot and the GIF
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u8).range(1..=32))]
    pub scale: u8,
    /// Write the run as an animation
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Write the run as sound
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Write the run as a playtest
    #[arg(long, value_name = "FILE.play")]
    pub record: Option<PathBuf>,
    /// Print each change of these variables or arrays on standard error
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub trace: Vec<String>,
}

#[derive(Args)]
pub struct CheckOptions {
    /// Make it an error not to fit a 24-line slot
    #[arg(long)]
    pub slot: bool,
    /// How to print what is found
    #[arg(long, value_enum, default_value_t = CheckFormat::Full)]
    pub format: CheckFormat,
    /// Listings, and folders to search for .bas files
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    /// Quote each line, with advice
    Full,
    /// One line for each finding, as FILE:LINE:COLUMN: error: MESSAGE
    Short,
}

#[derive(Args)]
pub struct TestOptions {
    /// .play files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Rewrite the screens and blocks that fail or are missing
    #[arg(long)]
    pub update: bool,
    /// Run only cases whose name (the comment above them) or file contains this
    #[arg(long, value_name = "TEXT")]
    pub filter: Option<String>,
    /// Run only the case that this line of the playtest belongs to
    #[arg(long, value_name = "N")]
    pub line: Option<u32>,
    /// Open the first failing case in the debugger, at the failure
    #[arg(long)]
    pub debug: bool,
    /// With --debug: in the terminal instead of a window
    #[arg(long, requires = "debug")]
    pub terminal: bool,
    /// How many cases run at once [default: one a core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Fail a case that takes more real time than this
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    pub timeout: Duration,
    /// Run every case with each of these listings, or those in these folders, instead of its own
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "update")]
    pub each: Vec<PathBuf>,
    /// Write which lines ran and how often, in LCOV's format
    #[arg(long, value_name = "FILE")]
    pub coverage: Option<PathBuf>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Write the pictures of failures here [default: a new temporary folder]
    #[arg(long, value_name = "DIR")]
    pub diffs: Option<PathBuf>,
}

#[derive(Args)]
pub struct ExploreOptions {
    /// Paths or names of cartridges, and folders to search for .bas files; several get a row each
    #[arg(required = true, value_name = "CARTRIDGE")]
    pub cartridges: Vec<PathBuf>,
    /// Real time to spend on each
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    /// Spend this many tries instead, which gives the same result on any computer
    #[arg(long, value_name = "N", conflicts_with = "time")]
    pub steps: Option<u64>,
    /// Decides the explorer's own choices
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u32,
    /// How many threads play [default: one a core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Look for a way to make this hold, such as 'said "YOU WIN"'
    #[arg(long, value_name = "CONDITION", value_parser = Condition::parse)]
    pub goal: Option<Condition>,
    /// Count it as a fault if this ever holds, such as 'true HP<0'
    #[arg(long, value_name = "CONDITION", value_parser = Condition::parse)]
    pub never: Vec<Condition>,
    /// Write what is found into this folder, as playtests
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds from 0 to 1e19")
}
