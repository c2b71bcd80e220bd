//! Runs one case on a fresh console.

use super::player::{CaseError, Correction, Player, Progress};
use super::script::{Case, Script, Source};
use crate::cartridge::Cartridge;
use crate::diagnostic::Span;
use crate::machine::clock::Micros;
use crate::store::{DataFolder, Kind};
use crate::timeline::{Recall, Timeline};

/// What to do about a screen or a block that differs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDifference {
    Fail,
    Correct,
}

/// A case passes, with any corrections that it needs, or fails.
pub type CaseResult = Result<Vec<(Span, Correction)>, CaseError>;

/// `interruption` is asked after every step, and gives a reason if the case must stop.
pub fn run_case(
    script: &Script,
    case: &Case,
    data: &DataFolder,
    on_difference: OnDifference,
    interruption: impl Fn() -> Option<String>,
) -> CaseResult {
    let (cartridge, name) = cartridge_of(script, case, data)?;
    let mut timeline = Timeline::new(&cartridge, case.setup.clone(), Recall::Nothing);
    let mut player = Player::new(script, case, &data.files, name);
    player.corrections = (on_difference == OnDifference::Correct).then(Vec::new);
    while player.step(&mut timeline, Micros::MAX)? == Progress::Going {
        player.hear(&timeline.take_transcript());
        if let Some(reason) = interruption() {
            return Err(player.error(reason));
        }
    }
    Ok(player.corrections.unwrap_or_default())
}

/// The case's cartridge, and what its errors call it.
fn cartridge_of(
    script: &Script,
    case: &Case,
    data: &DataFolder,
) -> Result<(Cartridge, String), CaseError> {
    match &case.source {
        Some(Source::Load(name)) => {
            if data.files.kind(&script.folder().join(name)) == Some(Kind::Stream) {
                let reason = "a playtest can load only a regular file or a slot";
                return Err(CaseError::of_file(case.span, reason));
            }
            let found = data.find(name, script.folder());
            let loaded = found.map_err(|error| CaseError::of_file(case.span, error))?;
            Ok((loaded.cartridge.clone(), loaded.file_name()))
        }
        Some(Source::Program(text)) => Ok((Cartridge::new("program", text), "program".into())),
        None => Err(CaseError::new(
            case.span,
            "a case must begin with load or program",
        )),
    }
}
