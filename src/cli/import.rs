//! `lowres import`

use std::io;
use std::path::Path;

use super::{Exit, complain, say};
use crate::capture::png::{self, FILE_LIMIT};
use crate::cartridge::assets::import::Imported;
use crate::store::Files;
use crate::store::files::{FileResult, cannot};

pub fn import(file: &Path, cuts_sprites: bool, files: &Files) -> Exit {
    let imported = match imported(file, cuts_sprites, files) {
        Ok(imported) => imported,
        Err(error) => return Exit::Unusable.because(error),
    };
    if !imported.is_exact {
        let each = if cuts_sprites {
            ", and each image to three of those and colour 0"
        } else {
            ""
        };
        complain(format_args!(
            "note: the picture is reduced to 16 of the machine's 64 colours{each}"
        ));
    }
    say(imported.listing.trim_end())
}

fn imported(file: &Path, cuts_sprites: bool, files: &Files) -> FileResult<Imported> {
    let source = png::source(&files.read(file, FILE_LIMIT)?).map_err(cannot("import", file))?;
    if !cuts_sprites {
        return Ok(source.as_picture());
    }
    source
        .as_sprites()
        .map_err(io::Error::other)
        .map_err(cannot("import", file))
}
