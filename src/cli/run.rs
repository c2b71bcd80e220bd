//! `lowres`, `lowres run`, `lowres edit` and `lowres learn`

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::RunOptions;
use super::lines::StdinLines;
use super::{Exit, complain, headless, say, warn};
use crate::basic::lexer::canonical_name;
use crate::cartridge::Cartridge;
use crate::console::Setup;
use crate::diagnostic::printable;
use crate::host::signals::Signals;
use crate::host::watch::{POLL_INTERVAL, Watcher};
use crate::host::window::Display;
use crate::host::{self, Desktop, Driver, terminal};
use crate::lesson::Lesson;
use crate::playtest::script::Script;
use crate::session::{Audience, Launch, Playback, Purpose, RunSummary};
use crate::shell::Shell;
use crate::store::files::display_path;
use crate::store::{DataFolder, Files, FindError, Origin, WriteMode};

/// Where the flags ask the console to open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontend {
    Window,
    FullScreen,
    Terminal,
}

pub fn open_shelf(data: &DataFolder, frontend: Frontend) -> Exit {
    match play(data, frontend, |_| Ok(None)) {
        Ok((_, exit)) | Err(exit) => exit,
    }
}

/// Opens the console on a run whose outcome does not count toward the exit code.
pub fn open_launch(launch: Launch, data: &DataFolder, frontend: Frontend) -> Exit {
    let start = |shell: &mut Shell| match shell.launch(launch) {
        Ok(()) => Ok(None),
        Err(error) => Err(Exit::Unusable.because(error)),
    };
    match play(data, frontend, start) {
        Ok((_, exit)) | Err(exit) => exit,
    }
}

pub fn learn(data: &DataFolder, frontend: Frontend) -> Exit {
    let open_list = |shell: &mut Shell| {
        shell.learn();
        Ok(None)
    };
    match play(data, frontend, open_list) {
        Ok((_, exit)) | Err(exit) => exit,
    }
}

pub fn edit(
    cartridge: &Path,
    lesson: Option<&Path>,
    data: &DataFolder,
    frontend: Frontend,
) -> Exit {
    let lesson = match lesson
        .map(|path| Lesson::read(&data.files, path))
        .transpose()
    {
        Ok(lesson) => lesson,
        Err(error) => return error.into(),
    };
    let open_editor = |shell: &mut Shell| {
        let origin = match data.find(cartridge, Path::new("")) {
            Err(FindError::Missing(_)) => {
                let start = lesson.as_ref().map_or("", |lesson| &lesson.start);
                data.files
                    .write(cartridge, start.as_bytes(), WriteMode::CreateNew)
                    .map_err(FindError::from)?;
                Origin::File(cartridge.into())
            }
            found => found?.origin,
        };
        match lesson {
            Some(lesson) => shell.edit_with_lesson(&origin, lesson)?,
            None => shell.edit(&origin)?,
        }
        Ok(None)
    };
    match play(data, frontend, open_editor) {
        Ok((_, exit)) | Err(exit) => exit,
    }
}

pub fn run(
    options: &RunOptions,
    data: &DataFolder,
    has_data_dir_flag: bool,
    frontend: Frontend,
) -> Result<Exit, Exit> {
    let launch = launch(options, data, has_data_dir_flag)?;
    if options.headless {
        return Ok(run_headless(launch, options));
    }
    if !options.watch
        && options.script.is_none()
        && let Err(error) = launch.loaded.cartridge.check()
    {
        complain(error.render_error(&launch.loaded.file_name()));
        return Err(Exit::Failed);
    }
    let start = |shell: &mut Shell| {
        let watcher = launch.watched.as_deref().map(Watcher::new);
        shell
            .launch(launch)
            .map_err(|error| Exit::Unusable.because(error))?;
        Ok(watcher)
    };
    Ok(match play(data, frontend, start)? {
        (Some(summary), exit) => report_summary(summary, options).max(exit),
        (None, exit) => exit,
    })
}

/// Describes the run that the flags ask for.
fn launch(
    options: &RunOptions,
    data: &DataFolder,
    has_data_dir_flag: bool,
) -> Result<Launch, Exit> {
    let loaded = data.find(&options.cartridge, Path::new(""))?;
    let traced_names = traced_names(&loaded.cartridge, &options.outputs.trace)?;
    // An outgrown slot's file is not moved if it was named by its path, or is being watched.
    if !options.watch
        && matches!(loaded.origin, Origin::Named(_))
        && let Some(notice) = data.prepare_to_run(&loaded)
    {
        warn(notice);
    }
    let file = match &loaded.origin {
        Origin::File(path) => Some(path.clone()),
        named => data
            .locate(named)
            .and_then(|stored| Some(stored.file()?.into())),
    };
    if options.watch && file.is_none() {
        return Err(
            Exit::Unusable.because("--watch needs a file, and a built-in cartridge has none")
        );
    }
    refuse_to_overwrite(file.as_deref(), options)?;
    let playback = match &options.script {
        Some(path) => Some(read_playback(
            &data.files,
            path,
            options.case.as_deref().unwrap_or_default(),
        )?),
        None => None,
    };
    // A case brings its own saved data, and must not replace the player's.
    let is_replay = playback
        .as_ref()
        .is_some_and(|playback| playback.case.source.is_some());
    let outputs = options.outputs.clone();
    let files = data.files.clone();
    let source = loaded.clone();
    Ok(Launch {
        loaded,
        data: data.clone(),
        audience: if options.headless {
            Audience::Headless
        } else {
            Audience::Live
        },
        saves_data: !is_replay && (has_data_dir_flag || !options.headless),
        seed: options.seed,
        playback: playback.map(Rc::new),
        continues: None,
        outputs: Rc::new(move || outputs.open(&files, &source)),
        traced_names,
        watched: file.filter(|_| options.watch),
        replays: options.replay,
    })
}

