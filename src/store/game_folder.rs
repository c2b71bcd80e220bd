//! Which folder holds an exported game's data. All pages of one site share a storage, as all
//! executables share the data folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::saves::fingerprint;
use super::{Store, WriteMode};
use crate::cartridge::Cartridge;

/// How many listings of one name and title can pass their saved data on.
const MOST_LISTINGS: usize = 30;

/// A game with an ID has one folder, however it is edited. Without one, an edit cannot be told from
/// another's game, so each listing has its own. That starts with a copy of an earlier version's data.
///
/// The result is a folder in `games`. `kept_listing` gives the listing of the game that is kept in a folder.
pub fn open(
    store: &dyn Store,
    games: &Path,
    game: &Cartridge,
    kept_listing: impl Fn(&Path) -> Option<Cartridge>,
) -> PathBuf {
    let by_identity = format!("{:016x}", fingerprint(game.identity().as_bytes()));
    if game.layout().label.id.is_some() {
        return games.join(by_identity);
    }
    let folder_of = |listing: &str| games.join(format!("{by_identity}-{listing}"));
    let own = format!("{:016x}", fingerprint(game.text().trim_end().as_bytes()));
    let own_lines = line_hashes(game);

    // A row for each listing, the last opened first: its hash, and the hashes of its lines.
    let index_file = folder_of("listings.txt");
    let index = store.read(&index_file, usize::MAX).unwrap_or_default();
    let index = String::from_utf8_lossy(&index);
    let rows = || index.lines().filter_map(|row| row.split_once(':'));

    if rows().all(|(listing, _)| listing != own) {
        let earlier = rows().find(|(_, lines)| are_alike(lines, &own_lines));
        // Version 1 of the storage has one folder for all these listings.
        let source = earlier.map_or(games.join(&by_identity), |(listing, _)| folder_of(listing));
        let kept = kept_listing(&source);
        let is_anothers = earlier.is_none()
            && kept
                .as_ref()
                .is_some_and(|kept| !are_alike(&line_hashes(kept), &own_lines));
        if !is_anothers {
            copy(store, &source.join("saves"), &folder_of(&own).join("saves"));
        }
        if kept.is_some_and(|kept| kept.text().trim_end() == game.text().trim_end()) {
            copy(store, &source.join("kept"), &folder_of(&own).join("kept"));
        }
    }
    let mut text = format!("{own}:{own_lines}\n");
    for (listing, lines) in rows()
        .filter(|(listing, _)| *listing != own)
        .take(MOST_LISTINGS - 1)
    {
        text += &format!("{listing}:{lines}\n");
    }
    // The game says so when it cannot save, which matters more.
    _ = store.write(&index_file, text.as_bytes(), WriteMode::Replace);
    folder_of(&own)
}

fn line_hashes(game: &Cartridge) -> String {
    let hash = |line: &str| format!("{:x} ", fingerprint(line.trim().as_bytes()) as u32);
    game.text().lines().map(hash).collect()
}

/// Whether two listings have three quarters of their lines in common.
fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] =
        [first, second].map(|lines| BTreeSet::from_iter(lines.split_terminator(' ')));
    4 * first.intersection(&second).count() >= 3 * first.len().max(second.len())
}

/// Copies a file or a folder, and replaces nothing.
fn copy(store: &dyn Store, from: &Path, to: &Path) {
    if let Ok(bytes) = store.read(from, usize::MAX) {
        _ = store.write(to, &bytes, WriteMode::CreateNew);
    }
    for inner in store.list(from) {
        copy(
            store,
            &inner,
            &to.join(inner.file_name().unwrap_or_default()),
        );
    }
}
