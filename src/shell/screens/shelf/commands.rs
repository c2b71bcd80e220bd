//! What can be done on the shelf.

use std::io::ErrorKind;

use super::{Page, Shelf};
use crate::lesson::course;
use crate::shell::input::{Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Next, Request};
use crate::shell::screens::browser::Browser;
use crate::shell::screens::dialogs::{Menu, Prompt};
use crate::shell::screens::editor::{self, Editor};
use crate::shell::screens::lessons::Lessons;
use crate::shell::screens::recovery::{Recovery, RestoreVersion};
use crate::shell::screens::{SelectProgram, export_menu, play};
use crate::shell::ui::Field;
use crate::store::document::Document;
use crate::store::{Destination, Loaded, Origin, Place, StoreError, StoredProgram, archive};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Start,
    Manual,
    Edit,
    New,
    Rename,
    Duplicate,
    Move,
    Export,
    Remove,
    Versions,
    Removed,
    SaveAll,
    Browse,
    TurnPage,
    Lessons,
    Back,
    Quit,
}

/// In the library, letters and Backspace go to the filter instead.
#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter), letter(' '), function(5)], Action::Start, "Play", "play it, or on an empty slot write a game"),
    bind(&[function(1)], Action::Manual, "Manual", "show its manual"),
    bind(&[function(2)], Action::Edit, "Edit", "open it in the editor"),
    bind(&[function(3), key(Stroke::Insert)], Action::New, "New", "start a new program"),
    bind(&[letter('r').control()], Action::Rename, "Rename", "rename it; its saved data and kept game go along"),
    bind(&[letter('d').control()], Action::Duplicate, "Duplicate", "copy it into the library"),
    bind(&[letter('l').control()], Action::Move, "Move to the library", "move it to the library, or to a slot if it fits"),
    bind(&[letter('e').control()], Action::Export, "Export", "export it as a page, a picture or a listing"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Remove, "Remove", "eject or remove it"),
    bind(&[letter('v').alt()], Action::Versions, "Earlier versions", "see and restore its earlier versions"),
    bind(&[letter('z').control()], Action::Removed, "Removed programs", "see and restore the removed programs"),
    bind(&[letter('s').control()], Action::SaveAll, "Save all as one file", "save all your programs as one file"),
    bind(&[letter('o').control(), letter('i')], Action::Browse, "Files", "browse files"),
    bind(&[key(Stroke::Tab)], Action::TurnPage, "Library", "turn to the library, or back to the slots"),
    bind(&[function(7)], Action::Lessons, "Lessons", "open the list of lessons"),
    bind(&[key(Stroke::Escape)], Action::Back, "", "clear the filter, or turn back to the slots"),
    bind(&[letter('q')], Action::Quit, "", "quit"),
]);

pub fn hints(shelf: &Shelf, is_touch: bool) -> Vec<Hint> {
    let mut actions = match (shelf.selected(), shelf.page) {
        (Some(_), _) => vec![Action::Start, Action::Manual, Action::Edit],
        (None, Page::Slots) => vec![Action::Start],
        (None, Page::Library) => Vec::new(),
    };
    actions.push(if shelf.page == Page::Library {
        Action::New
    } else {
        Action::Browse
    });
    actions.push(Action::TurnPage);
    // The bar has no room for this, but a finger needs a larger button than the shelf's own.
    actions.extend(is_touch.then_some(Action::Lessons));
    actions
        .into_iter()
        .map(|action| hint(shelf, action))
        .collect()
}

/// The commands that apply to the selection.
pub fn all(shelf: &Shelf) -> Vec<Hint> {
    let mut actions = Vec::new();
    if let Some(stored) = shelf.selected() {
        actions.extend([
            Action::Start,
            Action::Manual,
            Action::Edit,
            Action::Export,
            Action::Duplicate,
        ]);
        if stored.file().is_some() {
            actions.extend([
                Action::Rename,
                Action::Move,
                Action::Versions,
                Action::Remove,
            ]);
        }
    }
    actions.extend([
        Action::New,
        Action::Browse,
        Action::Removed,
        Action::SaveAll,
        Action::TurnPage,
        Action::Lessons,
    ]);
    actions
        .into_iter()
        .map(|action| hint(shelf, action))
        .collect()
}

fn hint(shelf: &Shelf, action: Action) -> Hint {
    let hint = KEYS.hint(action);
    let card = shelf
        .selected()
        .and_then(|stored| shelf.catalogue.card(stored));
    match (action, shelf.selected(), shelf.page) {
        (Action::Start, None, _) => hint.saying("Write a game"),
        (Action::Start, ..) if card.is_some_and(|card| card.has_kept_game) => {
            hint.saying("Continue")
        }
        (Action::Edit, Some(stored), _) if stored.file().is_none() => hint.saying("Read"),
        (Action::Move, _, Page::Library) => hint.saying("Move to a slot"),
        (Action::Remove, _, Page::Slots) => hint.saying("Eject"),
        (Action::TurnPage, _, Page::Library) => hint.saying("Slots"),
        _ => hint,
    }
}