/// The canonical form of each name after `--trace`. Fails if the program lacks one of them.
fn traced_names(cartridge: &Cartridge, names: &[String]) -> Result<Vec<String>, Exit> {
    let plain = |name: &String| canonical_name(name.trim().trim_end_matches("()")).into_owned();
    let names: Vec<String> = names.iter().map(plain).collect();
    if let Ok(program) = cartridge.program()
        && let Some(unknown) = names.iter().find(|name| program.named(name).is_empty())
    {
        return Err(Exit::Unusable.because(format_args!(
            "--trace: the program has no variable or array `{}`",
            printable(unknown)
        )));
    }
    Ok(names)
}

fn read_playback(files: &Files, path: &Path, case_name: &str) -> Result<Playback, Exit> {
    let script = Script::read(files, path)?;
    let Some(case) = script.case_named(case_name) else {
        return Err(Exit::Unusable.because(format_args!(
            "--case: no case of {} has `{}` in its name",
            display_path(path),
            printable(case_name)
        )));
    };
    Ok(Playback {
        script,
        case,
        purpose: Purpose::Watching,
    })
}

/// Fails if an output has the path of the cartridge, of the script or of another output.
fn refuse_to_overwrite(cartridge: Option<&Path>, options: &RunOptions) -> Result<(), Exit> {
    let identity = |path: &Path| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    let inputs = [cartridge, options.script.as_deref()].into_iter().flatten();
    let mut taken: Vec<PathBuf> = inputs.filter_map(identity).collect();
    for (output, _) in options.outputs.targets() {
        if identity(&output).is_some_and(|output| taken.contains(&output)) {
            return Err(Exit::Unusable.because(format_args!(
                "{} has another use in this run, and would be overwritten",
                display_path(&output)
            )));
        }
        taken.extend(identity(&output));
    }
    Ok(())
}

/// Runs without a display: once, or with `--watch` again after each change.
fn run_headless(mut launch: Launch, options: &RunOptions) -> Exit {
    let signals = Signals::catch();
    let mut lines = StdinLines::default();
    let mut watcher = launch.watched.as_deref().map(Watcher::new);
    loop {
        let mut has_changed = false;
        let exit = run_once(&mut launch, options, &mut lines, &mut || {
            has_changed |= watcher.as_mut().is_some_and(Watcher::has_changed);
            has_changed || signals.was_caught()
        });
        signals.reraise();
        let Some(watcher) = &mut watcher else {
            return exit;
        };
        while !(has_changed && launch.reload().map_err(warn).is_ok()) {
            std::thread::sleep(POLL_INTERVAL);
            signals.reraise();
            has_changed = watcher.has_changed();
        }
    }
}

fn run_once(
    launch: &mut Launch,
    options: &RunOptions,
    lines: &mut StdinLines,
    is_interrupted: &mut dyn FnMut() -> bool,
) -> Exit {
    let mut session = match launch.start(Setup::seeded(0)) {
        Ok(session) => session,
        Err(error) => return Exit::Unusable.because(error),
    };
    let exit = headless::drive(&mut session, options, lines, is_interrupted);
    launch.remember(&session);
    report_summary(session.finish(), options).max(exit)
}

/// Runs the shell in a window, or in the terminal if that is asked for or there is no display.
/// `prepare` opens the first screen, and returns any file to watch.
fn play(
    data: &DataFolder,
    frontend: Frontend,
    prepare: impl FnOnce(&mut Shell) -> Result<Option<Watcher>, Exit>,
) -> Result<(Option<RunSummary>, Exit), Exit> {
    let wants_terminal = frontend == Frontend::Terminal;
    let display = if wants_terminal {
        None
    } else {
        Display::connect(frontend == Frontend::FullScreen)
    };
    if display.is_none() && !terminal::is_available() {
        let reason = if wants_terminal {
            "--terminal needs a terminal as standard input and output; \
             `lowres run CARTRIDGE --headless` needs none"
        } else {
            "there is no display; use --terminal in a terminal, \
             or `lowres run CARTRIDGE --headless`"
        };
        return Err(Exit::Unusable.because(reason));
    }
    let mut shell = Shell::new(data.clone(), Rc::new(Desktop));
    let watcher = prepare(&mut shell)?;
    let (summary, shown) = host::run(Driver::new(shell, watcher), display);
    match shown {
        Ok(()) => Ok((summary, Exit::Success)),
        Err(reason) => Ok((summary, Exit::Unusable.because(reason))),
    }
}

/// Prints a finished run's notices and error, and its cell view if that was asked for.
fn report_summary(summary: RunSummary, options: &RunOptions) -> Exit {
    for notice in &summary.notices {
        warn(notice);
    }
    let mut exit = Exit::Success;
    if options.cells {
        let cells = summary.console.frame().cells().to_string();
        exit = say(cells.strip_suffix('\n').unwrap_or(&cells));
    }
    if let Some(error) = summary.error {
        complain(error.message);
        exit = error.cause.into();
    }
    exit
}
