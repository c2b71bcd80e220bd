//! The synthesiser, judged by its samples.

use std::time::Duration;

use lowres::{Cartridge, Console};

const RATE: f64 = 44_100.0;
/// A voice has a quarter of full scale, and the filter passes 2.75 / 3 of that.
const VOICE_PEAK: f64 = 32767.0 / 4.0 * 2.75 / 3.0;

/// The first four seconds of a program's sound. Its methods take times in seconds.
struct Recording(Vec<i16>);

impl Recording {
    fn of(listing: &str) -> Self {
        let mut console = Console::new(&Cartridge::new("sound", listing), 0);
        console.listen();
        console.run_for(Duration::from_secs(4)).unwrap();
        Self(console.take_sound())
    }

    fn between(&self, start: f64, end: f64) -> &[i16] {
        &self.0[(start * RATE) as usize..(end * RATE) as usize]
    }

    /// The pitch, by how often the wave rises through zero.
    fn hertz(&self, start: f64, end: f64) -> f64 {
        let mut rises = Vec::new();
        for (index, pair) in self.between(start, end).windows(2).enumerate() {
            if pair[0] < 0 && pair[1] >= 0 {
                rises.push(index);
            }
        }
        (rises.len() - 1) as f64 * RATE / (rises[rises.len() - 1] - rises[0]) as f64
    }

    /// The share of samples that count, each judged by its level and the next one.
    fn share(&self, start: f64, end: f64, is_counted: impl Fn(f64, f64) -> bool) -> f64 {
        let pairs = self.between(start, end).windows(2);
        let total = pairs.len();
        let counted = pairs.filter(|pair| is_counted(pair[0].into(), pair[1].into()));
        counted.count() as f64 / total as f64
    }

    fn pulse_width(&self, start: f64, end: f64) -> f64 {
        self.share(start, end, |level, _| level > 0.0)
    }

    fn peak(&self) -> f64 {
        let levels = self.0.iter().map(|sample| sample.unsigned_abs());
        f64::from(levels.max().unwrap())
    }

    /// When the first and the last sample are heard.
    fn span(&self) -> (f64, f64) {
        let is_heard = |sample: &i16| *sample != 0;
        let first = self.0.iter().position(is_heard).unwrap();
        let last = self.0.iter().rposition(is_heard).unwrap();
        (first as f64 / RATE, last as f64 / RATE)
    }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not {expected} ± {tolerance}"
    );
}

#[test]
fn pitch_58_is_440_hertz_and_twelve_steps_double_it() {
    for (pitch, hertz) in [
        (10, 27.5),
        (46, 220.0),
        (58, 440.0),
        (61, 523.25),
        (70, 880.0),
        (94, 3520.0),
    ] {
        for wave in 0..3 {
            assert_near(
                Recording::of(&format!("SOUND 1,{pitch},0,{wave}")).hertz(0.5, 3.5),
                hertz,
                hertz / 2000.0,
            );
        }
    }
}

#[test]
fn notes_last_24ths_of_a_second_and_follow_each_other() {
    let tune = Recording::of("SOUND 0,58,12,2\nSOUND 0,0,6\nSOUND 0,70,24");
    assert_near(tune.hertz(0.01, 0.49), 440.0, 0.5);
    assert!(tune.between(0.501, 0.749).iter().all(|&sample| sample == 0));
    assert_near(tune.hertz(0.76, 1.74), 880.0, 0.5);
    assert_near(tune.span().1, 1.75, 0.001);
}

#[test]
fn a_queued_note_waits_for_a_tick_and_an_endless_one_does_not() {
    assert_near(
        Recording::of("WAIT 0.05\nSOUND 0,58,1,2").span().0,
        2.0 / 24.0,
        0.001,
    );
    let (start, end) = Recording::of("WAIT 0.05\nSOUND 0,58,0,2\nWAIT 2\nSOUND OFF").span();
    assert_near(start, 0.05, 0.001);
    assert_near(end, 2.05, 0.001);
}

#[test]
fn each_wave_has_its_shape() {
    // The share of samples that rise, and of those at more than half the peak.
    for (wave, rising, loud) in [(0, 0.99, 0.5), (1, 0.5, 0.5), (2, 0.0, 1.0)] {
        let tone = Recording::of(&format!("DEF SOUND 9,{wave}\nSOUND 0,10,0,9"));
        assert_near(
            tone.share(1.0, 3.0, |level, next| next > level),
            rising,
            0.02,
        );
        assert_near(
            tone.share(1.0, 3.0, |level, _| level.abs() > VOICE_PEAK / 2.0),
            loud,
            0.02,
        );
        assert_near(tone.peak(), VOICE_PEAK, VOICE_PEAK / 100.0);
    }
}

