//! Works out what a program wants to be told, from what it compares a trial answer with.

use std::collections::{BTreeMap, BTreeSet};

use super::dice::Dice;
use super::play::{Move, Play, Rules};
use super::subject::is_typable;
use crate::basic::vm::{Compared, Probe, Sides};

/// Each word of a trial answer repeats one of these, so that any piece of it can be recognised.
const MARKS: &[char] = &['%', '&', '*'];

fn is_mark(character: char) -> bool {
    MARKS.contains(&character)
}

pub struct Solver<'a> {
    pub play: &'a Play,
    pub rules: Rules<'a>,
    /// The instructions that the trials have run.
    pub work: &'a mut u64,
}

impl Solver<'_> {
    /// Types this into a copy of the play, and returns what the program compares in that turn.
    fn comparisons(&mut self, typed: String) -> Vec<Compared> {
        let mut probe = Probe::new(&self.rules.subject.program, MARKS);
        // What it compared counts, however the trial ends.
        _ = self
            .play
            .trial()
            .turn(Move::typing(typed), self.rules, &mut probe);
        *self.work += probe.take_total();
        probe.comparisons
    }

    /// For each comparison of numbers, how far apart its sides are after this answer.
    fn gaps(&mut self, answer: f64) -> BTreeMap<(usize, u32), f64> {
        let gap = |compared: Compared| match compared.sides {
            Sides::Numbers(a, b) => Some((compared.site, f64::from(a) - f64::from(b))),
            _ => None,
        };
        self.comparisons(format!("{answer}\n"))
            .into_iter()
            .filter_map(gap)
            .collect()
    }

    /// A number at which some comparison tips. Two trials give a straight line for each, and the
    /// answer is where that line crosses zero.
    pub fn number(&mut self, dice: &mut Dice) -> Option<f64> {
        let first = 1.0 + dice.below(8) as f64;
        let second = first + *dice.pick(&[1.0, 2.0, 16.0, 1024.0])?;
        let (before, after) = (self.gaps(first), self.gaps(second));
        let mut roots = Vec::new();
        for (site, gap) in before {
            let slope = after
                .get(&site)
                .map_or(0.0, |later| (later - gap) / (second - first));
            let root = ((first - gap / slope) * 1000.0).round() / 1000.0;
            if root.abs() < 1e9 && !roots.contains(&root) {
                roots.push(root);
            }
        }
        let root = *dice.pick(&roots)?;
        dice.pick(&[
            root,
            root.floor(),
            root.floor(),
            root.ceil(),
            root.floor() + 1.0,
            root.ceil() - 1.0,
        ])
        .copied()
    }

    /// A key that the program compares INKEY$ with.
    pub fn key(&mut self, dice: &mut Dice) -> Option<String> {
        let trial = String::from(*dice.pick(MARKS)?);
        let answers = self.improvements(&trial, "");
        let keys = Vec::from_iter(answers.into_iter().filter(|answer| answer.len() == 1));
        dice.pick(&keys).cloned()
    }

    /// A line of up to three words, each of which the program looks for after the ones before it.
    pub fn line(&mut self, dice: &mut Dice) -> Option<String> {
        let count = *dice.pick(&[1, 1, 2, 2, 2, 3])?;
        let words = Vec::from_iter(
            MARKS[..count]
                .iter()
                .map(|&mark| String::from(mark).repeat(4)),
        );
        let mut answer = words.join(" ");
        for _ in 0..count {
            if !answer.contains(MARKS) {
                break;
            }
            let Some(better) = dice.pick(&self.improvements(&answer, "\n")).cloned() else {
                break;
            };
            answer = better;
        }
        Some(answer.replace(MARKS, "").trim().into()).filter(|answer: &String| !answer.is_empty())
    }

    /// The answers that would have made some comparison with `answer` come out equal. `end` is
    /// typed after it.
    fn improvements(&mut self, answer: &str, end: &str) -> Vec<String> {
        let mut answers = BTreeSet::new();
        for compared in self.comparisons(format!("{answer}{end}")) {
            let pairs = match &compared.sides {
                Sides::Numbers(..) => Vec::new(),
                Sides::Texts(a, b) => vec![(&**a, &**b), (&**b, &**a)],
                Sides::Search { text, sought } if sought.contains(MARKS) => pieces(text, sought)
                    .map(|piece| (&**sought, piece))
                    .collect(),
                // Any one word of the answer may become what is sought.
                Sides::Search { text, sought } => {
                    text.split(' ').map(|word| (word, sought.trim())).collect()
                }
            };
            answers.extend(
                pairs
                    .into_iter()
                    .filter_map(|(ours, theirs)| replace(answer, ours, theirs)),
            );
        }
        Vec::from_iter(answers)
    }
}

/// The parts of `text` that a search like the one for `sought` could be meant to find.
fn pieces<'a>(text: &'a str, sought: &str) -> impl Iterator<Item = &'a str> {
    let separator = sought.chars().next().filter(|&first| !is_mark(first));
    let words = text.split(move |character: char| {
        separator.map_or(!character.is_ascii_alphanumeric(), |separator| {
            character == separator
        })
    });
    let letters = text.split("").filter(move |_| separator.is_none());
    words.chain(letters)
}

/// `answer`, with the marked words that `ours` was made from changed so that `ours` would be `theirs`.
fn replace(answer: &str, ours: &str, theirs: &str) -> Option<String> {
    let (first, last) = (ours.find(MARKS)?, ours.rfind(MARKS)?);
    let start = answer.find(&ours[first..=first])?;
    let end = answer.rfind(&ours[last..=last])? + 1;
    let theirs = theirs.strip_prefix(&ours[..first]).unwrap_or(theirs);
    let theirs = theirs.strip_suffix(&ours[last + 1..]).unwrap_or(theirs);
    (start < end && is_typable(theirs) && !theirs.contains(MARKS))
        .then(|| format!("{}{theirs}{}", &answer[..start], &answer[end..]))
}
