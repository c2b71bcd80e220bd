//! The editor's page of code: typing, moving and the commands on text.

mod completion;
mod find;
mod fold;
mod layout;
mod lines;
mod view;

pub use view::ink_of;

use std::ops::Range;
use std::time::Duration;

use super::manuscript::Manuscript;
use crate::diagnostic::{Diagnostic, shortened};
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Next, Request};
use crate::shell::screens::dialogs::{Menu, Prompt};
use crate::shell::ui::{Area, Buffer, Size};
use crate::typography;
use completion::Completion;
use find::Finder;
use lines::{Change, INDENT};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Find,
    Replace,
    GoToLine,
    Labels,
    SelectAll,
    Cut,
    Copy,
    Tab,
    Outdent,
    Remark,
    Duplicate,
    MoveUp,
    MoveDown,
    Overtype,
    ToTransfer,
    FromTransfer,
}

/// A terminal reports Ctrl+/ as Ctrl+7.
#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('f').control()], Action::Find, "Find", "find"),
    bind(&[letter('r').control()], Action::Replace, "Replace", "find and replace"),
    bind(&[letter('g').control()], Action::GoToLine, "Go to line", "go to a line"),
    bind(&[letter('l').control()], Action::Labels, "Labels", "go to a label, from a list"),
    bind(&[letter('a').control()], Action::SelectAll, "Select all", "select all"),
    bind(&[letter('x').control(), key(Stroke::Delete).shift()], Action::Cut, "Cut", "cut"),
    bind(&[letter('c').control(), key(Stroke::Insert).control()], Action::Copy, "Copy", "copy"),
    bind(&[key(Stroke::Tab)], Action::Tab, "Indent", "complete a word, or indent"),
    bind(&[key(Stroke::Tab).shift()], Action::Outdent, "Outdent", "outdent"),
    bind(&[letter('k').control(), letter('/').control(), letter('7').control()], Action::Remark,
        "Comment out or in", "put REM before the lines, or take it away"),
    bind(&[letter('d').control()], Action::Duplicate, "Duplicate lines", "duplicate the lines"),
    bind(&[key(Stroke::Up).alt()], Action::MoveUp, "Move lines up", "move the lines up"),
    bind(&[key(Stroke::Down).alt()], Action::MoveDown, "Move lines down", "move the lines down"),
    bind(&[key(Stroke::Insert)], Action::Overtype, "Overtype or insert", "overtype, or insert"),
    bind(&[function(8)], Action::ToTransfer, "Copy to transfer", "copy to the transfer memory"),
    bind(&[function(9)], Action::FromTransfer, "Paste transfer", "paste the transfer memory"),
]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Drag {
    Text,
    ScrollBar,
}

#[derive(Default)]
pub struct Code {
    /// The first line in view.
    top: usize,
    /// The one line that is wrapped over several rows. It is the cursor's, except during a drag.
    unfolded: usize,
    /// The column that up and down aim for.
    goal_column: Option<usize>,
    drag: Option<Drag>,
    /// Its cell, its place in the text and its time.
    last_click: Option<((usize, usize), usize, Duration)>,
    overtypes: bool,
    finder: Option<Finder>,
    /// What the find bar last held.
    last_wanted: String,
    completion: Option<Completion>,
    /// What stopped the last run, and the revision of the text that it is about.
    error: Option<(Diagnostic, u64)>,
}

impl Code {
    pub fn is_overtyping(&self) -> bool {
        self.overtypes
    }

    fn stopped_by(&self, buffer: &Buffer) -> Option<&Diagnostic> {
        let (error, revision) = self.error.as_ref()?;
        (*revision == buffer.revision()).then_some(error)
    }

    pub fn show_error(&mut self, error: Diagnostic, manuscript: &mut Manuscript, size: Size) {
        self.go_to(
            error.line() - 1,
            error.column(),
            &mut manuscript.buffer,
            size,
        );
        self.error = Some((error, manuscript.buffer.revision()));
        self.finder = None;
        self.reveal_cursor(manuscript, size);
    }

    /// Whether a key means something here that comes before the editor's own meaning.
    pub fn claims(&self, press: Press) -> bool {
        self.finder.is_some() && find::KEYS.action(press).is_some()
    }

    /// Those of the find bar, while that is open.
    pub fn hints(&self) -> Option<Vec<Hint>> {
        self.finder.as_ref().map(Finder::hints)
    }

