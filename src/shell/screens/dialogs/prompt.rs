//! A question over another screen, answered by typing.

use crate::graphics::colours::{CYAN, DARK_BLUE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key};
use crate::shell::screen::{Context, Focus, Next, Screen};
use crate::shell::ui::{Area, Field, Grid, Size, View};
use crate::typography::wrap;

const WIDTH: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Accept,
    Cancel,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Accept, "OK", ""),
    bind(&[key(Stroke::Escape)], Action::Cancel, "Cancel", ""),
]);

/// Acts on the answer, or says what is wrong with it.
type Accept = dyn Fn(&str, &mut Context) -> Result<Next, String>;

pub struct Prompt {
    question: String,
    field: Field,
    objection: String,
    accept: Box<Accept>,
}

impl Prompt {
    pub fn new(
        question: &str,
        suggestion: &str,
        accept: impl Fn(&str, &mut Context) -> Result<Next, String> + 'static,
    ) -> Self {
        Self {
            question: question.into(),
            field: Field::suggesting(suggestion),
            objection: String::new(),
            accept: Box::new(accept),
        }
    }

    /// It answers the screen below with whatever is typed.
    pub fn for_text(question: &str, suggestion: &str) -> Self {
        Self::new(question, suggestion, |text, _| {
            Ok(Next::Answer(Event::Entered(text.into())))
        })
    }
}

impl Screen for Prompt {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        match event {
            _ if self.field.handle(event) => self.objection.clear(),
            Event::Press(press) => match KEYS.action(*press) {
                Some(Action::Accept) => match (self.accept)(self.field.text.trim(), context) {
                    Ok(next) => return next,
                    Err(objection) => self.objection = objection,
                },
                Some(Action::Cancel) => return Next::Close,
                None => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let columns = WIDTH.min(view.size().columns);
        let width = columns.saturating_sub(4);
        let rows = wrap(&self.question, width).len() + wrap(&self.objection, width).len() + 4;
        let mut grid = Grid::new(Size { columns, rows });
        grid.fill_area(Area::new(0, 0, columns, rows), DARK_BLUE);
        let row = grid.write_wrapped(2, 1, width, &self.question, CYAN) + 1;
        self.field
            .draw(&mut grid, Area::new(2, row, width, 1), true);
        grid.write_wrapped(2, row + 1, width, &self.objection, YELLOW);
        view.dialog(grid);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn focus(&self) -> Focus {
        Focus::Text {
            has_selection: false,
        }
    }
}
