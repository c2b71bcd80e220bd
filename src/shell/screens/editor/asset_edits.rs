//! Changes to the open program's assets. Each is one step to undo, together with what it does to
//! the loader.

use similar::{DiffTag, TextDiff};

use crate::basic::limits;
use crate::cartridge::assets::loader::{self, When};
use crate::cartridge::assets::{Asset, Assets, Content, Edit, Kind};
use crate::cartridge::notes;
use crate::shell::screen::Context;
use crate::shell::screens::editor::program::OpenProgram;

impl OpenProgram {
    /// Makes an edit, or says why there is none. The cursor keeps its place.
    pub fn apply(&mut self, edit: Result<Option<Edit>, &str>, context: &mut Context) {
        match edit {
            Ok(Some(edit)) => self.replace_listing(&edit.applied_to(self.buffer.text()), context),
            Ok(None) => {}
            Err(reason) => context.notify(reason),
        }
    }

    pub fn change(&mut self, asset: &Asset, content: &Content, context: &mut Context) {
        self.apply(asset.changed(content, self.buffer.text()), context);
    }

    /// Adds an asset, with a name that starts with `family`.
    pub fn add(&mut self, content: &Content, family: &str, context: &mut Context) -> Option<Asset> {
        self.add_all(&[(content.clone(), family)], context)
    }

    /// Adds all of these assets or none, and gives the last. A map gets the sheet of tiles before it.
    pub fn add_all(&mut self, assets: &[(Content, &str)], context: &mut Context) -> Option<Asset> {
        let mut listing = self.buffer.text().to_owned();
        let mut last = String::new();
        for (content, family) in assets {
            let before = Assets::of(&listing);
            let mut content = content.clone();
            if let Content::Map(map) = &mut content
                && let Some(sheet) = before
                    .named(&last)
                    .filter(|asset| asset.kind == Kind::Tiles)
            {
                map.tiles = sheet.number.unwrap_or(map.tiles);
            }
            let added = before.added(&content, family, &listing);
            let (edit, name) = added.map_err(|reason| context.notify(reason)).ok()?;
            (listing, last) = (edit.applied_to(&listing), name);
        }
        self.replace_listing(&listing, context);
        self.assets
            .all
            .iter()
            .find(|asset| asset.name == last)
            .cloned()
    }

    /// Makes `listing` the text, with any untouched loader brought up to date.
    pub fn replace_listing(&mut self, listing: &str, context: &mut Context) {
        let updated = loader::update(listing, When::IfNeeded);
        self.rewrite(updated.as_deref().unwrap_or(listing), false, context);
    }

    /// Brings the loader up to date with the code, as a part of the last undo step.
    pub fn update_loader(&mut self, context: &mut Context) {
        self.read_assets();
        if !self.assets.all.is_empty()
            && let Ok(listing) = loader::update(self.buffer.text(), When::IfNeeded)
        {
            self.rewrite(&listing, true, context);
        }
        self.loader_revision = self.buffer.revision();
    }

    /// After an undo the loader is left as it was, or the step could not be redone.
    pub(super) fn update_loader_after_typing(&mut self, context: &mut Context) {
        if self.loader_revision != self.buffer.revision() && self.buffer.restored().is_empty() {
            self.update_loader(context);
        }
    }

    /// Replaces only the lines that differ, so that the cursor and the breakpoints stay with theirs.
    fn rewrite(&mut self, listing: &str, joins_last_step: bool, context: &mut Context) {
        if listing.len() > limits::SOURCE_BYTES.max(self.buffer.text().len()) {
            return context.notify(limits::SOURCE_TOO_LARGE);
        }
        let has_notes = !self.analysis.cartridge.layout().label.notes.is_empty();
        let diff = TextDiff::from_lines(self.buffer.text(), listing);
        let start_of = |line: usize| {
            if line < self.buffer.line_count() {
                self.buffer.line_range(line).start
            } else {
                self.buffer.text().len()
            }
        };
        let changes = diff
            .ops()
            .iter()
            .filter(|change| change.tag() != DiffTag::Equal);
        let changes = Vec::from_iter(changes.map(|change| {
            let old = change.old_range();
            (
                start_of(old.start)..start_of(old.end),
                diff.new_slices()[change.new_range()].concat(),
            )
        }));
        for (index, (range, text)) in changes.into_iter().rev().enumerate() {
            // Changes go from the last to the first, so the notes in the ROM can be renumbered at once.
            let before = has_notes.then(|| self.buffer.text().to_owned());
            if index == 0 && !joins_last_step {
                self.buffer.replace_elsewhere(range, &text);
            } else {
                self.buffer.amend(range, &text);
            }
            for (range, number) in before.map_or(Vec::new(), |before| {
                notes::renumbering(&before, self.buffer.text())
            }) {
                self.buffer.amend(range, &number);
            }
        }
        self.loader_revision = self.buffer.revision();
        self.read_assets();
    }
}
