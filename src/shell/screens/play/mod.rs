//! A game being played: its input, rewinding, and what follows its end.

mod buttons;
mod captures;
pub mod commands;
mod debugging;
mod input;
mod keeping;
mod pacer;
mod pad;
mod saving_tests;
mod start;
mod view;

use std::time::Duration;

use crate::capture::png::Picture;
use crate::console::waiting::{KeyQueue, KeyboardState};
use crate::console::{Console, Input};
use crate::diagnostic::Diagnostic;
use crate::machine::clock::Micros;
use crate::playtest::player::ErrorCause;
use crate::session::{Launch, Session};
use crate::shell::input::{Event, Hint};
use crate::shell::screen::{CloseResult, Context, Focus, HasTime, Next, Screen};
use crate::shell::ui::View;
use crate::store::Origin;
use crate::store::files::FileResult;
use crate::store::marks::Marks;
use buttons::Buttons;
use keeping::{Keeping, LastKeep};
use pacer::{BUSY_WAKE, Pacer};

pub use commands::manual;

pub use debugging::LastRun;
pub use start::{StartGame, open};

const SAVE_INTERVAL: Duration = Duration::from_millis(200);
const TIME_PER_REWIND_STEP: Duration = Duration::from_millis(50);
/// Two seconds of the machine's time can take an ON END handler hours of real time.
const LONGEST_QUIT: Duration = Duration::from_secs(5);

/// Who started a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Shelf,
    /// The editor started this run, and goes to the line of its error afterwards.
    Editor,
    /// The command line started this run, and gets its summary.
    CommandLine,
}

/// What follows the program's end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// The last frame stays until the player leaves it.
    AwaitKey,
    /// The last frame stays until the watched file is saved.
    AwaitSave,
    /// The script goes on, and at its end the console closes.
    FollowScript,
}

/// What the screen is doing with its game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Replaying the inputs of a kept game, of an earlier run, or of a case to debug.
    Replaying {
        /// The time of the run at which the debugger opens afterwards.
        then_debug: Option<Micros>,
    },
    /// The debugger opens at the next advance, at this time of the run.
    AboutToDebug(Micros),
    Playing,
    /// Rewinding, with the time until the next step back.
    Rewinding(Duration),
    /// The program has ended, at this real time.
    Ended(Duration),
    /// An ON END handler is running, and has taken this long.
    Quitting(Duration),
    /// The debugger has asked for the editor, at this moment of the run and this line.
    Editing(Micros, usize),
}

/// The screen's result.
pub struct GameResult {
    pub origin: Origin,
    pub error: Option<Diagnostic>,
    /// The run so far, for the editor to replay on a changed program.
    pub run: Option<LastRun>,
    /// `None` if the run was never debugged.
    pub marks: Option<Marks>,
    /// The index of the line that the debugger asks the editor to show.
    pub line: Option<usize>,
}

/// The screen on which a game is played.
pub struct Play {
    pacer: Pacer,
    launch: Launch,
    starter: Starter,
    state: State,
    keeping: Keeping,
    last_keep: LastKeep,
    /// The question whether to restart is open.
    is_asking: bool,
    buttons: Buttons,
    /// The answer being typed, with the keys that the machine has not read yet.
    answer: String,
    /// The breakpoints and watches. They are read when the debugger first opens, so that they never
    /// stop someone who only plays.
    marks: Option<Marks>,
    since_save: Duration,
}

impl Play {
    pub fn start(launch: Launch, starter: Starter, context: &mut Context) -> FileResult<Self> {
        let session = launch.start(context.outside.fresh_setup())?;
        context.clear_notice();
        let is_test_run =
            starter == Starter::Editor || launch.watched.is_some() || launch.playback.is_some();
        Ok(Self {
            buttons: Buttons::of(session.console().cartridge()),
            pacer: Pacer::new(session),
            state: match launch.continues {
                _ if launch.is_for_debugging() => State::Replaying {
                    then_debug: Some(Micros::MAX),
                },
                Some(_) => State::Replaying { then_debug: None },
                None => State::Playing,
            },
            keeping: match launch.continues {
                _ if is_test_run => Keeping::Never,
                Some(_) => Keeping::Kept,
                None => Keeping::NotKept,
            },
            last_keep: LastKeep::default(),
            is_asking: false,
            answer: String::new(),
            launch,
            starter,
            marks: None,
            since_save: Duration::ZERO,
        })
    }

    /// The launch that a save of the watched file starts from.
    pub fn next_launch(&self) -> Launch {
        let mut launch = self.launch.clone();
        launch.remember(self.session());
        launch
    }

    /// How far a replay has got, from 0 to 1.
    fn progress(&self) -> f64 {
        let timeline = self.session().timeline();
        match &self.launch.playback {
            Some(playback) => timeline.now() as f64 / playback.case.longest_time().max(1) as f64,
            None => timeline.progress(),
        }
    }

    fn is_replaying(&self) -> bool {
        matches!(self.state, State::Replaying { .. })
    }

    pub fn session(&self) -> &Session {
        &self.pacer.session
    }

    pub fn console(&self) -> &Console {
        self.session().console()
    }

    fn is_running(&self) -> bool {
        self.console().is_running()
    }

    /// The game's buttons, or `None` once it has ended.
    pub fn live_buttons(&self) -> Option<&Buttons> {
        self.is_running().then_some(&self.buttons)
    }

    fn is_at_input(&self) -> bool {
        self.console().waiting().keyboard == KeyboardState::WantsLine
    }

    fn ending(&self) -> Ending {
        if self.launch.watched.is_some() {
            Ending::AwaitSave
        } else if self.session().is_scripted() {
            Ending::FollowScript
        } else {
            Ending::AwaitKey
        }
    }

