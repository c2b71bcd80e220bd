//! The bar that finds and replaces. Letter case does not count.

use crate::basic::limits;
use crate::graphics::colours::{CYAN, DARK_BLUE, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key, letter};
use crate::shell::screen::Context;
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::{Area, Buffer, Field, Search, View};
use crate::typography;

const LABEL_COLUMNS: usize = 10;
const REPORT_COLUMNS: usize = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Next,
    Previous,
    Skip,
    All,
    WholeWords,
    OtherField,
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Next, "Next", ""),
    bind(&[key(Stroke::Up), key(Stroke::Enter).shift()], Action::Previous, "Previous", ""),
    bind(&[key(Stroke::Down)], Action::Skip, "Skip", ""),
    bind(&[letter('l').control()], Action::All, "All", ""),
    bind(&[letter('o').control()], Action::WholeWords, "Words", "match only whole words, or any text"),
    bind(&[key(Stroke::Tab)], Action::OtherField, "Field", ""),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", ""),
]);

pub struct Finder {
    wanted: Field,
    /// `None` if the bar only finds.
    replacement: Option<Field>,
    is_in_replacement: bool,
    whole_words: bool,
    /// The position of the match that the cursor last went to.
    found: Option<usize>,
    report: String,
}

/// A field's text in capitals, as typing it into the code would give.
fn as_typed(field: &Field) -> String {
    typography::normalise(&field.text().to_uppercase())
}

impl Finder {
    pub fn new(suggestion: &str, replaces: bool) -> Self {
        Self {
            wanted: Field::suggesting(suggestion),
            replacement: replaces.then(Field::default),
            is_in_replacement: false,
            whole_words: false,
            found: None,
            report: String::new(),
        }
    }

    /// The text to find, with its ASCII letters in capitals.
    pub fn wanted(&self) -> String {
        typography::normalise(self.wanted.text()).to_ascii_uppercase()
    }

    pub fn search(&self) -> Search {
        Search {
            text: self.wanted(),
            whole_words: self.whole_words,
        }
    }

    /// Returns false if the bar is to close.
    pub fn handle(
        &mut self,
        event: &Event,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> bool {
        match KEYS.action(event) {
            _ if self.wanted.text().is_empty() => {}
            Some(Action::Next) if self.is_in_replacement => self.replace_found(program, context),
            Some(Action::All) => {
                self.report.clear();
                self.replace_all(program, context);
                return true;
            }
            _ => {}
        }
        self.find(event, &mut program.buffer)
    }

    /// Handles all but replacing. Returns false if the bar is to close.
    pub fn find(&mut self, event: &Event, buffer: &mut Buffer) -> bool {
        self.report.clear();
        let wanted = self.wanted();
        let field = self.replacement.as_mut().filter(|_| self.is_in_replacement);
        if field.unwrap_or(&mut self.wanted).handle(event) {
            self.found = self.found.filter(|_| self.wanted() == wanted);
            return true;
        }
        match KEYS.action(event) {
            Some(Action::Close) => return false,
            Some(Action::WholeWords) => {
                self.whole_words = !self.whole_words;
                self.found = None;
            }
            Some(Action::OtherField) => {
                self.is_in_replacement = self.replacement.is_some() && !self.is_in_replacement
            }
            _ if self.wanted.text().is_empty() => {}
            Some(action @ (Action::Next | Action::Skip | Action::Previous)) => {
                self.go_to_match(buffer, action)
            }
            Some(Action::All) | None => {}
        }
        true
    }

    /// The search wraps around the ends of the text.
    fn go_to_match(&mut self, buffer: &mut Buffer, direction: Action) {
        let (text, search) = (buffer.text(), self.search());
        let first_in = |range| search.starts_in(text, range).first().copied();
        let last_in = |range| search.starts_in(text, range).last().copied();
        let here = buffer.selection().start;
        self.found = if direction == Action::Previous {
            last_in(0..here).or_else(|| last_in(0..text.len()))
        } else {
            let from = text.ceil_char_boundary(here + usize::from(self.found == Some(here)));
            let wrapped = 0..text.ceil_char_boundary(from + search.text.len());
            first_in(from..text.len()).or_else(|| first_in(wrapped))
        };
        match self.found {
            Some(position) => buffer.move_to(position, false),
            None => self.report = "no match".into(),
        }
    }

    fn replace_found(&mut self, program: &mut OpenProgram, context: &mut Context) {
        let wanted = self.wanted();
        if let Some(replacement) = &self.replacement
            && let Some(start) = self.found.take()
            && let range = (start..start + wanted.len())
            && program
                .buffer
                .text()
                .get(range.clone())
                .is_some_and(|old| old.eq_ignore_ascii_case(&wanted))
        {
            program.replace(range, &as_typed(replacement), context);
        }
    }

    /// Replaces every match, as one step to undo.
    fn replace_all(&mut self, program: &mut OpenProgram, context: &mut Context) {
        let Some(replacement) = self.replacement.as_ref().map(as_typed) else {
            return;
        };
        let old = program.buffer.text();
        let wanted = self.wanted();
        let mut new = String::new();
        let mut copied = 0;
        let mut count = 0;
        for start in self.search().starts_in(old, 0..old.len()) {
            if new.len() > limits::SOURCE_BYTES {
                return context.notify(limits::SOURCE_TOO_LARGE);
            }
            new += &old[copied..start];
            new += &replacement;
            copied = start + wanted.len();
            count += 1;
        }
        if program.replace(0..copied, &new, context) {
            self.found = None;
            self.report = format!("{count} replaced");
        }
    }

    pub fn draw(&self, view: &mut View, top: usize) {
        let columns = view.size().columns;
        let width = columns.saturating_sub(LABEL_COLUMNS + REPORT_COLUMNS);
        view.page
            .fill_area(Area::new(0, top, columns, 2), DARK_BLUE);
        view.page.write(1, top, "Find:", WHITE);
        self.wanted.draw(
            &mut view.page,
            Area::new(LABEL_COLUMNS, top, width, 1),
            !self.is_in_replacement,
        );
        view.page.write_right(top, &self.report, YELLOW);
        if self.whole_words {
            view.page.write_right(top + 1, "whole words", CYAN);
        }
        if let Some(replacement) = &self.replacement {
            view.page.write(1, top + 1, "Replace:", WHITE);
            replacement.draw(
                &mut view.page,
                Area::new(LABEL_COLUMNS, top + 1, width, 1),
                self.is_in_replacement,
            );
            let other = top + usize::from(!self.is_in_replacement);
            view.button(Area::new(0, other, columns, 1), Action::OtherField);
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        if self.replacement.is_none() {
            return KEYS.hints(&[
                Action::Next,
                Action::Previous,
                Action::WholeWords,
                Action::Close,
            ]);
        }
        let mut hints = vec![KEYS.hint(Action::Next).saying(
            if self.found.is_some() && self.is_in_replacement {
                "Replace"
            } else {
                "Find"
            },
        )];
        hints.extend(KEYS.hints(&[
            Action::Skip,
            Action::All,
            Action::WholeWords,
            Action::OtherField,
            Action::Close,
        ]));
        hints
    }
}
