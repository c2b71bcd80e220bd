//! The keys that save a picture or the last seconds.

use std::path::Path;

use crate::capture::png::Picture;
use crate::files::{self, FileResult, shown};
use crate::session::Session;
use crate::storage::DataFolder;

/// Large enough to share without being blurred by a viewer's own scaling.
const SCALE: usize = 4;

pub fn save_picture(session: &Session, data: &DataFolder) -> String {
    save(session, data, "png", |path| {
        Picture::of(session.console().frame())
            .enlarged(SCALE)
            .write(path)
    })
}

pub fn save_clip(session: &Session, data: &DataFolder) -> String {
    save(session, data, "gif", |path| {
        session.clip().map_or(Ok(()), |clip| {
            clip.save(path, SCALE, session.console().frame())
        })
    })
}

/// Gives the notice to show.
fn save(
    session: &Session,
    data: &DataFolder,
    extension: &str,
    write: impl FnOnce(&Path) -> FileResult,
) -> String {
    let name = format!("{}.{extension}", session.console().cartridge().name());
    let path = files::unused_path(&data.captures(), name.as_ref());
    match files::make_folder_for(&path).and_then(|()| write(&path)) {
        Ok(()) => format!("saved {}", shown(&path)),
        Err(error) => error.to_string(),
    }
}
