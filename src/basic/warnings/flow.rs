//! Warns of jumps into a block, and of endless loops whose drawing is never shown.

use std::ops::Range;

use foldhash::HashMap;

use super::MOST_REPORTED;
use crate::basic::ast::{Block, Kind, LabelName, Loop, Statement, Tree};
use crate::basic::builtins::{Action, Builtin};
use crate::basic::names::Name;
use crate::basic::number::is_true;
use crate::diagnostic::{Finding, Span};

/// How many statements of each kind the walk has passed.
#[derive(Clone, Copy, Default)]
struct Counts {
    all: usize,
    drawings: usize,
    /// Statements that may show the screen or leave the loop.
    waits_or_exits: usize,
}

/// A walk through all statements in order, which collects jumps and endless loops.
struct Walk<'a> {
    tree: &'a Tree,
    counts: Counts,
    /// For each label, the statements that may jump to it, by their index in the walk.
    label_scopes: HashMap<Name, Range<usize>>,
    jumps: Vec<(LabelName, usize)>,
    loops_without_wait: Vec<Span>,
}

pub fn find(tree: &Tree) -> Vec<Finding> {
    let mut walk = Walk {
        tree,
        counts: Counts::default(),
        label_scopes: HashMap::default(),
        jumps: Vec::new(),
        loops_without_wait: Vec::new(),
    };
    walk.block(&tree.body);
    let mut warnings = Vec::new();
    for (label, from) in walk.jumps {
        let scope = walk.label_scopes.get(&label.name);
        if scope.is_some_and(|scope| !scope.contains(&from)) && warnings.len() < MOST_REPORTED {
            let name = tree.names.spelling(label.name);
            let message = format!(
                "A jump into a block: {name} is inside a loop or an IF that this line is not in"
            );
            let help = "the program stops here with an error; move the label out of its block";
            warnings.push(Finding::new(label.span, message).with_help(help));
        }
    }
    for &span in walk.loops_without_wait.iter().take(MOST_REPORTED) {
        let message = "This endless loop draws but has no WAIT, so nothing is shown";
        warnings.push(Finding::new(span, message).with_help("put WAIT 0.04 after the drawing"));
    }
    warnings
}

impl Walk<'_> {
    fn block(&mut self, block: &Block) {
        let start = self.counts.all;
        let mut labels = HashMap::default();
        for statement in block {
            if let Kind::Label(label) = statement.kind {
                labels.insert(label.name, self.counts);
            } else if let Kind::Goto(label) = statement.kind
                && let Some(&at_label) = labels.get(&label.name)
            {
                self.check_endless_loop(at_label, statement.span);
            }
            self.statement(statement);
        }
        for name in labels.into_keys() {
            self.label_scopes.insert(name, start..self.counts.all);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let index = self.counts.all;
        self.counts.all += 1;
        match &statement.kind {
            Kind::If { arms, otherwise } => {
                for (_, body) in arms {
                    self.block(body);
                }
                self.block(otherwise);
            }
            Kind::Loop { header, body, .. } => {
                let at_start = self.counts;
                self.block(body);
                if self.is_endless(header) {
                    self.check_endless_loop(at_start, statement.span);
                }
            }
            Kind::Goto(label) | Kind::Gosub(label) => {
                self.jumps.push((*label, index));
                self.counts.waits_or_exits += 1;
            }
            Kind::Print { .. } | Kind::Input { .. } | Kind::Exit | Kind::Return(_) | Kind::End => {
                self.counts.waits_or_exits += 1;
            }
            Kind::Call(call) if waits(call.signature.builtin) => self.counts.waits_or_exits += 1,
            Kind::Call(call) if draws(call.signature.builtin) => self.counts.drawings += 1,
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

    fn check_endless_loop(&mut self, at_start: Counts, span: Span) {
        if self.counts.drawings > at_start.drawings
            && self.counts.waits_or_exits == at_start.waits_or_exits
        {
            self.loops_without_wait.push(span);
            // The loops around this one are not to blame.
            self.counts.waits_or_exits += 1;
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
