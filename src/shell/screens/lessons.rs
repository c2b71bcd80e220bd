//! The list of lessons, with those done ticked.

use std::collections::HashSet;
use std::rc::Rc;

use super::lesson::{LessonExit, LessonScreen};
use crate::graphics::colours::{GREEN, LIGHT_GREY, WHITE};
use crate::lesson::Lesson;
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key, letter};
use crate::shell::screen::{Context, Next, Screen};
use crate::shell::ui::{Area, Control, List, ListEvent, ListRow, Role, Size, View};
use crate::store::lessons::LessonsDone;

const ABOUT: &str = "Take them in order, or pick any. Your work is saved as you type.";
/// The first row of the list.
const TOP: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Back,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter), letter(' ')], Action::Open, "Open", "open the lesson"),
    bind(&[key(Stroke::Escape)], Action::Back, "Shelf", "back to the shelf"),
]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    New,
    Started,
    Done,
}

pub struct Lessons {
    lessons: Vec<Rc<Lesson>>,
    /// One for each lesson.
    states: Vec<State>,
    list: List,
}

impl Lessons {
    /// The first lesson that is not done is selected.
    pub fn new(lessons: Vec<Rc<Lesson>>, context: &mut Context) -> Self {
        let mut screen = Self {
            lessons,
            states: Vec::new(),
            list: List::for_menu(),
        };
        screen.read_states(context);
        let mut states = screen.states.iter();
        screen.list.selected = states.position(|&state| state != State::Done).unwrap_or(0);
        screen
    }

    fn read_states(&mut self, context: &mut Context) {
        let (done, warning) = context
            .data
            .lessons_done()
            .unwrap_or_else(|error| (LessonsDone::default(), Some(error.to_string())));
        context.warn_all(warning);
        let library = context.data.library().into_iter();
        let programs: HashSet<String> = library.map(|stored| stored.name).collect();
        let state_of = |lesson: &Rc<Lesson>| match lesson {
            _ if done.contains(&lesson.id) => State::Done,
            _ if programs.contains(&lesson.work_name()) => State::Started,
            _ => State::New,
        };
        self.states = self.lessons.iter().map(state_of).collect();
    }

    fn open_selected(&self, context: &mut Context) -> Next {
        let Some(lesson) = self.lessons.get(self.list.selected) else {
            return Next::Stay;
        };
        let next = self.lessons.get(self.list.selected + 1);
        let screen = lesson
            .find_or_start_work(&context.data)
            .and_then(|work| LessonScreen::open(lesson.clone(), &work, context))
            .map(|screen| screen.in_course(next.map(Rc::as_ref)));
        context.open(screen)
    }

    fn row(&self, index: usize) -> ListRow {
        let (mark, note, ink) = match self.states[index] {
            State::New => (' ', "", WHITE),
            State::Started => (' ', "started", WHITE),
            State::Done => ('✓', "done", GREEN),
        };
        let title = &self.lessons[index].title;
        ListRow::new(format!("{mark} {:>2} {title}", index + 1), note, ink)
    }

    fn summary(&self) -> String {
        let done = self.states.iter().filter(|&&state| state == State::Done);
        format!("{} of {} done", done.count(), self.lessons.len())
    }
}

fn list_area(size: Size) -> Area {
    let columns = size.columns.saturating_sub(2).min(64);
    Area::new(1, TOP, columns, size.rows.saturating_sub(TOP))
}

impl Screen for Lessons {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let rows = list_area(context.page_size).size.rows;
        let list_event = self.list.handle(event, self.lessons.len(), rows);
        match KEYS.action(event) {
            _ if list_event == Some(ListEvent::Chosen) => return self.open_selected(context),
            _ if event.is_repeat() => {}
            Some(Action::Open) => return self.open_selected(context),
            Some(Action::Back) => return Next::Close,
            None => {}
        }
        if let Some(&exit) = event.message::<LessonExit>() {
            self.read_states(context);
            if exit == LessonExit::ToNext && self.list.selected + 1 < self.lessons.len() {
                self.list.selected += 1;
                return self.open_selected(context);
            }
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let area = list_area(view.size());
        view.title("Lessons");
        view.page.write_right(0, &self.summary(), LIGHT_GREY);
        view.page
            .write_wrapped(1, 2, area.size.columns, ABOUT, LIGHT_GREY);
        self.list
            .draw(view, area, self.lessons.len(), |index| self.row(index));
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn sheet(&self, _: &Context) -> Vec<Control> {
        let mut controls = vec![
            Control::text(Role::Title, &format!("Lessons: {}", self.summary())),
            Control::button(Role::Close, "Shelf", Event::of(Action::Back)),
        ];
        controls.extend((0..self.lessons.len()).map(|index| {
            let row = self.row(index);
            Control {
                note: row.note,
                is_selected: index == self.list.selected,
                ..Control::button(Role::Choice, row.text.trim(), List::click(index))
            }
        }));
        controls
    }
}
