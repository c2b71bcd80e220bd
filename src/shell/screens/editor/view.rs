//! The editor's title row.

use crate::cartridge::SLOT_LINES;
use crate::diagnostic::format_line_count;
use crate::graphics::colours::{DARK_BLUE, LIGHT_GREY, ORANGE, WHITE};
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::View;
use crate::store::Place;
use crate::typography::clipped;

pub fn draw_title(program: &OpenProgram, view: &mut View) {
    let OpenProgram {
        document,
        buffer,
        analysis,
        save_error,
        ..
    } = program;
    let (state, ink) = match document.place() {
        _ if save_error.is_some() => ("NOT SAVED", ORANGE),
        None => ("new: change it and it is yours", LIGHT_GREY),
        Some(Place::BuiltIn(_) | Place::Example(_)) => {
            ("built in: a change makes a copy", LIGHT_GREY)
        }
        _ if document.is_read_only() => ("read-only: a change makes a copy", LIGHT_GREY),
        Some(Place::Slot(_)) => ("saved in its slot", LIGHT_GREY),
        Some(Place::Library(_)) => ("saved in the library", LIGHT_GREY),
        Some(Place::File(_)) => ("saved in its file", LIGHT_GREY),
    };
    let after_name = view.title(document.name());

    let (line, column) = buffer.line_and_column();
    let lines = analysis.cartridge.layout().program_lines;
    let is_for_slot = match document.place() {
        None | Some(Place::BuiltIn(_) | Place::Example(_)) => true,
        Some(Place::Slot(_)) => !document.is_read_only(),
        Some(Place::Library(_) | Place::File(_)) => false,
    };
    let length = if is_for_slot && lines <= SLOT_LINES {
        format!("{lines}/{SLOT_LINES} lines")
    } else {
        format_line_count(lines)
    };

    let place = format!("  {}:{}  {length}", line + 1, column + 1);
    let columns = view.size().columns;
    let place_left = columns.saturating_sub(place.len() + 1);
    let state = clipped(state, place_left.saturating_sub(after_name + 2));
    view.page.write(after_name + 2, 0, &state, ink);
    view.page.fill(place_left..columns, 0, DARK_BLUE);
    view.page.write_right(0, &place, WHITE);
}
