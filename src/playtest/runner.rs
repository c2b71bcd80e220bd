//! Runs one case on a fresh console.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::player::{CaseError, Correction, Player, Progress};
use super::script::{Case, Script, Source};
use crate::capture::png::Picture;
use crate::cartridge::Cartridge;
use crate::diagnostic::Span;
use crate::machine::clock::Micros;
use crate::store::{DataFolder, FileKind, Loaded, Origin};
use crate::timeline::{History, Timeline};

/// What to do when a screen or a block differs from the expected one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDifference {
    Fail,
    Correct,
}

/// The corrections with which a case passes, if it needs any, or the reason why it fails.
pub type CaseResult = Result<Vec<(Span, Correction)>, CaseError>;

/// How often each line of one file ran. Lines with no statement are left out.
pub struct LineCounts {
    /// The file that the lines are in.
    pub path: PathBuf,
    /// A program that is built in, and so has no file yet. `path` is then the name to give one.
    pub built_in: Option<Cartridge>,
    pub lines: BTreeMap<u32, u64>,
}

/// A case to run, and the options for running it.
#[derive(Clone, Copy)]
pub struct CaseRun<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    /// The listing to run instead of the case's own.
    pub substitute: Option<&'a Path>,
    pub on_difference: OnDifference,
    /// Whether to measure coverage.
    pub counts_lines: bool,
}

/// The program that a case runs.
struct ProgramUnderTest {
    loaded: Loaded,
    /// The name by which error messages refer to the program.
    name: String,
    /// The file that holds the listing, which may be the playtest. A built-in program has none.
    path: Option<PathBuf>,
    /// How many lines of that file come before the listing.
    lines_above: u32,
}

impl<'a> CaseRun<'a> {
    /// Runs the case on its own listing, and neither corrects it nor measures coverage.
    pub fn new(script: &'a Script, case: &'a Case) -> Self {
        Self {
            script,
            case,
            substitute: None,
            on_difference: OnDifference::Fail,
            counts_lines: false,
        }
    }

    /// Runs the case. `interruption` is called after every step, and returns a reason if the case
    /// must stop.
    pub fn run(
        &self,
        data: &DataFolder,
        interruption: impl Fn() -> Option<String>,
    ) -> (CaseResult, Option<LineCounts>) {
        let program = match self.program(data) {
            Ok(program) => program,
            Err(error) => return (Err(error), None),
        };
        let cartridge = program.loaded.cartridge;
        let mut timeline = Timeline::new(&cartridge, self.case.setup.clone(), History::Off);
        if self.counts_lines {
            timeline.trace(&[]);
        }
        let mut player = Player::new(self.script, self.case, &data.files, program.name);
        player.corrections = (self.on_difference == OnDifference::Correct).then(Vec::new);
        let result = play(player, &mut timeline, interruption).map_err(|error| CaseError {
            screen: Some(Picture::of(timeline.console().frame()).to_png()),
            ..error
        });
        let counts = self.counts_lines.then(|| {
            let lines = timeline.console().line_counts().into_iter();
            let file_name = format!("{}.built-in.bas", cartridge.name());
            LineCounts {
                built_in: program.path.is_none().then_some(cartridge),
                path: program.path.unwrap_or(file_name.into()),
                lines: lines
                    .map(|(line, count)| (line + program.lines_above, count))
                    .collect(),
            }
        });
        (result, counts)
    }

    /// The program that the case runs. The origin of a `program` block is its playtest.
    pub fn loaded(&self, data: &DataFolder) -> Result<Loaded, CaseError> {
        Ok(self.program(data)?.loaded)
    }

    fn program(&self, data: &DataFolder) -> Result<ProgramUnderTest, CaseError> {
        match (self.substitute, &self.case.source) {
            (Some(path), _) => self.load(data, path, Path::new("")),
            (None, Some(Source::Load(name))) => self.load(data, name, self.script.folder()),
            (None, Some(Source::Program(text))) => Ok(ProgramUnderTest {
                loaded: Loaded {
                    cartridge: Cartridge::new("program", text),
                    origin: Origin::File(self.script.path.clone()),
                },
                name: "program".into(),
                path: Some(self.script.path.clone()),
                lines_above: self.case.span.line,
            }),
            (None, None) => Err(CaseError::new(
                self.case.span,
                "a case must begin with load or program",
            )),
        }
    }

    fn load(
        &self,
        data: &DataFolder,
        name: &Path,
        folder: &Path,
    ) -> Result<ProgramUnderTest, CaseError> {
        if data.files.kind(&folder.join(name)) == Some(FileKind::Stream) {
            let reason = "a playtest can load only a regular file or a slot";
            return Err(CaseError::of_file(self.case.span, reason));
        }
        let found = data.find(name, folder);
        let loaded = found.map_err(|error| CaseError::of_file(self.case.span, error))?;
        Ok(ProgramUnderTest {
            name: loaded.file_name(),
            path: data.file_of(&loaded.origin),
            loaded,
            lines_above: 0,
        })
    }
}

fn play(
    mut player: Player,
    timeline: &mut Timeline,
    interruption: impl Fn() -> Option<String>,
) -> CaseResult {
    while player.step(timeline, Micros::MAX)? == Progress::Running {
        player.add_output(&timeline.take_transcript());
        if let Some(reason) = interruption() {
            return Err(player.error(reason));
        }
    }
    Ok(player.corrections.unwrap_or_default())
}