impl Shelf {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.refresh(context);
        self.is_first_visit &= matches!(action, Action::TurnPage | Action::Back);
        let destination = match self.page {
            Page::Slots => Destination::SlotOrLibrary(self.slots.selected),
            Page::Library => Destination::Library,
        };
        match (action, self.selected().cloned()) {
            (Action::Quit, _) => return Next::Close,
            (Action::Lessons, _) => {
                return Next::open(Lessons::new(
                    course::starting_with(&self.own_lessons),
                    context,
                ));
            }
            (Action::Removed, _) => return Next::open(Recovery::of_removed(&context.data)),
            (Action::SaveAll, _) => match context.data.to_archive() {
                Ok(bytes) => context.deliver("exports", archive::FILE_NAME, bytes),
                Err(error) => context.notify(error),
            },
            (Action::Browse, _) if context.is_in_browser() => context.request(Request::PickFile),
            (Action::Browse, _) => return Next::open(Browser::new(destination, &context.data)),
            (Action::Back, _) if !self.filter.text().is_empty() => {
                self.filter = Field::default();
                self.apply_filter();
            }
            (Action::TurnPage, _) if self.page == Page::Slots => self.page = Page::Library,
            (Action::TurnPage | Action::Back, _) => self.page = Page::Slots,
            (Action::Start | Action::Edit, None) if self.page == Page::Library => {}
            (Action::New, _) | (Action::Start | Action::Edit, None) => {
                return Next::open(editor::templates::menu(destination));
            }
            (Action::Manual, None) => return Next::open(editor::manual()),
            (_, None) => {}
            (_, Some(stored)) => match self.act_on(stored, action, context) {
                Ok(next) => return next,
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }

    fn act_on(
        &mut self,
        stored: StoredProgram,
        action: Action,
        context: &mut Context,
    ) -> Result<Next, StoreError> {
        let data = context.data.clone();
        let arrival = match action {
            Action::Start => return Ok(play::open(data.load(&stored)?, context)),
            Action::Manual => {
                return Ok(Next::open(play::manual(
                    &data.load(&stored)?.cartridge,
                    context,
                )));
            }
            Action::Edit => return Ok(Next::open(Editor::open(&stored.origin(), context)?)),
            Action::Export => {
                return Ok(Next::open(export_menu::menu(
                    &data.load(&stored)?.cartridge,
                )));
            }
            Action::Versions => {
                let Loaded { cartridge, origin } = data.load(&stored)?;
                return Ok(Next::open(Recovery::of_versions(
                    &stored.name,
                    &origin,
                    cartridge.text(),
                    &data,
                )));
            }
            Action::Duplicate => data.duplicate(&stored, &context.new_id()),
            _ if stored.file().is_none() => Err(StoreError::BuiltIn(stored.name)),
            Action::Rename => return Ok(Next::open(rename(stored))),
            Action::Move if matches!(stored.place, Place::Slot(_)) => {
                data.move_to(&stored, Destination::Library)
            }
            Action::Move => data.move_to(&stored, Destination::Slot(0)),
            _ => return Ok(Next::open(remove(stored))),
        };
        self.show_arrival(arrival, context);
        Ok(Next::Stay)
    }

    /// Selects a program that has just been added or moved, and says where it is.
    fn show_arrival(&mut self, arrival: Result<StoredProgram, StoreError>, context: &mut Context) {
        if let Ok(stored) = &arrival {
            self.select(&stored.origin(), context);
        }
        context.report(arrival.map(|stored| context.data.describe_place(&stored)));
    }

    pub(super) fn eject(&mut self, stored: &StoredProgram, context: &mut Context) -> Next {
        match context.data.eject(stored) {
            Ok(_) => context.notify(format!(
                "{} is among the removed programs ({})",
                stored.name,
                KEYS.key_name(Action::Removed)
            )),
            Err(StoreError::File(error))
                if error.kind() == ErrorKind::StorageFull
                    && context.data.file_info(stored).is_some() =>
            {
                return Next::open(delete(stored.clone()));
            }
            Err(error) => context.notify(error),
        }
        self.refresh(context);
        Next::Stay
    }

    pub(super) fn delete(&mut self, stored: &StoredProgram, context: &mut Context) {
        let deleted = context.data.delete_program(stored);
        context.report(deleted.map(|()| format!("{} is deleted", stored.name)));
        self.refresh(context);
    }

    pub(super) fn restore_version(&mut self, version: &RestoreVersion, context: &mut Context) {
        let restored = Document::open(&context.data, &version.origin, &context.new_id()).and_then(
            |mut document| {
                document.save(&version.text)?;
                document.finish_edit()?;
                Ok(document)
            },
        );
        match restored {
            Ok(mut document) => {
                context.notify("Restored. The text that it replaced is now the newest version.");
                context.warn_all(document.take_notices());
                self.select(document.origin(), context);
            }
            Err(error) => context.notify(error),
        }
    }
}

/// The result of the dialog that asks before a program is removed.
pub struct Eject(pub StoredProgram);

/// The result of the dialog that asks before a program is deleted for good.
pub struct Delete(pub StoredProgram);

fn delete(stored: StoredProgram) -> Menu {
    let mut menu = Menu::new(&format!(
        "There is no room to keep {} among the removed programs. Export it first if you may want it back.",
        stored.name
    ));
    menu.add_cancel("Keep it");
    menu.add("Delete it for good", "", Delete(stored));
    menu
}

fn rename(stored: StoredProgram) -> Prompt {
    let name = stored.name.clone();
    Prompt::new(
        &format!("A new name for {name}:"),
        &name,
        move |name, context| {
            context
                .data
                .rename(&stored, name)
                .map_err(|error| match error {
                    StoreError::NameInUse(name) => {
                        format!("the name {name} is in use; choose another")
                    }
                    error => error.to_string(),
                })?;
            let cursor = context.settings.cursor(&stored.name);
            context.remember_quietly(|settings| settings.set_cursor(name, cursor));
            Ok(SelectProgram(Origin::Named(name.into())))
        },
    )
}

fn remove(stored: StoredProgram) -> Menu {
    let verb = if matches!(stored.place, Place::Slot(_)) {
        "Eject"
    } else {
        "Remove"
    };
    let mut menu = Menu::new(&format!(
        "{verb} {}? You can restore it later.",
        stored.name
    ));
    menu.add(verb, "", Eject(stored));
    menu.add_cancel("Keep it");
    menu
}
