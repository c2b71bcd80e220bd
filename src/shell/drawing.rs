//! What the hosts show of the shell.

use super::Shell;
use super::ui::render;
use crate::machine::frame::Frame;
use crate::shell::ui::{Grid, Surface};

impl Shell {
    /// What a window shows: all of it, at a whole fraction of its size.
    pub fn frame(&self) -> Frame {
        match self.context.surface {
            Surface::Window(window) => render::pixels(&self.stack.view(&self.context), window),
            Surface::Terminal(_) => Frame::black(1, 1),
        }
    }

    /// Changes whenever [`Self::frame`] does, and is far quicker to ask for.
    pub fn fingerprint(&self) -> u64 {
        render::fingerprint(&self.stack.view(&self.context), self.context.surface)
    }

    /// What a terminal shows.
    pub fn grid(&mut self) -> Grid {
        let view = self.stack.view(&self.context);
        self.cell_renderer
            .render(&view, self.context.surface.cells())
    }
}
