//! Times the `lowres` command beside Lua. `cargo bench -- NAME` runs only what has NAME in its name.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const LOWRES: &str = env!("CARGO_BIN_EXE_lowres");
const KERNELS: [&str; 6] = ["calls", "life", "mandel", "sieve", "sort", "strings"];
const ARCADE: &str = "roms/examples/arcade.bas";
const ARCADE_SECONDS: u32 = 600;
const IDLE_TIME: Duration = Duration::from_secs(20);

/// A command, what it printed, and its median time from start to exit.
struct Timing {
    output: String,
    seconds: f64,
}

/// Runs the commands by turns, so that a change in the machine's load falls on all alike.
fn race(commands: &[Vec<&str>], rounds: usize) -> Vec<Timing> {
    let mut runs: Vec<Vec<Timing>> = commands.iter().map(|_| Vec::new()).collect();
    for _ in 0..rounds {
        runs.iter_mut()
            .zip(commands)
            .for_each(|(runs, command)| runs.push(time(command)));
    }
    let median = |mut runs: Vec<Timing>| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(rounds / 2)
    };
    runs.into_iter().map(median).collect()
}

fn time(command: &[&str]) -> Timing {
    let start = Instant::now();
    let result = Command::new(command[0])
        .args(&command[1..])
        .stdin(Stdio::null())
        .output();
    let seconds = start.elapsed().as_secs_f64();
    let result = result.unwrap_or_else(|error| panic!("cannot run {}: {error}", command[0]));
    assert!(
        result.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&result.stderr)
    );
    Timing {
        output: String::from_utf8_lossy(&result.stdout).trim().into(),
        seconds,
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
    fs::write(folder.join(name), text).expect("the folder is ours");
    folder.join(name).display().to_string()
}

fn headless(listing: &str) -> Vec<&str> {
    vec![LOWRES, "run", listing, "--headless"]
}

fn kernels(folder: &Path, names: &[&str]) {
    let has_luajit = is_installed("luajit");
    println!("kernel     lowres   lua5.4   ratio   luajit -joff : lua5.4");
    let mut log_sums = [0.0; 2];
    for name in names {
        let [basic, lua] =
            ["bas", "lua"].map(|extension| format!("benches/kernels/{name}.{extension}"));
        let mut commands = vec![vec!["lua5.4", &lua], headless(&basic)];
        // LuaJIT has no `//`. The one kernel that uses it divides only even numbers by 2.
        let for_luajit = write(
            folder,
            "luajit.lua",
            &fs::read_to_string(&lua)
                .expect("a kernel")
                .replace("//", "/"),
        );
        commands.extend(has_luajit.then(|| vec!["luajit", "-joff", &for_luajit]));
        let timings = race(&commands, 9);
        assert!(
            timings
                .iter()
                .all(|timing| timing.output == timings[0].output),
            "the results of {name} differ"
        );
        let ratios = [1, 2].map(|index| {
            timings
                .get(index)
                .map_or(f64::NAN, |peer| peer.seconds / timings[0].seconds)
        });
        log_sums = [0, 1].map(|index| log_sums[index] + ratios[index].ln());
        let (ours, theirs) = (timings[1].seconds * 1e3, timings[0].seconds * 1e3);
        println!(
            "{name:8} {ours:5.0} ms {theirs:5.0} ms   {:.2}×   {:.2}×",
            ratios[0], ratios[1]
        );
    }
    let [ours, luajit] = log_sums.map(|sum| (sum / names.len() as f64).exp());
    println!("geometric mean               {ours:.2}×   {luajit:.2}×\n");
}

fn arcade() {
    let limit = ARCADE_SECONDS.to_string();
    let seconds = race(&[[headless(ARCADE), vec!["--for", &limit]].concat()], 9)[0].seconds;
    println!(
        "arcade demo: {:.0}× real time",
        f64::from(ARCADE_SECONDS) / seconds
    );
}

