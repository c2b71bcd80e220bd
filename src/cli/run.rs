//! `lowres` and `lowres run`

use std::path::Path;
use std::sync::Arc;

use super::arguments::RunOptions;
use super::{Exit, complain, headless, output_exit, say, warn};
use crate::console::Setup;
use crate::files::shown;
use crate::machine::clock::micros;
use crate::playtest::script::Script;
use crate::session::{Plan, Session, Summary};
use crate::storage::{DataFolder, Loaded};

pub fn open_shelf(_data: DataFolder, _terminal: bool) -> Exit {
    Exit::Unusable.because("only --headless runs are built so far")
}

pub fn run(options: &RunOptions, data: &DataFolder, is_data_chosen: bool) -> Exit {
    let prepared = data
        .find(&options.cartridge, Path::new(""))
        .map_err(Exit::from)
        .and_then(|loaded| Ok((loaded, plan(options, data, is_data_chosen)?)));
    match prepared {
        Ok((loaded, plan)) if options.headless => run_headless(loaded, plan, options),
        Ok(_) => open_shelf(data.clone(), options.terminal),
        Err(exit) => exit,
    }
}

fn plan(options: &RunOptions, data: &DataFolder, is_data_chosen: bool) -> Result<Plan, Exit> {
    let inputs = [Some(&options.cartridge), options.script.as_ref()].map(|path| path?.canonicalize().ok());
    for output in [&options.record, &options.screenshot, &options.gif, &options.wav].into_iter().flatten() {
        if output.canonicalize().is_ok_and(|output| inputs.contains(&Some(output))) {
            return Err(Exit::Unusable
                .because(format_args!("{} is an input of this run, and would be overwritten", shown(output))));
        }
    }
    let script =
        options.script.as_deref().map(|path| Script::read(path).and_then(|script| Ok((script.as_input()?, script))));
    let script = script.transpose().map_err(|error| {
        complain(error);
        Exit::Unusable
    })?;
    // A recording brings its own saved data, and must not replace the player's.
    let is_replay = script.as_ref().is_some_and(|(case, _)| case.is_recording);
    Ok(Plan {
        data: (!is_replay && (is_data_chosen || !options.headless)).then(|| data.clone()),
        script: script.map(|(case, script)| (Arc::new(script), case)),
        record: options.record.clone(),
        screenshot: options.screenshot.clone(),
        gif: options.gif.clone(),
        wav: options.wav.clone(),
        scale: options.scale.into(),
        is_live: !options.headless,
    })
}

fn run_headless(loaded: Loaded, plan: Plan, options: &RunOptions) -> Exit {
    let setup = plan.script.as_ref().map_or(Setup::seeded(0), |(_, case)| case.setup.clone());
    let mut session = match Session::start(loaded, Setup { seed: options.seed.unwrap_or(setup.seed), ..setup }, plan) {
        Ok(session) => session,
        Err(error) => return Exit::Unusable.because(error),
    };
    let driven = headless::drive(&mut session, micros(options.time_limit.as_secs_f64()), !options.cells, || false);
    output_exit(driven).max(conclude(session.finish(), options.cells))
}

fn conclude(summary: Summary, prints_cells: bool) -> Exit {
    summary.notices.iter().for_each(warn);
    let cells = summary.console.frame().cells().to_string();
    let printed = if prints_cells { say(cells.strip_suffix('\n').unwrap_or(&cells)) } else { Exit::Success };
    summary.trouble.map_or(printed, Exit::from)
}
