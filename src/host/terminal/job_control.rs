//! The signals that suspend and resume the process.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGCONT, SIGTSTP};

/// Flags that are set by SIGTSTP (Ctrl+Z) and SIGCONT.
#[derive(Default)]
pub struct JobControl {
    is_asked_to_stop: Arc<AtomicBool>,
    has_resumed: Arc<AtomicBool>,
}

impl JobControl {
    pub fn catch() -> io::Result<Self> {
        let flags = Self::default();
        signal_hook::flag::register(SIGTSTP, flags.is_asked_to_stop.clone())?;
        signal_hook::flag::register(SIGCONT, flags.has_resumed.clone())?;
        Ok(flags)
    }

    /// Suspends the process if SIGTSTP has arrived, calling `prepare` first. Returns whether the
    /// process has been suspended since the last call, which SIGSTOP does without notice.
    pub fn follow(&self, prepare: impl FnOnce()) -> io::Result<bool> {
        let stops = self.is_asked_to_stop.swap(false, Ordering::Relaxed);
        if stops {
            prepare();
            signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
        }
        Ok(self.has_resumed.swap(false, Ordering::Relaxed) || stops)
    }
}
