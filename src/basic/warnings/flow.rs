//! Warns of jumps into a block, and of endless loops whose drawing is never shown.

use std::ops::Range;

use foldhash::HashMap;

use super::MOST_REPORTED;
use crate::basic::ast::{Block, Kind, LabelName, Loop, Statement, Tree};
use crate::basic::builtins::{Action, Builtin};
use crate::basic::names::Name;
use crate::basic::number::is_true;
use crate::diagnostic::{Finding, Span};

/// How many statements of each sort a walk has passed.
#[derive(Clone, Copy, Default)]
struct Tally {
    all: usize,
    drawings: usize,
    /// Those that may show the screen or go elsewhere.
    ways_out: usize,
}

struct Walk<'a> {
    tree: &'a Tree,
    tally: Tally,
    /// For each label, the statements of its block, by their place in the walk.
    reaches: HashMap<Name, Range<usize>>,
    jumps: Vec<(LabelName, usize)>,
    blind_loops: Vec<Span>,
}

pub fn find(tree: &Tree) -> Vec<Finding> {
    let mut walk = Walk {
        tree,
        tally: Tally::default(),
        reaches: HashMap::default(),
        jumps: Vec::new(),
        blind_loops: Vec::new(),
    };
    walk.block(&tree.body);
    let mut warnings = Vec::new();
    for (label, from) in walk.jumps {
        let reach = walk.reaches.get(&label.name);
        if reach.is_some_and(|reach| !reach.contains(&from)) && warnings.len() < MOST_REPORTED {
            let name = tree.names.spelling(label.name);
            let message = format!(
                "A jump into a block: {name} is inside a loop or an IF that this line is not in"
            );
            let help = "the program stops here with an error; move the label out of its block";
            warnings.push(Finding::new(label.span, message).with_help(help));
        }
    }
    for &span in walk.blind_loops.iter().take(MOST_REPORTED) {
        let message = "This endless loop draws but has no WAIT, so nothing is shown";
        warnings.push(Finding::new(span, message).with_help("put WAIT 0.04 after the drawing"));
    }
    warnings
}

impl Walk<'_> {
    fn block(&mut self, block: &Block) {
        let start = self.tally.all;
        let mut labels = HashMap::default();
        for statement in block {
            if let Kind::Label(label) = statement.kind {
                labels.insert(label.name, self.tally);
            } else if let Kind::Goto(label) = statement.kind
                && let Some(&at_label) = labels.get(&label.name)
            {
                self.close_endless_loop(at_label, statement.span);
            }
            self.statement(statement);
        }
        for name in labels.into_keys() {
            self.reaches.insert(name, start..self.tally.all);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let place = self.tally.all;
        self.tally.all += 1;
        match &statement.kind {
            Kind::If { arms, otherwise } => {
                for (_, body) in arms {
                    self.block(body);
                }
                self.block(otherwise);
            }
            Kind::Loop { header, body, .. } => {
                let at_start = self.tally;
                self.block(body);
                if self.is_endless(header) {
                    self.close_endless_loop(at_start, statement.span);
                }
            }
            Kind::Goto(label) | Kind::Gosub(label) => {
                self.jumps.push((*label, place));
                self.tally.ways_out += 1;
            }
            Kind::Print { .. } | Kind::Input { .. } | Kind::Exit | Kind::Return(_) | Kind::End => {
                self.tally.ways_out += 1;
            }
            Kind::Call(call) if waits(call.signature.builtin) => self.tally.ways_out += 1,
            Kind::Call(call) if draws(call.signature.builtin) => self.tally.drawings += 1,
            _ => {}
        }
    }

    fn is_endless(&self, header: &Loop) -> bool {
        let truth = |condition| self.tree.expressions.constant(condition).map(is_true);
        match *header {
            Loop::Forever => true,
            Loop::While(condition) => truth(condition) == Some(true),
            Loop::Until(condition) => truth(condition) == Some(false),
            Loop::For { .. } => false,
        }
    }

    fn close_endless_loop(&mut self, at_start: Tally, span: Span) {
        if self.tally.drawings > at_start.drawings && self.tally.ways_out == at_start.ways_out {
            self.blind_loops.push(span);
            // The loops around this one are not to blame.
            self.tally.ways_out += 1;
        }
    }
}

fn waits(builtin: &Builtin) -> bool {
    builtin.leading_keywords().any(|word| word == "WAIT")
}

fn draws(builtin: &Builtin) -> bool {
    matches!(builtin.action, Action::Drawing(_) | Action::Pen(_))
        || matches!(builtin.keywords().next(), Some("TEXT" | "PUT" | "SPRITE"))
}
