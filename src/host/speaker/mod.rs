//! Plays the machine's samples on the sound device, if there is one.

mod device;
mod queue;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use queue::Queue;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// The sound output. It opens the device at the first sound, and again after a failure.
#[derive(Default)]
pub struct Speaker {
    queue: Arc<Mutex<Queue>>,
    /// The device's thread lives until this sender is dropped, and reports a failure to the receiver.
    thread: Option<(Sender<()>, Receiver<String>)>,
    /// When opening the device was last tried.
    tried: Option<Instant>,
    has_failed: bool,
}

impl Speaker {
    /// Queues samples for the device. Only the first failure is reported; after that it retries
    /// quietly whenever there is sound to play.
    pub fn play(&mut self, samples: &[i16]) -> Result<(), String> {
        if self.thread.is_none() {
            let is_too_soon = self
                .tried
                .is_some_and(|tried| tried.elapsed() < RETRY_INTERVAL);
            // A silent program never opens the device.
            if is_too_soon || samples.iter().all(|&sample| sample == 0) {
                return Ok(());
            }
            self.tried = Some(Instant::now());
            self.queue = Arc::default();
        }
        self.queue
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(samples);
        let (_, failures) = self.thread.get_or_insert_with(|| start(self.queue.clone()));
        if let Ok(reason) = failures.try_recv() {
            self.thread = None;
            if !std::mem::replace(&mut self.has_failed, true) {
                return Err(format!("there is no sound: {reason}"));
            }
        }
        Ok(())
    }
}

/// Starts the device's thread. Opening a device can take seconds, which must not stall the game.
fn start(queue: Arc<Mutex<Queue>>) -> (Sender<()>, Receiver<String>) {
    let (stop_on_drop, stop) = mpsc::channel();
    let (report, failures) = mpsc::channel();
    std::thread::spawn(move || {
        let fill = move |output: &mut [i16]| {
            queue
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .fill(output)
        };
        device::play_until(&stop, fill, |reason| _ = report.send(reason));
    });
    (stop_on_drop, failures)
}
