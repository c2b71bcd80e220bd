//! `lowres export`

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::arguments::ExportOptions;
use super::run::require_compiling;
use super::{Exit, complain, lessons, say};
use crate::cartridge::Cartridge;
use crate::export::archive::ARCHIVE;
use crate::export::native::{EXECUTABLE, NativeGame};
use crate::export::page::{self, PAGE};
use crate::export::{Export, PlayerOptions, asset};
use crate::host::{Desktop, executable};
use crate::lesson::course;
use crate::shell::Outside;
use crate::store::files::{FileResult, display_path};
use crate::store::replacing::{CARTRIDGE, Format};
use crate::store::{DataFolder, Files, Loaded, WriteMode, listing};

/// Recognises nothing: any listing may be someone's only copy, so none is overwritten as an old export.
const OTHER_LISTING: Format = Format {
    name: "a listing with the same title",
    head: 1,
    recognises: |_| false,
};

pub fn export(options: &ExportOptions, data: &DataFolder) -> Result<Exit, Exit> {
    let output = &options.output;
    let player = PlayerOptions {
        no_rewind: options.no_rewind,
        bare: options.bare,
    };
    if let Some(cartridge) = &options.cartridge {
        let loaded = data.find(cartridge, Path::new(""))?;
        match &options.asset {
            Some(name) => export_asset(&loaded, name, output, &data.files),
            None if options.native => export_native(&loaded, player, output, &data.files),
            None => export_game(&loaded, player, output, data),
        }?;
    } else {
        export_console(options.lessons.as_deref(), output, &data.files)?;
    }
    Ok(say(format_args!("exported to {}", display_path(output))))
}

fn refuse(reason: impl std::fmt::Display) -> Result<(), Exit> {
    Err(Exit::Unusable.because(reason))
}

fn export_console(lessons: Option<&Path>, output: &Path, files: &Files) -> Result<(), Exit> {
    if Export::of_path(output) != Some(Export::Page) {
        return refuse("the console is exported to a file that ends in .html");
    }
    let unpacker = page::base85(include_bytes!("../../web/unpacker.wasm.gz"));
    let players = page::base85(include_bytes!("../../web/players.lzma"));
    let lessons = match lessons {
        Some(folder) => course::bundle(&lessons::read_folder(files, folder)?),
        None => String::new(),
    };
    let page = page::of_console(&unpacker, &players, &lessons);
    Ok(files.write_output(output, &PAGE, page.as_bytes())?)
}

fn export_game(
    loaded: &Loaded,
    player: PlayerOptions,
    output: &Path,
    data: &DataFolder,
) -> Result<(), Exit> {
    let Some(export) = Export::of_path(output) else {
        return refuse("the output must end in .html, .zip, .png or .bas, unless it is --native");
    };
    let format = match export {
        Export::Page => PAGE,
        Export::Archive => ARCHIVE,
        _ if player != PlayerOptions::default() => {
            return refuse("--bare and --no-rewind are for a page, an archive or an executable");
        }
        Export::Picture => CARTRIDGE,
        Export::Listing => return Ok(write_listing(&loaded.cartridge, output, data)?),
    };
    match export.bytes(&loaded.cartridge, &Desktop.packed_player(), player) {
        Ok(bytes) => Ok(data.files.write_output(output, &format, &bytes)?),
        Err(error) => {
            complain(error.render_error(&loaded.file_name()));
            Err(Exit::Failed)
        }
    }
}

fn export_native(
    loaded: &Loaded,
    player: PlayerOptions,
    output: &Path,
    files: &Files,
) -> Result<(), Exit> {
    if cfg!(target_os = "macos") {
        return refuse(
            "macOS opens a friend's program only if it is signed, and one with a game added to it \
             cannot be; export a page instead, with -o FILE.html",
        );
    }
    if Export::of_path(output).is_some() {
        return refuse("--native writes an executable, and that ending is another export's");
    }
    if !output
        .to_string_lossy()
        .to_lowercase()
        .ends_with(EXE_SUFFIX)
    {
        return refuse(format_args!(
            "an executable's name must end in {EXE_SUFFIX}"
        ));
    }
    require_compiling(loaded)?;
    files.check_output(output, &EXECUTABLE)?;
    Ok(executable::write(
        output,
        &NativeGame::new(&loaded.cartridge, player),
    )?)
}

fn export_asset(loaded: &Loaded, name: &str, output: &Path, files: &Files) -> Result<(), Exit> {
    let file = asset::of(loaded.cartridge.text(), name).map_err(|reason| {
        Exit::Unusable.because(format!(
            "cannot export from {}: {reason}",
            loaded.file_name()
        ))
    })?;
    let ending = output.extension().unwrap_or_default();
    if !ending.eq_ignore_ascii_case(file.extension) {
        return refuse(format_args!(
            "the output of this asset must end in .{}",
            file.extension
        ));
    }
    Ok(files.write_output(output, &file.format, &file.bytes)?)
}

/// Writes a listing. It may replace an earlier version of the same game, which is kept aside.
fn write_listing(cartridge: &Cartridge, output: &Path, data: &DataFolder) -> FileResult {
    let files = &data.files;
    let title = &cartridge.layout().label.title;
    let is_text = files
        .read_head(output, 8)?
        .is_some_and(|head| !listing::is_picture(&head));
    let old = is_text
        .then(|| Loaded::from_file(files, output))
        .transpose()?;
    match old.map(|old| old.cartridge) {
        Some(old) if old.text() == cartridge.text() => Ok(()),
        Some(old) if title.is_some() && old.layout().label.title == *title => {
            let copy = files.copy_into(&data.aside_folder(), output)?;
            say(format_args!(
                "the old {} is kept as {}",
                display_path(output),
                display_path(&copy)
            ));
            files.write(output, cartridge.text().as_bytes(), WriteMode::Replace)
        }
        _ => files.write_output(output, &OTHER_LISTING, cartridge.text().as_bytes()),
    }
}
