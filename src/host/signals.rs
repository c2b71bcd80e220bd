//! Catches the signals that ask the process to end, so that it can save first.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

#[cfg(unix)]
const TERMINATION_SIGNALS: [c_int; 3] = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const TERMINATION_SIGNALS: [c_int; 2] = [SIGINT, SIGTERM];

/// The number of the last signal caught, or 0.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> Self {
        let caught = Arc::new(AtomicUsize::new(0));
        for signal in TERMINATION_SIGNALS
            .into_iter()
            .filter(|&signal| !is_ignored(signal))
        {
            // If this fails, the signal just ends the process, and the last autosave remains.
            _ = signal_hook::flag::register_usize(signal, caught.clone(), signal as usize);
        }
        Self(caught)
    }

    pub fn was_caught(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the process as a caught signal would have, so that a calling script stops too.
    pub fn reraise(&self) {
        if self.was_caught() {
            _ = signal_hook::low_level::emulate_default_handler(
                self.0.load(Ordering::Relaxed) as c_int
            );
        }
    }
}

/// Whether the process was started with SIGHUP ignored, as under `nohup`. Safe code can find that
/// out only on Linux.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    ![SIGINT, SIGTERM].contains(&signal) && mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
