//! The widgets that hold no state: tool bars, steppers and swatches.

use std::any::Any;

use super::{Area, View};
use crate::graphics::colours::{BLACK, DARK_BLUE, LIGHT_GREY, YELLOW, ink_on};
use crate::machine::palette::Shade;

const STEPPER_ARROW_COLUMNS: usize = 4;
const SWATCH_COLUMNS: usize = 4;

impl View<'_> {
    /// A row of buttons from `column` on, such as tabs. The one whose action is `active` is lit.
    /// Returns the column after the last.
    pub fn tool_bar<'a, A: Any + PartialEq>(
        &mut self,
        mut column: usize,
        row: usize,
        buttons: impl IntoIterator<Item = (&'a str, A)>,
        active: Option<A>,
    ) -> usize {
        for (name, action) in buttons {
            let area = Area::new(column, row, name.chars().count() + 2, 1);
            let is_active = Some(&action) == active.as_ref();
            let (ink, paper) = if is_active {
                (BLACK, YELLOW)
            } else {
                (LIGHT_GREY, DARK_BLUE)
            };
            self.page.fill_area(area, paper);
            self.page.write(column + 1, row, name, ink);
            self.button(area, action);
            column = area.right();
        }
        column
    }

    /// A value between two arrows, which send `less` and `more`.
    pub fn stepper<A: Any>(&mut self, area: Area, value: &str, ink: Shade, [less, more]: [A; 2]) {
        let width = area.size.columns.saturating_sub(6);
        self.page.write(
            area.left + 1,
            area.top,
            &format!("← {value:^width$} →"),
            ink,
        );
        let arrow = |left| Area::new(left, area.top, STEPPER_ARROW_COLUMNS, area.size.rows);
        self.button(arrow(area.left), less);
        self.button(
            arrow(area.right().saturating_sub(STEPPER_ARROW_COLUMNS)),
            more,
        );
    }

    /// Numbered colours in rows as wide as `area`, with the chosen one in brackets. A click sends
    /// `action` of the colour's number.
    pub fn swatches<A: Any>(
        &mut self,
        area: Area,
        shades: &[Shade],
        chosen: usize,
        action: impl Fn(usize) -> A,
    ) {
        let per_row = area.size.columns / SWATCH_COLUMNS;
        for (number, &shade) in shades.iter().enumerate() {
            let left = area.left + number % per_row * SWATCH_COLUMNS;
            let swatch = Area::new(left, area.top + number / per_row, SWATCH_COLUMNS, 1);
            let text = if number == chosen {
                format!("[{number:>2}]")
            } else {
                format!(" {number:>2} ")
            };
            self.page.fill_area(swatch, shade);
            self.page.write(left, swatch.top, &text, ink_on(shade));
            self.button(swatch, action(number));
        }
    }
}
