//! Screenshots, animations, soundtracks and recordings of a headless run.

use std::fs::File;
use std::io::BufReader;

use crate::sandbox::Sandbox;

#[test]
fn a_screenshot_is_the_last_frame_at_any_scale() {
    let sandbox = Sandbox::with_game("COLOR 4\nPLOT 1,0");
    sandbox
        .lowres("run game.bas --headless --screenshot last.png --scale 2")
        .prints("");
    let file = File::open(sandbox.path("last.png")).unwrap();
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (128, 128));
    assert_eq!(
        reader.next_row().unwrap().unwrap().data()[3..15],
        [0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0]
    );
}

#[test]
fn an_animation_has_each_frame_for_its_time() {
    let sandbox = Sandbox::with_game("CLS 4\nWAIT 1\nCLS 12\nWAIT 99");
    sandbox
        .lowres("run game.bas --headless --for 3 --gif run.gif")
        .prints("");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let file = File::open(sandbox.path("run.gif")).unwrap();
    let mut frames = Vec::new();
    for frame in options.read_info(file).unwrap() {
        let frame = frame.unwrap();
        frames.push((frame.buffer[..3].to_vec(), frame.delay));
    }
    assert_eq!(frames, [(vec![255, 0, 0], 100), (vec![0, 0, 255], 200)]);
}

#[test]
fn a_soundtrack_is_16_bit_and_holds_the_notes_that_outlast_the_program() {
    let sandbox = Sandbox::with_game("SOUND 0,58,48,2");
    sandbox
        .lowres("run game.bas --headless --wav run.wav")
        .prints("");
    let wav = hound::WavReader::open(sandbox.path("run.wav")).unwrap();
    assert_eq!(wav.spec().bits_per_sample, 16);
    assert_eq!(wav.spec().sample_rate, 44_100);
    assert_eq!(wav.spec().channels, 1);
    let heard = wav
        .into_samples::<i16>()
        .filter(|sample| *sample.as_ref().unwrap() != 0)
        .count();
    assert!(heard.abs_diff(2 * 44_100) < 10, "{heard}");
}

#[test]
fn a_recording_brings_its_own_seed_and_data_and_fails_once_the_game_differs() {
    let listing = "PERSIST RUNS\nRUNS=RUNS+1\nRANDOMIZE TIMER\nINPUT A$\nPRINT A$+RUNS+RND";
    let sandbox = Sandbox::with_game(listing);
    sandbox
        .start("run game.bas --headless --data-dir data")
        .finish("x\n")
        .exits(0);
    let run = sandbox
        .start("run game.bas --headless --data-dir data --seed 7 --record run.play")
        .finish("y\n");
    assert!(run.output.contains("Y2") && !sandbox.read("run.play").contains("PERSIST"));

    sandbox
        .lowres("test run.play")
        .prints("1 passed, 0 failed\n");
    sandbox
        .lowres("run game.bas --headless --data-dir data --script run.play")
        .prints(&run.output);
    sandbox.write("game.bas", listing.replace("RUNS+1", "RUNS+2"));
    sandbox
        .lowres("test run.play")
        .exits(1)
        .says("0 passed, 1 failed");
}

#[test]
fn a_recording_keeps_curly_quotes_in_paths_and_saved_strings() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tim\u{2019}s.bas",
        "PERSIST A$\nPRINT A$\nA$=CHR$(34)+\"\u{201c}X\u{201d}\"+CHR$(10)",
    );
    for _ in 0..2 {
        sandbox
            .lowres("run tim\u{2019}s.bas --headless --data-dir data --record a\u{2013}b.play")
            .exits(0);
    }
    sandbox.lowres("test .").prints("1 passed, 0 failed\n");
}

#[test]
fn a_capture_never_replaces_the_cartridge_and_a_bad_path_is_reported() {
    let sandbox = Sandbox::with_game("CLS");
    for flag in ["--screenshot", "--gif", "--wav", "--record"] {
        sandbox
            .lowres(&format!("run game.bas --headless {flag} game.bas"))
            .exits(2)
            .complains("overwritten");
        sandbox
            .lowres(&format!("run game.bas --headless {flag} no/such.png"))
            .exits(2)
            .complains("no/such.png");
    }
    sandbox
        .lowres("run game.bas --headless --gif x --wav ./x")
        .exits(2)
        .complains("overwritten");
    sandbox
        .lowres("run game.bas --headless --record x.play --screenshot x.final.png")
        .exits(2)
        .complains("overwritten");
    assert_eq!(sandbox.read("game.bas"), "CLS");
    assert_eq!(sandbox.files(""), ["game.bas"]);
}
