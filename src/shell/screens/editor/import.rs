//! Makes assets of a PNG file.

use std::path::{Path, PathBuf};

use super::Editor;
use crate::capture::png;
use crate::cartridge::assets::import::{Imported, Target};
use crate::cartridge::assets::map::TILE_SIDE;
use crate::cartridge::assets::{Content, Drawing, Kind, loader};
use crate::machine::palette::{self, Palette};
use crate::shell::screen::{Context, Next, Request};
use crate::shell::screens::dialogs::{Menu, Prompt};
use crate::store::files::display_path;

/// The result of the dialog that asks for a path.
pub struct ImportFile(pub PathBuf);

/// The result of the dialog that asks what to make of a picture.
pub struct AddImported {
    assets: Vec<(Content, &'static str)>,
    notes: Vec<String>,
}

/// Asks for a file, since a terminal and some desktops cannot drop one.
pub fn ask_for_file(context: &mut Context) -> Next {
    if context.is_in_browser() {
        context.request(Request::PickFile);
        return Next::Stay;
    }
    Next::open(Prompt::new(
        "The path of a PNG to import",
        "",
        |typed, context| {
            let folders = &context.data.folders;
            // A terminal puts quotes around the path of a file that is dropped on it.
            let typed = Path::new(typed.trim().trim_matches(['\'', '"']));
            let path = match (typed.strip_prefix("~"), &folders.home) {
                (Ok(rest), Some(home)) => home.join(rest),
                _ => folders.current.join(typed),
            };
            match context.data.files.read_regular(&path, png::FILE_LIMIT) {
                Ok(_) => Ok(ImportFile(path)),
                Err(error) => Err(error.to_string()),
            }
        },
    ))
}

impl Editor {
    pub(super) fn import_file(&mut self, path: &Path, context: &mut Context) -> Next {
        match context.data.files.read_regular(path, png::FILE_LIMIT) {
            Ok(bytes) => return self.import(&display_path(path), &bytes, context),
            Err(error) => context.notify(error),
        }
        Next::Stay
    }

    pub(super) fn import(&mut self, name: &str, bytes: &[u8], context: &mut Context) -> Next {
        self.program.read_assets();
        match choices(bytes, self.palette_to_keep()) {
            Err(reason) => context.notify(format!("cannot import {name}: {reason}")),
            Ok(choices) if choices.len() == 1 => return self.add_imported(&choices[0].1, context),
            Ok(choices) => {
                let mut menu = Menu::new("Import it as");
                for (label, choice) in choices {
                    menu.add(&label, "", choice);
                }
                menu.add_cancel("Cancel");
                return Next::open(menu);
            }
        }
        Next::Stay
    }

    /// A picture brings its palette along only if nothing else in the program has colours.
    fn palette_to_keep(&self) -> Option<Palette> {
        let assets = &self.program.assets;
        let has_art = assets
            .all
            .iter()
            .any(|asset| !matches!(asset.kind, Kind::Instrument | Kind::Tune));
        (has_art || loader::authors_code(self.text()).draws)
            .then(|| assets.palette_of(&Drawing::sprite()))
    }

    /// The notes get a dialog, since they are long, and the notice that the game has outgrown its
    /// slot would replace them.
    pub(super) fn add_imported(&mut self, choice: &AddImported, context: &mut Context) -> Next {
        let Some(asset) = self.program.add_all(&choice.assets, context) else {
            return Next::Stay;
        };
        self.show_asset(&asset);
        if choice.notes.is_empty() {
            return Next::Stay;
        }
        let mut dialog = Menu::new(&format!(
            "Imported, but {}.",
            choice.notes.join(".\n\nAlso, ")
        ));
        dialog.add_cancel("Close");
        Next::open(dialog)
    }
}

/// What can be made of a file, each with its label in the menu.
fn choices(bytes: &[u8], palette: Option<Palette>) -> Result<Vec<(String, AddImported)>, String> {
    let source = png::source(bytes).map_err(|error| error.to_string())?;
    let has_whole_tiles = source.width % TILE_SIDE == 0 && source.height % TILE_SIDE == 0;
    let mut choices = Vec::new();
    for target in Target::ALL {
        let is_of_tiles = matches!(target, Target::Tiles | Target::Map);
        if is_of_tiles && !has_whole_tiles && !choices.is_empty() {
            break;
        }
        let imported = match Imported::of(&source, target, palette) {
            Ok(imported) => imported,
            // A map, which comes last, may be the largest, so its reason is the one to give.
            Err(reason) if target == Target::Map && choices.is_empty() => return Err(reason),
            Err(_) => continue,
        };
        let mut assets = imported.assets();
        let label = match (target, assets.len()) {
            (_, 0) => continue,
            (Target::Picture, _) => "A picture".into(),
            (Target::Sprites, 1) => "A sprite".into(),
            (Target::Sprites, count) => format!("{count} sprites"),
            (Target::Tiles, _) => "A sheet of tiles".into(),
            (Target::Map, _) => "A map with its tiles".into(),
        };
        if palette.is_none() && imported.palette != palette::DEFAULT {
            assets.insert(0, (Content::Palette(imported.palette), "COLOURS"));
        }
        let notes = imported.notes;
        choices.push((label, AddImported { assets, notes }));
    }
    Ok(choices)
}
