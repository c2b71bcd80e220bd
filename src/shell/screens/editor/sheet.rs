//! The editor's tab that shows all sprites, pictures and tiles at once.

use super::asset_tab::{self, AssetTab};
use super::canvas::tools::flipped_across;
use super::pictures::Pictures;
use super::program::OpenProgram;
use super::tab::Tab;
use crate::cartridge::assets::{Asset, Assets, Content, Drawing, Kind, order};
use crate::graphics::colours::{LIGHT_GREY, WHITE};
use crate::machine::bitmap::{Bitmap, Point};
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter};
use crate::shell::screen::{Context, Focus, Next};
use crate::shell::screens::dialogs::Menu;
use crate::shell::ui::{Area, Icon, Thumbnail, Thumbnails, ToolButton, View};

/// The first row below the title and the tabs.
const TOP: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Move(isize),
    Mirror,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Open, "Draw", "open it, to draw on it"),
    bind(&[key(Stroke::Left).shift()], Action::Move(-1), "Earlier", "move it one place earlier"),
    bind(&[key(Stroke::Right).shift()], Action::Move(1), "Later", "and later"),
    bind(&[letter('m')], Action::Mirror, "Mirror", "a mirrored copy of its animation"),
]);

#[rustfmt::skip]
const TOOLS: [(Action, Icon); 4] = [
    (Action::Open, Icon("....##. ...#### ..####. .####.. #.##... #..#... ###....")),
    (Action::Move(-1), Icon("....... ..#.... .##.... ####### .##.... ..#.... .......")),
    (Action::Move(1), Icon("....... ....#.. ....##. ####### ....##. ....#.. .......")),
    (Action::Mirror, Icon("...#... #..#..# ##.#.## ##.#.## ##.#.## #..#..# ...#...")),
];
#[rustfmt::skip]
const SHARED_TOOLS: [(asset_tab::Action, Icon); 4] = [
    (asset_tab::Action::New, Icon("....... ...#... ...#... .#####. ...#... ...#... .......")),
    (asset_tab::Action::Duplicate, Icon("#####.. #...#.. #.##### #.#...# ###...# ..#...# ..#####")),
    (asset_tab::Action::Rename, Icon("....### .#...#. #.#..#. ###..#. #.#..#. #.#..#. ....###")),
    (asset_tab::Action::Remove, Icon("..###.. ####### ....... .#####. .#.#.#. .#.#.#. .#####.")),
];

/// Asks the editor to turn to the tab that edits an asset.
pub struct ShowAsset(pub Asset);

/// The answer that the selected asset is to go to this index, whatever the code may do.
struct MoveAnyway(usize);

struct Drag {
    target: usize,
    /// The press was on the selected thumbnail, and has not left it.
    opens: bool,
}

#[derive(Default)]
pub struct Sheet {
    /// Holds the selection, and adds, copies, renames and removes as the tab for pictures does.
    shared: AssetTab<Pictures>,
    thumbnails: Thumbnails,
    drag: Option<Drag>,
    /// The user has accepted that numbers in the code may go wrong, and is not asked again.
    has_accepted: bool,
}

fn thumbnail(asset: &Asset, assets: &Assets) -> Thumbnail {
    let mut shades = Bitmap::new(1, 1);
    if let Some(drawing) = asset.drawing() {
        let palette = assets.palette_of(drawing);
        shades = Bitmap::new(drawing.pixels.width(), drawing.pixels.height());
        let shade = |_, ink| palette[usize::from(drawing.colour(ink))];
        shades.blend(
            &drawing.pixels,
            Point::default(),
            drawing.pixels.bounds(),
            shade,
        );
    }
    Thumbnail {
        shades,
        name: asset.name.clone(),
        number: asset.number,
    }
}

impl Sheet {
    /// The index of the selected thumbnail.
    fn selected(&self, program: &OpenProgram) -> Option<usize> {
        let selected = self.asset(program)?;
        program
            .assets
            .drawings()
            .iter()
            .position(|asset| asset.bytes == selected.bytes)
    }

