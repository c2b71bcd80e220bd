//! The shelf: a page of twelve slots, and a page for the library.

mod arrivals;
mod catalogue;
pub mod commands;

mod view;

use std::rc::Rc;
use std::time::Duration;

use super::SelectProgram;
use crate::lesson::Lesson;
use crate::shell::input::{Event, Hint, Stroke};
use crate::shell::screen::{Context, HasTime, IDLE_WAKE, Next, Screen};

use crate::shell::screens::editor::Editor;
use crate::shell::screens::export_menu::ExportGame;
use crate::shell::screens::play::GameResult;
use crate::shell::screens::recovery::RestoreVersion;
use crate::shell::ui::{Field, List, ListEvent, View};
use crate::store::slots::SLOTS;
use crate::store::{Origin, StoredProgram};
use catalogue::Catalogue;
use commands::{Action, Delete, Eject, KEYS};
use view::Layout;

/// Another program may insert, eject or edit a cartridge at any time.
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Slots,
    Library,
}

pub struct Shelf {
    catalogue: Catalogue,
    page: Page,
    slots: List,
    filter: Field,
    /// The library's programs that match the filter.
    matches: Vec<StoredProgram>,
    library: List,
    /// The programs in view, the selected one first.
    shown: Vec<StoredProgram>,
    since_refresh: Duration,
    /// Why some of the files that have just arrived were refused.
    failures: Vec<String>,
    /// The lessons that a teacher has put into the page.
    own_lessons: Vec<Rc<Lesson>>,
    /// The console has never been used, so the shelf points to the lessons until the first command.
    is_first_visit: bool,
}

impl Shelf {
    pub fn new(own_lessons: Vec<Lesson>, context: &mut Context) -> Self {
        let mut shelf = Self {
            catalogue: Catalogue::default(),
            page: Page::Slots,
            slots: List::default(),
            filter: Field::default(),
            matches: Vec::new(),
            library: List::default(),
            shown: Vec::new(),
            since_refresh: Duration::ZERO,
            failures: Vec::new(),
            // Every visit stores its selection.
            is_first_visit: context.settings.selected.is_none(),
            own_lessons: own_lessons.into_iter().map(Rc::new).collect(),
        };
        let migrated = context.data.migrate_drafts();
        context.warn_all(migrated);
        let last = context
            .settings
            .selected
            .as_ref()
            .and_then(|name| context.data.find_by_name(name));
        shelf.refresh(context);
        if let Some(stored) = last {
            shelf.select(&stored.origin(), context);
        }
        // The console opens on its slots, whichever page was left.
        shelf.page = Page::Slots;
        shelf.refresh_shown(context);
        shelf
    }

    fn selected(&self) -> Option<&StoredProgram> {
        match self.page {
            Page::Slots => self.catalogue.slots[self.slots.selected].as_ref(),
            Page::Library => self.matches.get(self.library.selected),
        }
    }

    /// Reads again whatever has changed.
    fn refresh(&mut self, context: &mut Context) {
        self.since_refresh = Duration::ZERO;
        if let Some(warnings) = self.catalogue.refresh_lists(&context.data) {
            context.warn_all(warnings);
            self.apply_filter();
        }

        self.shown.clear();
        self.refresh_shown(context);
    }

    fn select(&mut self, origin: &Origin, context: &mut Context) {
        self.refresh(context);
        let origin = context.data.canonical_origin(origin);
        let is_it = |stored: &StoredProgram| stored.origin() == origin;
        if let Some(slot) = self
            .catalogue
            .slots
            .iter()
            .position(|slot| slot.as_ref().is_some_and(is_it))
        {
            self.page = Page::Slots;
            self.slots.selected = slot;
        } else if self.catalogue.library.iter().any(is_it) {
            if !self.matches.iter().any(is_it) {
                self.filter = Field::default();
                self.apply_filter();
            }
            self.page = Page::Library;
            self.library.selected = self.matches.iter().position(is_it).unwrap_or(0);
        }
        self.remember_selection(context);
    }

    /// The selection stays on its program if that still matches.
    fn apply_filter(&mut self) {
        let wanted = self.filter.text().trim().to_lowercase();
        let has_it = |text: &str| text.to_lowercase().contains(&wanted);
        let title_of = |stored| Some(self.catalogue.summary(stored)?.title.as_str());
        let library = self.catalogue.library.iter();
        let matches =
            library.filter(|stored| has_it(&stored.name) || title_of(stored).is_some_and(has_it));
        let old = std::mem::replace(&mut self.matches, matches.cloned().collect());
        let kept = self
            .matches
            .iter()
            .position(|stored| Some(stored) == old.get(self.library.selected));
        self.library.selected = kept.unwrap_or(
            self.library
                .selected
                .min(self.matches.len().saturating_sub(1)),
        );
    }

