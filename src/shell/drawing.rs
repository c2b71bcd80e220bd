//! What the hosts show of the shell.

use super::Shell;
use super::ui::{Grid, Surface, render};
use crate::graphics::layers::Layers;

impl Shell {
    /// Brings up to date what a window or a page shows.
    pub fn draw(&self, layers: &mut Layers) {
        if let Surface::Window(window) = self.context.surface {
            render::update_layers(layers, &self.stack.view(&self.context), window);
        }
    }

    /// What a terminal shows.
    pub fn grid(&mut self) -> Grid {
        let view = self.stack.view(&self.context);
        self.cell_renderer
            .render(&view, self.context.surface.cells())
    }
}

#[cfg(test)]
mod for_tests {
    use super::{Layers, Shell};
    use crate::capture::png::Picture;
    use crate::graphics::layers::rgba;
    use crate::machine::bitmap::Bitmap;
    use crate::machine::frame::Frame;

    impl Shell {
        fn layers(&self) -> Layers {
            let mut layers = Layers::default();
            self.draw(&mut layers);
            layers
        }

        /// The canvas if it is the only layer, and otherwise both at the window's size.
        fn composed(&self) -> Bitmap {
            let layers = self.layers();
            if layers.picture.fingerprint == 0 {
                return layers.canvas.pixels;
            }
            let canvas = &layers.canvas;
            let width = canvas.pixels.width() * canvas.scale as usize;
            let height = canvas.pixels.height() * canvas.scale as usize;
            let mut pixels = vec![0; width * height];
            layers.compose(&mut pixels, width, |pixel| pixel);
            let mut whole = Bitmap::new(width, height);
            for (y, row) in (0..).zip(pixels.chunks(width)) {
                whole.row_mut(y, 0..width as i64).copy_from_slice(row);
            }
            whole
        }

        /// What a window shows, in the machine's shades, so nothing is dimmed.
        pub fn frame(&self) -> Frame {
            Frame::from_shades(self.composed())
        }

        /// What a window shows, in its exact colours.
        pub fn screenshot(&self) -> Picture {
            let pixels = self.composed();
            Picture::from_fn(pixels.width(), pixels.height(), |x, y| {
                let [red, green, blue, _] = rgba(pixels.pixels()[y * pixels.width() + x]);
                [red, green, blue]
            })
        }

        /// Changes whenever a host would be given a new layer.
        pub fn fingerprint(&self) -> [u64; 2] {
            self.layers().fingerprints()
        }
    }
}
