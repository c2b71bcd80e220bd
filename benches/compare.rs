//! Times the `lowres` command beside Lua, and beside another `lowres` if `LOWRES_PEER` names one.
//!
//! `cargo bench -- NAME` runs only what has NAME in its name.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const LOWRES: &str = env!("CARGO_BIN_EXE_lowres");
const KERNELS: [&str; 6] = ["calls", "life", "mandel", "sieve", "sort", "strings"];
const ARCADE: &str = "roms/examples/arcade.bas";
const ARCADE_SECONDS: u32 = 600;
/// Everyday loops over the string `@`, which starts with `N` characters. `I` counts from 1 to `N`.
const STRING_LOOPS: [(&str, &str); 8] = [
    ("append", r#"@=@+"X""#),
    ("prepend", r#"@="X"+@"#),
    ("trim the end", "@=LEFT$(@,LEN(@)-1)"),
    ("trim the start", "@=MID$(@,2,LEN(@))"),
    ("scan", "S=ASC(MID$(@,I,1))"),
    ("search", r#"S=INSTR(@,"X",I)"#),
    ("overwrite", r#"MID$(@,I,1)="Y""#),
    ("splice", r#"@=LEFT$(@,I-1)+"Y"+RIGHT$(@,N-I)"#),
];
const PLAYING_TIME: Duration = Duration::from_secs(4);
const IDLE_TIME: Duration = Duration::from_secs(20);

/// What a command printed, and its time from start to exit.
struct Timing {
    output: String,
    seconds: f64,
}

/// Runs a program with its arguments once.
fn time(command: &[&str]) -> Timing {
    let start = Instant::now();
    let result = Command::new(command[0])
        .args(&command[1..])
        .stdin(Stdio::null())
        .output();
    let seconds = start.elapsed().as_secs_f64();
    let result = result.unwrap_or_else(|error| panic!("cannot run {}: {error}", command[0]));
    let errors = String::from_utf8_lossy(&result.stderr);
    assert!(result.status.success(), "{command:?}: {errors}");
    Timing {
        output: String::from_utf8_lossy(&result.stdout).trim().into(),
        seconds,
    }
}

/// Gives each command's median seconds, having checked that they all print the same.
///
/// They run by turns, so that a change in the machine's load falls on all alike.
fn medians(commands: &[Vec<&str>], rounds: usize) -> Vec<f64> {
    let mut times = vec![Vec::new(); commands.len()];
    let mut first_output = None;
    for _ in 0..rounds {
        for (index, command) in commands.iter().enumerate() {
            let Timing { output, seconds } = time(command);
            let expected = first_output.get_or_insert_with(|| output.clone());
            assert_eq!(
                output, *expected,
                "{command:?} and {:?} differ",
                commands[0]
            );
            times[index].push(seconds);
        }
    }
    let mut medians = Vec::new();
    for mut seconds in times {
        seconds.sort_by(f64::total_cmp);
        medians.push(seconds[rounds / 2]);
    }
    medians
}

/// The median seconds of each runner in a race.
struct Race {
    ours: f64,
    /// In the order that they were given.
    rivals: Vec<f64>,
    /// The `lowres` that `LOWRES_PEER` names.
    peer: Option<f64>,
}

impl Race {
    /// Races `lowres run --headless` with these arguments against the rivals and the peer.
    fn run(arguments: &[&str], rivals: &[Vec<&str>], rounds: usize) -> Self {
        let peer = env::var("LOWRES_PEER").ok();
        let mut commands = vec![headless(LOWRES, arguments)];
        commands.extend_from_slice(rivals);
        if let Some(peer) = &peer {
            commands.push(headless(peer, arguments));
        }
        let seconds = medians(&commands, rounds);
        Self {
            ours: seconds[0],
            rivals: seconds[1..=rivals.len()].to_vec(),
            peer: seconds.get(rivals.len() + 1).copied(),
        }
    }

    /// Our time as a share of the peer's.
    fn share_of_peer(&self) -> Option<f64> {
        Some(self.ours / self.peer?)
    }
}

fn headless<'a>(lowres: &'a str, arguments: &[&'a str]) -> Vec<&'a str> {
    [&[lowres, "run", "--headless"], arguments].concat()
}

/// The end of a line of results, which is empty when there is no peer.
fn peer_note(share: Option<f64>) -> String {
    match share {
        Some(share) => format!("   ({share:.2}× the peer's time)"),
        None => String::new(),
    }
}

/// `None` for no values.
fn geometric_mean(values: &[f64]) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    let product: f64 = values.iter().product();
    Some(product.powf(1.0 / values.len() as f64))
}

/// A ratio for a table, or a dash for one that was not measured.
fn ratio_cell(ratio: Option<f64>) -> String {
    match ratio {
        Some(ratio) => format!("{ratio:.2}×"),
        None => "    -".to_owned(),
    }
}

fn is_installed(program: &str) -> bool {
    Command::new(program)
        .arg("-v")
        .stdin(Stdio::null())
        .output()
        .is_ok()
}

/// Gives the file's path.
fn write(folder: &Path, name: &str, text: &str) -> String {
    let path = folder.join(name);
    fs::write(&path, text).expect("the folder is ours");
    path.display().to_string()
}

fn kernels(folder: &Path, names: &[&str]) {
    let has_luajit = is_installed("luajit");
    println!("kernel     lowres   lua5.4   ratio   luajit -joff : lua5.4");
    let mut ratios = Vec::new();
    let mut luajit_ratios = Vec::new();
    let mut peer_shares = Vec::new();
    for name in names {
        let basic = format!("benches/kernels/{name}.bas");
        let lua = format!("benches/kernels/{name}.lua");
        // LuaJIT has no `//`. The one kernel that uses it divides only even numbers by 2.
        let source = fs::read_to_string(&lua).expect("a kernel");
        let for_luajit = write(folder, "luajit.lua", &source.replace("//", "/"));
        let mut rivals = vec![vec!["lua5.4", &lua]];
        if has_luajit {
            rivals.push(vec!["luajit", "-joff", &for_luajit]);
        }

        let race = Race::run(&[&basic], &rivals, 9);
        let lua_seconds = race.rivals[0];
        let ratio = race.ours / lua_seconds;
        let luajit_ratio = race.rivals.get(1).map(|seconds| seconds / lua_seconds);
        println!(
            "{name:8} {:5.0} ms {:5.0} ms   {ratio:.2}×   {}{}",
            race.ours * 1e3,
            lua_seconds * 1e3,
            ratio_cell(luajit_ratio),
            peer_note(race.share_of_peer())
        );
        ratios.push(ratio);
        luajit_ratios.extend(luajit_ratio);
        peer_shares.extend(race.share_of_peer());
    }
    println!(
        "geometric mean               {}   {}{}\n",
        ratio_cell(geometric_mean(&ratios)),
        ratio_cell(geometric_mean(&luajit_ratios)),
        peer_note(geometric_mean(&peer_shares))
    );
}

fn arcade() {
    let race = Race::run(&[ARCADE, "--for", &ARCADE_SECONDS.to_string()], &[], 9);
    let speed = f64::from(ARCADE_SECONDS) / race.ours;
    let note = peer_note(race.share_of_peer());
    println!("arcade demo: {speed:.0}× real time{note}");
}

/// Times one program in both languages.
fn beside_lua(name: &str, folder: &Path, basic: &str, lua: &str, rounds: usize) {
    let basic = write(folder, "bench.bas", basic);
    let lua = write(folder, "bench.lua", lua);
    let race = Race::run(&[&basic], &[vec!["lua5.4", &lua]], rounds);
    println!(
        "{name}: {:.1} ms; lua5.4 {:.1} ms{}",
        race.ours * 1e3,
        race.rivals[0] * 1e3,
        peer_note(race.share_of_peer())
    );
}

/// The programs stop at their first lines, so the time is that of loading and compiling.
fn compiling(folder: &Path, lines: usize) {
    let mut basic = String::from("PRINT 1\nEND\n");
    let mut lua = String::from("print(1)\nos.exit()\n");
    for number in 0..lines / 5 {
        let v = number % 500;
        basic += &format!(
            "V{v}=V{v}*3+{number}\nIF V{v}>A(I+1) THEN\n\
             LINE X,Y TO V{v},{v}\nS$=\"N{v}\"+V{v}\nEND IF\n"
        );
        lua += &format!(
            "v{v}=v{v}*3+{number}\nif v{v}>a[i+1] then\n\
             line(x,y,v{v},{v})\ns='N{v}'..v{v}\nend\n"
        );
    }
    beside_lua(&format!("compile {lines} lines"), folder, &basic, &lua, 21);
}

/// Leaves the peer out, since a release with quadratic loops would take many minutes.
fn string_loops(folder: &Path) {
    println!("string loop               10,000    100,000   growth");
    for (name, statement) in STRING_LOOPS {
        for place in ["A$", "A$(0)"] {
            let [small, large] = [10_000, 100_000].map(|size| {
                let listing = format!(
                    "DIM A$(0)\nN={size}\nFOR I=1 TO N\n@=@+\"X\"\nNEXT\n\
                     FOR I=1 TO N\n{statement}\nNEXT"
                );
                let file = write(folder, "bench.bas", &listing.replace('@', place));
                medians(&[headless(LOWRES, &[&file])], 9)[0] * 1e3
            });
            let growth = large / small;
            println!("{name:15} {place:6} {small:6.0} ms {large:7.0} ms {growth:7.1}×");
        }
    }
}

fn peak_memory(folder: &Path) {
    let report = folder.join("memory").display().to_string();
    for game in [ARCADE, "zombie-king"] {
        let mut command = vec!["time", "-f", "%M", "-o", &report];
        command.extend(headless(LOWRES, &[game]));
        time(&command);
        let text = fs::read_to_string(&report).expect("time wrote it");
        let kibibytes: f64 = text.trim().parse().expect("a number");
        println!("peak memory of {game}: {:.1} MB", kibibytes * 1024.0 / 1e6);
    }
}

/// The processor time that a process has used so far, on Linux.
fn busy_seconds(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).expect("it has a status");
    let fields: Vec<_> = status.split(' ').collect();
    // Both count hundredths of a second.
    let user: f64 = fields[13].parse().expect("a number");
    let system: f64 = fields[14].parse().expect("a number");
    (user + system) / 100.0
}

fn idle_window(folder: &Path) {
    if !cfg!(target_os = "linux") || env::var_os("DISPLAY").is_none() {
        println!("idle window: not measured; it needs Linux and a display, as under xvfb-run");
        return;
    }
    let mut window = Command::new(LOWRES)
        .args(["run", "zork-house", "--data-dir"])
        .arg(folder)
        .spawn()
        .expect("it starts");
    // Opening the window and drawing the first room are not idling.
    thread::sleep(IDLE_TIME / 2);
    let before = busy_seconds(window.id());
    thread::sleep(IDLE_TIME);
    let after = busy_seconds(window.id());
    assert!(matches!(window.try_wait(), Ok(None)), "the window closed");
    window.kill().expect("it is our own process");
    window.wait().expect("it is our own process");
    let percent = (after - before) / IDLE_TIME.as_secs_f64() * 100.0;
    println!("idle window at an INPUT: {percent:.2}% of a core");
}

/// The share of a core that a window of that size takes to play a game that moves in every frame.
fn playing_share(lowres: &str, [width, height]: [u32; 2]) -> f64 {
    let data = tempfile::tempdir().expect("a temporary folder");
    let settings = format!("version = 1\nwindow = [{width}, {height}]");
    write(data.path(), "settings.toml", &settings);
    let mut window = Command::new(lowres)
        .args(["run", "benches/moving.bas", "--data-dir"])
        .arg(data.path())
        .stderr(Stdio::null())
        .spawn()
        .expect("it starts");
    // Opening the window is not playing.
    thread::sleep(PLAYING_TIME / 2);
    let before = busy_seconds(window.id());
    thread::sleep(PLAYING_TIME);
    let after = busy_seconds(window.id());
    assert!(matches!(window.try_wait(), Ok(None)), "the window closed");
    window.kill().expect("it is our own process");
    window.wait().expect("it is our own process");
    (after - before) / PLAYING_TIME.as_secs_f64()
}

fn playing_window() {
    if !cfg!(target_os = "linux") || env::var_os("DISPLAY").is_none() {
        println!("playing window: not measured; it needs Linux and a display, as under xvfb-run");
        return;
    }
    let peer = env::var("LOWRES_PEER").ok();
    let builds = [("this build", Some(LOWRES)), ("the peer", peer.as_deref())];
    for size in [[960, 720], [1920, 1080], [3840, 2160]] {
        let mut shares = [Vec::new(), Vec::new()];
        for _ in 0..3 {
            for ((_, lowres), shares) in builds.iter().zip(&mut shares) {
                shares.extend(lowres.map(|lowres| playing_share(lowres, size)));
            }
        }
        for ((name, _), mut shares) in builds.into_iter().zip(shares) {
            shares.sort_by(f64::total_cmp);
            if let Some(median) = shares.get(1) {
                println!(
                    "playing at {size:?}, {name}: {:.1}% of a core",
                    median * 100.0
                );
            }
        }
    }
}

fn main() {
    let filter = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    let is_chosen = |name: &str| name.contains(&filter);
    let temporary = tempfile::tempdir().expect("a temporary folder");
    let folder = temporary.path();

    let mut chosen_kernels = KERNELS.to_vec();
    chosen_kernels.retain(|name| is_chosen(&format!("kernels {name}")));
    if !chosen_kernels.is_empty() {
        kernels(folder, &chosen_kernels);
    }
    if is_chosen("arcade") {
        arcade();
    }
    if is_chosen("start") {
        beside_lua("start to exit", folder, "PRINT 1", "print(1)", 101);
    }
    if is_chosen("compile") {
        for lines in [10_000, 20_000, 40_000, 80_000, 115_000] {
            compiling(folder, lines);
        }
    }
    if is_chosen("string loops") {
        string_loops(folder);
    }
    if is_chosen("memory") {
        peak_memory(folder);
    }
    if is_chosen("playing") {
        playing_window();
    }
    if is_chosen("idle") {
        idle_window(folder);
    }
}