    /// Brings the cards of what has come into view up to date.
    fn refresh_shown(&mut self, context: &Context) {
        let mut shown = Vec::from_iter(self.selected().cloned());
        match self.page {
            Page::Slots => shown.extend(self.catalogue.slots.iter().flatten().cloned()),
            Page::Library => {
                let rows =
                    Layout::of(context.page_size, context.surface.has_pixels()).library_rows();
                shown.extend_from_slice(
                    &self.matches[self.library.visible(self.matches.len(), rows)],
                );
            }
        }
        for stored in shown.iter().filter(|stored| !self.shown.contains(stored)) {
            self.catalogue.refresh_card(stored, &context.data);
        }
        self.shown = shown;
    }

    pub fn is_busy(&self) -> bool {
        self.shown
            .iter()
            .any(|stored| self.catalogue.cover(stored).is_none())
            || (self.page == Page::Library && self.catalogue.has_unread_titles())
    }

    fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let layout = Layout::of(context.page_size, context.surface.has_pixels());
        let list_event = match (self.page, event) {
            (Page::Library, _) if self.filter.move_cursor(event) => Some(ListEvent::Moved),
            (Page::Library, _) => {
                self.library
                    .handle(event, self.matches.len(), layout.library_rows())
            }
            (Page::Slots, Event::Message(_)) => self.slots.handle(event, SLOTS, SLOTS),
            (Page::Slots, _) => None,
        };
        match event {
            _ if list_event == Some(ListEvent::Chosen) => return self.act(Action::Start, context),
            _ if list_event.is_some() => {}
            _ if self.page == Page::Library && self.filter.handle(event) => {
                self.matches.clear();
                self.library = List::default();
                self.apply_filter();
            }
            _ if !event.is_repeat()
                && let Some(action) = KEYS.action(event) =>
            {
                return self.act(action, context);
            }
            _ if let Some(&page) = event.message() => self.page = page,
            _ if let Some(SelectProgram(origin)) = event.message() => self.select(origin, context),
            _ if let Some(GameResult { origin, .. }) = event.message() => {
                self.select(origin, context)
            }
            _ if let Some(export) = event.message::<ExportGame>() => export.deliver(context),
            _ if let Some(new) = event.message() => {
                return Next::open(Editor::for_new_game(new, context));
            }
            _ if let Some(Eject(stored)) = event.message() => return self.eject(stored, context),
            _ if let Some(Delete(stored)) = event.message() => self.delete(stored, context),
            _ if let Some(version) = event.message::<RestoreVersion>() => {
                self.restore_version(version, context)
            }
            Event::Press(press) if !press.alt => {
                self.move_among_slots(press.stroke, layout.slots_per_row())
            }
            Event::FileDropped(path) => return self.open_dropped(path, context),
            Event::FileGiven(name, None) => {
                self.report_arrival(Err(format!("{name} cannot be read")), context)
            }
            Event::FileGiven(name, Some(bytes)) => self.take_in(name.as_ref(), bytes, context),
            Event::FocusLost => {
                self.remember_selection(context);
                self.catalogue.stop_making_cover();
                self.since_refresh = REFRESH_INTERVAL;
            }
            _ => {}
        }
        Next::Stay
    }

    fn move_among_slots(&mut self, stroke: Stroke, per_row: usize) {
        let forward = match stroke {
            Stroke::Right => 1,
            Stroke::Left => SLOTS - 1,
            Stroke::Down => per_row,
            Stroke::Up => SLOTS - per_row,
            _ => 0,
        };
        self.slots.selected = (self.slots.selected + forward) % SLOTS;
    }

    fn remember_selection(&self, context: &mut Context) {
        if let Some(stored) = self.selected() {
            context.remember_quietly(|settings| settings.selected = Some(stored.name.clone()));
        }
    }
}

impl Screen for Shelf {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if matches!(event, Event::Press(_)) {
            context.clear_notice();
        }
        let next = self.respond(event, context);
        self.refresh_shown(context);
        next
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        commands::hints(self, context.is_touch)
    }

    fn commands(&self) -> Vec<Hint> {
        commands::all(self)
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        self.since_refresh += elapsed;
        if self.since_refresh >= REFRESH_INTERVAL {
            self.refresh(context);
        }
        if self.page == Page::Library && self.catalogue.has_unread_titles() {
            self.catalogue.read_titles(&context.data, has_time);
            self.apply_filter();
            self.refresh_shown(context);
        }
        self.catalogue
            .make_covers(&self.shown, &context.data, has_time);
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.is_busy() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }

    fn prepare_exit(&mut self, _: HasTime, context: &mut Context) {
        self.remember_selection(context);
    }
}
