//! The one module that knows the audio library, so that it is easy to replace.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;

const PERIOD_MILLISECONDS: u32 = 10;
const HEALTH_CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// What miniaudio falls back on when it finds nothing.
const STAND_IN_DEVICE: &str = "NULL Playback Device";

/// Plays what `fill` gives, mono at 44.1 kHz, until the other end of `stop` is dropped.
pub fn play_until(
    stop: &Receiver<()>,
    mut fill: impl FnMut(&mut [i16]) + Send + 'static,
) -> Result<(), String> {
    let opened = without_stderr(|| {
        let mut builder = DeviceBuilder::playback().i16();
        builder
            .playback_channels(1)
            .sample_rate(SampleRate::Sr44100)
            .period_size_millis(PERIOD_MILLISECONDS);
        builder.with_callback(move |_, output| fill(output))
    });
    let mut device = opened.map_err(|error| error.to_string())?;
    if device
        .get_name(DeviceType::Playback)
        .is_ok_and(|name| name == STAND_IN_DEVICE)
    {
        return Err("no device was found".into());
    }
    device.device_start().map_err(|error| error.to_string())?;
    while stop.recv_timeout(HEALTH_CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if !device.is_started() {
            return Err("the device went away".into());
        }
    }
    Ok(())
}

/// ALSA prints dozens of lines while it looks for a device that is not there.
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
