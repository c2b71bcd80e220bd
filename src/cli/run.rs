//! `lowres` and `lowres run`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::RunOptions;
use super::{Exit, complain, headless, output_exit, say, warn};
use crate::console::Setup;
use crate::files::shown;
use crate::host::watch::{POLL_INTERVAL, Watcher};
use crate::host::window::Display;
use crate::host::{Driver, fresh_setup, terminal};
use crate::machine::clock::micros;
use crate::playtest::recorder;
use crate::playtest::script::Script;
use crate::session::{Plan, Summary};
use crate::shell::{Launch, Shell};
use crate::storage::{DataFolder, Origin};

pub fn open_shelf(data: &DataFolder, wants_terminal: bool) -> Exit {
    play(data, None, wants_terminal, false)
}

pub fn run(options: &RunOptions, data: &DataFolder, is_data_chosen: bool) -> Exit {
    let launch = match launch(options, data, is_data_chosen) {
        Ok(launch) => launch,
        Err(exit) => return exit,
    };
    if options.headless {
        return run_headless(launch, options);
    }
    match launch.loaded.cartridge.check() {
        Err(error) if !options.watch && options.script.is_none() => {
            complain(error.render_error(&launch.loaded.file_name()));
            Exit::Failed
        }
        _ => play(data, Some(launch), options.terminal, options.cells),
    }
}

fn launch(options: &RunOptions, data: &DataFolder, is_data_chosen: bool) -> Result<Launch, Exit> {
    let loaded = data.find(&options.cartridge, Path::new(""))?;
    let file = match &loaded.origin {
        Origin::File(path) => Some(path.clone()),
        Origin::Slot(name) => data.slot_named(name).and_then(|slot| slot.file),
    };
    if options.watch && file.is_none() {
        return Err(
            Exit::Unusable.because("--watch needs a file, and a built-in cartridge has none")
        );
    }
    refuse_to_overwrite(&file, options)?;
    let script = options
        .script
        .as_deref()
        .map(|path| Script::read(path).and_then(|script| Ok((script.as_input()?, script))));
    let script = script.transpose().map_err(|error| {
        complain(error);
        Exit::Unusable
    })?;
    // A recording brings its own saved data, and must not replace the player's.
    let is_replay = script.as_ref().is_some_and(|(case, _)| case.is_recording);
    let plan = Plan {
        data: (!is_replay && (is_data_chosen || !options.headless)).then(|| data.clone()),
        script: script.map(|(case, script)| (Arc::new(script), case)),
        record: options.record.clone(),
        screenshot: options.screenshot.clone(),
        gif: options.gif.clone(),
        wav: options.wav.clone(),
        scale: options.scale.into(),
        is_live: !options.headless,
    };
    Ok(Launch {
        loaded,
        plan,
        seed: options.seed,
        watched: file.filter(|_| options.watch),
    })
}

fn refuse_to_overwrite(cartridge: &Option<PathBuf>, options: &RunOptions) -> Result<(), Exit> {
    let identity = |path: &PathBuf| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    let mut taken: Vec<_> = [cartridge, &options.script]
        .into_iter()
        .flatten()
        .filter_map(identity)
        .collect();
    let final_screen = options.record.as_deref().map(recorder::final_screen);
    for output in [
        &options.record,
        &final_screen,
        &options.screenshot,
        &options.gif,
        &options.wav,
    ]
    .into_iter()
    .flatten()
    {
        if identity(output).is_some_and(|output| taken.contains(&output)) {
            return Err(Exit::Unusable.because(format_args!(
                "{} has another use in this run, and would be overwritten",
                shown(output)
            )));
        }
        taken.extend(identity(output));
    }
    Ok(())
}

fn run_headless(mut launch: Launch, options: &RunOptions) -> Exit {
    let Some(mut watcher) = launch.watched.as_deref().map(Watcher::new) else {
        return run_once(&launch, options, || false);
    };
    loop {
        let mut has_changed = false;
        run_once(&launch, options, || {
            has_changed |= watcher.has_changed();
            has_changed
        });
        while !(has_changed && launch.reload().map_err(warn).is_ok()) {
            std::thread::sleep(POLL_INTERVAL);
            has_changed = watcher.has_changed();
        }
    }
}

fn run_once(launch: &Launch, options: &RunOptions, is_interrupted: impl FnMut() -> bool) -> Exit {
    let mut session = match launch.start(Setup::seeded(0)) {
        Ok(session) => session,
        Err(error) => return Exit::Unusable.because(error),
    };
    let driven = headless::drive(
        &mut session,
        micros(options.time_limit.as_secs_f64()),
        !options.cells,
        is_interrupted,
    );
    output_exit(driven).max(conclude(session.finish(), options.cells))
}

/// Opens the window, or the terminal if that is asked for or is all there is.
fn play(
    data: &DataFolder,
    launch: Option<Launch>,
    wants_terminal: bool,
    prints_cells: bool,
) -> Exit {
    let display = if wants_terminal {
        None
    } else {
        Display::connect()
    };
    if display.is_none() && !terminal::is_available() {
        return Exit::Unusable.because(if wants_terminal {
            "--terminal needs a terminal as standard input and output; `lowres run CARTRIDGE --headless` needs none"
        } else {
            "there is no display; use --terminal in a terminal, or `lowres run CARTRIDGE --headless`"
        });
    }
    let watcher = launch
        .as_ref()
        .and_then(|launch| launch.watched.as_deref())
        .map(Watcher::new);
    let mut shell = Shell::new(data.clone(), fresh_setup);
    if let Some(Err(error)) = launch.map(|launch| shell.launch(launch)) {
        return Exit::Unusable.because(error);
    }
    let mut driver = Driver::new(shell, watcher);
    let shown = match display {
        Some(display) => display.run(&mut driver).map_err(|reason| {
            format!("the window failed: {reason}; --terminal and --headless need none")
        }),
        None => terminal::run(&mut driver).map_err(|error| format!("the terminal failed: {error}")),
    };
    let (summary, log) = driver.close();
    log.iter().for_each(complain);
    let exit = shown.map_or_else(|reason| Exit::Unusable.because(reason), |()| Exit::Success);
    summary.map_or(exit, |summary| conclude(summary, prints_cells).max(exit))
}

fn conclude(summary: Summary, prints_cells: bool) -> Exit {
    summary.notices.iter().for_each(warn);
    let cells = summary.console.frame().cells().to_string();
    let printed = if prints_cells {
        say(cells.strip_suffix('\n').unwrap_or(&cells))
    } else {
        Exit::Success
    };
    summary.trouble.map_or(printed, Exit::from)
}
