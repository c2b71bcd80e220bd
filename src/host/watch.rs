//! Notices that a file has been saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

pub const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// It looks at whatever the path names each time, so it follows a save by rename, and it works on
/// network and container mounts that report no events.
pub struct Watcher {
    path: PathBuf,
    loaded: Option<Stamp>,
    last_seen: Option<Stamp>,
    last_look: Instant,
}

/// The length, and when it was modified and created.
type Stamp = (u64, Option<SystemTime>, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path)
        .ok()
        .map(|file| (file.len(), file.modified().ok(), file.created().ok()))
}

impl Watcher {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            loaded: stamp(path),
            last_seen: stamp(path),
            last_look: Instant::now(),
        }
    }

    /// A change counts once the file has stood still for a look, so a save is never read half done.
    pub fn has_changed(&mut self) -> bool {
        if self.last_look.elapsed() < POLL_INTERVAL / 2 {
            return false;
        }
        let seen = stamp(&self.path);
        let is_saved = seen.is_some() && seen == self.last_seen && seen != self.loaded;
        self.last_seen = seen;
        self.last_look = Instant::now();
        if is_saved {
            self.loaded = seen;
        }
        is_saved
    }
}
