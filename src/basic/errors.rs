//! Finds the errors of every line, in a listing that is known not to compile.

use foldhash::{HashMap, HashSet};

use super::parser::{self, BadLine, LineScan};
use super::{foreign, hints, limits};
use crate::diagnostic::Finding;

const MOST_REPORTED: usize = 1000;
/// Only this many undefined labels get a suggestion, since each one searches all labels.
const MOST_SUGGESTIONS: usize = 50;

/// The errors in order, at most one for each line. `first` is the error that compiling reported.
pub fn all(listing: &str, first: Finding) -> Vec<Finding> {
    let mut errors = vec![first];
    if listing.len() > limits::SOURCE_BYTES {
        return errors;
    }
    let scan = parser::scan_lines(listing, MOST_REPORTED);
    for line in &scan.bad_lines {
        errors.push(foreign::explain_line(line.error.clone(), listing));
    }
    if scan.bad_lines.len() < MOST_REPORTED {
        errors.extend(block_error(listing, &scan.bad_lines));
        errors.extend(label_errors(&scan));
    }
    errors.sort_by_key(|error| error.span.line);
    errors.dedup_by_key(|error| error.span.line);
    errors.truncate(MOST_REPORTED);
    errors
}

/// The first error in how the good lines nest, unless a bad line could be its cause.
fn block_error(listing: &str, bad_lines: &[BadLine]) -> Option<Finding> {
    if bad_lines.iter().any(|line| line.may_affect_blocks) {
        return None;
    }
    let mut good_lines = String::new();
    for line in bad_lines {
        good_lines += &listing[good_lines.len()..line.bytes.start];
        for byte in listing[line.bytes.clone()].bytes() {
            good_lines.push(if byte == b'\n' { '\n' } else { ' ' });
        }
    }
    good_lines += &listing[good_lines.len()..];
    parser::parse(&good_lines).err()
}

fn label_errors(scan: &LineScan) -> Vec<Finding> {
    let mut errors = Vec::new();
    let mut lines = HashMap::default();
    for (name, span) in &scan.labels {
        let first_line = *lines.entry(name.as_str()).or_insert(span.line);
        if first_line != span.line && errors.len() < MOST_REPORTED {
            errors.push(hints::label_defined_twice(name, *span, first_line));
        }
    }
    let mut excused: HashSet<&str> = scan.doubtful_names.iter().map(String::as_str).collect();
    excused.insert("TRANSFER");
    let undefined = scan
        .references
        .iter()
        .filter(|(name, _)| !lines.contains_key(name.as_str()) && !excused.contains(name.as_str()));
    for (index, (name, span)) in undefined.take(MOST_REPORTED).enumerate() {
        let candidates = lines.keys().copied();
        let candidates = candidates.take_while(|_| index < MOST_SUGGESTIONS);
        errors.push(hints::undefined_label(name, *span, candidates));
    }
    errors
}