    fn select(&mut self, index: usize, program: &OpenProgram) {
        if let Some(asset) = program.assets.drawings().get(index) {
            self.open_asset(asset, program);
        }
    }

    /// Makes `listing` the text, and selects the drawing with this name.
    fn change(
        &mut self,
        listing: &str,
        name: &str,
        program: &mut OpenProgram,
        context: &mut Context,
    ) {
        program.replace_listing(listing, context);
        if let Some(index) = program
            .assets
            .drawings()
            .iter()
            .position(|asset| asset.name == name)
        {
            self.select(index, program);
        }
    }

    fn move_to(
        &mut self,
        index: usize,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        let Some(&target) = program.assets.drawings().get(index) else {
            return Next::Stay;
        };
        match program.assets.moved(asset, target, program.buffer.text()) {
            Ok(order::Reordered {
                doubtful_line: Some(line),
                ..
            }) if !self.has_accepted => {
                let mut menu = Menu::new(&format!(
                    "This changes their numbers. Line {} works out such a number without a name, so it may show the wrong one.",
                    line + 1
                ));
                menu.add_cancel("Leave it");
                menu.add("Move it anyway", "", MoveAnyway(index));
                return Next::open(menu);
            }
            Ok(moved) => self.change(&moved.listing, &asset.name, program, context),
            Err(reason) => context.notify(reason),
        }
        Next::Stay
    }

    fn mirror(&mut self, asset: &Asset, program: &mut OpenProgram, context: &mut Context) {
        if asset.kind == Kind::Tiles {
            return context.notify("A sheet of tiles is not an animation.");
        }
        let mut family = program.assets.drawings();
        family.retain(|other| other.kind == asset.kind && other.family() == asset.family());
        let mirrored = |frame: &&Asset| {
            let drawing = frame.drawing()?;
            Some(Content::Drawing(Drawing {
                pixels: flipped_across(&drawing.pixels),
                ..drawing.clone()
            }))
        };
        let frames: Option<Vec<Content>> = family.iter().map(mirrored).collect();
        let name = format!("{}_FLIP", asset.family());
        let frames = frames.ok_or("the text of one of its frames is not understood");
        match frames.and_then(|frames| order::with_animation(program.buffer.text(), &frames, &name))
        {
            Ok((listing, first)) => self.change(&listing, &first, program, context),
            Err(reason) => context.notify(reason),
        }
    }

    fn point(
        &mut self,
        pointer: Pointer,
        (selected, asset): (usize, Asset),
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        let count = program.assets.drawings().len();
        match pointer {
            Pointer::Down(point) if let Some(target) = self.thumbnails.index_at(point, count) => {
                self.select(target, program);
                self.drag = Some(Drag {
                    target,
                    opens: target == selected,
                });
            }
            Pointer::Move(point) if let Some(drag) = &mut self.drag => {
                drag.target = self
                    .thumbnails
                    .index_near(point)
                    .unwrap_or(selected)
                    .min(count - 1);
                drag.opens &= drag.target == selected;
            }
            Pointer::Up => match self.drag.take() {
                Some(Drag { opens: true, .. }) => return Next::Pass(Event::of(ShowAsset(asset))),
                Some(Drag { target, .. }) if target != selected => {
                    return self.move_to(target, &asset, program, context);
                }
                _ => {}
            },
            Pointer::Scroll(rows) if self.drag.is_none() => {
                let stroke = if rows < 0 { Stroke::Up } else { Stroke::Down };
                self.select(
                    self.thumbnails
                        .after(stroke, selected, count)
                        .unwrap_or(selected),
                    program,
                );
            }
            _ => {}
        }
        Next::Stay
    }
}

