//! The editor's tab for code: typing, moving and the commands on text.

mod completion;
pub mod find;

mod lines;
mod pointer;
mod view;

use std::ops::Range;
use std::time::Duration;

use super::Action::{Debug, Leave, Manual, NextTab, Run, Undo};
use super::program::OpenProgram;
use super::rename;
use super::tab::Tab;
use crate::cartridge::assets::{Asset, Kind};
use crate::cartridge::notes;
use crate::diagnostic::{Diagnostic, shortened};
use crate::shell::input::{Event, Hint, Keys, Press, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Focus, Next, Request};
use crate::shell::screens::dialogs::{Menu, Prompt};
use crate::shell::ui::{Buffer, Size, View};
use crate::typography;
use completion::Completion;
use find::Finder;
use lines::{Change, INDENT};
use pointer::{Click, Drag};

/// What is typed after a pause this long is undone by itself.
const TYPING_PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Find,
    Replace,
    Rename,
    GoToLine,
    Labels,
    SelectAll,
    Cut,
    Copy,
    CompleteOrIndent,
    Outdent,
    Remark,
    Duplicate,
    MoveUp,
    MoveDown,
    Overtype,
    ToTransfer,
    FromTransfer,
}

/// Ctrl+7 is here because a terminal reports Ctrl+/ as that.
#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('f').control()], Action::Find, "Find", "find"),
    bind(&[letter('r').control()], Action::Replace, "Replace", "find and replace"),
    bind(&[letter('r').alt()], Action::Rename, "Rename", "rename the variable, label or asset at the cursor"),
    bind(&[letter('g').control()], Action::GoToLine, "Go to line", "go to a line"),
    bind(&[letter('l').control()], Action::Labels, "Labels", "go to a label, from a list"),
    bind(&[letter('a').control()], Action::SelectAll, "Select all", "select all"),
    bind(&[letter('x').control(), key(Stroke::Delete).shift()], Action::Cut, "Cut", "cut"),
    bind(&[letter('c').control(), key(Stroke::Insert).control()], Action::Copy, "Copy", "copy"),
    bind(&[key(Stroke::Tab)], Action::CompleteOrIndent, "Indent", "complete a word, or indent"),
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

/// A place that the tab is asked to show.
pub enum GoTo {
    /// A line and a column, counted from 0.
    Line(usize, usize),
    /// The error that has stopped a run.
    Error(Diagnostic),
}

#[derive(Default)]
pub struct CodeTab {
    /// The first line in view.
    top: usize,
    /// The one line that is wrapped over several rows. It is the cursor's, except during a drag.
    unfolded: usize,
    /// The column that up and down aim for.
    goal_column: Option<usize>,
    drag: Option<Drag>,
    last_click: Option<Click>,
    /// The text's revision and the page's size when the cursor was last brought into view.
    revealed: Option<(u64, Size)>,
    overtypes: bool,
    last_key_time: Duration,
    finder: Option<Finder>,
    /// The text that was last searched for.
    last_wanted: String,
    completion: Option<Completion>,
    /// What stopped the last run, and the revision of the text that it is about.
    error: Option<(Diagnostic, u64)>,
}

