//! `lowres check`

use std::path::Path;

use super::arguments::{CheckFormat, CheckOptions};
use super::{Exit, complain, listings, say};
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::Diagnostic;
use crate::store::{DataFolder, Loaded};

pub fn check(options: &CheckOptions, data: &DataFolder) -> Exit {
    let (files, mut exit) = listings::expand(&options.files, data);
    for file in &files {
        exit = exit.max(match data.find(file, Path::new("")) {
            Ok(loaded) => check_one(&loaded, options, data),
            Err(error) => error.into(),
        });
    }
    exit
}

fn check_one(loaded: &Loaded, options: &CheckOptions, data: &DataFolder) -> Exit {
    let name = listings::name_of(loaded, data);
    let slot_error = loaded.cartridge.slot_error();
    let warnings = loaded.cartridge.check().unwrap_or_default();
    let mut errors = loaded.cartridge.errors();
    if options.slot {
        errors.extend(slot_error.clone());
    }
    if options.format == CheckFormat::Short {
        return print_short(&name, &errors, &warnings);
    }
    for warning in &warnings {
        complain(warning.render_warning(&name));
    }
    for error in &errors {
        complain(error.render_error(&name));
    }
    let lines = loaded.cartridge.layout().program_lines;
    let fit = if slot_error.is_none() {
        ""
    } else {
        ", does not fit a slot"
    };
    let (verdict, exit) = if errors.is_empty() {
        ("ok", Exit::Success)
    } else {
        ("failed", Exit::Failed)
    };
    say(format_args!(
        "{name}: {verdict}, {lines}/{SLOT_LINES} lines{fit}"
    ))
    .max(exit)
}

/// Prints the findings and nothing else, for editors and scripts to read.
fn print_short(name: &str, errors: &[Diagnostic], warnings: &[Diagnostic]) -> Exit {
    let mut exit = if errors.is_empty() {
        Exit::Success
    } else {
        Exit::Failed
    };
    let mut findings = Vec::new();
    findings.extend(errors.iter().map(|error| ("error", error)));
    findings.extend(warnings.iter().map(|warning| ("warning", warning)));
    findings.sort_by_key(|(_, finding)| (finding.line(), finding.column()));
    for (level, finding) in findings {
        let line = finding.line();
        let column = finding.column() + 1;
        let message = finding.message();
        exit = exit.max(say(format_args!(
            "{name}:{line}:{column}: {level}: {message}"
        )));
    }
    exit
}
