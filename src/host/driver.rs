//! Connects the shell to the clock, the speaker, gamepads and signals, for the window and the
//! terminal alike.

use std::io::Write;
use std::time::{Duration, Instant};

use super::gamepad::Gamepads;
use super::signals::Signals;
use super::speaker::Speaker;
use super::watch::{self, Watcher};
use crate::console::Setup;
use crate::diagnostic::printable_lines;
use crate::export::page;
use crate::pacing::Pacing;
use crate::session::RunSummary;
use crate::shell::input::Event;
use crate::shell::{IDLE_WAKE, Outside, Platform, Shell};

const CLOSING_TIME: Duration = Duration::from_secs(2);

/// What the shell needs to know of a desktop computer.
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

/// Prints on standard error. Unlike `eprintln!`, it does not panic if the terminal has closed.
pub fn print_line(line: &str) {
    _ = writeln!(std::io::stderr(), "{}", printable_lines(line));
}

pub struct Driver {
    pub shell: Shell,
    speaker: Speaker,
    gamepads: Gamepads,
    watcher: Option<Watcher>,
    signals: Signals,
    pacing: Pacing,
    is_shut_down: bool,
    summary: Option<RunSummary>,
}

impl Driver {
    pub fn new(shell: Shell, watcher: Option<Watcher>) -> Self {
        let start = Instant::now();
        Self {
            shell,
            speaker: Speaker::default(),
            gamepads: Gamepads::new(),
            watcher,
            signals: Signals::catch(),
            pacing: Pacing::new(move || start.elapsed()),
            is_shut_down: false,
            summary: None,
        }
    }

    /// Hands the shell an event, at the machine time at which it happened.
    pub fn send(&mut self, event: Event) {
        if self.pacing.is_behind() {
            self.advance_shell();
        }
        self.shell.handle(event);
    }

    /// Does everything that is due, and says how long the host may wait for an event.
    pub fn advance(&mut self) -> Duration {
        let mut events = self.gamepads.poll();
        events.extend(
            self.watcher
                .as_mut()
                .is_some_and(Watcher::has_changed)
                .then_some(Event::FileChanged),
        );
        events.extend(self.signals.was_caught().then_some(Event::Close));
        for event in events {
            self.send(event);
        }
        self.advance_shell();
        let wake = [
            Some(self.shell.next_wake()),
            self.gamepads.poll_interval(),
            self.watcher.as_ref().map(|_| watch::POLL_INTERVAL),
        ];
        self.pacing
            .remaining(wake.into_iter().flatten().min().unwrap_or(IDLE_WAKE))
    }

    fn advance_shell(&mut self) {
        self.pacing.advance(&mut self.shell);
        if let Err(reason) = self.speaker.play(&self.shell.take_sound()) {
            self.shell.log_warning(&reason);
        }
    }

    pub fn print_log(&mut self) {
        for line in self.shell.take_log() {
            print_line(&line);
        }
    }

    /// Quits, saves and finishes every file, unless that has been done.
    pub fn close(&mut self) {
        if !std::mem::replace(&mut self.is_shut_down, true) {
            self.summary = self.pacing.close(&mut self.shell, CLOSING_TIME);
            self.print_log();
        }
    }

    /// After [`Self::close`], the summary of the run that the command line asked for.
    pub fn take_summary(&mut self) -> Option<RunSummary> {
        self.summary.take()
    }
}
