//! `lowres explore`

mod playtests;
mod report;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::arguments::ExploreOptions;
use super::{Exit, complain, listings, say};
use crate::console::Console;
use crate::explore::{Explorer, Questions, Refusal, Subject};
use crate::host::signals::Signals;
use crate::store::files::{FileResult, display_path, stem_of};
use crate::store::{DataFolder, Loaded};
use report::Progress;

/// The tries of a round run side by side. Its size is fixed, so that `--jobs` changes no result.
const ROUND: u64 = 32;
const ARCHIVE_BYTES: usize = 200 << 20;
/// A try whose console grows past this is played again alone, since many such would not fit in memory.
const LARGEST_SHARED: usize = 4 << 20;

pub fn explore(options: &ExploreOptions, data: &DataFolder) -> Exit {
    let (files, mut exit) = listings::expand(&options.cartridges, data);
    let is_table = files.len() > 1
        || options
            .cartridges
            .iter()
            .any(|path| path.is_dir() && !files.contains(path));
    let threads = match rayon::ThreadPoolBuilder::new()
        .num_threads(
            options
                .jobs
                .map_or(0, |jobs| jobs.get().min(ROUND as usize)),
        )
        .build()
    {
        Ok(threads) => threads,
        Err(error) => return Exit::Unusable.because(error),
    };
    let mut job = Job {
        options,
        data,
        signals: Signals::catch(),
        is_table,
        folders: BTreeSet::new(),
    };
    let width = files
        .iter()
        .map(|file| display_path(file).chars().count())
        .max()
        .unwrap_or(0);
    for file in &files {
        if job.signals.was_caught() {
            break;
        }
        exit = exit.max(match data.find(file, Path::new("")) {
            Ok(loaded) => job.explore_one(&loaded, file, width, &threads),
            Err(error) => error.into(),
        });
    }
    exit = exit.max(say(
        "Not finding something proves nothing: the explorer tries only some ways to play.",
    ));
    job.signals.reraise();
    exit
}

struct Job<'a> {
    options: &'a ExploreOptions,
    data: &'a DataFolder,
    signals: Signals,
    /// Whether each file gets one row, and a folder of its own in `--out`.
    is_table: bool,
    folders: BTreeSet<PathBuf>,
}

impl Job<'_> {
    fn explore_one(
        &mut self,
        loaded: &Loaded,
        file: &Path,
        width: usize,
        threads: &rayon::ThreadPool,
    ) -> Exit {
        let name = listings::name_of(loaded, self.data);
        let questions = Questions {
            goal: self.options.goal.clone(),
            never: self.options.never.clone(),
        };
        let subject = match Subject::new(&loaded.cartridge, questions) {
            Ok(subject) => subject,
            Err(Refusal::DoesNotCompile(error)) if self.is_table => {
                return say(format_args!(
                    "{name:width$}  does not compile: line {}: {}",
                    error.line(),
                    error.summary()
                ))
                .max(Exit::Failed);
            }
            Err(Refusal::DoesNotCompile(error)) => {
                complain(error.render_error(&name));
                return Exit::Failed;
            }
            Err(Refusal::Condition(message)) if self.is_table => {
                return say(format_args!("{name:width$}  {message}")).max(Exit::Failed);
            }
            Err(Refusal::Condition(message)) => {
                return Exit::Unusable.because(format_args!("{name}: {message}"));
            }
        };
        let mut explorer = Explorer::new(subject, self.options.seed.cast_signed(), ARCHIVE_BYTES);
        self.search(&mut explorer, threads);
        let has_failed = explorer.faults().next().is_some()
            || (self.options.goal.is_some() && explorer.goal().is_none());
        let printed = say(if self.is_table {
            format!("{name:width$}  {}", report::row(&explorer))
        } else {
            report::in_full(&explorer, &name)
        });
        let written = self
            .write(&explorer, loaded, file)
            .map_or_else(Exit::from, |()| Exit::Success);
        printed.max(written).max(if has_failed {
            Exit::Failed
        } else {
            Exit::Success
        })
    }

    fn search(&self, explorer: &mut Explorer, threads: &rayon::ThreadPool) {
        let (started, signals) = (Instant::now(), &self.signals);
        let (time, steps) = match self.options.steps {
            Some(steps) => (Duration::MAX, steps),
            None => (self.options.time, u64::MAX),
        };
        let is_over = || signals.was_caught() || started.elapsed() >= time;
        let mut progress = Progress::default();
        while !is_over() && explorer.tries < steps && explorer.goal().is_none() {
            let plans =
                Vec::from_iter((0..ROUND.min(steps - explorer.tries)).map(|_| explorer.plan()));
            let is_too_much = |console: &Console| is_over() || console.footprint() > LARGEST_SHARED;
            let mut outcomes: Vec<_> = threads.install(|| {
                plans
                    .par_iter()
                    .map(|plan| explorer.attempt(plan.clone(), &is_too_much))
                    .collect()
            });
            for (plan, outcome) in plans.into_iter().zip(&mut outcomes) {
                if outcome.is_interrupted && !is_over() {
                    *outcome = explorer.attempt(plan, &|_| is_over());
                }
            }
            for outcome in outcomes {
                explorer.absorb(outcome);
            }
            while !is_over() && explorer.shrink(&|_| is_over()) {}
            progress.show(explorer, started.elapsed());
        }
        explorer.stop_shrinking(&|_| is_over());
    }

    fn write(&mut self, explorer: &Explorer, loaded: &Loaded, file: &Path) -> FileResult {
        let Some(out) = &self.options.out else {
            return Ok(());
        };
        let mut folder = out.clone();
        if self.is_table {
            // Pupils' files in different folders often have one name.
            let stem = stem_of(file);
            let numbered = (2..).map(|number| format!("{stem}-{number}"));
            let mut names = [stem.clone()].into_iter().chain(numbered);
            folder.extend(names.find(|name| self.folders.insert(name.into())));
        }
        playtests::write(explorer, &loaded.origin, &folder, &self.data.files)
    }
}
