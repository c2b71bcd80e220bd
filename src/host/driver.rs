//! Keeps the shell in step with real time, for the window and the terminal alike.

use std::io::Write;
use std::time::{Duration, Instant};

use super::gamepad::Gamepads;
use super::signals::Signals;
use super::speaker::Speaker;
use super::watch::{self, Watcher};
use crate::console::Setup;
use crate::diagnostic::printable_lines;
use crate::export::page;
use crate::session::RunSummary;
use crate::shell::input::Event;
use crate::shell::{IDLE_WAKE, Outside, Platform, Shell};

/// The most real time that a program gets between two looks at the events.
const WORK_TIME: Duration = Duration::from_millis(12);
const CLOSING_TIME: Duration = Duration::from_secs(2);

/// What the shell is told of a computer.
pub struct Desktop;

impl Outside for Desktop {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn fresh_setup(&self) -> Setup {
        Setup {
            start: jiff::Zoned::now().datetime(),
            ..Setup::seeded(rand::random())
        }
    }

    fn packed_player(&self) -> String {
        page::base85(include_bytes!("../../web/player.wasm.gz"))
    }
}

/// On standard error, which may have gone with its terminal.
pub fn print_line(line: &str) {
    _ = writeln!(std::io::stderr(), "{}", printable_lines(line));
}

pub struct Driver {
    pub shell: Shell,
    speaker: Speaker,
    gamepads: Gamepads,
    watcher: Option<Watcher>,
    signals: Signals,
    /// The real time up to which the shell has been advanced. It starts at the first advance.
    advanced: Option<Instant>,
    is_shut_down: bool,
    summary: Option<RunSummary>,
}

impl Driver {
    pub fn new(shell: Shell, watcher: Option<Watcher>) -> Self {
        Self {
            shell,
            speaker: Speaker::default(),
            gamepads: Gamepads::new(),
            watcher,
            signals: Signals::catch(),
            advanced: None,
            is_shut_down: false,
            summary: None,
        }
    }

    /// Hands the shell an event, at the machine time at which it happened.
    pub fn send(&mut self, event: Event) {
        // Events that come in a burst share a moment, or a heavy program would work between each two.
        if self
            .advanced
            .is_none_or(|advanced| advanced.elapsed() > 2 * WORK_TIME)
        {
            self.advance_shell();
        }
        self.shell.handle(event);
    }

    /// Does everything that is due, and says how long the front end may wait for an event.
    pub fn advance(&mut self) -> Duration {
        let mut events = self.gamepads.poll();
        events.extend(
            self.watcher
                .as_mut()
                .is_some_and(Watcher::has_changed)
                .then_some(Event::FileChanged),
        );
        events.extend(self.signals.has_come().then_some(Event::Close));
        for event in events {
            self.send(event);
        }
        let started = self.advance_shell();
        let wake = [
            Some(self.shell.next_wake()),
            self.gamepads.poll_interval(),
            self.watcher.as_ref().map(|_| watch::POLL_INTERVAL),
        ];
        wake.into_iter()
            .flatten()
            .min()
            .unwrap_or(IDLE_WAKE)
            .saturating_sub(started.elapsed())
    }

    fn advance_shell(&mut self) -> Instant {
        let now = Instant::now();
        // After a long stall, such as the computer's sleep, the game goes on from where it was.
        let elapsed = self
            .advanced
            .replace(now)
            .map_or(Duration::from_micros(1), |advanced| now - advanced)
            .min(4 * IDLE_WAKE);
        self.shell.advance(elapsed, &|| now.elapsed() < WORK_TIME);
        if let Err(reason) = self.speaker.play(&self.shell.take_sound()) {
            self.shell.log_warning(&reason);
        }
        now
    }

    pub fn print_log(&mut self) {
        for line in self.shell.take_log() {
            print_line(&line);
        }
    }

    /// Quits, saves and finishes every file, unless that has been done.
    pub fn close(&mut self) {
        if !std::mem::replace(&mut self.is_shut_down, true) {
            let start = Instant::now();
            self.summary = self.shell.close(&|| start.elapsed() < CLOSING_TIME);
            self.print_log();
        }
    }

    /// Once it is closed: of the run that the command line asked for.
    pub fn take_summary(&mut self) -> Option<RunSummary> {
        self.summary.take()
    }
}
