//! The command line: arguments in, an exit code out.

mod arguments;
mod check;
mod explore;
mod export;
mod headless;
mod import;
mod lessons;
mod lines;
mod listings;
mod outputs;
mod run;
mod slots;
mod test;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::host::disk;
use crate::playtest::player::ErrorCause;
use crate::playtest::script::ScriptError;

use crate::store::Destination;
use arguments::{Arguments, Command};
use run::Frontend;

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

/// Runs the `lowres` command with this process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::of_process();
    let data = disk::data_folder(arguments.data_dir.as_deref());
    let frontend = |terminal: bool| match arguments.fullscreen {
        _ if terminal || arguments.terminal => Frontend::Terminal,
        true => Frontend::FullScreen,
        false => Frontend::Window,
    };
    let exit = match arguments.command {
        None => run::open_shelf(&data, frontend(false)),
        Some(Command::Run(options)) => run::run(
            &options,
            &data,
            arguments.data_dir.is_some(),
            frontend(options.terminal),
        )
        .unwrap_or_else(|exit| exit),
        Some(Command::Edit {
            cartridge,
            lesson,
            terminal,
        }) => run::edit(&cartridge, lesson.as_deref(), &data, frontend(terminal)),
        Some(Command::Learn { terminal }) => run::learn(&data, frontend(terminal)),
        Some(Command::List { all }) => slots::list(&data, all),
        Some(Command::Explore(options)) => explore::explore(&options, &data),
        Some(Command::Check(options)) => check::check(&options, &data),
        Some(Command::Test(options)) => test::test(
            &options,
            &data,
            arguments.data_dir.as_deref(),
            frontend(options.terminal),
        ),
        Some(Command::Insert {
            library: true,
            file,
        }) => slots::insert(&file, Destination::Library, &data),
        Some(Command::Insert { file, .. }) => slots::insert(&file, Destination::Slot(0), &data),
        Some(Command::Export {
            cartridge: Some(cartridge),
            asset: Some(name),
            output,
            ..
        }) => export::export_asset(&cartridge, &name, &output, &data),
        Some(Command::Export {
            cartridge,
            lessons,
            output,
            ..
        }) => export::export(cartridge.as_deref(), lessons.as_deref(), &output, &data),
        Some(Command::Import(options)) => import::import(&options, &data.files),
        Some(Command::Eject { name }) => slots::eject(&name, &data),
        Some(Command::Restore { name }) => slots::restore(name.as_deref(), &data),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "lowres", &mut script);
            say(String::from_utf8_lossy(&script).trim_end())
        }
    };
    ExitCode::from(exit as u8)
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
