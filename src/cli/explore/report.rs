//! What `lowres explore` prints.

use std::io::{IsTerminal, Write};
use std::time::Duration;

use crate::explore::Explorer;

/// A line on a terminal that is written over, with the time at which it last was.
#[derive(Default)]
pub struct Progress(Option<Duration>);

impl Progress {
    pub fn show(&mut self, explorer: &Explorer, time: Duration) {
        if time > self.0.unwrap_or_default() + Duration::from_millis(200)
            && std::io::stderr().is_terminal()
        {
            self.0 = Some(time);
            let (tries, faults) = (explorer.tries, explorer.faults().count());
            _ = write!(
                std::io::stderr(),
                "\r\x1b[K{} s, {tries} tries, {}% of lines, faults: {faults}",
                time.as_secs(),
                explorer.percent_reached()
            );
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.0.is_some() {
            _ = write!(std::io::stderr(), "\r\x1b[K");
        }
    }
}

/// One line, for a table of several games.
pub fn row(explorer: &Explorer) -> String {
    let mut row = format!("{:3}% of lines  ", explorer.percent_reached());
    if explorer.subject.questions.goal.is_some() {
        row += if explorer.goal().is_some() {
            "goal reached      "
        } else {
            "goal not reached  "
        };
    }
    let mut faults = explorer.faults();
    match (faults.next(), faults.count()) {
        (None, _) => row + "no fault found",
        (Some(first), 0) => format!("{row}line {first}"),
        (Some(first), more) => format!("{row}line {first} (and {more} more)"),
    }
}

pub fn in_full(explorer: &Explorer, name: &str) -> String {
    let mut lines = Vec::new();
    for fault in explorer.faults() {
        lines.push(format!("{name}:{fault}\n  {}", fault.route.in_words()));
    }
    match explorer.goal() {
        Some(goal) => lines.push(format!("goal: reached\n  {}", goal.route.in_words())),
        None if explorer.subject.questions.goal.is_some() => lines.push("goal: not reached".into()),
        None if lines.is_empty() => lines.push("no fault found".into()),
        None => {}
    }
    let all = &explorer.subject.lines;
    lines.push(format!(
        "{}% of lines ran ({} of {}) in {} tries",
        explorer.percent_reached(),
        explorer.reached.len(),
        all.len(),
        explorer.tries
    ));
    // Lines that do nothing, such as remarks, do not break a range.
    let all = Vec::from_iter(all.iter().copied());
    let stretches =
        all.chunk_by(|a, b| explorer.reached.contains(a) == explorer.reached.contains(b));
    let missed = Vec::from_iter(
        stretches
            .filter(|stretch| !explorer.reached.contains(&stretch[0]))
            .map(|stretch| match stretch {
                [first, .., last] => format!("{first}-{last}"),
                _ => stretch[0].to_string(),
            }),
    );
    if !missed.is_empty() {
        lines.push(format!("lines that never ran: {}", missed.join(", ")));
    }
    lines.join("\n")
}
