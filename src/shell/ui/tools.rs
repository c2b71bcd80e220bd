//! Tool buttons: icons where there are pixels, and keys with their names in a terminal.

use super::view::Spot;
use super::{Area, Art, Grid, Size, View};
use crate::graphics::colours::{BLACK, DARK_BLUE, DARK_GREY, NIGHT, ORANGE, WHITE, YELLOW};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::input::Hint;
use crate::typography::clipped;

/// Seven rows of seven characters, with a space between rows. `#` is ink. It is drawn twice enlarged.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

pub struct ToolButton {
    pub icon: Icon,
    /// Gives the button its action, and its name and key for the tip.
    pub hint: Hint,
    pub is_on: bool,
}

fn button_size(has_pixels: bool) -> Size {
    if has_pixels {
        Size {
            columns: 3,
            rows: 2,
        }
    } else {
        Size {
            columns: 11,
            rows: 1,
        }
    }
}

/// The rows that `count` buttons take in an area this many columns wide.
pub fn tool_rows(count: usize, columns: usize, has_pixels: bool) -> usize {
    let size = button_size(has_pixels);
    count.div_ceil((columns / size.columns).max(1)) * size.rows
}

impl Icon {
    fn on_button(self, area: Rect, is_on: bool) -> Bitmap {
        let (ink, paper, shadow) = if is_on {
            (BLACK, YELLOW, ORANGE)
        } else {
            (WHITE, DARK_BLUE, BLACK)
        };
        let mut pixels = Bitmap::new(area.width() as usize - 1, area.height() as usize - 1);
        pixels.clear(paper);
        pixels.fill(
            Rect {
                top: area.height() - 2,
                ..pixels.bounds()
            },
            shadow,
        );
        for (y, row) in (0..).zip(self.0.split(' ')) {
            for (x, _) in row.match_indices('#') {
                pixels.fill(Rect::at(Point::new(2 + 2 * x as i64, 2 + 2 * y), 2, 2), ink);
            }
        }
        pixels
    }
}

impl View<'_> {
    /// Draws buttons in rows from the top left of `area`, and returns the row after them.
    pub fn tools(&mut self, area: Area, buttons: Vec<ToolButton>) -> usize {
        let size = button_size(self.has_pixels);
        let per_row = (area.size.columns / size.columns).max(1);
        let end = area.top + tool_rows(buttons.len(), area.size.columns, self.has_pixels);
        for (index, ToolButton { icon, hint, is_on }) in buttons.into_iter().enumerate() {
            let area = Area {
                left: area.left + index % per_row * size.columns,
                top: area.top + index / per_row * size.rows,
                size,
            };
            if self.has_pixels {
                self.art
                    .push((area, Art::Bitmap(icon.on_button(area.in_pixels(), is_on))));
            } else {
                let (key_ink, ink, paper) = if is_on {
                    (DARK_GREY, BLACK, YELLOW)
                } else {
                    (YELLOW, WHITE, NIGHT)
                };
                self.page.fill_area(area, paper);
                let key = if hint.key.chars().count() == 1 {
                    hint.key.as_str()
                } else {
                    " "
                };
                self.page.write(area.left, area.top, key, key_ink);
                self.page.write(
                    area.left + 2,
                    area.top,
                    &clipped(&hint.label, size.columns - 2),
                    ink,
                );
            }
            self.tips.push((
                area,
                format!("{}  {}", hint.label, hint.key).trim_end().into(),
            ));
            self.spots.extend(hint.down.map(|down| Spot {
                area,
                down,
                up: hint.up,
                hover: None,
            }));
        }
        end
    }

    /// Shows the tip of whatever is under the pointer, just below that or else above it.
    pub fn show_tip(&mut self, pointer: Point) {
        let Some((area, text)) = self
            .tips
            .iter()
            .rfind(|(area, _)| area.in_pixels().contains(pointer))
        else {
            return;
        };
        let Size { columns, rows } = self.size();
        let mut tip = Grid::filled(
            Size {
                columns: (text.chars().count() + 2).min(columns),
                rows: 1,
            },
            WHITE,
        );
        tip.write(1, 0, text, BLACK);
        let top = if area.bottom() < rows {
            area.bottom()
        } else {
            area.top.saturating_sub(1)
        };
        self.overlays.push((
            Area {
                left: area.left.min(columns - tip.size.columns),
                top,
                size: tip.size,
            },
            tip,
        ));
    }
}
