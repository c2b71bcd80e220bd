//! A lesson: a playtest whose comments are a task, and whose cases are run on a learner's text.

pub mod check;
pub mod course;
mod miss;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::diagnostic::{Finding, Span, shortened};
use crate::playtest::script::{Case, Command, Expectation, Script, ScriptError, Source};
use crate::store::files::stem_of;
use crate::store::{DataFolder, Destination, Files, Origin, StoreError};
use crate::typography;

/// The most bytes in a lesson's file.
pub const FILE_LIMIT: usize = 1 << 20;
/// The most cases in a lesson.
const GOAL_LIMIT: usize = 100;
const HINT: &str = "Hint:";
const MISS: &str = "Miss:";

pub struct Lesson {
    /// The file's name without its ending.
    pub name: String,
    /// What work and progress are stored under. Two teachers may well give their files the same
    /// name, so it also has a checksum of the title, unless the lesson is built in.
    pub id: String,
    pub title: String,
    pub task: Vec<TaskLine>,
    /// The listing to start from.
    pub start: String,
    /// One for each of the script's cases.
    pub goals: Vec<Goal>,
    pub script: Script,
}

/// A line of the opening comment, below the title. An indented one is code.
#[derive(Debug, PartialEq, Eq)]
pub enum TaskLine {
    Prose(String),
    Code(String),
}

/// One thing to get right.
pub struct Goal {
    pub name: String,
    pub hints: Vec<String>,
    /// What the teacher says when it is missed.
    pub miss: Option<String>,
}

impl Lesson {
    pub fn read(files: &Files, path: &Path) -> Result<Self, ScriptError> {
        Self::parse(path, typography::decode(&files.read(path, FILE_LIMIT)?))
    }

    pub fn parse(path: &Path, text: String) -> Result<Self, ScriptError> {
        let script = Script::parse(path, text)?;
        check_cases(&script.cases).map_err(|finding| script.syntax_error(finding))?;

        let text = typography::normalise(&script.original);
        let lines: Vec<&str> = text.split('\n').collect();
        let mut opening = lines
            .iter()
            .skip_while(|line| line.trim().is_empty())
            .map_while(|line| comment(line))
            .filter(|line| after(HINT, line).or(after(MISS, line)).is_none());
        let name = stem_of(path);
        let title = opening.find(|line| !line.is_empty()).unwrap_or(&name);
        let start = script.cases.iter().find_map(|case| match &case.source {
            Some(Source::Program(listing)) => Some(listing.as_str()),
            _ => None,
        });
        let plain_name = name.replace(|c: char| !c.is_alphanumeric(), "-");
        let checksum = crc32fast::hash(format!("{name}\n{}", title.trim()).as_bytes());
        Ok(Self {
            id: format!("{plain_name:.40}-{checksum:08x}"),
            title: shortened(title.trim(), 200),
            task: opening.map(TaskLine::of).collect(),
            start: String::from_iter(start.unwrap_or("").lines().flat_map(|line| [line, "\n"])),
            goals: (1..)
                .zip(&script.cases)
                .map(|(number, case)| Goal::of(case, number, &lines))
                .collect(),
            name,
            script,
        })
    }

    /// The name of the program that holds the learner's work.
    pub fn work_name(&self) -> String {
        format!("lesson-{}", self.id)
    }

    /// Finds the learner's work, or else adds the starting text to the library.
    pub fn find_or_start_work(&self, data: &DataFolder) -> Result<Origin, StoreError> {
        let name = self.work_name();
        let stored = match data.find_by_name(&name) {
            Some(stored) => stored,
            None => data.insert(&name, self.start.as_bytes(), Destination::Library)?,
        };
        Ok(stored.origin())
    }
}

impl TaskLine {
    fn of(comment: &str) -> Self {
        match comment.strip_prefix("  ") {
            Some(code) => Self::Code(code.into()),
            None => Self::Prose(comment.into()),
        }
    }
}

impl Goal {
    /// Reads the comment straight above a case.
    fn of(case: &Case, number: usize, lines: &[&str]) -> Self {
        let above = lines[..case.span.line as usize - 1].iter().rev();
        let mut comments: Vec<&str> = above.map_while(|line| comment(line)).collect();
        comments.reverse();
        let labelled = |label| comments.iter().filter_map(move |line| after(label, line));
        let miss = Vec::from_iter(labelled(MISS)).join(" ");
        Self {
            name: match case.name.as_str() {
                "" => format!("Check {number}"),
                name => name.into(),
            },
            hints: labelled(HINT).map(String::from).collect(),
            miss: (!miss.is_empty()).then_some(miss),
        }
    }
}

/// A comment line without its `#` and the space after that.
fn comment(line: &str) -> Option<&str> {
    let text = line.trim().strip_prefix('#')?;
    Some(text.strip_prefix(' ').unwrap_or(text))
}

/// The rest of a comment that starts with this label.
fn after<'a>(label: &str, comment: &'a str) -> Option<&'a str> {
    comment.strip_prefix(label).map(str::trim)
}

/// Refuses what a playtest may have but a lesson may not.
fn check_cases(cases: &[Case]) -> Result<(), Finding> {
    let Some(first) = cases.first() else {
        return Err(
            Finding::new(Span::new(1, 0..0), "This lesson has nothing to check").with_help(
                "add a case: a comment that names it, then program, then what to expect",
            ),
        );
    };
    if first.source.is_none() {
        return Err(Finding::new(first.span, "Expected program before this"));
    }
    if let Some(case) = cases.get(GOAL_LIMIT) {
        let message = format!("Lesson too long: the limit is {GOAL_LIMIT} cases");
        return Err(Finding::new(case.span, message));
    }
    let mut steps = cases.iter().flat_map(|case| &case.steps);
    match steps.find(|step| uses_a_file(&step.command)) {
        Some(step) => Err(
            Finding::new(step.span, "A lesson cannot read or write files")
                .with_help("check the screen with expect text or expect cells"),
        ),
        None => Ok(()),
    }
}

fn uses_a_file(command: &Command) -> bool {
    matches!(
        command,
        Command::Screenshot(_)
            | Command::Expect(Expectation::Screen(_))
            | Command::WaitUntil(_, Expectation::Screen(_))
    )
}