    fn dismiss(&self) -> Next {
        if self.ending() == Ending::AwaitKey {
            Next::Close
        } else {
            Next::Stay
        }
    }

    fn replay(&mut self, then_debug: Option<Micros>, has_time: HasTime, context: &mut Context) {
        while has_time() && self.is_replaying() {
            if self.pacer.session.catch_up() {
                self.state = then_debug.map_or(State::Playing, State::AboutToDebug);
                let left_on = self
                    .launch
                    .continues
                    .as_ref()
                    .and_then(|kept| kept.screen.as_ref());
                if then_debug.is_none()
                    && !self.launch.replays
                    && left_on != Some(&Picture::of(self.console().frame()))
                {
                    context.warn("the kept game was replayed, but did not arrive at the frame that it was left on");
                }
            }
        }
    }

    fn rewind(&mut self, mut wait: Duration) {
        if wait.is_zero() {
            wait = TIME_PER_REWIND_STEP;
            self.pacer.step_back();
        }
        self.state = State::Rewinding(wait);
    }

    /// Presses the machine's quit key, which may start an ON END handler.
    fn quit(&mut self, context: &mut Context) {
        self.keep_for_the_last_time(context);
        self.pacer.send_input(Input::Quit);
        self.state = State::Quitting(Duration::ZERO);
    }

    fn note_end(&mut self, context: &mut Context) {
        self.state = State::Ended(context.now);
        self.forget_kept_game(context);
        if self.ending() == Ending::AwaitSave
            && let Some(error) = self.console().error()
        {
            context
                .outbox
                .log
                .push(error.render_error(&self.launch.loaded.file_name()));
        }
    }

    fn finish(self, context: &mut Context) {
        let mut summary = self.pacer.session.finish();
        context.warn_all(summary.notices.drain(..));
        if self.starter == Starter::CommandLine {
            if let Some(error) = summary
                .error
                .as_ref()
                .filter(|error| error.cause == ErrorCause::File)
            {
                context.notify(&error.message);
            }
            context.outbox.summary = Some(summary);
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if let Some(marks) = event.message() {
            self.save_marks(marks, context);
            return Next::Stay;
        }
        self.respond(event, context)
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        view::hints(self, context)
    }

    fn buttons(&self, context: &Context) -> Vec<Hint> {
        self.live_buttons()
            .map_or(Vec::new(), |buttons| buttons.hints(&context.settings.pad))
    }

    fn focus(&self) -> Focus {
        match self.console().waiting().keyboard {
            _ if !self.is_running() || self.is_replaying() => Focus::Menu,
            KeyboardState::Off => Focus::Pad,
            KeyboardState::On | KeyboardState::WantsLine => Focus::Keyboard,
        }
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        self.is_asking = false;
        match self.state {
            State::Replaying { then_debug } => self.replay(then_debug, has_time, context),
            State::Rewinding(wait) => self.rewind(wait.saturating_sub(elapsed)),
            State::AboutToDebug(_) => {}
            _ => {
                if self.pacer.run_for(elapsed, has_time, context) {
                    return self.debug(context);
                }
            }
        }
        if !self.session().timeline().has_pending_input()
            && self.console().waiting().queue == KeyQueue::Empty
        {
            self.answer = self.console().typed_line().iter().collect();
        }
        let has_failed = self.console().error().is_some();
        match self.state {
            State::AboutToDebug(time) => {
                self.state = State::Playing;
                return self.debug_at(time, context);
            }
            State::Quitting(_) if has_failed => self.note_end(context),
            State::Quitting(so_far) if !self.is_running() || so_far > LONGEST_QUIT => {
                return Next::Close;
            }
            State::Quitting(so_far) => self.state = State::Quitting(so_far + elapsed),
            State::Playing if !self.is_running() => self.note_end(context),
            State::Ended(_) if self.is_running() => self.state = State::Playing,
            _ => {}
        }
        if self.session().is_over() && self.ending() != Ending::AwaitSave {
            Next::Close
        } else {
            Next::Stay
        }
    }

    fn next_wake(&mut self) -> Duration {
        match self.state {
            State::Replaying { .. } => Duration::ZERO,
            State::Rewinding(wait) => wait,
            _ => self.pacer.next_wake(),
        }
    }

    fn tick_in_background(&mut self, elapsed: Duration, context: &mut Context) {
        self.since_save += elapsed;
        if self.since_save >= SAVE_INTERVAL && !matches!(self.state, State::Rewinding(_)) {
            self.since_save = Duration::ZERO;
            self.pacer.session.save_progress();
        }
        self.keep_if_due(elapsed, context);
        context.warn_all(self.pacer.session.take_notices());
    }

    fn save_now(&mut self, context: &mut Context) {
        self.keep(context);
        self.pacer.session.save_as_if_ended();
    }

    /// Runs any ON END handler at full speed.
    fn prepare_exit(&mut self, has_time: HasTime, context: &mut Context) {
        if self.is_running() && !self.session().is_scripted() && !self.is_replaying() {
            self.quit(context);
            while self.is_running() && !self.session().is_over() && has_time() {
                self.pacer.run_for(BUSY_WAKE, has_time, context);
            }
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> CloseResult {
        let (time, line) = match self.state {
            State::Editing(time, line) => (time, Some(line)),
            _ => (self.session().timeline().now(), None),
        };
        let result = GameResult {
            origin: self.launch.loaded.origin.clone(),
            error: self.console().error(),
            run: (!self.is_replaying()).then(|| self.last_run(time)),
            marks: self.marks.clone(),
            line,
        };
        context.outbox.is_closing |=
            self.ending() == Ending::FollowScript && self.starter == Starter::CommandLine;
        self.keep_for_the_last_time(context);
        self.finish(context);
        Ok(Some(Event::of(result)))
    }
}