/// Times one program in both languages.
fn beside_lua(name: &str, folder: &Path, basic: &str, lua: &str, rounds: usize) {
    let (basic, lua) = (
        write(folder, "bench.bas", basic),
        write(folder, "bench.lua", lua),
    );
    let timings = race(&[headless(&basic), vec!["lua5.4", &lua]], rounds);
    assert_eq!(timings[0].output, timings[1].output);
    println!(
        "{name}: {:.1} ms; lua5.4 {:.1} ms",
        timings[0].seconds * 1e3,
        timings[1].seconds * 1e3
    );
}

/// The programs stop at their first lines, so the time is that of loading and compiling.
fn compiling(folder: &Path, lines: usize) {
    let (mut basic, mut lua) = (
        String::from("PRINT 1\nEND\n"),
        String::from("print(1)\nos.exit()\n"),
    );
    for number in 0..lines / 5 {
        let v = number % 500;
        basic += &format!(
            "V{v}=V{v}*3+{number}\nIF V{v}>A(I+1) THEN\nLINE X,Y TO V{v},{v}\nS$=\"N{v}\"+V{v}\nEND IF\n"
        );
        lua += &format!(
            "v{v}=v{v}*3+{number}\nif v{v}>a[i+1] then\nline(x,y,v{v},{v})\ns='N{v}'..v{v}\nend\n"
        );
    }
    beside_lua(&format!("compile {lines} lines"), folder, &basic, &lua, 21);
}

fn peak_memory(folder: &Path) {
    let report = folder.join("memory").display().to_string();
    for game in [ARCADE, "zombie-king"] {
        time(&[vec!["time", "-f", "%M", "-o", &report], headless(game)].concat());
        let kibibytes: f64 = fs::read_to_string(&report)
            .expect("time wrote it")
            .trim()
            .parse()
            .expect("a number");
        println!("peak memory of {game}: {:.1} MB", kibibytes * 1024.0 / 1e6);
    }
}

fn idle_window(folder: &Path) {
    if !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_none() {
        return println!(
            "idle window: not measured; it needs Linux and a display, as under xvfb-run"
        );
    }
    let mut command = Command::new(LOWRES);
    let mut window = command
        .args(["run", "zork-house", "--data-dir"])
        .arg(folder)
        .spawn()
        .expect("it starts");
    // The user and system times of /proc/PID/stat, which count hundredths of a second.
    let busy_seconds_after = |pause: Duration| {
        std::thread::sleep(pause);
        let status =
            fs::read_to_string(format!("/proc/{}/stat", window.id())).expect("it has a status");
        status
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().expect("a number") / 100.0)
            .sum::<f64>()
    };
    let [before, after] = [IDLE_TIME / 2, IDLE_TIME].map(busy_seconds_after);
    assert!(
        window.try_wait().is_ok_and(|exit| exit.is_none()),
        "the window closed"
    );
    window
        .kill()
        .and_then(|()| window.wait())
        .expect("it is our own process");
    println!(
        "idle window at an INPUT: {:.2}% of a core",
        (after - before) / IDLE_TIME.as_secs_f64() * 100.0
    );
}

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    let temporary = tempfile::tempdir().expect("a temporary folder");
    let folder = temporary.path();
    let chosen: Vec<_> = KERNELS
        .into_iter()
        .filter(|name| format!("kernels {name}").contains(&filter))
        .collect();
    if !chosen.is_empty() {
        kernels(folder, &chosen);
    }
    let others: [(&str, &dyn Fn()); 5] = [
        ("arcade", &arcade),
        ("start", &|| {
            beside_lua("start to exit", folder, "PRINT 1", "print(1)", 101)
        }),
        ("compile", &|| {
            [20_000, 40_000, 80_000]
                .into_iter()
                .for_each(|lines| compiling(folder, lines))
        }),
        ("memory", &|| peak_memory(folder)),
        ("idle", &|| idle_window(folder)),
    ];
    others
        .iter()
        .filter(|(name, _)| name.contains(&filter))
        .for_each(|(_, measure)| measure());
}
