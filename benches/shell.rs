//! Times the editor in the longest listing, the shelf with a large library, the debugger, the
//! drawing of a game, and the language server.
//!
//! A key's time is that of handling it and drawing the frame of a 960×720 window.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use lowres::unstable::Probe;
use serde_json::json;

/// A little under the limit, so that there is room to type.
const LISTING_BYTES: usize = (2 << 20) - 1000;
const PROGRAMS: usize = 1000;
const ROUNDS: usize = 101;

/// Runs `work`, which is given the round's number, and prints its median and longest times.
fn report(name: &str, mut work: impl FnMut(usize)) {
    let mut times = Vec::new();
    for round in 0..ROUNDS {
        let start = Instant::now();
        work(round);
        times.push(start.elapsed());
    }
    summarise(name, times);
}

fn summarise(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, longest] = [times[times.len() / 2], times[times.len() - 1]].map(milliseconds);
    println!("{name}: {median:.3} ms, at most {longest:.3} ms");
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn add_program(data: &Path, name: &str, listing: &str) {
    let library = data.join("library");
    fs::create_dir_all(&library).expect("the folder is ours");
    fs::write(library.join(format!("{name}.bas")), listing).expect("the folder is ours");
}

#[track_caller]
fn assert_shows(probe: &mut Probe, wanted: &str) {
    let text = probe.text();
    assert!(text.contains(wanted), "no {wanted:?} in {text}");
}

/// The listing is `piece`, over and over.
fn editor(name: &str, piece: &str) {
    let data = tempfile::tempdir().expect("a temporary folder");
    let listing = piece.repeat(LISTING_BYTES / piece.len());
    add_program(data.path(), "long", &listing);
    let mut probe = Probe::open(data.path(), Some("long")).expect("it opens");
    let mut time_key = |what: &str, setup: &[&str], key: &str, shown: &str| {
        for key in setup {
            probe.press(key);
        }
        report(&format!("editor, {name}, {what}"), |_| probe.press(key));
        assert_shows(&mut probe, shown);
    };
    time_key("typing at the start", &[], "a", "1:102 ");
    time_key("Enter", &[], "Enter", "102:1 ");
    time_key("Down", &[], "Down", "SCORE");
    time_key("typing at the end", &["Ctrl+End"], "b", "BBBBBBBB");
    time_key("Up", &[], "Up", "SCORE");
    time_key(
        "finding nothing",
        &["Ctrl+f", "e", "q"],
        "Enter",
        "no match",
    );
}

fn library() {
    let data = tempfile::tempdir().expect("a temporary folder");
    for number in 0..PROGRAMS {
        let listing = format!("CLS {}\nROM:\nREM TITLE: NUMBER {number}", number % 16);
        add_program(data.path(), &format!("program-{number}"), &listing);
    }
    let open = || Probe::open(data.path(), None).expect("it opens");
    report("library, start to first frame", |_| drop(open()));

    let mut probe = open();
    probe.press("Tab");
    probe.rest();
    report("library, a key of the filter", |round| {
        probe.press(["7", "Backspace"][round % 2]);
    });
    assert_shows(&mut probe, "1/271");
}

/// Steps back at moments all over ten minutes of the arcade example's demonstration.
fn debugger() {
    let data = tempfile::tempdir().expect("a temporary folder");
    add_program(
        data.path(),
        "flight",
        include_str!("../roms/examples/arcade.bas"),
    );
    let mut probe = Probe::open(data.path(), Some("flight")).expect("it opens");
    probe.press("F5");
    for _ in 0..600 {
        probe.rest();
    }
    probe.press("F6");
    assert_shows(&mut probe, "600.000000 s");
    let mut press = |key| {
        let start = Instant::now();
        probe.press(key);
        probe.rest();
        start.elapsed()
    };
    for (name, key) in [
        ("a statement", "Shift+s"),
        ("over a GOSUB", "Shift+o"),
        ("a frame", "Shift+f"),
        ("a second", "Shift+t"),
    ] {
        press("End");
        let mut times = Vec::new();
        for _ in 0..280 {
            press("Shift+t");
            times.push(press(key));
            if key != "Shift+t" {
                press("Shift+t");
            }
        }
        summarise(&format!("debugger, back {name}"), times);
    }
    assert_shows(&mut probe, ", 40.000000 s");
}

