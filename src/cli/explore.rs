//! `lowres explore`

use std::collections::BTreeSet;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::arguments::ExploreOptions;
use super::{Exit, complain, listings, say};
use crate::console::Console;
use crate::explore::{Explorer, Questions, Refusal, Subject};
use crate::host::signals::Signals;
use crate::playtest::runner::file_of;
use crate::playtest::script::{FILE_LIMIT, Source};
use crate::session::output::load_argument;
use crate::store::files::{FileResult, cannot, display_path, stem_of};
use crate::store::replacing::Format;
use crate::store::{DataFolder, Loaded};
use crate::typography;

/// The tries of a round run side by side. Its size is fixed, so that `--jobs` changes no result.
const ROUND: u64 = 32;
const ARCHIVE_BYTES: usize = 200 << 20;
/// A try whose console grows past this is played again alone, since many such would not fit in memory.
const LARGEST_SHARED: usize = 4 << 20;

const PLAYTEST: Format = Format {
    name: "a playtest as `lowres explore` left it",
    head: FILE_LIMIT,
    recognises: is_sealed,
};
const SEAL: &str = "\n# `lowres explore` may replace this file, unless you change it. ";

/// Adds a checksum, by which a playtest that the user has not made their own is known.
fn sealed(playtest: &str) -> String {
    format!(
        "{playtest}{SEAL}{:08X}\n",
        crc32fast::hash(playtest.as_bytes())
    )
}

fn is_sealed(bytes: &[u8]) -> bool {
    let text = typography::unify_line_ends(&typography::decode(bytes)).to_string();
    text.rsplit_once(SEAL)
        .is_some_and(|(playtest, _)| sealed(playtest) == text)
}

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
        let name = file_of(loaded, self.data).map_or_else(
            || loaded.cartridge.name().into(),
            |path| display_path(&path),
        );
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
            format!("{name:width$}  {}", row(&explorer))
        } else {
            report(&explorer, &name)
        });
        let written = self
            .write(&explorer, loaded, file)
            .map_or_else(|error| Exit::Unusable.because(error), |()| Exit::Success);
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
        let mut progress = Progress(None);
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
        std::fs::create_dir_all(&folder).map_err(cannot("make", &folder))?;
        let files = &self.data.files;
        let source = Source::Load(load_argument(&loaded.origin, &folder, files).into());
        let mut playtests = Vec::new();
        for (number, fault) in (1..).zip(explorer.faults()) {
            playtests.push((
                format!("fault-{number}.play"),
                fault.playtest(&explorer.subject, &source),
            ));
        }
        playtests.extend(explorer.goal().map(|goal| {
            (
                "goal.play".into(),
                goal.playtest(&explorer.subject, &source),
            )
        }));
        playtests.push(("coverage.play".into(), explorer.coverage_playtest(&source)));
        let written = playtests
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| {
                files.write_output(&folder.join(name), &PLAYTEST, sealed(text).as_bytes())
            });
        // One file that may not be replaced does not keep the others from being written.
        Vec::from_iter(written).into_iter().collect()
    }
}

/// A line on a terminal that is written over, with the time at which it last was.
struct Progress(Option<Duration>);

impl Progress {
    fn show(&mut self, explorer: &Explorer, time: Duration) {
        if time > self.0.unwrap_or_default() + Duration::from_millis(200)
            && std::io::stderr().is_terminal()
        {
            self.0 = Some(time);
            let (tries, faults) = (explorer.tries, explorer.faults().count());
            _ = write!(
                std::io::stderr(),
                "\r\x1b[K{} s, {tries} tries, {}% of lines, faults: {faults}",
                time.as_secs(),
                explorer.percent_reached()
            );
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.0.is_some() {
            _ = write!(std::io::stderr(), "\r\x1b[K");
        }
    }
}

fn row(explorer: &Explorer) -> String {
    let mut row = format!("{:3}% of lines  ", explorer.percent_reached());
    if explorer.subject.questions.goal.is_some() {
        row += if explorer.goal().is_some() {
            "goal reached      "
        } else {
            "goal not reached  "
        };
    }
    let mut faults = explorer.faults();
    match (faults.next(), faults.count()) {
        (None, _) => row + "no fault found",
        (Some(first), 0) => format!(
            "{row}line {}: {}: {}",
            first.line,
            first.kind_name(),
            first.message
        ),
        (Some(first), more) => format!(
            "{row}line {}: {}: {} (and {more} more)",
            first.line,
            first.kind_name(),
            first.message
        ),
    }
}

fn report(explorer: &Explorer, name: &str) -> String {
    let mut lines = Vec::new();
    for fault in explorer.faults() {
        lines.push(format!(
            "{name}:{}: {}: {}",
            fault.line,
            fault.kind_name(),
            fault.message
        ));
        lines.push(format!("  {}", fault.route.in_words()));
    }
    match explorer.goal() {
        Some(goal) => lines.push(format!("goal: reached\n  {}", goal.route.in_words())),
        None if explorer.subject.questions.goal.is_some() => lines.push("goal: not reached".into()),
        None if lines.is_empty() => lines.push("no fault found".into()),
        None => {}
    }
    let all = explorer.subject.lines();
    lines.push(format!(
        "{}% of lines ran ({} of {}) in {} tries",
        explorer.percent_reached(),
        explorer.reached.len(),
        all.len(),
        explorer.tries
    ));
    // Lines that do nothing, such as remarks, do not break a range.
    let all = Vec::from_iter(all);
    let stretches =
        all.chunk_by(|a, b| explorer.reached.contains(a) == explorer.reached.contains(b));
    let missed = Vec::from_iter(
        stretches
            .filter(|stretch| !explorer.reached.contains(&stretch[0]))
            .map(|stretch| match stretch {
                [first, .., last] => format!("{first}-{last}"),
                _ => stretch[0].to_string(),
            }),
    );
    if !missed.is_empty() {
        lines.push(format!("lines that never ran: {}", missed.join(", ")));
    }
    lines.join("\n")
}
