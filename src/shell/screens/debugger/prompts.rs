//! Asking the user for an expression: a watch, a breakpoint's condition, or a condition to search for.

use super::state::Row;
use super::{Debugger, Pane};
use crate::basic::Program;
use crate::basic::formula::Formula;
use crate::shell::screen::Next;
use crate::shell::screens::dialogs::Prompt;
use crate::store::marks::MOST_WATCHES;
use crate::timeline::search::Direction::Back;
use crate::timeline::search::Goal;

/// The result of a prompt.
pub enum Answer {
    Watch(String),
    /// A line, counted from 1, and the condition of its breakpoint.
    Condition(u32, Option<String>),
    LastTrue(Box<Formula>),
}

impl Debugger {
    /// `accept` gets the answer in capitals, as typing it into the code would give.
    fn prompt(
        &self,
        question: &str,
        suggestion: &str,
        accept: impl Fn(String, &Program) -> Result<Answer, String> + 'static,
    ) -> Next {
        let vm = self.shown.clone();
        Next::open(Prompt::new(question, suggestion, move |text, _| {
            accept(
                crate::typography::normalise(&text.to_uppercase()),
                vm.program(),
            )
        }))
    }

    /// Suggests the chosen variable or element.
    pub(super) fn prompt_for_watch(&mut self) -> Next {
        if self.state.watches.len() >= MOST_WATCHES {
            self.message = format!("There can be {MOST_WATCHES} watches. Delete removes one.");
            return Next::Stay;
        }
        let vm = &self.shown;
        let chosen = match (&self.pane, self.state.chosen()) {
            (Pane::Grid(grid), _) => grid.chosen(vm).map(|index| (&grid.array, index)),
            (Pane::State, Some(Row::Used(number, index) | Row::Element(number, index))) => {
                Some((&vm.program().variables[number], index))
            }
            _ => None,
        };
        let name = chosen.map(|(variable, index)| vm.element_name(variable, index));
        self.prompt(
            "Watch which variable or expression?",
            &name.unwrap_or_default(),
            |text, program| Formula::new(&text, program).map(|_| Answer::Watch(text)),
        )
    }

    pub(super) fn prompt_for_condition(&self) -> Next {
        let line = self.code.cursor_line() as u32 + 1;
        let old = self.code.breakpoints().remove(&line).flatten();
        let question =
            format!("Stop at line {line} only if what is true? Leave it empty to stop always.");
        self.prompt(&question, &old.unwrap_or_default(), move |text, program| {
            if text.is_empty() {
                return Ok(Answer::Condition(line, None));
            }
            Formula::condition(&text, program).map(|_| Answer::Condition(line, Some(text)))
        })
    }

    pub(super) fn prompt_for_last_true(&self) -> Next {
        let question = "When did this last become true? Type a condition, such as HP<1.";
        self.prompt(question, &self.last_condition, |text, program| {
            Ok(Answer::LastTrue(Box::new(Formula::condition(
                &text, program,
            )?)))
        })
    }

    pub(super) fn take_answer(&mut self, answer: &Answer) {
        match answer {
            Answer::Watch(text) => self.state.add_watch(text, &self.shown),
            Answer::Condition(line, condition) => {
                let mut breakpoints = self.code.breakpoints();
                breakpoints.insert(*line, condition.clone());
                self.code.set_breakpoints(&breakpoints);
            }
            Answer::LastTrue(condition) => {
                let text = condition.text();
                let found = format!("This statement makes {text} true.");
                let not_found = if condition.is_true(&self.shown) {
                    format!("{text} has been true since the start.")
                } else {
                    format!("{text} has not become true before this.")
                };
                self.last_condition = text.into();
                self.search(
                    Goal::BecomesTrue(condition.clone()),
                    Back,
                    &found,
                    &not_found,
                );
            }
        }
    }
}
