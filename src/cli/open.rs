//! Opens the console in a window or the terminal: `lowres`, `lowres edit` and `lowres learn`.

use std::path::Path;
use std::rc::Rc;

use super::Exit;
use super::arguments::HostOptions;
use crate::host::watch::Watcher;
use crate::host::window::Display;
use crate::host::{self, Desktop, Driver, terminal};
use crate::lesson::Lesson;
use crate::session::RunSummary;
use crate::shell::Shell;
use crate::store::{DataFolder, FindError, Origin, WriteMode};

/// Where the flags ask the console to open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontend {
    Window,
    FullScreen,
    Terminal,
}

impl Frontend {
    pub fn of(host: &HostOptions, wants_terminal: bool) -> Self {
        match host.fullscreen {
            _ if wants_terminal => Self::Terminal,
            true => Self::FullScreen,
            false => Self::Window,
        }
    }
}

/// Opens the whole console. `prepare` opens any screen above the shelf.
pub fn console(
    data: &DataFolder,
    frontend: Frontend,
    prepare: impl FnOnce(&mut Shell) -> Result<(), Exit>,
) -> Result<Exit, Exit> {
    let display = connect(frontend)?;
    let mut shell = Shell::new(data.clone(), Rc::new(Desktop));
    prepare(&mut shell)?;
    Ok(show(shell, None, display).1)
}

pub fn edit(
    cartridge: &Path,
    lesson: Option<&Path>,
    data: &DataFolder,
    frontend: Frontend,
) -> Result<Exit, Exit> {
    let lesson = lesson
        .map(|path| Lesson::read(&data.files, path))
        .transpose()?;
    console(data, frontend, |shell| {
        let origin = match data.find(cartridge, Path::new("")) {
            Err(FindError::Missing(_)) => {
                let start = lesson.as_ref().map_or("", |lesson| &lesson.start);
                data.files
                    .write(cartridge, start.as_bytes(), WriteMode::CreateNew)?;
                Origin::File(cartridge.into())
            }
            found => found?.origin,
        };
        Ok(match lesson {
            Some(lesson) => shell.edit_with_lesson(&origin, lesson),
            None => shell.edit(&origin),
        }?)
    })
}

/// The display, or `None` for the terminal: if that is asked for, or there is no display.
pub fn connect(frontend: Frontend) -> Result<Option<Display>, Exit> {
    let wants_terminal = frontend == Frontend::Terminal;
    let display = if wants_terminal {
        None
    } else {
        Display::connect(frontend == Frontend::FullScreen)
    };
    if display.is_none() && !terminal::is_available() {
        let reason = if wants_terminal {
            "--terminal needs a terminal as standard input and output; \
             a game run with --headless needs none"
        } else {
            "there is no display; use --terminal in a terminal, or run a game with --headless"
        };
        return Err(Exit::Unusable.because(reason));
    }
    Ok(display)
}

/// Runs the shell until it closes. Gives the summary of any run that the command line started.
pub fn show(
    shell: Shell,
    watcher: Option<Watcher>,
    display: Option<Display>,
) -> (Option<RunSummary>, Exit) {
    let (summary, shown) = host::run(Driver::new(shell, watcher), display);
    match shown {
        Ok(()) => (summary, Exit::Success),
        Err(reason) => (summary, Exit::Unusable.because(reason)),
    }
}
