//! The command line: arguments in, an exit code out.

mod arguments;
mod check;
mod explore;
mod export;
mod game;
mod headless;
mod import;
mod lessons;
mod lines;
mod listings;
mod lsp;
mod open;
mod outputs;
mod run;
mod slots;
mod test;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::host::{disk, executable};
use crate::playtest::player::ErrorCause;
use crate::playtest::script::ScriptError;
use crate::store::Destination;
use crate::store::files::FileError;
use arguments::{Arguments, Command};
use open::Frontend;

/// The exit codes, from best to worst, so that `max` gives the worse of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    /// An error in the BASIC program, a failed check or expectation, or no case found.
    Failed = 1,
    /// Wrong usage, a playtest that does not parse, or a file that cannot be read or written.
    Unusable = 2,
}

impl Exit {
    /// Prints the reason as an error on standard error, and returns this exit code.
    fn because(self, reason: impl Display) -> Self {
        complain(format_args!("error: {reason}"));
        self
    }
}

impl From<ErrorCause> for Exit {
    fn from(cause: ErrorCause) -> Self {
        match cause {
            ErrorCause::Program => Self::Failed,
            ErrorCause::File => Self::Unusable,
        }
    }
}

impl From<ScriptError> for Exit {
    fn from(error: ScriptError) -> Self {
        complain(error);
        Self::Unusable
    }
}

impl From<FileError> for Exit {
    fn from(error: FileError) -> Self {
        Self::Unusable.because(error)
    }
}

/// Runs the `lowres` command with this process's arguments.
pub fn main() -> ExitCode {
    let (Ok(exit) | Err(exit)) = match executable::own_game() {
        Ok(Some(game)) => game::run(&game),
        Ok(None) => run_command(Arguments::of_process()),
        Err(error) => Err(error.into()),
    };
    ExitCode::from(exit as u8)
}

/// An `Err` has ended the command early, and its reason is already printed.
fn run_command(arguments: Arguments) -> Result<Exit, Exit> {
    let host = &arguments.host;
    let data = &disk::data_folder(host.data_dir.as_deref());
    let frontend = |terminal: bool| Frontend::of(host, terminal || arguments.terminal);
    let Some(command) = arguments.command else {
        return open::console(data, frontend(false), |_| Ok(()));
    };
    Ok(match command {
        Command::Run { cartridge, options } => {
            run::run(&cartridge, &options, host, data, frontend(options.terminal))?
        }
        Command::Edit {
            cartridge,
            lesson,
            terminal,
        } => open::edit(&cartridge, lesson.as_deref(), data, frontend(terminal))?,
        Command::Learn { terminal } => open::console(data, frontend(terminal), |shell| {
            shell.learn();
            Ok(())
        })?,
        Command::List { all } => slots::list(data, all),
        Command::Explore(options) => explore::explore(&options, data),
        Command::Check(options) => check::check(&options, data),
        Command::Test(options) => test::test(
            &options,
            data,
            host.data_dir.as_deref(),
            frontend(options.terminal),
        ),
        Command::Insert {
            library: true,
            file,
        } => slots::insert(&file, Destination::Library, data),
        Command::Insert { file, .. } => slots::insert(&file, Destination::Slot(0), data),
        Command::Export(options) => export::export(&options, data)?,
        Command::Import(options) => import::import(&options, &data.files),
        Command::Eject { name } => slots::eject(&name, data),
        Command::Restore { name } => slots::restore(name.as_deref(), data),
        Command::Lsp { .. } => lsp::serve(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "lowres", &mut script);
            say(String::from_utf8_lossy(&script).trim_end())
        }
    })
}

/// Prints a line to standard output.
fn say(line: impl Display) -> Exit {
    output_exit(writeln!(io::stdout(), "{line}"))
}

/// The exit code for a write to standard output. A closed pipe, as `head` leaves, is no failure.
fn output_exit(written: io::Result<()>) -> Exit {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Exit::Unusable.because(format_args!("cannot write to standard output: {error}"))
        }
        _ => Exit::Success,
    }
}

/// Prints a line to standard error. A failure is ignored, as there is nowhere left to report it.
fn complain(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

fn warn(notice: impl Display) {
    complain(format_args!("warning: {notice}"));
}
