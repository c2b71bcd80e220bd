//! The editor with a lesson beside it, which checks the text whenever the typing pauses.

mod pane;

use std::rc::Rc;
use std::time::Duration;

use crate::cartridge::Cartridge;
use crate::lesson::Lesson;
use crate::lesson::check::{Check, Verdict};
use crate::session::Launch;
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter};
use crate::shell::screen::{CloseResult, Context, Focus, HasTime, Next, Screen};
use crate::shell::screens::dialogs::Menu;
use crate::shell::screens::editor::{self, Editor};
use crate::shell::screens::play::{Play, Starter};
use crate::shell::screens::recovery::RestoreVersion;
use crate::shell::ui::{Grid, View};
use crate::store::{Loaded, Origin, StoreError};
use pane::Layout;

/// How long the text must stay the same before it is checked.
const PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hint,
    Watch,
    Next,
    PageUp,
    PageDown,
    Hide,
    StartAgain,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('h').alt()], Action::Hint, "Hint", "show one more hint"),
    bind(&[letter('w').alt()], Action::Watch, "Watch", "watch the miss in the debugger"),
    bind(&[letter('n').alt()], Action::Next, "Next lesson", "go on to the next lesson"),
    bind(&[key(Stroke::PageUp).alt()], Action::PageUp, "Scroll the task up", "scroll the task up"),
    bind(&[key(Stroke::PageDown).alt()], Action::PageDown, "Scroll the task down", "and down"),
    bind(&[letter('k').alt()], Action::Hide, "Hide or show the task", "hide the task, or show it again"),
    bind(&[letter('a').alt()], Action::StartAgain, "Start the lesson again", "go back to the lesson's starting text"),
]);

/// The screen's result: where the learner wants to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LessonExit {
    Back,
    ToNext,
}

/// What a click on the pane sends: the goal that is there, if one is.
struct ChooseGoal(Option<usize>);

pub struct LessonScreen {
    lesson: Rc<Lesson>,
    editor: Editor,
    check: Check,
    /// The editor's text when the check began.
    checked_text: String,
    /// The time since the last key or click.
    idle_for: Duration,
    /// The last text that was checked to the end has met every goal.
    is_done: bool,
    /// The goal that the learner has asked about, in place of the first that is not met.
    chosen_goal: Option<usize>,
    /// How many of each goal's hints are shown.
    hints_shown: Vec<usize>,
    /// The first line of the pane that is in view. It may lie past the end.
    top: usize,
    is_hidden: bool,
    /// It was opened from the list of lessons.
    is_in_course: bool,
    next_title: Option<String>,
    exit: LessonExit,
}

impl LessonScreen {
    pub fn open(
        lesson: Rc<Lesson>,
        work: &Origin,
        context: &mut Context,
    ) -> Result<Self, StoreError> {
        let editor = Editor::open(work, context)?;
        Ok(Self {
            check: Check::new(lesson.clone(), Cartridge::new(&lesson.name, editor.text())),
            checked_text: editor.text().into(),
            hints_shown: vec![0; lesson.goals.len()],
            lesson,
            editor,
            idle_for: Duration::ZERO,
            is_done: false,
            chosen_goal: None,
            top: 0,
            is_hidden: false,
            is_in_course: false,
            next_title: None,
            exit: LessonExit::Back,
        })
    }

    /// Makes it lead back to the list, and on to any next lesson.
    pub fn in_course(self, next: Option<&Lesson>) -> Self {
        Self {
            is_in_course: true,
            next_title: next.map(|lesson| lesson.title.clone()),
            ..self
        }
    }

    /// The goal that hints and misses are about.
    fn goal(&self) -> Option<usize> {
        let is_unmet = |&goal: &usize| self.check.verdicts()[goal] != Verdict::Met;
        self.chosen_goal
            .filter(is_unmet)
            .or(self.check.first_unmet())
    }

