//! Reads a page of `docs/` into sections that a manual can show.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::graphics::colours::{CYAN, WHITE};
use crate::shell::screens::manual::Paragraph;

/// A heading, and all that stands before the next one.
pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<Paragraph>,
}

impl Section {
    /// The first block of code.
    pub fn code(&self) -> Option<&str> {
        self.paragraphs
            .iter()
            .find_map(|paragraph| match paragraph {
                Paragraph::Code(code) => Some(code.as_str()),
                _ => None,
            })
    }
}

pub fn sections(page: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut text = String::new();
    let (mut header, mut cells) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        let mut paragraphs = Vec::new();
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Item) => text += " - ",
            Event::End(TagEnd::Heading(_)) => sections.push(Section {
                heading: std::mem::take(&mut text),
                paragraphs: Vec::new(),
            }),
            Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                paragraphs.push(Paragraph::Text(std::mem::take(&mut text) + "\n", WHITE));
            }
            Event::End(TagEnd::CodeBlock) => {
                paragraphs.push(Paragraph::Code(std::mem::take(&mut text)));
            }
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut text)),
            Event::End(TagEnd::TableHead) => header = std::mem::take(&mut cells),
            Event::End(TagEnd::TableRow) => paragraphs = row(&header, &std::mem::take(&mut cells)),
            Event::End(TagEnd::Table) => paragraphs.push(Paragraph::Text(String::new(), WHITE)),
            _ => {}
        }
        if let Some(section) = sections.last_mut() {
            section.paragraphs.extend(paragraphs);
        }
    }
    sections
}

/// A table is too wide for the screen, so a row's other cells go below its first.
fn row(header: &[String], cells: &[String]) -> Vec<Paragraph> {
    let columns = header.iter().zip(cells).enumerate();
    columns
        .map(|(index, (name, cell))| match index {
            _ if name == &header[0] => Paragraph::Text(format!("{name}: {cell}"), CYAN),
            1 if cells.len() == 2 => Paragraph::Text(format!("  {cell}"), WHITE),
            _ => Paragraph::Text(format!("  {name}: {cell}"), WHITE),
        })
        .collect()
}
