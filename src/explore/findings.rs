//! A fault or a goal that was reached, in words and as a playtest.

use std::collections::BTreeSet;

use super::play::{Kind, Move, Play, Route, Rules};
use super::subject::Subject;
use crate::basic::vm::Probe;
use crate::console::Input;
use crate::diagnostic::{printable, shortened};
use crate::machine::clock::Micros;
use crate::playtest::recorder::{self, name_of};
use crate::playtest::script::{Source, quoted};

/// How many inputs and waits are put in words. The playtest has them all.
const MOST_WORDS: usize = 24;

#[derive(Clone)]
pub struct Finding {
    pub kind: Kind,
    /// Where it happened. For a hang, that is a line of the loop itself.
    pub line: u32,
    pub message: String,
    pub route: Route,
    /// For a hang, the lines of its loop and of the subroutines that it calls.
    pub loop_lines: BTreeSet<u32>,
}

impl Finding {
    /// What `play` has just run into. For a hang it plays one more turn, to see the loop's lines.
    pub(super) fn new(kind: Kind, mut line: u32, play: &mut Play, rules: Rules) -> Self {
        let route = play.route.clone();
        let mut loop_lines = BTreeSet::new();
        let message = match kind {
            Kind::Error => play
                .console
                .error()
                .map(|error| error.message().into())
                .unwrap_or_default(),
            Kind::Hang => {
                let mut probe = Probe::new(&rules.subject.program, &[]);
                _ = play.turn(Move::default(), rules, &mut probe);
                loop_lines.extend(
                    probe
                        .take_counts()
                        .filter_map(|(address, _)| rules.subject.line_at[address]),
                );
                // The loop itself, and not a subroutine that it calls.
                let vm = play.console.vm();
                let callers = vm.gosubs().filter(|caller| loop_lines.contains(caller));
                line = callers.last().unwrap_or(vm.span().line);
                "this loop runs for 10 seconds, and neither waits nor shows the screen".into()
            }
            Kind::Never(index) => format!(
                "{} holds",
                printable(&rules.subject.questions.never[index].text)
            ),
            Kind::Goal => "reached".into(),
        };
        Self {
            kind,
            line,
            message,
            route,
            loop_lines,
        }
    }

    /// Whether both are one fault, or both the goal.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_same_loop = self.kind == Kind::Hang && self.loop_lines == other.loop_lines;
        self.kind == other.kind
            && (self.line == other.line || is_same_loop || self.kind == Kind::Goal)
    }

    fn kind_name(&self) -> &'static str {
        match self.kind {
            Kind::Error => "error",
            Kind::Hang => "hang",
            Kind::Never(_) => "never",
            Kind::Goal => "goal",
        }
    }

    /// A playtest that fails while the fault is there, or that ends by expecting the goal.
    pub fn playtest(&self, subject: &Subject, source: &Source) -> String {
        let questions = &subject.questions;
        let expected = match (self.kind, &questions.goal) {
            (Kind::Never(index), _) => {
                let text = &questions.never[index].text;
                match text.split_once(char::is_whitespace) {
                    Some((first, rest)) if first.eq_ignore_ascii_case("not") => rest.into(),
                    _ => format!("not {text}"),
                }
            }
            (Kind::Goal, Some(goal)) => goal.text.clone(),
            _ => "responsive".into(),
        };
        let name = match self.kind {
            Kind::Goal => "The way to the goal".into(),
            _ => format!(
                "Line {}: {}: {}",
                self.line,
                self.kind_name(),
                shortened(&printable(&self.message), 200)
            ),
        };
        self.route.case(&name, source, &expected)
    }
}

impl Route {
    /// The route as a case of a playtest.
    pub fn case(&self, name: &str, source: &Source, expected: &str) -> String {
        recorder::case(name, self.seed, source, &self.inputs(), self.end, expected)
    }

    /// The route as in `with seed 3: hold right, wait 0.5 s, enter "GO"`.
    pub fn in_words(&self) -> String {
        let (mut words, mut now) = (Vec::new(), 0);
        let wait = |from: Micros, to: Micros| {
            (to > from).then(|| format!("wait {} s", (to - from) as f64 / 1e6))
        };
        for (time, input) in self.inputs() {
            let line = match &input {
                Input::Type(text) => text.strip_suffix('\n'),
                _ => None,
            };
            // An answer waits for its question.
            words.extend(wait(now, time).filter(|_| line.is_none()));
            words.push(match (&input, line) {
                (_, Some("")) => "press Enter".into(),
                (_, Some(line)) => format!("enter {}", quoted(line)),
                (Input::Type(key), None) => format!("type {}", quoted(key)),
                (Input::Hold(key), _) => format!("hold {}", name_of(*key)),
                (Input::Release(key), _) => format!("release {}", name_of(*key)),
                (Input::Pause, _) => "pause".into(),
                (Input::Quit | Input::Restart, _) => "quit".into(),
            });
            now = time;
        }
        if words.is_empty() {
            words.push("no input".into());
        }
        if words.len() > MOST_WORDS {
            let more = words.split_off(MOST_WORDS).len();
            words.push(format!("and {more} more steps"));
        }
        format!("with seed {}: {}", self.seed, words.join(", "))
    }
}

/// As in `12: error: Division by zero`, to follow `line` or a file's name.
impl std::fmt::Display for Finding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            formatter,
            "{}: {}: {}",
            self.line,
            self.kind_name(),
            self.message
        )
    }
}