    /// The actions that matter most just now.
    fn main_actions(&self) -> &'static [Action] {
        match self.next_title {
            _ if !self.is_done => &[Action::Hint, Action::Watch],
            Some(_) => &[Action::Next],
            None => &[],
        }
    }

    fn has_changed(&self) -> bool {
        self.editor.text() != self.checked_text
    }

    fn check_any_change(&mut self) {
        if self.has_changed() {
            self.checked_text = self.editor.text().into();
            self.check
                .restart(Cartridge::new(&self.lesson.name, self.editor.text()));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let layout = Layout::of(context.page_size, self.is_hidden);
        let page = layout.text().size.rows.saturating_sub(2).max(1) as isize;
        match action {
            Action::Hint => self.show_hint(context),
            Action::Watch => return self.watch(context),
            Action::Next if self.next_title.is_none() => context.notify("This is the last lesson."),
            Action::Next => {
                self.exit = LessonExit::ToNext;
                return Next::Close;
            }
            Action::PageUp => self.scroll(-page, &layout),
            Action::PageDown => self.scroll(page, &layout),
            Action::Hide => self.is_hidden = !self.is_hidden,
            Action::StartAgain => {
                let mut menu = Menu::new("Start again? Your text is kept as an earlier version.");
                let start = RestoreVersion {
                    origin: self.editor.origin().clone(),
                    text: self.lesson.start.clone(),
                };
                menu.add("Start again", "", start);
                menu.add_cancel("Keep my text");
                return Next::open(menu);
            }
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize, layout: &Layout) {
        let last_top = pane::last_top(self, layout);
        self.top = self
            .top
            .min(last_top)
            .saturating_add_signed(rows)
            .min(last_top);
    }

    /// Brings the end of the pane into view, where the news is.
    fn reveal_end(&mut self) {
        self.is_hidden = false;
        self.top = usize::MAX;
    }

    fn show_hint(&mut self, context: &mut Context) {
        let Some(goal) = self.goal() else {
            return context.notify("Everything is ticked.");
        };
        if self.hints_shown[goal] < self.lesson.goals[goal].hints.len() {
            self.hints_shown[goal] += 1;
        } else {
            context.notify("There are no more hints for this. Watch shows what your program did.");
        }
        self.reveal_end();
    }

    /// Opens the debugger where the goal's case fails, or goes to a line that does not compile.
    fn watch(&mut self, context: &mut Context) -> Next {
        self.check_any_change();
        if self.check.error().is_some() {
            return self.pass_to_editor(&Event::of(editor::Action::Run), context);
        }
        let Some(goal) = self.goal() else {
            context.notify("Everything is ticked.");
            return Next::Stay;
        };
        // A verdict on an earlier text may no longer be true, so then the run speaks for itself.
        let message = match &self.check.verdicts()[goal] {
            Verdict::Missed(account) if !self.check.is_busy() => {
                let goal = &self.lesson.goals[goal];
                Some(format!(
                    "{}\n{account}",
                    goal.miss.as_ref().unwrap_or(&goal.name)
                ))
            }
            _ => None,
        };
        let loaded = Loaded {
            cartridge: self.check.cartridge().clone(),
            origin: self.editor.origin().clone(),
        };
        let script = self.lesson.script.clone();
        let case = script.cases[goal].clone();
        let launch = Launch::debugging(loaded, script, case, message, &context.data);
        let play = Play::start(launch, Starter::Editor, context);
        context.open(play)
    }

    /// Calls the editor, with the page cut down to its share.
    fn with_editor<T>(
        &mut self,
        context: &mut Context,
        call: impl FnOnce(&mut Editor, &mut Context) -> T,
    ) -> T {
        let whole = context.page_size;
        context.page_size = Layout::of(whole, self.is_hidden).editor;
        let result = call(&mut self.editor, context);
        context.page_size = whole;
        result
    }

    fn pass_to_editor(&mut self, event: &Event, context: &mut Context) -> Next {
        if !matches!(event, Event::Pointer(Pointer::Move(_))) {
            self.idle_for = Duration::ZERO;
        }
        self.with_editor(context, |editor, context| editor.handle(event, context))
    }

    /// Takes note of a check that has come to its end.
    fn conclude(&mut self, context: &mut Context) {
        let was_done = std::mem::replace(&mut self.is_done, self.check.has_passed());
        if self.is_done && !was_done {
            self.reveal_end();
            match context
                .data
                .mark_lessons_done([self.lesson.id.clone()].into())
            {
                Ok(notice) => context.warn_all(notice),
                Err(error) => context.warn(error),
            }
        }
    }

    /// In a course, the editor's way out leads to the list.
    fn relabelled(&self, mut hints: Vec<Hint>) -> Vec<Hint> {
        for hint in &mut hints {
            let action = hint.down.as_ref().and_then(Event::message);
            if self.is_in_course && action == Some(&editor::Action::Leave) {
                hint.label = "Lessons".into();
            }
        }
        hints
    }
}

impl Screen for LessonScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let layout = Layout::of(context.page_size, self.is_hidden);
        let is_over_pane = |point| layout.pane.in_pixels().contains(point);
        match event {
            _ if let Some(action) = KEYS.action(event) => return self.act(action, context),
            _ if let Some(ChooseGoal(goal)) = event.message() => {
                self.chosen_goal = goal.or(self.chosen_goal);
            }
            Event::Pointer(Pointer::Scroll(rows)) if context.pointer.is_some_and(is_over_pane) => {
                self.scroll(*rows as isize, &layout);
            }
            _ => return self.pass_to_editor(event, context),
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        let layout = Layout::of(view.size(), self.is_hidden);
        let mut whole = std::mem::replace(&mut view.page, Grid::new(layout.editor));
        self.editor.draw(view, context);
        whole.paste(&view.page, 0, 0);
        view.page = whole;
        pane::draw(self, view, &layout);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let mut hints = KEYS.hints(self.main_actions());
        hints.extend(self.relabelled(self.editor.hints(context)));
        hints
    }

    fn commands(&self) -> Vec<Hint> {
        [KEYS.commands(), self.relabelled(self.editor.commands())].concat()
    }

    fn focus(&self) -> Focus {
        self.editor.focus()
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        self.idle_for += elapsed;
        if self.idle_for >= PAUSE {
            self.check_any_change();
        }
        if !self.has_changed() {
            self.check.advance(elapsed, has_time);
            if !self.check.is_busy() {
                self.conclude(context);
            }
        }
        self.with_editor(context, |editor, context| {
            editor.advance(elapsed, has_time, context)
        })
    }

    fn next_wake(&mut self) -> Duration {
        if self.check.is_busy() && !self.has_changed() {
            Duration::ZERO
        } else {
            self.editor.next_wake()
        }
    }

    fn tick_in_background(&mut self, elapsed: Duration, context: &mut Context) {
        self.with_editor(context, |editor, context| {
            editor.tick_in_background(elapsed, context)
        });
    }

    fn save_now(&mut self, context: &mut Context) {
        self.editor.save_now(context);
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> CloseResult {
        let exit = std::mem::replace(&mut self.exit, LessonExit::Back);
        if self.editor.prepare_to_close(context) {
            Ok(Some(Event::of(exit)))
        } else {
            Err(self)
        }
    }
}
