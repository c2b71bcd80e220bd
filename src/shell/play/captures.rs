//! The keys that save a picture or the last seconds.

use crate::capture::gif::Clip;
use crate::capture::png::Picture;
use crate::console::Console;
use crate::store::DataFolder;
use crate::store::files::shown;

/// Large enough to share without being blurred by a viewer's own scaling.
const SCALE: usize = 4;

/// Gives the notice to show.
pub fn save_picture(console: &Console, data: &DataFolder) -> String {
    let png = Picture::of(console.frame()).enlarged(SCALE).to_png();
    save(console, data, "png", &png)
}

/// Gives the notice to show.
pub fn save_clip(clip: &Clip, console: &Console, data: &DataFolder) -> String {
    match clip.to_gif(SCALE, console.frame()) {
        Ok(gif) => save(console, data, "gif", &gif),
        Err(error) => error.to_string(),
    }
}

fn save(console: &Console, data: &DataFolder, extension: &str, bytes: &[u8]) -> String {
    let name = format!("{}.{extension}", console.cartridge().name());
    match data
        .files
        .write_into(&data.join("captures"), name.as_ref(), bytes)
    {
        Ok(path) => format!("saved {}", shown(&path)),
        Err(error) => error.to_string(),
    }
}
