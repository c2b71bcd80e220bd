//! What the shelf knows of its programs. It reads a file only when that is needed and has changed.

use std::collections::HashMap;

use crate::diagnostic::shortened;
use crate::export::cover::CoverMaker;
use crate::machine::frame::Frame;
use crate::shell::screen::HasTime;
use crate::store::library::FolderSnapshot;
use crate::store::slots::SLOTS;
use crate::store::{DataFolder, FileInfo, Origin, StoredProgram};

/// Covers beyond this many are dropped once they are out of view.
const MOST_COVERS: usize = 200;

/// What a program's listing says of it.
pub struct Summary {
    pub title: String,
    /// What the game is about, or why its file cannot be read.
    pub about: String,
    pub lines: usize,
    pub fits_slot: bool,
}

/// All that the shelf shows of one program.
#[derive(Default)]
pub struct Card {
    /// The state of the file when the summary and the cover were made.
    file_info: Option<FileInfo>,
    save_info: Option<FileInfo>,
    pub summary: Option<Summary>,
    pub cover: Option<Frame>,
    pub best_score: Option<u32>,
    pub has_kept_game: bool,
}

#[derive(Default)]
pub struct Catalogue {
    pub slots: [Option<StoredProgram>; SLOTS],
    pub library: Vec<StoredProgram>,
    snapshot: Option<FolderSnapshot>,
    cards: HashMap<Origin, Card>,
    /// The cover that is being made. There is only one, because each run may use much memory.
    cover_maker: Option<(Origin, CoverMaker)>,
    /// How many of the library's programs have been read for their titles.
    titles_read: usize,
}

impl Catalogue {
    /// Lists the programs again if they may have changed, and then gives any warnings.
    pub fn refresh_lists(&mut self, data: &DataFolder) -> Option<Vec<String>> {
        let snapshot = Some(data.snapshot());
        if self.snapshot == snapshot {
            return None;
        }
        self.snapshot = snapshot;
        self.slots = data.slots();
        self.library = data.library();
        self.titles_read = 0;
        Some(data.unlisted_file_warnings())
    }

    pub fn card(&self, stored: &StoredProgram) -> Option<&Card> {
        self.cards.get(&stored.origin())
    }

    pub fn summary(&self, stored: &StoredProgram) -> Option<&Summary> {
        self.card(stored)?.summary.as_ref()
    }

    pub fn cover(&self, stored: &StoredProgram) -> Option<&Frame> {
        self.card(stored)?.cover.as_ref()
    }

    /// Brings a card up to date, except for its cover.
    pub fn refresh_card(&mut self, stored: &StoredProgram, data: &DataFolder) {
        let origin = stored.origin();
        let card = self.refresh_summary(stored, data);
        let save_info = data.save_file_info(&origin);
        if card.save_info != save_info {
            card.save_info = save_info;
            card.best_score = data.best_score(&origin);
        }
        card.has_kept_game = data.has_kept_game(&origin);
    }

    fn refresh_summary(&mut self, stored: &StoredProgram, data: &DataFolder) -> &mut Card {
        let file_info = data.file_info(stored);
        let card = self.cards.entry(stored.origin()).or_default();
        if card.summary.is_none() || card.file_info != file_info {
            *card = Card {
                file_info,
                summary: Some(read_summary(stored, data)),
                ..Card::default()
            };
            self.cover_maker
                .take_if(|(origin, _)| *origin == stored.origin());
        }
        card
    }

    pub fn has_unread_titles(&self) -> bool {
        self.titles_read < self.library.len()
    }

    pub fn read_titles(&mut self, data: &DataFolder, has_time: HasTime) {
        while has_time()
            && let Some(stored) = self.library.get(self.titles_read).cloned()
        {
            self.refresh_summary(&stored, data);
            self.titles_read += 1;
        }
    }

    /// Works on the covers of `shown`, in that order.
    pub fn make_covers(&mut self, shown: &[StoredProgram], data: &DataFolder, has_time: HasTime) {
        self.cover_maker
            .take_if(|(origin, _)| shown.iter().all(|stored| stored.origin() != *origin));
        while has_time() {
            let Some((origin, cover_maker)) = &mut self.cover_maker else {
                let Some(stored) = shown.iter().find(|stored| self.cover(stored).is_none()) else {
                    break;
                };
                let card = self.refresh_summary(stored, data);
                match data.load(stored) {
                    Ok(loaded) => {
                        self.cover_maker = Some((loaded.origin, CoverMaker::of(&loaded.cartridge)))
                    }
                    Err(_) => card.cover = Some(Frame::black(64, 64)),
                }
                continue;
            };
            if let Some(cover) = cover_maker.advance() {
                self.cards.entry(origin.clone()).or_default().cover = Some(cover);
                self.cover_maker = None;
                self.drop_covers_but(shown);
            }
        }
    }

    fn drop_covers_but(&mut self, shown: &[StoredProgram]) {
        if self
            .cards
            .values()
            .filter(|card| card.cover.is_some())
            .count()
            > MOST_COVERS
        {
            let kept: Vec<Origin> = shown.iter().map(StoredProgram::origin).collect();
            for (_, card) in self
                .cards
                .iter_mut()
                .filter(|(origin, _)| !kept.contains(origin))
            {
                card.cover = None;
            }
        }
    }

    /// Gives back the memory of a cover that is half made.
    pub fn stop_making_cover(&mut self) {
        self.cover_maker = None;
    }
}

fn read_summary(stored: &StoredProgram, data: &DataFolder) -> Summary {
    match data.load(stored).map(|loaded| loaded.cartridge) {
        Ok(cartridge) => {
            let layout = cartridge.layout();
            Summary {
                title: shortened(&cartridge.title(), 100),
                about: shortened(cartridge.about(), 300),
                lines: layout.program_lines,
                fits_slot: cartridge.slot_error().is_none(),
            }
        }
        Err(error) => Summary {
            title: stored.name.to_uppercase(),
            about: error.to_string(),
            lines: 0,
            fits_slot: true,
        },
    }
}
