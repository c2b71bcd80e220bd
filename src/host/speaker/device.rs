//! The one module that knows the audio library, so that it is easy to replace.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;

const HEALTH_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// After this many checks with no request for samples, the device counts as gone. A device whose
/// server has died still reports itself as started.
const MOST_IDLE_CHECKS: u32 = 8;
/// The dummy device that miniaudio falls back on when it finds no real one.
const DUMMY_DEVICE: &str = "NULL Playback Device";

/// Plays what `fill` gives, mono at 44.1 kHz, until the other end of `stop` is dropped. `fail` is
/// called before the device is closed, because closing a lost device can block.
pub fn play_until(
    stop: &Receiver<()>,
    mut fill: impl FnMut(&mut [i16]) + Send + 'static,
    fail: impl FnOnce(String),
) {
    let idle_checks = Arc::new(AtomicU32::new(0));
    let to_reset = idle_checks.clone();
    let opened = without_stderr(|| {
        let mut builder = DeviceBuilder::playback().i16();
        builder
            .playback_channels(1)
            .sample_rate(SampleRate::Sr44100);
        builder.with_callback(move |_, output| {
            to_reset.store(0, Ordering::Relaxed);
            fill(output);
        })
    });
    let mut device = match opened {
        Ok(device) => device,
        Err(error) => return fail(error.to_string()),
    };
    if device
        .get_name(DeviceType::Playback)
        .is_ok_and(|name| name == DUMMY_DEVICE)
    {
        return fail("no device was found".into());
    }
    if let Err(error) = device.device_start() {
        return fail(error.to_string());
    }
    while stop.recv_timeout(HEALTH_CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if !device.is_started() || idle_checks.fetch_add(1, Ordering::Relaxed) >= MOST_IDLE_CHECKS {
            return fail("the device went away".into());
        }
    }
}

/// Runs `work` with stderr silenced. ALSA prints dozens of lines while it looks for a missing
/// device.
#[cfg(target_os = "linux")]
fn without_stderr<T>(work: impl FnOnce() -> T) -> T {
    use std::os::fd::AsFd;

    // The lock makes this program's own messages wait rather than vanish.
    let stderr = std::io::stderr().lock();
    let Ok((original, nowhere)) = stderr
        .as_fd()
        .try_clone_to_owned()
        .and_then(|original| Ok((original, std::fs::File::create("/dev/null")?)))
    else {
        return work();
    };
    _ = rustix::stdio::dup2_stderr(nowhere);
    let result = work();
    _ = rustix::stdio::dup2_stderr(original);
    result
}

#[cfg(not(target_os = "linux"))]
fn without_stderr<T>(work: impl FnOnce() -> T) -> T {
    work()
}
