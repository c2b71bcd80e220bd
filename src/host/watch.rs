//! Notices that a file has been saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

pub const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Polls a file's path for changes. Unlike file system events, polling follows a save by rename,
/// and works on network and container mounts.
pub struct Watcher {
    path: PathBuf,
    loaded: Option<Stamp>,
    last_seen: Option<Stamp>,
    last_poll: Instant,
}

/// A file's length, and when it was modified and created.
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
            last_poll: Instant::now(),
        }
    }

    /// Whether the file was saved. A change counts only once two polls agree, so that a
    /// half-written file is never read.
    pub fn has_changed(&mut self) -> bool {
        if self.last_poll.elapsed() < POLL_INTERVAL / 2 {
            return false;
        }
        let seen = stamp(&self.path);
        let is_saved = seen.is_some() && seen == self.last_seen && seen != self.loaded;
        self.last_seen = seen;
        self.last_poll = Instant::now();
        if is_saved {
            self.loaded = seen;
        }
        is_saved
    }
}