/// Searches a whole minute of the arcade example's demonstration for conditions that never hold.
fn last_true() {
    let data = tempfile::tempdir().expect("a temporary folder");
    add_program(
        data.path(),
        "flight",
        include_str!("../roms/examples/arcade.bas"),
    );
    let mut probe = Probe::open(data.path(), Some("flight")).expect("it opens");
    probe.press("F5");
    for _ in 0..60 {
        probe.rest();
    }
    probe.press("F6");
    for condition in [
        "lives>99",
        "age(foe0)>99999",
        "timer<0",
        "sprite x(0)>999",
        "point(1,1)>99",
    ] {
        let mut times = Vec::new();
        for _ in 0..9 {
            probe.press("l");
            for key in condition.chars() {
                probe.press(&key.to_string());
            }
            let start = Instant::now();
            probe.press("Enter");
            probe.rest();
            times.push(start.elapsed());
            assert_shows(
                &mut probe,
                &format!("{} has not become true", condition.to_uppercase()),
            );
            assert_shows(&mut probe, ", 60.000000 s");
        }
        summarise(&format!("debugger, last true {condition}"), times);
    }
}

/// Draws the frames of a game that moves in every one, in each size of window by turns.
fn drawing() {
    let mut windows = [(960, 720), (1920, 1080), (3840, 2160)].map(|(width, height)| {
        let data = tempfile::tempdir().expect("a temporary folder");
        add_program(data.path(), "moving", include_str!("moving.bas"));
        let mut probe = Probe::open(data.path(), Some("moving")).expect("it opens");
        probe.resize(width, height);
        probe.press("F5");
        probe.rest();
        probe.draw();
        (format!("{width}×{height}"), probe, Vec::new(), data)
    });
    for _ in 0..ROUNDS {
        for (_, probe, times, _) in &mut windows {
            probe.rest();
            let start = Instant::now();
            let bytes = probe.draw();
            times.push(start.elapsed());
            assert_eq!(bytes, 128 * 128 * 4, "only the game's frame is drawn again");
        }
    }
    for (size, _, times, _) in windows {
        summarise(&format!("drawing a game's frame at {size}"), times);
    }
}

/// From sending a changed Zombie King Deluxe to `lowres lsp` until its diagnostics have been read.
fn language_server() {
    let listing = include_str!("../roms/examples/zombie-king-deluxe.bas");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lowres"));
    let command = command
        .arg("lsp")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut server = command.spawn().expect("it starts");
    let mut input = server.stdin.take().expect("it is piped");
    let mut output = BufReader::new(server.stdout.take().expect("it is piped"));
    let mut exchange = move |message: serde_json::Value| {
        let (body, mut header, mut answer) = (message.to_string(), String::new(), String::new());
        write!(input, "Content-Length: {}\r\n\r\n{body}", body.len()).expect("it reads");
        while !header.ends_with("\r\n\r\n") {
            assert!(output.read_line(&mut header).expect("it answers") > 0);
        }
        let length = header.trim_matches(|c: char| !c.is_ascii_digit()).parse();
        let mut body = (&mut output).take(length.expect("a length"));
        body.read_to_string(&mut answer).expect("it answers");
        answer
    };
    exchange(json!({"id": 0, "method": "initialize"}));
    for (change, line) in [("that compiles", "CLS"), ("with an error", "CLS (")] {
        report(&format!("lsp, a change {change}"), |round| {
            let text = format!("{line} {}\n{listing}", round % 16);
            let params = json!({"textDocument": {"uri": "a"}, "contentChanges": [{"text": text}]});
            let answer = exchange(json!({"method": "textDocument/didChange", "params": params}));
            assert!(answer.contains("publishDiagnostics"), "{answer}");
        });
    }
    drop(exchange);
    server.wait().expect("it ends with its input");
}

fn main() {
    let filter = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    if "shell editor".contains(&filter) {
        editor("2 MiB of lines", "IF X>9 THEN SCORE=SCORE+1\n");
        editor("one 2 MiB line", "SCORE=SCORE+1 ");
    }
    if "shell lsp".contains(&filter) {
        language_server();
    }
    if "shell drawing".contains(&filter) {
        drawing();
    }
    if "shell library".contains(&filter) {
        library();
    }
    if "shell debugger".contains(&filter) {
        debugger();
    }
    if "shell debugger last-true".contains(&filter) {
        last_true();
    }
}