impl Tab for CodeTab {
    fn name(&self) -> &'static str {
        "Code"
    }

    fn handle(&mut self, event: &Event, program: &mut OpenProgram, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        let has_notes = !program.analysis.cartridge.layout().label.notes.is_empty();
        let old_text = has_notes.then(|| program.buffer.text().to_owned());
        let action = KEYS.action(event);
        let is_for_finder = match event {
            Event::Press(_) | Event::Paste(_) => {
                !matches!(action, Some(Action::Find | Action::Replace))
            }
            _ => find::KEYS.action(event).is_some(),
        };
        match *event {
            Event::Pointer(pointer) => {
                self.point(pointer, program, context);
                return next;
            }
            _ if is_for_finder && let Some(finder) = &mut self.finder => {
                if !finder.handle(event, program, context) {
                    self.cancel();
                }
            }
            _ if let Some(place) = event.message() => {
                self.go_to(place, &mut program.buffer, context.page_size)
            }
            _ if let Some(action) = action => next = self.act(action, program, context),
            Event::Press(press) => self.press(press, program, context),
            Event::Paste(ref text) => {
                self.completion = None;
                program.replace(
                    program.buffer.selection(),
                    &typography::normalise(text),
                    context,
                );
            }
            _ => return next,
        }
        if let Some(old_text) = old_text {
            for (range, number) in notes::renumbering(&old_text, program.buffer.text()) {
                program.buffer.amend(range, &number);
            }
        }
        self.reveal_cursor(program, context.page_size);
        next
    }

    fn draw(&self, program: &OpenProgram, view: &mut View, _: &Context) {
        view::draw(self, program, view);
    }

    fn hints(&self, _: &OpenProgram) -> Vec<Hint> {
        match &self.finder {
            Some(finder) => finder.hints(),
            None => super::KEYS.hints(&[Run, Debug, Leave, Manual, NextTab, Undo]),
        }
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn help(&self) -> Vec<(String, &'static str)> {
        KEYS.help()
    }

    fn focus(&self, program: &OpenProgram) -> Focus {
        Focus::Text {
            has_selection: !program.buffer.selection().is_empty(),
        }
    }

    /// The asset whose text the cursor is in.
    fn asset<'a>(&self, program: &'a OpenProgram) -> Option<&'a Asset> {
        let cursor = program.buffer.cursor();
        let line_start = program
            .buffer
            .line_range(program.buffer.cursor_line())
            .start;
        let mut all = program.current_assets()?.all.iter();
        all.find(|asset| {
            asset.kind != Kind::Palette
                && (asset.bytes.contains(&cursor) || asset.bytes.contains(&line_start))
        })
    }

    fn cancel(&mut self) -> bool {
        let finder = self.finder.take();
        finder
            .map(|finder| self.last_wanted = finder.wanted())
            .is_some()
    }

    fn follow_text(&mut self, program: &mut OpenProgram, context: &Context) {
        if self.revealed.is_none() {
            let (line, column) = program.buffer.line_and_column();
            self.go_to(
                &GoTo::Line(line, column),
                &mut program.buffer,
                context.page_size,
            );
        }
        if self.revealed != Some((program.buffer.revision(), context.page_size)) {
            self.reveal_cursor(program, context.page_size);
        }
    }
}

impl CodeTab {
    /// The error that stopped the last run, until the text is changed.
    fn run_error(&self, buffer: &Buffer) -> Option<&Diagnostic> {
        let (error, revision) = self.error.as_ref()?;
        (*revision == buffer.revision()).then_some(error)
    }

    /// Moves the cursor. If its line is out of view, that comes to the middle of the page.
    fn go_to(&mut self, place: &GoTo, buffer: &mut Buffer, size: Size) {
        let (line, column) = match place {
            &GoTo::Line(line, column) => (line, column),
            GoTo::Error(error) => {
                self.error = Some((error.clone(), buffer.revision()));
                self.cancel();
                (error.line() - 1, error.column())
            }
        };
        buffer.move_to(buffer.position(line, column), false);
        if !(self.top..self.top + size.rows.saturating_sub(5)).contains(&buffer.cursor_line()) {
            self.top = buffer.cursor_line().saturating_sub(size.rows / 2);
        }
    }

    fn reveal_cursor(&mut self, program: &OpenProgram, size: Size) {
        self.unfolded = program.buffer.cursor_line();
        self.top = self.pane(program, size).top_showing_cursor();
        self.revealed = Some((program.buffer.revision(), size));
    }

    /// Handles a key that types, deletes or moves.
    fn press(&mut self, press: Press, program: &mut OpenProgram, context: &mut Context) {
        if context.now - std::mem::replace(&mut self.last_key_time, context.now) >= TYPING_PAUSE {
            program.buffer.end_step();
        }
        let goal_column = self.goal_column.take();
        self.completion = None;
        match self.typed(press, &program.buffer) {
            Some((range, text)) => {
                program.replace(range, &text, context);
                self.completion = press.typed().and_then(|_| Completion::at_cursor(program));
            }
            None => self.move_cursor(press, goal_column, program, context.page_size),
        }
    }

