//! What the editor shows around its pages: the title, the tabs, a preview and the hints.

use super::manuscript::Manuscript;
use super::{Action, Editor, KEYS, TABS, Tab, assets, pictures, sound};
use crate::cartridge::SLOT_LINES;
use crate::cartridge::assets::{Asset, Kind};
use crate::diagnostic::in_lines;
use crate::graphics::colours::{DARK_BLUE, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW};
use crate::shell::input::Hint;
use crate::shell::screen::Context;
use crate::shell::ui::{Area, View};
use crate::store::Place;
use crate::typography::clipped;

/// In columns and rows.
const PREVIEW: (usize, usize) = (22, 13);

impl Editor {
    pub(super) fn draw_page<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        self.draw_title(view);
        view.page.fill_row(1, NIGHT);
        let tabs = TABS.map(|(tab, name)| (name, KEYS.event(Action::Tab(tab))));
        view.tabs(0, 1, tabs.into(), self.tab as usize);
        if self.tab == Tab::Code {
            self.code.draw(&self.manuscript, view);
            if let Some(asset) = self.asset_at_cursor() {
                self.draw_preview(asset, view);
            }
            return;
        }
        self.draw_asset_bar(view);
        match self.open_asset() {
            Some(asset) if self.tab == Tab::Pictures => {
                self.pictures
                    .draw(asset, &self.manuscript.assets, view, context.now)
            }
            Some(asset) => self.sound.draw(asset, &self.manuscript.assets, view),
            None => {}
        }
    }

    pub(super) fn hints_of_page(&self) -> Vec<Hint> {
        let own = match self.open_asset().map(|asset| asset.kind) {
            _ if self.tab == Tab::Code => {
                return self.code.hints().unwrap_or_else(|| {
                    KEYS.hints(&[
                        Action::Run,
                        Action::Debug,
                        Action::Leave,
                        Action::Manual,
                        Action::NextTab,
                        Action::Undo,
                    ])
                });
            }
            None => Vec::new(),
            Some(Kind::Sprite | Kind::Picture) => {
                pictures::KEYS.hints(&[pictures::Action::Use, pictures::Action::Colour])
            }
            Some(Kind::Tune) => sound::KEYS.hints(&[
                sound::Action::Play,
                sound::Action::Rest,
                sound::Action::Hold,
            ]),
            Some(_) => vec![sound::KEYS.hint(sound::Action::Play)],
        };
        [
            own,
            vec![assets::KEYS.hint(assets::Action::New)],
            KEYS.hints(&[Action::Basic, Action::NextTab]),
        ]
        .concat()
    }

    fn draw_preview(&self, asset: &Asset, view: &mut View) {
        let about = match &asset.content {
            Ok(_) => "F2 opens",
            Err(_) => "Not understood:",
        };
        view.page.write_right(
            1,
            &format!(
                "{about} {} {}",
                asset.kind.word().to_lowercase(),
                asset.name
            ),
            YELLOW,
        );
        let (columns, rows) = PREVIEW;
        let size = view.size();
        view.button(
            Area::new(size.columns / 2, 1, size.columns, 1),
            KEYS.event(Action::Jump),
        );
        if let Some(drawing) = asset.drawing()
            && size.columns > 2 * columns
            && size.rows > rows + 4
        {
            let (columns, rows) = if asset.kind == Kind::Sprite {
                (16, 8)
            } else {
                (columns, rows)
            };
            let area = Area::new(size.columns - columns - 2, 3, columns, rows);
            let shades = pictures::shaded(drawing, &drawing.pixels, &self.manuscript.assets);
            view.art
                .push((area, pictures::fitted(shades, area, view.has_pixels)));
        }
    }

    fn draw_title(&self, view: &mut View) {
        let Manuscript {
            document,
            buffer,
            analysis,
            failure,
            ..
        } = &self.manuscript;
        let (state, ink) = match document.place() {
            _ if failure.is_some() => ("NOT SAVED", ORANGE),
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

        let (line, column) = buffer.place();
        let lines = analysis.cartridge.layout().program_lines;
        let is_for_slot = match document.place() {
            None | Some(Place::BuiltIn(_) | Place::Example(_)) => true,
            Some(Place::Slot(_)) => !document.is_read_only(),
            Some(Place::Library(_) | Place::File(_)) => false,
        };
        let length = if is_for_slot && lines <= SLOT_LINES {
            format!("{lines}/{SLOT_LINES} lines")
        } else {
            in_lines(lines)
        };
        let mode = if self.code.is_overtyping() {
            "overtype  "
        } else {
            ""
        };
        let place = format!("  {mode}{}:{}  {length}", line + 1, column + 1);
        let columns = view.size().columns;
        let place_left = columns.saturating_sub(place.len() + 1);
        let state = clipped(state, place_left.saturating_sub(after_name + 2));
        view.page.write(after_name + 2, 0, &state, ink);
        view.page.fill(place_left..columns, 0, DARK_BLUE);
        view.page.write_right(0, &place, WHITE);
    }
}
