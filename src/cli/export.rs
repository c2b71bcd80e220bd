//! `lowres export`

use std::path::Path;

use super::{Exit, complain, say};
use crate::cartridge::Cartridge;
use crate::export::{Export, asset, page};
use crate::host::Desktop;
use crate::lesson::course;
use crate::shell::Outside;
use crate::store::files::{FileResult, display_path};
use crate::store::replacing::{CARTRIDGE, Format};
use crate::store::{DataFolder, Loaded, WriteMode, listing};

/// Recognises nothing: any listing may be someone's only copy, so none is overwritten as an old export.
const OTHER_LISTING: Format = Format {
    name: "a listing with the same title",
    head: 1,
    recognises: |_| false,
};

/// With no cartridge, it is the whole console.
pub fn export(
    cartridge: Option<&Path>,
    lessons: Option<&Path>,
    output: &Path,
    data: &DataFolder,
) -> Exit {
    let written = match (cartridge, Export::to(output)) {
        (None, Some(Export::Page)) => {
            let unpacker = page::base85(include_bytes!("../../web/unpacker.wasm.gz"));
            let players = page::base85(include_bytes!("../../web/players.lzma"));
            let lessons =
                match lessons.map(|folder| super::lessons::read_folder(&data.files, folder)) {
                    Some(Ok(lessons)) => course::bundle(&lessons),
                    Some(Err(exit)) => return exit,
                    None => String::new(),
                };
            let page = page::of_console(&unpacker, &players, &lessons);
            data.files
                .write_output(output, &page::PAGE, page.as_bytes())
        }
        (None, _) => {
            return Exit::Unusable.because("the console is exported to a file that ends in .html");
        }
        (_, None) => return Exit::Unusable.because("the output must end in .html, .png or .bas"),
        (Some(cartridge), Some(export)) => {
            let loaded = match data.find(cartridge, Path::new("")) {
                Ok(loaded) => loaded,
                Err(error) => return error.into(),
            };
            match (
                export.bytes(&loaded.cartridge, &Desktop.packed_player()),
                export,
            ) {
                (Ok(bytes), Export::Page) => data.files.write_output(output, &page::PAGE, &bytes),
                (Ok(bytes), Export::Picture) => data.files.write_output(output, &CARTRIDGE, &bytes),
                (Ok(_), Export::Listing) => write_listing(&loaded.cartridge, output, data),
                (Err(error), _) => {
                    complain(error.render_error(&loaded.file_name()));
                    return Exit::Failed;
                }
            }
        }
    };
    report(written, output)
}

pub fn export_asset(cartridge: &Path, name: &str, output: &Path, data: &DataFolder) -> Exit {
    let loaded = match data.find(cartridge, Path::new("")) {
        Ok(loaded) => loaded,
        Err(error) => return error.into(),
    };
    let file = match asset::of(loaded.cartridge.text(), name) {
        Ok(file) => file,
        Err(reason) => {
            let cartridge = display_path(cartridge);
            return Exit::Unusable.because(format!("cannot export from {cartridge}: {reason}"));
        }
    };
    let ending = output.extension().unwrap_or_default();
    if !ending.eq_ignore_ascii_case(file.extension) {
        return Exit::Unusable.because(format!(
            "the output of this asset must end in .{}",
            file.extension
        ));
    }
    report(
        data.files.write_output(output, &file.format, &file.bytes),
        output,
    )
}

fn report(written: FileResult, output: &Path) -> Exit {
    match written {
        Ok(()) => say(format_args!("exported to {}", display_path(output))),
        Err(error) => Exit::Unusable.because(error),
    }
}

/// It replaces an earlier version of the same game, which is kept aside.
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