    /// The bytes that a key replaces and their new text, or `None` if it changes nothing.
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
        program: &mut OpenProgram,
        size: Size,
    ) {
        let (pane, buffer) = (self.pane(program, size), &program.buffer);
        let line = buffer.line_range(buffer.cursor_line());
        let selection = buffer.selection();
        let collapses = !selection.is_empty() && !press.shift;
        let page = pane.area.size.rows as isize;
        let mut rows_away = |rows: isize| {
            let position = pane.position_below_cursor(rows, &mut goal_column);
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
        program.buffer.move_to(position, press.shift);
    }

    /// Completes a word that is being typed, or indents.
    fn complete_or_indent(
        &mut self,
        completion: Option<Completion>,
        program: &mut OpenProgram,
        context: &mut Context,
    ) {
        let selection = program.buffer.selection();
        // An undo may have taken the word away since.
        let is_current = |completion: &Completion| {
            let word = program.buffer.text().get(completion.start..selection.end);
            selection.is_empty()
                && completion
                    .taken
                    .is_some_and(|taken| word == Some(&completion.words[taken]))
        };
        let is_typing = completion.is_some();
        let fresh = || Completion::at_cursor(program).filter(|_| is_typing);
        if let Some(mut completion) = completion.filter(is_current).or_else(fresh) {
            program.replace(completion.start..selection.end, completion.take(), context);
            self.completion = Some(completion);
        } else if selection.is_empty() {
            program.replace(selection, INDENT, context);
        } else {
            apply(Some(lines::indent(&program.buffer)), program, context);
        }
    }

    fn act(&mut self, action: Action, program: &mut OpenProgram, context: &mut Context) -> Next {
        let completion = self.completion.take();
        self.goal_column = None;
        let buffer = &mut program.buffer;
        let selection = buffer.selection();
        let selected = &buffer.text()[selection.clone()];
        match action {
            Action::Find | Action::Replace => {
                self.cancel();
                let is_word =
                    !selected.is_empty() && selected.len() < 100 && !selected.contains('\n');
                let suggestion = if is_word { selected } else { &self.last_wanted };
                self.finder = Some(Finder::new(suggestion, action == Action::Replace));
                self.error = None;
            }
            Action::Rename => return rename::at_cursor(program, context),
            Action::GoToLine => return Next::open(line_prompt(buffer.line_count())),
            Action::Labels => return label_menu(program, context),
            Action::SelectAll => buffer.select(0..buffer.text().len()),
            Action::Cut | Action::Copy if selection.is_empty() => {}
            Action::Copy => context.request(Request::Copy(selected.into())),
            Action::Cut => {
                context.request(Request::Copy(selected.into()));
                program.replace(selection, "", context);
            }
            Action::CompleteOrIndent => self.complete_or_indent(completion, program, context),
            Action::Outdent => apply(Some(lines::outdent(buffer)), program, context),
            Action::Remark => apply(Some(lines::toggle_remark(buffer)), program, context),
            Action::Duplicate => apply(Some(lines::duplicate(buffer)), program, context),
            Action::MoveUp => apply(lines::move_up(buffer), program, context),
            Action::MoveDown => apply(lines::move_down(buffer), program, context),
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
                Ok(text) => _ = program.replace(selection, &text, context),
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }
}

fn apply(change: Option<Change>, program: &mut OpenProgram, context: &mut Context) {
    if let Some(change) = change
        && program.replace(change.range, &change.text, context)
    {
        program.buffer.select(change.selection);
    }
}

pub fn line_prompt(lines: usize) -> Prompt {
    Prompt::new(
        &format!("Go to which line, from 1 to {lines}?"),
        "",
        |answer, _| match answer.parse::<usize>() {
            Ok(line @ 1..) => Ok(GoTo::Line(line - 1, 0)),
            _ => Err("That is not a line's number.".into()),
        },
    )
}

fn label_menu(program: &mut OpenProgram, context: &mut Context) -> Next {
    let here = program.buffer.cursor_line();
    let labels = Vec::from_iter(program.analyse().labels());
    if labels.is_empty() {
        context.notify("This program has no labels.");
        return Next::Stay;
    }
    let mut menu = Menu::new("Labels");
    for (name, span) in &labels {
        menu.add(
            &shortened(name, 40),
            &span.line.to_string(),
            GoTo::Line(span.line as usize - 1, 0),
        );
    }
    menu.select(
        labels
            .partition_point(|(_, span)| span.line as usize - 1 <= here)
            .saturating_sub(1),
    );
    Next::open(menu)
}
