//! Plays the machine's samples on the sound device, if there is one.

mod device;
mod queue;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use queue::Queue;

#[derive(Default)]
pub struct Speaker {
    queue: Arc<Mutex<Queue>>,
    /// The device's thread lives until this sender is dropped, and reports a failure to the receiver.
    thread: Option<(Sender<()>, Receiver<String>)>,
}

impl Speaker {
    /// Fails at most once; after that there is just silence.
    pub fn play(&mut self, samples: &[i16]) -> Result<(), String> {
        // A silent program never opens the device.
        if self.thread.is_none() && samples.iter().all(|&sample| sample == 0) {
            return Ok(());
        }
        self.queue
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(samples);
        let (_, failures) = self.thread.get_or_insert_with(|| start(self.queue.clone()));
        failures
            .try_recv()
            .map_or(Ok(()), |reason| Err(format!("there is no sound: {reason}")))
    }
}

/// Opening a device can take seconds, so it happens beside the game.
fn start(queue: Arc<Mutex<Queue>>) -> (Sender<()>, Receiver<String>) {
    let (keep_alive, stop) = mpsc::channel();
    let (report, failures) = mpsc::channel();
    std::thread::spawn(move || {
        let fill = move |output: &mut [i16]| {
            queue
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .fill(output)
        };
        device::play_until(&stop, fill).or_else(|reason| report.send(reason))
    });
    (keep_alive, failures)
}