#[test]
fn noise_steps_eight_times_a_period_through_4096_samples() {
    // At 440 Hz that is 3520 steps a second, half of which change the sign.
    let noise = Recording::of("SOUND 0,58,0,3");
    assert_near(noise.hertz(0.0, 4.0), 3520.0 / 4.0, 40.0);
    let lap = 4096.0 / 3520.0;
    let unlikeness = |shift: f64| {
        let later = noise.between(0.1 + shift, 1.1 + shift);
        let pairs = noise.between(0.1, 1.1).iter().zip(later);
        pairs.map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>()
    };
    assert!(unlikeness(lap) * 10.0 < unlikeness(lap / 2.0));
}

#[test]
fn pulse_width_is_held_between_a_tenth_and_nine_tenths() {
    for (asked, heard) in [(0.0, 0.1), (0.25, 0.25), (1.0, 0.9)] {
        assert_near(
            Recording::of(&format!("DEF SOUND 0,2,{asked}\nSOUND 0,34,0")).pulse_width(1.0, 3.0),
            heard,
            0.01,
        );
    }
}

#[test]
fn a_bend_starts_away_and_returns_linearly() {
    let glide = Recording::of("DEF SOUND LINE 1,2,12,0\nSOUND 0,58,0,1");
    assert_near(glide.hertz(0.0, 0.02), 877.0, 5.0);
    assert_near(glide.hertz(0.95, 1.05), 622.25, 2.0);
    assert_near(glide.hertz(2.0, 3.0), 440.0, 0.5);

    let sweep = Recording::of("DEF SOUND LINE 2,2,0,0.4\nSOUND 0,58,0,2");
    assert_near(sweep.pulse_width(0.95, 1.05), 0.7, 0.01);
    assert_near(sweep.pulse_width(2.0, 3.0), 0.5, 0.01);
}

#[test]
fn a_bend_of_no_time_and_one_that_was_reset_do_nothing() {
    for definition in [
        "DEF SOUND LINE 0,0,12,0",
        "DEF SOUND LINE 0,-1,12,0",
        "DEF SOUND LINE 0,9,12,0\nDEF SOUND 0,0",
    ] {
        assert!(
            Recording::of(&format!("{definition}\nSOUND 0,58,0")).0
                == Recording::of("SOUND 0,58,0").0
        );
    }
}

#[test]
fn an_instruments_time_silences_its_note() {
    assert_near(
        Recording::of("DEF SOUND 0,2,0.5,0.3\nSOUND 0,58,48")
            .span()
            .1,
        0.3,
        0.001,
    );
}

#[test]
fn a_new_definition_changes_a_sounding_note() {
    let tone = Recording::of("SOUND 0,34,0,2\nWAIT 1\nDEF SOUND 2,2,0.2");
    assert_near(tone.pulse_width(0.0, 1.0), 0.5, 0.01);
    assert_near(tone.pulse_width(1.0, 2.0), 0.2, 0.01);
}

#[test]
fn three_voices_add_up_through_the_filter() {
    let chord = Recording::of("FOR V=0 TO 2\nSOUND V,10,24,2\nNEXT");
    assert_near(chord.peak(), 3.0 * VOICE_PEAK, 2.0);
    let edge = Recording::of("SOUND 0,10,0,2");
    let taps = [0.125, 0.375, 0.875, 1.875, 2.375, 2.625, 2.75, 2.75];
    for (&sample, taps_passed) in edge.0.iter().zip(taps) {
        assert_near(sample.into(), VOICE_PEAK * taps_passed / 2.75, 1.0);
    }
}

#[test]
fn a_note_whose_time_has_run_out_stays_silent() {
    for (note, wait, definition) in [
        ("58,0,0", "1", "0,1"),
        ("58,0,0", "0.1", "0,1"),
        ("58,96,0", "1", "0,0,0.5,3"),
    ] {
        let listing =
            format!("DEF SOUND 0,0,0.5,0.1\nSOUND 0,{note}\nWAIT {wait}\nDEF SOUND {definition}");
        assert_near(Recording::of(&listing).span().1, 0.1, 0.001);
    }
}

#[test]
fn a_note_that_still_sounds_takes_a_new_time_limit() {
    let listing = "DEF SOUND 0,0,0.5,1\nSOUND 0,58,0,0\nWAIT 0.5\nDEF SOUND 0,0,0.5,2";
    assert_near(Recording::of(listing).span().1, 2.0, 0.001);
}