    pub fn handle(
        &mut self,
        event: &Event,
        manuscript: &mut Manuscript,
        context: &mut Context,
    ) -> Next {
        let mut next = Next::Stay;
        let reopens_finder =
            |press| matches!(KEYS.action(press), Some(Action::Find | Action::Replace));
        match *event {
            Event::Pointer(pointer) => {
                if let Pointer::Down(_) = pointer {
                    self.completion = None;
                    self.goal_column = None;
                }
                self.point(pointer, manuscript, context);
                return next;
            }
            Event::Press(press) if self.finder.is_none() || reopens_finder(press) => {
                next = self.press(press, manuscript, context)
            }
            Event::Press(_) | Event::Paste(_) if let Some(finder) = &mut self.finder => {
                self.last_wanted = finder.wanted();
                if !finder.handle(event, manuscript, context) {
                    self.finder = None;
                }
            }
            Event::Paste(ref text) => {
                self.completion = None;
                manuscript.replace(
                    manuscript.buffer.selection(),
                    &typography::normalise(text),
                    context,
                );
            }
            Event::Choice(line) => self.go_to(line, 0, &mut manuscript.buffer, context.size),
            _ => return next,
        }
        self.reveal_cursor(manuscript, context.size);
        next
    }

    fn press(&mut self, press: Press, manuscript: &mut Manuscript, context: &mut Context) -> Next {
        let goal_column = self.goal_column.take();
        let completion = self.completion.take();
        match KEYS.action(press) {
            Some(Action::Tab) => self.tab(completion, manuscript, context),
            Some(action) => return self.act(action, manuscript, context),
            None => match self.typed(press, &manuscript.buffer) {
                Some((range, text)) => {
                    manuscript.replace(range, &text, context);
                    self.completion = press
                        .typed()
                        .and_then(|_| Completion::at_cursor(manuscript));
                }
                None => {
                    let area = self.text_area(manuscript, context.size);
                    self.move_cursor(press, goal_column, &mut manuscript.buffer, area);
                }
            },
        }
        Next::Stay
    }

    /// What a key replaces, and with what.
    fn typed(&self, press: Press, buffer: &Buffer) -> Option<(Range<usize>, String)> {
        let selection = buffer.selection();
        let selection_or = |range| {
            if selection.is_empty() {
                range
            } else {
                selection.clone()
            }
        };
        let cursor = buffer.cursor();
        let line = buffer.line_range(buffer.cursor_line());
        Some(match press.stroke {
            _ if let Some(character) = press.typed() => {
                let end = if self.overtypes {
                    buffer.after(false).min(line.end)
                } else {
                    cursor
                };
                (
                    selection_or(cursor..end),
                    typography::normalise(&character.to_uppercase().to_string()),
                )
            }
            Stroke::Enter => {
                let before = &buffer.text()[line.start..cursor];
                let indent = " ".repeat(before.len() - before.trim_start_matches(' ').len());
                (selection, format!("\n{indent}"))
            }
            Stroke::Backspace => (
                selection_or(buffer.before(press.is_chord())..cursor),
                String::new(),
            ),
            Stroke::Delete => (
                selection_or(cursor..buffer.after(press.is_chord())),
                String::new(),
            ),
            _ => return None,
        })
    }

    fn move_cursor(
        &mut self,
        press: Press,
        mut goal_column: Option<usize>,
        buffer: &mut Buffer,
        area: Area,
    ) {
        let line = buffer.line_range(buffer.cursor_line());
        let selection = buffer.selection();
        let collapses = !selection.is_empty() && !press.shift;
        let page = area.size.rows as isize;
        let mut rows_away = |rows: isize| {
            let position = Self::row_away(buffer, rows, &mut goal_column, area);
            self.goal_column = goal_column;
            position
        };
        let position = match press.stroke {
            Stroke::Up => rows_away(-1),
            Stroke::Down => rows_away(1),
            Stroke::PageUp => rows_away(-page),
            Stroke::PageDown => rows_away(page),
            Stroke::Left if collapses => selection.start,
            Stroke::Right if collapses => selection.end,
            Stroke::Left => buffer.before(press.is_chord()),
            Stroke::Right => buffer.after(press.is_chord()),
            Stroke::Home if press.control => 0,
            Stroke::End if press.control => buffer.text().len(),
            Stroke::Home => line.start,
            Stroke::End => line.end,
            _ => return,
        };
        buffer.move_to(position, press.shift);
    }

