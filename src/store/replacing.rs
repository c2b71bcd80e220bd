//! Protects the user's files from outputs. An output may replace only an empty file, or a file of
//! its own format.

use std::io;
use std::path::Path;

use super::files::{FileResult, cannot};
use super::{Files, WriteMode, listing};
use crate::capture::png::FILE_LIMIT;

/// A kind of file that the console writes on request.
pub struct Format {
    /// The format's name in messages, with its article: "a GIF".
    pub name: &'static str,
    /// How many of a file's first bytes `recognises` needs.
    pub head: usize,
    /// Whether a file that starts with these bytes has this format.
    pub recognises: fn(&[u8]) -> bool,
}

pub const PNG: Format = Format {
    name: "a plain PNG picture",
    head: FILE_LIMIT,
    recognises: listing::is_plain_picture,
};
pub const CARTRIDGE: Format = Format {
    name: "a PNG cartridge",
    head: FILE_LIMIT,
    recognises: listing::is_cartridge,
};
pub const GIF: Format = Format {
    name: "a GIF",
    head: 6,
    recognises: |head| head == b"GIF87a" || head == b"GIF89a",
};
pub const WAV: Format = Format {
    name: "a WAV file",
    head: 12,
    recognises: |head| head.starts_with(b"RIFF") && head.ends_with(b"WAVE"),
};

impl Files {
    /// Fails if writing `format` to `path` would destroy a file of another kind.
    pub fn check_output(&self, path: &Path, format: &Format) -> FileResult {
        // An output replaces a link instead of following it, so the link's target is safe.
        if self.inspect(path).is_some_and(|info| info.is_link) {
            return Ok(());
        }
        match self.read_head(path, format.head)? {
            Some(head) if !head.is_empty() && !(format.recognises)(&head) => {
                let reason = format!(
                    "it is not {}, and would be overwritten; choose another name, or remove it",
                    format.name
                );
                Err(cannot("write", path)(io::Error::other(reason)))
            }
            _ => Ok(()),
        }
    }

    /// Writes an output file, unless that would destroy a file of another format.
    pub fn write_output(&self, path: &Path, format: &Format, bytes: &[u8]) -> FileResult {
        self.check_output(path, format)?;
        self.write(path, bytes, WriteMode::Replace)
    }
}
