//! What the reference holds: an entry for each statement and function, and for each section of the
//! language's pages in `docs/`.

use super::markdown::{Section, sections};
use crate::basic::builtins::{Builtin, TOPICS};
use crate::graphics::colours::{CYAN, WHITE, YELLOW};
use crate::shell::screens::manual::Paragraph;

const EXAMPLES: &str = include_str!("../../../../docs/examples.md");
const PAGES: [&str; 2] = [
    include_str!("../../../../docs/language.md"),
    include_str!("../../../../docs/hardware.md"),
];

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub topic: String,
    pub paragraphs: Vec<Paragraph>,
    pub example: Option<String>,
}

impl Entry {
    /// How well the entry fits a search, where lower is better. None if it lacks one of the words.
    pub fn rank(&self, wanted: &str) -> Option<u8> {
        let (name, wanted) = (self.name.to_uppercase(), wanted.trim().to_uppercase());
        let (mut prose, mut code) = (format!("{name} {}", self.topic), String::new());
        for paragraph in &self.paragraphs {
            match paragraph {
                Paragraph::Text(text, _) => prose += &format!(" {text}"),
                Paragraph::Code(text) => code += text,
                Paragraph::Key(..) | Paragraph::Spans(_) => {}
            }
        }
        let has_words = |text: &str| {
            let text = text.to_uppercase();
            wanted.split_whitespace().all(|word| text.contains(word))
        };
        if name == wanted {
            Some(0)
        } else if has_words(&name) {
            Some(1)
        } else if has_words(&prose) {
            Some(2)
        } else {
            has_words(&(prose + &code)).then_some(3)
        }
    }
}

/// The capitals that a form starts with, such as `SPRITE HIT`. Forms of one name share an entry.
pub fn name_of(builtin: &Builtin) -> &'static str {
    let form = builtin
        .form
        .trim_start_matches(|c: char| !c.is_ascii_uppercase());
    let is_in_name = |c: char| c.is_ascii_uppercase() || c == '$' || c == ' ';
    form[..form.find(|c| !is_in_name(c)).unwrap_or(form.len())].trim_end()
}

pub fn all() -> Vec<Entry> {
    let mut entries = statements();
    for page in PAGES {
        let sections = sections(page);
        let topic = sections.first().map(|first| first.heading.clone());
        entries.extend(sections.into_iter().map(|section| Entry {
            example: section.code().map(String::from),
            name: section.heading,
            topic: topic.clone().unwrap_or_default(),
            paragraphs: section.paragraphs,
        }));
    }
    entries
}

pub fn statements() -> Vec<Entry> {
    let examples = sections(EXAMPLES);
    let mut entries: Vec<Entry> = Vec::new();
    for (topic, table) in TOPICS {
        for name in table.iter().map(name_of) {
            if entries.iter().all(|entry| entry.name != name) {
                entries.push(statement(name, topic, table, &examples));
            }
        }
    }
    entries
}

fn statement(name: &str, topic: &str, table: &[Builtin], examples: &[Section]) -> Entry {
    let mut paragraphs = Vec::new();
    for builtin in table.iter().filter(|builtin| name_of(builtin) == name) {
        paragraphs.push(Paragraph::Text(builtin.form.into(), CYAN));
        paragraphs.push(Paragraph::Text(format!("{}\n", builtin.help), WHITE));
    }
    let example = examples
        .iter()
        .find(|section| section.heading.split(", ").any(|word| word == name))
        .and_then(Section::code);
    if let Some(example) = example {
        paragraphs.push(Paragraph::Text("Try it:\n".into(), YELLOW));
        paragraphs.push(Paragraph::Code(example.into()));
    }
    Entry {
        name: name.into(),
        topic: topic.into(),
        paragraphs,
        example: example.map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::cartridge::Cartridge;
    use crate::console::Console;

    #[test]
    fn every_statement_has_an_example_that_uses_it() {
        for entry in super::statements() {
            let uses_it = entry.example.is_some_and(|code| code.contains(&entry.name));
            assert!(uses_it, "docs/examples.md lacks {}", entry.name);
        }
    }

    #[test]
    fn every_example_runs_and_shows_something() {
        let mut faults = Vec::new();
        for entry in super::all() {
            let Some(code) = entry.example else { continue };
            let mut console = Console::new(&Cartridge::new("example", &code), 0);
            let mut has_shown = false;
            for _ in 0..12 {
                if let Err(error) = console.run_for(Duration::from_millis(500)) {
                    faults.push(format!("{}: {error}", entry.name));
                    break;
                }
                let frame = console.frame();
                let differs = |x, y| frame.pixel(x, y) != frame.pixel(0, 0);
                has_shown |= (0..frame.height()).any(|y| (0..frame.width()).any(|x| differs(x, y)));
                console.type_text("NQ\n");
            }
            if !has_shown {
                faults.push(format!("{} shows nothing", entry.name));
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
