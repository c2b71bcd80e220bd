//! Makes assets of a PNG file.

use super::Editor;
use crate::capture::png;
use crate::cartridge::assets::{Content, Drawing, Kind, loader};
use crate::machine::palette;
use crate::shell::screen::Context;
use crate::store::files::display_path;

impl Editor {
    pub(super) fn import_file(&mut self, path: &std::path::Path, context: &mut Context) {
        match context.data.files.read_regular(path, png::FILE_LIMIT) {
            Ok(bytes) => self.import(&display_path(path), &bytes, context),
            Err(error) => context.notify(error),
        }
    }

    /// A picture brings its palette along only if nothing else in the program has colours.
    pub(super) fn import(&mut self, name: &str, bytes: &[u8], context: &mut Context) {
        let source = match png::source(bytes) {
            Ok(source) => source,
            Err(error) => return context.notify(format!("cannot import {name}: {error}")),
        };
        let assets = &self.program.assets;
        let has_art = assets
            .all
            .iter()
            .any(|asset| !matches!(asset.kind, Kind::Instrument | Kind::Tune));
        let is_first = !has_art && !loader::authors_code(self.text()).draws;
        let shades = if is_first {
            source.palette()
        } else {
            assets.palette_of(&Drawing::sprite())
        };
        let mut assets = Vec::from_iter(
            (is_first && shades != palette::DEFAULT)
                .then_some((Content::Palette(shades), "COLOURS")),
        );
        let pixels = source.in_palette(&shades);
        if !source.is_shown_by(&pixels, &shades) {
            context.notify("The picture is reduced to the program's 16 colours.");
        }
        assets.push((Content::Drawing(Drawing::picture(pixels)), "PICTURE"));
        if let Some(asset) = self.program.add_all(&assets, context) {
            self.show_asset(&asset);
        }
    }
}
