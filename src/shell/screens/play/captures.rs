//! The keys that save a picture or the last seconds.

use crate::capture::gif::Clip;
use crate::capture::png::Picture;
use crate::console::Console;
use crate::shell::screen::Context;

/// Large enough to share without being blurred by a viewer's own scaling.
const SCALE: usize = 4;

pub fn save_picture(console: &Console, context: &mut Context) {
    let png = Picture::of(console.frame()).enlarged(SCALE).to_png();
    save(console, "png", png, context);
}

pub fn save_clip(clip: &Clip, console: &Console, context: &mut Context) {
    match clip.to_gif(SCALE, console.frame()) {
        Ok(gif) => save(console, "gif", gif, context),
        Err(error) => context.notify(error),
    }
}

fn save(console: &Console, extension: &str, bytes: Vec<u8>, context: &mut Context) {
    let name = format!("{}.{extension}", console.cartridge().name());
    context.deliver("captures", &name, bytes);
}
