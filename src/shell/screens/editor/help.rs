//! The editor's manual: its keys, every statement, and charts of the colours and the notes.

use super::KEYS;
use super::tab::Tab;
use crate::basic::builtins::{Builtin, TOPICS};
use crate::graphics::colours::{CYAN, LIGHT_GREY, WHITE, YELLOW, ink_on};
use crate::machine::palette::{self, Shade};
use crate::shell::input::GLOBAL_KEYS;
use crate::shell::screens::manual::{Paragraph, Span};
use crate::shell::screens::reference::Reference;

pub const NOTE_NAMES: [&str; 12] = [
    "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
];
const OCTAVES: usize = 8;

const ABOUT: &str = "\
Every change is saved as you type. A slot holds 24 lines of 255 characters, and below a line ROM: \
any number of DATA, label and REM lines. A program that outgrows its slot moves to the library.

Shift with a move selects, as dragging does, and a double click selects a word. Ctrl moves by a \
word, or to the first or last line.
";

/// The manual, which opens on the entry of a built-in, or else on the keys of a tab.
pub fn manual(tab: &dyn Tab, builtin: Option<&Builtin>) -> Reference {
    let mut keys = vec![Paragraph::Text(ABOUT.into(), WHITE)];
    keys.extend(Paragraph::keys(
        [tab.help(), KEYS.help(), GLOBAL_KEYS.help()].concat(),
    ));
    Reference::new(
        "The editor",
        builtin,
        vec![
            ("Keys", keys),
            ("Statements", statements()),
            ("Colours", colours()),
            ("Notes", notes()),
        ],
    )
}

fn statements() -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for (topic, table) in TOPICS {
        paragraphs.push(Paragraph::Text(format!("{topic}\n"), YELLOW));
        for builtin in table {
            paragraphs.push(Paragraph::Text(builtin.form.into(), CYAN));
            paragraphs.push(Paragraph::Text(format!("  {}", builtin.help), LIGHT_GREY));
        }
        paragraphs.push(Paragraph::Text(String::new(), WHITE));
    }
    paragraphs
}

/// Sixteen fit side by side in the smallest window.
fn swatch(number: usize, shade: Shade) -> Span {
    Span {
        text: format!("{number:>2} "),
        ink: ink_on(shade),
        paper: shade,
    }
}

fn colours() -> Vec<Paragraph> {
    let defaults = palette::DEFAULT.into_iter().enumerate();
    let mut paragraphs = vec![
        Paragraph::Text(
            "COLOR and CLS take these, until PALETTE changes them:\n".into(),
            WHITE,
        ),
        Paragraph::Spans(
            defaults
                .map(|(number, shade)| swatch(number, shade))
                .collect(),
        ),
        Paragraph::Text(
            "\nPALETTE takes these: 16*red + 4*green + blue, each from 0 to 3.\n".into(),
            WHITE,
        ),
    ];
    for first in (0..64).step_by(16) {
        let shades = first..first + 16;
        paragraphs.push(Paragraph::Spans(
            shades.map(|shade| swatch(shade.into(), shade)).collect(),
        ));
    }
    paragraphs
}

fn notes() -> Vec<Paragraph> {
    let about = "SOUND takes these pitches. 58 is A4, at 440 Hz, and 0 is a rest. \
                 A duration of 24 is a second.\n";
    let octaves: String = (0..OCTAVES).map(|octave| format!("{octave:>4}")).collect();
    let mut paragraphs = vec![
        Paragraph::Text(about.into(), WHITE),
        Paragraph::Spans(vec![Span::new(format!("Octave{octaves}"), YELLOW)]),
    ];
    for (step, name) in NOTE_NAMES.into_iter().enumerate() {
        let pitches: String = (0..OCTAVES)
            .map(|octave| format!("{:>4}", 12 * octave + step + 1))
            .collect();
        paragraphs.push(Paragraph::Spans(vec![
            Span::new(format!("{name:6}"), CYAN),
            Span::new(pitches, WHITE),
        ]));
    }
    paragraphs
}
