//! Runs a lesson's cases on a learner's text, a slice at a time.

use std::rc::Rc;
use std::time::Duration;

use super::{Lesson, miss};
use crate::cartridge::Cartridge;
use crate::diagnostic::{Diagnostic, printable_lines};
use crate::machine::clock::Micros;
use crate::playtest::player::{CaseError, Player, Progress};
use crate::playtest::script::Case;
use crate::store::Files;
use crate::store::memory::MemoryStore;
use crate::timeline::{History, Timeline};
use crate::typography::clipped;

/// The most real time that one case may take.
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// The most characters in the account of a miss.
const MESSAGE_LIMIT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unchecked,
    Met,
    /// What happened instead.
    Missed(String),
}

/// The case that is being played.
struct CaseInPlay {
    timeline: Timeline,
    player: Player,
    time_spent: Duration,
}

/// The check of one text against all of a lesson's goals, as far as it has got.
pub struct Check {
    lesson: Rc<Lesson>,
    cartridge: Cartridge,
    /// Why the text does not compile, in which case no case is run.
    error: Option<Diagnostic>,
    /// One for each goal. A verdict on an earlier text stands until its case has run again, so that
    /// the ticks do not flicker while a line is half typed.
    verdicts: Vec<Verdict>,
    /// How many cases have run on this text.
    finished: usize,
    in_play: Option<CaseInPlay>,
}

impl Check {
    pub fn new(lesson: Rc<Lesson>, cartridge: Cartridge) -> Self {
        Self {
            verdicts: vec![Verdict::Unchecked; lesson.goals.len()],
            error: cartridge.check().err(),
            lesson,
            cartridge,
            finished: 0,
            in_play: None,
        }
    }

    /// Starts again from the first case, on another text.
    pub fn restart(&mut self, cartridge: Cartridge) {
        *self = Self {
            verdicts: std::mem::take(&mut self.verdicts),
            ..Self::new(self.lesson.clone(), cartridge)
        };
    }

    pub fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_busy(&self) -> bool {
        self.error.is_none() && self.finished < self.verdicts.len()
    }

    /// Whether this very text has met every goal.
    pub fn has_passed(&self) -> bool {
        self.finished == self.verdicts.len() && self.first_unmet().is_none()
    }

    /// The index of the first goal that is missed or not yet checked.
    pub fn first_unmet(&self) -> Option<usize> {
        self.verdicts
            .iter()
            .position(|verdict| *verdict != Verdict::Met)
    }

    /// Works for as long as `has_time` allows. `elapsed` is the real time since the last call.
    pub fn advance(&mut self, elapsed: Duration, has_time: &dyn Fn() -> bool) {
        if let Some(case) = &mut self.in_play {
            case.time_spent += elapsed;
        }
        while self.is_busy() {
            let mut case = self.in_play.take().unwrap_or_else(|| self.next_case());
            let verdict = loop {
                match case.step(&self.lesson.script.cases[self.finished]) {
                    None if has_time() => {}
                    verdict => break verdict,
                }
            };
            let Some(verdict) = verdict else {
                self.in_play = Some(case);
                return;
            };
            self.verdicts[self.finished] = verdict;
            self.finished += 1;
            if !has_time() {
                return;
            }
        }
    }

    fn next_case(&self) -> CaseInPlay {
        let script = &self.lesson.script;
        let case = &script.cases[self.finished];
        let no_files = Files::new(MemoryStore::default());
        CaseInPlay {
            timeline: Timeline::new(&self.cartridge, case.setup.clone(), History::Off),
            player: Player::new(script, case, &no_files, self.cartridge.name().into()),
            time_spent: Duration::ZERO,
        }
    }
}

impl CaseInPlay {
    /// Does a bounded amount of work, and gives the verdict once there is one.
    fn step(&mut self, case: &Case) -> Option<Verdict> {
        let account = match self.player.step(&mut self.timeline, Micros::MAX) {
            Ok(Progress::Done) => return Some(Verdict::Met),
            Ok(Progress::Running) if self.time_spent < TIME_LIMIT => {
                self.player.add_output(&self.timeline.take_transcript());
                return None;
            }
            Ok(Progress::Running) => {
                "The check took too long. Does a loop go round without a WAIT?".into()
            }
            Err(error) => self.account_of(&error, case),
        };
        Some(Verdict::Missed(printable_lines(&clipped(
            &account,
            MESSAGE_LIMIT,
        ))))
    }

    /// What the check did, and what the program did then.
    fn account_of(&self, failure: &CaseError, case: &Case) -> String {
        let console = self.timeline.console();
        let steps = case.steps.iter();
        let played = steps.take_while(|step| step.span.line < failure.span.line);
        let mut lines = Vec::from_iter(miss::describe_input(played));
        if let Some(error) = console.error() {
            lines.push(format!(
                "Your program stopped with an error. {}",
                explain(&error)
            ));
            return lines.join("\n");
        }
        if console.vm().is_hung() {
            let line = console.vm().span().line;
            lines.push(format!(
                "Your program is stuck at line {line}, in a loop that never waits."
            ));
        }
        let found = self
            .player
            .unmet()
            .and_then(|unmet| miss::describe(&unmet, console));
        lines.push(found.unwrap_or_else(|| capitalised(&failure.message)));
        lines.join("\n")
    }
}

/// An error's line, message and advice, as prose.
pub fn explain(error: &Diagnostic) -> String {
    let text = format!("Line {}: {}", error.line(), error.message());
    match error.help() {
        Some(help) => format!("{text}\n{}", capitalised(help)),
        None => text,
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(characters).collect()
}
