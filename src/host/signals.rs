//! Signals as flags, so that they are acted on where files can be finished.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts;

/// Goes up when one of its signals arrives. From then on they no longer have their usual effect.
#[derive(Clone)]
pub struct Flag(Arc<AtomicBool>);

impl Flag {
    /// For Ctrl+C, `kill` and a terminal that hangs up.
    pub fn for_ending() -> Self {
        Self::for_signals(&[
            consts::SIGINT,
            consts::SIGTERM,
            #[cfg(unix)]
            consts::SIGHUP,
        ])
    }

    pub fn for_signals(signals: &[c_int]) -> Self {
        let is_raised = Arc::new(AtomicBool::new(false));
        for &signal in signals {
            // Without the handler a signal merely has its usual effect.
            _ = signal_hook::flag::register(signal, is_raised.clone());
        }
        Self(is_raised)
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Says whether it was raised, and lowers it.
    #[cfg(unix)]
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}