    /// Completes a word that is being typed, or indents.
    fn tab(
        &mut self,
        completion: Option<Completion>,
        manuscript: &mut Manuscript,
        context: &mut Context,
    ) {
        let selection = manuscript.buffer.selection();
        // An undo may have taken the word away since.
        let is_current = |completion: &Completion| {
            let word = manuscript
                .buffer
                .text()
                .get(completion.start..selection.end);
            selection.is_empty()
                && completion
                    .taken
                    .is_some_and(|taken| word == Some(&completion.words[taken]))
        };
        let is_typing = completion.is_some();
        let fresh = || Completion::at_cursor(manuscript).filter(|_| is_typing);
        if let Some(mut completion) = completion.filter(is_current).or_else(fresh) {
            manuscript.replace(completion.start..selection.end, completion.take(), context);
            self.completion = Some(completion);
        } else if selection.is_empty() {
            manuscript.replace(selection, INDENT, context);
        } else {
            apply(Some(lines::indent(&manuscript.buffer)), manuscript, context);
        }
    }

    fn act(&mut self, action: Action, manuscript: &mut Manuscript, context: &mut Context) -> Next {
        let buffer = &mut manuscript.buffer;
        let selection = buffer.selection();
        let selected = &buffer.text()[selection.clone()];
        match action {
            Action::Find | Action::Replace => {
                let is_word =
                    !selected.is_empty() && selected.len() < 100 && !selected.contains('\n');
                let suggestion = if is_word { selected } else { &self.last_wanted };
                self.finder = Some(Finder::new(suggestion, action == Action::Replace));
                self.error = None;
            }
            Action::GoToLine => return Next::open(line_prompt(buffer.line_count())),
            Action::Labels => return label_menu(manuscript, context),
            Action::SelectAll => buffer.select(0..buffer.text().len()),
            Action::Cut | Action::Copy if selection.is_empty() => {}
            Action::Copy => context.requests.push(Request::Copy(selected.into())),
            Action::Cut => {
                context.requests.push(Request::Copy(selected.into()));
                manuscript.replace(selection, "", context);
            }
            Action::Tab => apply(Some(lines::indent(buffer)), manuscript, context),
            Action::Outdent => apply(Some(lines::outdent(buffer)), manuscript, context),
            Action::Remark => apply(Some(lines::toggle_remark(buffer)), manuscript, context),
            Action::Duplicate => apply(Some(lines::duplicate(buffer)), manuscript, context),
            Action::MoveUp => apply(lines::move_up(buffer), manuscript, context),
            Action::MoveDown => apply(lines::move_down(buffer), manuscript, context),
            Action::Overtype => self.overtypes = !self.overtypes,
            Action::ToTransfer if selection.is_empty() => {
                context.notify("Select the DATA lines to copy first.")
            }
            Action::ToTransfer => {
                let written = context.data.write_transfer(selected);
                context.report(written.map(|()| "Copied to the transfer memory."));
            }
            Action::FromTransfer => match context.data.read_transfer() {
                Ok(text) if text.is_empty() => context.notify("The transfer memory is empty."),
                Ok(text) => _ = manuscript.replace(selection, &text, context),
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }
}

fn apply(change: Option<Change>, manuscript: &mut Manuscript, context: &mut Context) {
    if let Some(change) = change
        && manuscript.replace(change.range, &change.text, context)
    {
        manuscript.buffer.select(change.selection);
    }
}

fn line_prompt(lines: usize) -> Prompt {
    Prompt::new(
        &format!("Go to which line, from 1 to {lines}?"),
        "",
        |answer, _| match answer.parse::<usize>() {
            Ok(line @ 1..) => Ok(Next::Answer(Event::Choice(line - 1))),
            _ => Err("That is not a line's number.".into()),
        },
    )
}

fn label_menu(manuscript: &mut Manuscript, context: &mut Context) -> Next {
    let here = manuscript.buffer.cursor_line();
    let labels = &manuscript.analyse().labels;
    if labels.is_empty() {
        context.notify("This program has no labels.");
        return Next::Stay;
    }
    let mut menu = Menu::new("Labels");
    for &(ref name, line) in labels {
        menu.add(&shortened(name, 40), &(line + 1).to_string(), move |_| {
            Next::Answer(Event::Choice(line))
        });
    }
    menu.select(
        labels
            .partition_point(|(_, line)| *line <= here)
            .saturating_sub(1),
    );
    Next::open(menu)
}