impl Tab for Sheet {
    fn name(&self) -> &'static str {
        "Sheet"
    }

    fn handle(&mut self, event: &Event, program: &mut OpenProgram, context: &mut Context) -> Next {
        let (Some(selected), Some(asset)) = (self.selected(program), self.asset(program).cloned())
        else {
            return self.shared.handle(event, program, context);
        };
        let count = program.assets.drawings().len();
        match (event, KEYS.action(event)) {
            (_, Some(Action::Open)) => return Next::Pass(Event::of(ShowAsset(asset))),
            (_, Some(Action::Move(by))) => {
                return self.move_to(selected.wrapping_add_signed(by), &asset, program, context);
            }
            (_, Some(Action::Mirror)) => self.mirror(&asset, program, context),
            _ if let Some(&MoveAnyway(index)) = event.message() => {
                self.has_accepted = true;
                return self.move_to(index, &asset, program, context);
            }
            (Event::Pointer(pointer), _) => {
                return self.point(*pointer, (selected, asset), program, context);
            }
            (Event::FocusLost, _) => self.drag = None,
            (Event::Press(press), _)
                if asset_tab::KEYS.action(event).is_none()
                    && let Some(index) = self.thumbnails.after(press.stroke, selected, count) =>
            {
                self.select(index, program)
            }
            (Event::Message(_), _) => return self.shared.handle(event, program, context),
            _ if let Some(action) = asset_tab::KEYS.action(event) => {
                return self.shared.handle(&Event::of(action), program, context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, program: &OpenProgram, view: &mut View, context: &Context) {
        let (Some(selected), Some(asset)) = (self.selected(program), self.asset(program)) else {
            return self.shared.draw(program, view, context);
        };
        let (size, drawings) = (view.size(), program.assets.drawings());
        let tools = TOOLS
            .map(|(action, icon)| (KEYS.hint(action), icon))
            .into_iter();
        let tools =
            tools.chain(SHARED_TOOLS.map(|(action, icon)| (asset_tab::KEYS.hint(action), icon)));
        let tools = tools.map(|(hint, icon)| ToolButton {
            icon,
            hint,
            is_on: false,
        });
        let row = view.tools(Area::new(0, TOP, size.columns, 0), tools.collect());
        let about = match asset.drawing() {
            Some(Drawing { pixels, .. }) => format!(
                "{} of {}×{}",
                asset.kind.word().to_lowercase(),
                pixels.width(),
                pixels.height()
            ),
            None => "not understood".into(),
        };
        let column = view.page.write(1, row, &asset.name, WHITE);
        view.page.write(
            column + 2,
            row,
            &format!("{about}  {}/{}", selected + 1, drawings.len()),
            LIGHT_GREY,
        );
        let area = Area::new(
            1,
            row + 2,
            size.columns.saturating_sub(1),
            size.rows.saturating_sub(row + 2),
        );
        let target = self.drag.as_ref().map(|drag| drag.target);
        self.thumbnails
            .draw(view, area, drawings.len(), (selected, target), |index| {
                thumbnail(drawings[index], &program.assets)
            });
    }

    fn hints(&self, program: &OpenProgram) -> Vec<Hint> {
        let own = self
            .asset(program)
            .map(|_| KEYS.hints(&[Action::Open, Action::Mirror]));
        let editors = super::KEYS.hints(&[super::Action::Basic, super::Action::NextTab]);
        [
            own.unwrap_or_default(),
            vec![asset_tab::KEYS.hint(asset_tab::Action::New)],
            editors,
        ]
        .concat()
    }

    fn commands(&self) -> Vec<Hint> {
        [KEYS.commands(), asset_tab::KEYS.commands()].concat()
    }

    fn help(&self) -> Vec<(String, &'static str)> {
        [KEYS.help(), asset_tab::KEYS.help()].concat()
    }

    fn focus(&self, _: &OpenProgram) -> Focus {
        Focus::Canvas
    }

    fn asset<'a>(&self, program: &'a OpenProgram) -> Option<&'a Asset> {
        self.shared.asset(program)
    }

    fn edits(&self, kind: Kind) -> bool {
        self.shared.edits(kind)
    }

    fn open_asset(&mut self, asset: &Asset, program: &OpenProgram) -> bool {
        self.drag = None;
        self.shared.open_asset(asset, program)
    }

    fn cancel(&mut self) -> bool {
        self.drag.take().is_some()
    }

    fn hide(&mut self) {
        self.drag = None;
    }

    fn follow_text(&mut self, program: &mut OpenProgram, context: &Context) {
        self.shared.follow_text(program, context);
    }
}
