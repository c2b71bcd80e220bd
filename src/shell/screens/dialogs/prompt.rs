//! A question over another screen, answered by typing.

use std::any::Any;

use crate::graphics::colours::{CYAN, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key};
use crate::shell::screen::{CloseResult, Context, Focus, Next, Screen};
use crate::shell::ui::{Area, Field, Size, View};
use crate::typography::wrap;

const WIDTH: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Accept,
    Cancel,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Accept, "OK", ""),
    bind(&[key(Stroke::Escape)], Action::Cancel, "Cancel", ""),
]);

/// Turns the answer into the prompt's result, or says what is wrong with it.
type Accept = dyn Fn(&str, &mut Context) -> Result<Event, String>;

pub struct Prompt {
    question: String,
    field: Field,
    /// What was wrong with the last answer.
    problem: String,
    accept: Box<Accept>,
    result: Option<Event>,
}

impl Prompt {
    /// The prompt stays open until `accept` makes an action of the answer, which is its result.
    pub fn new<A: Any>(
        question: &str,
        suggestion: &str,
        accept: impl Fn(&str, &mut Context) -> Result<A, String> + 'static,
    ) -> Self {
        Self {
            question: question.into(),
            field: Field::suggesting(suggestion),
            problem: String::new(),
            accept: Box::new(move |answer, context| accept(answer, context).map(Event::of)),
            result: None,
        }
    }
}

impl Screen for Prompt {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        match KEYS.action(event) {
            _ if self.field.handle(event) => self.problem.clear(),
            Some(Action::Accept) => match (self.accept)(self.field.text().trim(), context) {
                Ok(action) => {
                    self.result = Some(action);
                    return Next::Close;
                }
                Err(problem) => self.problem = problem,
            },
            Some(Action::Cancel) => return Next::Close,
            None => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let columns = WIDTH.min(view.size().columns);
        let width = columns.saturating_sub(4);
        let rows = wrap(&self.question, width).len() + wrap(&self.problem, width).len() + 4;
        view.dialog(Size { columns, rows }, |View { page, .. }| {
            let row = page.write_wrapped(2, 1, width, &self.question, CYAN) + 1;
            self.field.draw(page, Area::new(2, row, width, 1), true);
            page.write_wrapped(2, row + 1, width, &self.problem, YELLOW);
        });
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }

    fn focus(&self) -> Focus {
        Focus::Text {
            has_selection: false,
        }
    }
}
