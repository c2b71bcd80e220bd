//! The editor's commands on assets that work from any tab.

use super::code::GoTo;
use super::{CODE_TAB, Editor};
use crate::capture::png;
use crate::cartridge::assets::{Asset, Content, Drawing, Kind, loader};
use crate::machine::palette;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Menu;
use crate::store::files::display_path;

/// The result of the dialog that shows how to use an asset: the lines to copy.
pub struct CopyUsage(pub String);

impl Editor {
    fn show_asset(&mut self, asset: &Asset) -> bool {
        let index = self
            .tabs
            .iter_mut()
            .position(|tab| tab.open_asset(asset, &self.program));
        index.map(|index| self.turn_to(index)).is_some()
    }

    /// Goes from an asset's text to its tab, or the other way.
    pub(super) fn jump(&mut self, context: &mut Context) {
        self.program.read_assets();
        match self.tab().asset(&self.program).cloned() {
            Some(asset) if self.open != CODE_TAB => self.go_to(GoTo::Line(asset.line, 0), context),
            None if self.open != CODE_TAB => self.turn_to(CODE_TAB),
            Some(asset) if self.show_asset(&asset) => {}
            _ => context.notify("The cursor is on no sprite, picture, instrument or tune."),
        }
    }

    /// Writes the loader, and shows the lines that use the asset at hand.
    pub(super) fn write_basic(&mut self, context: &mut Context) -> Next {
        self.program.read_assets();
        let usage = self
            .tab()
            .asset(&self.program)
            .and_then(|asset| loader::usage(asset, self.text()));
        let edit = loader::write(&self.program.assets, self.text());
        let report = match &edit {
            Ok(Some(_)) => "The loader is written.".into(),
            Ok(None) if self.text().contains("RESTORE ASSETS") => {
                "The loader is up to date.".into()
            }
            Ok(None) => "Nothing here needs a loader.".into(),
            Err(reason) => format!("{reason}."),
        };
        self.program.apply(edit, context);
        let Some((lines, about)) = usage else {
            context.notify(report);
            return Next::Stay;
        };
        let mut menu = Menu::new(&format!("{report} {about}\n\n{}", lines.trim_end()));
        menu.add("Copy that, to paste in the code", "", CopyUsage(lines));
        menu.add_cancel("Close");
        Next::open(menu)
    }

    pub(super) fn import_file(&mut self, path: &std::path::Path, context: &mut Context) {
        match context.data.files.read_regular(path, png::FILE_LIMIT) {
            Ok(bytes) => self.import(&display_path(path), &bytes, context),
            Err(error) => context.notify(error),
        }
    }

    /// A first drawing brings its palette along, and a later one takes the program's.
    pub(super) fn import(&mut self, name: &str, bytes: &[u8], context: &mut Context) {
        let source = match png::source(bytes) {
            Ok(source) => source,
            Err(error) => return context.notify(format!("cannot import {name}: {error}")),
        };
        let assets = &self.program.assets;
        let is_first = assets
            .all
            .iter()
            .all(|asset| matches!(asset.kind, Kind::Instrument | Kind::Tune));
        let shades = if is_first {
            source.palette()
        } else {
            assets.palette_of(&Drawing::sprite())
        };
        if is_first && shades != palette::DEFAULT {
            self.program
                .add(&Content::Palette(shades), "COLOURS", context);
        }
        let pixels = source.in_palette(&shades);
        if !source.is_shown_by(&pixels, &shades) {
            context.notify("The picture is reduced to the program's 16 colours.");
        }
        if let Some(asset) = self.program.add(
            &Content::Drawing(Drawing::picture(pixels)),
            "PICTURE",
            context,
        ) {
            self.show_asset(&asset);
        }
    }
}
