//! Runs one case on a fresh console.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::player::{CaseError, Correction, Player, Progress};
use super::script::{Case, Script, Source};
use crate::cartridge::Cartridge;
use crate::diagnostic::Span;
use crate::machine::clock::Micros;
use crate::store::{DataFolder, FileKind, Origin};
use crate::timeline::{History, Timeline};

/// What to do about a screen or a block that differs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDifference {
    Fail,
    Correct,
}

/// A case passes, with any corrections that it needs, or fails.
pub type CaseResult = Result<Vec<(Span, Correction)>, CaseError>;

/// How often each line of a file that has a statement ran.
pub struct LineCounts {
    pub path: PathBuf,
    pub lines: BTreeMap<u32, u64>,
}

/// One run of a case.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    /// The listing to run instead of the case's own.
    pub substitute: Option<&'a Path>,
    pub on_difference: OnDifference,
    pub counts_lines: bool,
}

/// The program that a case runs.
struct Subject {
    cartridge: Cartridge,
    /// What its errors call it.
    name: String,
    /// The file that holds it, which may be the playtest.
    path: PathBuf,
    lines_above: u32,
}

/// Runs a case as it is written.
pub fn run_case(
    script: &Script,
    case: &Case,
    data: &DataFolder,
    on_difference: OnDifference,
    interruption: impl Fn() -> Option<String>,
) -> CaseResult {
    let trial = Trial {
        script,
        case,
        substitute: None,
        on_difference,
        counts_lines: false,
    };
    trial.run(data, interruption).0
}

impl Trial<'_> {
    /// `interruption` is asked after every step, and gives a reason if the case must stop.
    pub fn run(
        &self,
        data: &DataFolder,
        interruption: impl Fn() -> Option<String>,
    ) -> (CaseResult, Option<LineCounts>) {
        let subject = match self.subject(data) {
            Ok(subject) => subject,
            Err(error) => return (Err(error), None),
        };
        let cartridge = if self.counts_lines {
            subject.cartridge.traced()
        } else {
            subject.cartridge
        };
        let mut timeline = Timeline::new(&cartridge, self.case.setup.clone(), History::Off);
        let mut player = Player::new(self.script, self.case, &data.files, subject.name);
        player.corrections = (self.on_difference == OnDifference::Correct).then(Vec::new);
        let result = play(player, &mut timeline, interruption);
        let counts = self.counts_lines.then(|| {
            let lines = timeline.console().line_counts().into_iter();
            LineCounts {
                path: subject.path,
                lines: lines
                    .map(|(line, count)| (line + subject.lines_above, count))
                    .collect(),
            }
        });
        (result, counts)
    }

    fn subject(&self, data: &DataFolder) -> Result<Subject, CaseError> {
        match (self.substitute, &self.case.source) {
            (Some(path), _) => self.load(data, path, Path::new("")),
            (None, Some(Source::Load(name))) => self.load(data, name, self.script.folder()),
            (None, Some(Source::Program(text))) => Ok(Subject {
                cartridge: Cartridge::new("program", text),
                name: "program".into(),
                path: self.script.path.clone(),
                lines_above: self.case.span.line,
            }),
            (None, None) => Err(CaseError::new(
                self.case.span,
                "a case must begin with load or program",
            )),
        }
    }

    fn load(&self, data: &DataFolder, name: &Path, folder: &Path) -> Result<Subject, CaseError> {
        if data.files.kind(&folder.join(name)) == Some(FileKind::Stream) {
            let reason = "a playtest can load only a regular file or a slot";
            return Err(CaseError::of_file(self.case.span, reason));
        }
        let found = data.find(name, folder);
        let loaded = found.map_err(|error| CaseError::of_file(self.case.span, error))?;
        let name = loaded.file_name();
        let path = match loaded.origin {
            Origin::File(path) => path,
            _ => name.clone().into(),
        };
        Ok(Subject {
            cartridge: loaded.cartridge,
            name,
            path,
            lines_above: 0,
        })
    }
}

fn play(
    mut player: Player,
    timeline: &mut Timeline,
    interruption: impl Fn() -> Option<String>,
) -> CaseResult {
    while player.step(timeline, Micros::MAX)? == Progress::Going {
        player.hear(&timeline.take_transcript());
        if let Some(reason) = interruption() {
            return Err(player.error(reason));
        }
    }
    Ok(player.corrections.unwrap_or_default())
}
