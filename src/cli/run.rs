//! `lowres run`

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::{HostOptions, RunOptions};
use super::lines::StdinLines;
use super::open::{self, Frontend};
use super::{Exit, complain, headless, say, warn};
use crate::basic::lexer::canonical_name;
use crate::cartridge::Cartridge;
use crate::console::Setup;
use crate::diagnostic::printable;
use crate::host::Desktop;
use crate::host::signals::Signals;
use crate::host::watch::{POLL_INTERVAL, Watcher};
use crate::playtest::script::Script;
use crate::session::{Audience, Launch, Playback, Purpose, RunSummary};
use crate::shell::Shell;
use crate::store::files::display_path;
use crate::store::{DataFolder, Files, Loaded, Origin};

pub fn run(
    cartridge: &Path,
    options: &RunOptions,
    host: &HostOptions,
    data: &DataFolder,
    frontend: Frontend,
) -> Result<Exit, Exit> {
    let loaded = data.find(cartridge, Path::new(""))?;
    let launch = launch(loaded, options, data, options.saves_data(host))?;
    if options.headless {
        return Ok(run_headless(launch, options));
    }
    if !options.watch && options.script.is_none() {
        require_compiling(&launch.loaded)?;
    }
    let display = open::connect(frontend)?;
    let watcher = launch.watched.as_deref().map(Watcher::new);
    let mut shell = Shell::new(data.clone(), Rc::new(Desktop));
    shell.launch(launch)?;
    Ok(report(open::show(shell, watcher, display), options))
}

/// Prints the error of a program that does not compile.
pub fn require_compiling(loaded: &Loaded) -> Result<(), Exit> {
    loaded.cartridge.check().map(drop).map_err(|error| {
        complain(error.render_error(&loaded.file_name()));
        Exit::Failed
    })
}

/// Describes the run that the flags ask for.
pub fn launch(
    loaded: Loaded,
    options: &RunOptions,
    data: &DataFolder,
    saves_data: bool,
) -> Result<Launch, Exit> {
    let traced_names = traced_names(&loaded.cartridge, &options.outputs.trace)?;
    // An outgrown slot's file is not moved if it was named by its path, or is being watched.
    if !options.watch
        && matches!(loaded.origin, Origin::Named(_))
        && let Some(notice) = data.prepare_to_run(&loaded)
    {
        warn(notice);
    }
    let file = data.file_of(&loaded.origin);
    if options.watch && file.is_none() {
        return Err(Exit::Unusable.because("--watch needs a file, and this cartridge has none"));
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
        saves_data: saves_data && !is_replay,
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
pub fn run_headless(mut launch: Launch, options: &RunOptions) -> Exit {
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
        Err(error) => return error.into(),
    };
    let exit = headless::drive(&mut session, options, lines, is_interrupted);
    launch.remember(&session);
    report_summary(session.finish(), options).max(exit)
}

/// Reports what [`open::show`] has given.
pub fn report((summary, exit): (Option<RunSummary>, Exit), options: &RunOptions) -> Exit {
    summary.map_or(exit, |summary| report_summary(summary, options).max(exit))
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
