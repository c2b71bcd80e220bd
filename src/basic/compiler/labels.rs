//! Checks the program's labels, and points each GOTO and GOSUB at its label.

use foldhash::HashMap;

use super::emitter::Emitter;
use crate::basic::ast::LabelName;
use crate::basic::bytecode::Address;
use crate::basic::hints;
use crate::basic::names::{Name, Names};
use crate::basic::program::{LabelId, LabelSite, Service};
use crate::diagnostic::{Finding, Span};

/// A label that has been mentioned, and perhaps defined.
struct Entry {
    first_mention: LabelName,
    definition: Option<(Span, LabelSite)>,
}

/// The labels of a program, and the jumps that wait for their addresses.
#[derive(Default)]
pub struct Labels {
    ids: HashMap<Name, LabelId>,
    entries: Vec<Entry>,
    /// The labels whose block has not ended yet.
    open: Vec<LabelId>,
    jumps: Vec<(Address, LabelId, Span)>,
    /// The error for the first label that is defined twice.
    duplicate: Option<Finding>,
}

impl Labels {
    /// The label's number, whether or not it is defined yet.
    pub fn mention(&mut self, label: LabelName) -> LabelId {
        *self.ids.entry(label.name).or_insert_with(|| {
            self.entries.push(Entry {
                first_mention: label,
                definition: None,
            });
            self.entries.len() as LabelId - 1
        })
    }

    pub fn define(&mut self, label: LabelName, definition: LabelSite) {
        let id = self.mention(label);
        match &self.entries[id as usize].definition {
            Some((first, _)) => {
                let error = hints::label_defined_twice(&definition.name, label.span, first.line);
                self.duplicate.get_or_insert(error);
            }
            None => {
                self.entries[id as usize].definition = Some((label.span, definition));
                self.open.push(id);
            }
        }
    }

    pub fn add_jump(&mut self, from: Address, label: LabelName) {
        let id = self.mention(label);
        self.jumps.push((from, id, label.span));
    }

    pub fn open_count(&self) -> usize {
        self.open.len()
    }

    /// Sets `start..end` as the scope of the labels defined since [`Self::open_count`] was called.
    pub fn close_block(&mut self, open_count: usize, start: Address, end: Address) {
        for id in self.open.drain(open_count..) {
            if let Some((_, label)) = &mut self.entries[id as usize].definition {
                label.block = start..end;
            }
        }
    }

    /// Points each jump at its label, or at an error if the label is out of scope.
    pub fn resolve(self, names: &Names, emitter: &mut Emitter) -> Result<Vec<LabelSite>, Finding> {
        if let Some(finding) = self.duplicate {
            return Err(finding);
        }
        let defined = || {
            self.entries
                .iter()
                .flat_map(|entry| &entry.definition)
                .map(|(_, label)| label)
        };
        if let Some(missing) = self.entries.iter().find(|entry| entry.definition.is_none()) {
            let name = names.spelling(missing.first_mention.name);
            let known = defined().map(|label| &*label.name);
            return Err(hints::undefined_label(
                name,
                missing.first_mention.span,
                known,
            ));
        }
        let labels: Vec<LabelSite> = defined().cloned().collect();
        for (from, id, span) in self.jumps {
            let label = &labels[id as usize];
            let is_accessible = label.block.contains(&from);
            let destination = if is_accessible {
                label.address
            } else {
                emitter.here()
            };
            let mark = emitter.mark_at(destination);
            if !is_accessible {
                emitter.service(Service::Fail(label.out_of_scope_message()), span);
            }
            emitter.redirect(from, mark);
        }
        Ok(labels)
    }
}
