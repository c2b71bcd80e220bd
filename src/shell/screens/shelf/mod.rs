//! The shelf: a page of twelve slots, and a page for the library.

mod catalogue;
mod commands;

mod view;

use std::time::Duration;

use crate::shell::input::{Event, Hint, Press, Stroke};
use crate::shell::screen::{Context, Farewell, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::ui::{Field, List, View};
use crate::store::slots::SLOTS;
use crate::store::{Origin, StoredProgram};
use catalogue::Catalogue;
use commands::{Action, KEYS};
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
    slot: usize,
    filter: Field,
    /// The library's programs that the filter leaves.
    matches: Vec<StoredProgram>,
    list: List,
    /// The programs in view, the selected one first.
    shown: Vec<StoredProgram>,
    since_refresh: Duration,
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        let mut shelf = Self {
            catalogue: Catalogue::default(),
            page: Page::Slots,
            slot: 0,
            filter: Field::default(),
            matches: Vec::new(),
            list: List::default(),
            shown: Vec::new(),
            since_refresh: Duration::ZERO,
        };
        let migrated = context.data.migrate_drafts();
        context.warn_all(migrated);
        let last = context
            .settings
            .selected
            .as_ref()
            .and_then(|name| context.data.find_by_name(name));
        context.to_select = last.map(|stored| stored.origin());
        shelf.refresh(context);
        // The console opens on its slots, whichever page was left.
        shelf.page = Page::Slots;
        shelf.look(context);
        shelf
    }

    fn selected(&self) -> Option<&StoredProgram> {
        match self.page {
            Page::Slots => self.catalogue.slots[self.slot].as_ref(),
            Page::Library => self.matches.get(self.list.selected),
        }
    }

    /// Reads again whatever has changed, and selects what another screen has asked for.
    fn refresh(&mut self, context: &mut Context) {
        self.since_refresh = Duration::ZERO;
        if let Some(warnings) = self.catalogue.refresh_lists(&context.data) {
            context.warn_all(warnings);
            self.apply_filter();
        }
        if let Some(origin) = context.to_select.take() {
            self.select(&context.data.canonical_origin(&origin));
        }
        self.shown.clear();
        self.look(context);
    }

    fn select(&mut self, origin: &Origin) {
        let is_it = |stored: &StoredProgram| stored.origin() == *origin;
        if let Some(slot) = self
            .catalogue
            .slots
            .iter()
            .position(|slot| slot.as_ref().is_some_and(is_it))
        {
            self.page = Page::Slots;
            self.slot = slot;
        } else if self.catalogue.library.iter().any(is_it) {
            if !self.matches.iter().any(is_it) {
                self.filter = Field::default();
                self.apply_filter();
            }
            self.page = Page::Library;
            self.list.selected = self.matches.iter().position(is_it).unwrap_or(0);
        }
    }

    /// The selection stays on its program if the filter leaves that.
    fn apply_filter(&mut self) {
        let wanted = self.filter.text.trim().to_lowercase();
        let has_it = |text: &str| text.to_lowercase().contains(&wanted);
        let title_of = |stored| Some(self.catalogue.card(stored)?.blurb.as_ref()?.title.as_str());
        let library = self.catalogue.library.iter();
        let matches =
            library.filter(|stored| has_it(&stored.name) || title_of(stored).is_some_and(has_it));
        let old = std::mem::replace(&mut self.matches, matches.cloned().collect());
        let kept = self
            .matches
            .iter()
            .position(|stored| Some(stored) == old.get(self.list.selected));
        self.list.selected =
            kept.unwrap_or(self.list.selected.min(self.matches.len().saturating_sub(1)));
    }

    /// Brings the cards of what has come into view up to date.
    fn look(&mut self, context: &Context) {
        let mut shown = Vec::from_iter(self.selected().cloned());
        match self.page {
            Page::Slots => shown.extend(self.catalogue.slots.iter().flatten().cloned()),
            Page::Library => {
                let rows = Layout::of(context.size, context.surface.has_pixels()).library_rows();
                shown.extend_from_slice(&self.matches[self.list.visible(self.matches.len(), rows)]);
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
            .any(|stored| self.catalogue.lacks_cover(stored))
            || (self.page == Page::Library && self.catalogue.has_unread_titles())
    }

    fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let layout = Layout::of(context.size, context.surface.has_pixels());
        match (event, self.page) {
            (_, Page::Library)
                if self
                    .list
                    .handle(event, self.matches.len(), layout.library_rows()) => {}
            (_, Page::Library) if self.filter.handle(event) => {
                self.matches.clear();
                self.list = List::default();
                self.apply_filter();
            }
            (&Event::Choice(page), _) => {
                self.page = if page == 0 {
                    Page::Slots
                } else {
                    Page::Library
                }
            }
            // The first click selects, so that the pointer can go on to a hint.
            (&Event::Click(index), Page::Slots) if index != self.slot => self.slot = index,
            (&Event::Click(index), Page::Library) if index != self.list.selected => {
                self.list.selected = index
            }
            (Event::Click(_), _) => return self.act(Action::Start, context),
            (&Event::Press(press), _) => return self.press(press, layout.slots_per_row(), context),
            _ => {}
        }
        Next::Stay
    }

    fn press(&mut self, press: Press, row: usize, context: &mut Context) -> Next {
        let forward = match (press.stroke, KEYS.action(press)) {
            (_, Some(action)) if !press.is_repeat => return self.act(action, context),
            _ if press.alt => 0,
            (Stroke::Right, _) => 1,
            (Stroke::Left, _) => SLOTS - 1,
            (Stroke::Down, _) => row,
            (Stroke::Up, _) => SLOTS - row,
            _ => 0,
        };
        self.slot = (self.slot + forward) % SLOTS;
        Next::Stay
    }

    fn remember_selection(&self, context: &mut Context) {
        if let Some(stored) = self.selected() {
            context.remember(|settings| settings.selected = Some(stored.name.clone()));
        }
    }
}

impl Screen for Shelf {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if matches!(event, Event::Press(_) | Event::Click(_)) {
            context.notice = None;
        }
        let next = self.respond(event, context);
        self.look(context);
        next
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        commands::hints(self)
    }

    fn commands(&self) -> Vec<Hint> {
        commands::all(self)
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        self.since_refresh += elapsed;
        if self.since_refresh >= REFRESH_INTERVAL || context.to_select.is_some() {
            self.refresh(context);
        }
        if self.page == Page::Library && self.catalogue.has_unread_titles() {
            self.catalogue.read_titles(&context.data, has_time);
            self.apply_filter();
            self.look(context);
        }
        self.catalogue.develop(&self.shown, &context.data, has_time);
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.is_busy() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }

    fn cover(&mut self) {
        self.catalogue.rest();
    }

    fn uncover(&mut self, _: Farewell, context: &mut Context) {
        self.refresh(context);
        self.remember_selection(context);
    }

    fn wind_down(&mut self, _: HasTime, context: &mut Context) {
        self.remember_selection(context);
    }
}
