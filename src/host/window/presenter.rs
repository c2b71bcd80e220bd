//! Puts the shell's layers on a window: with the GPU, or in software if there is none.

use std::num::NonZeroU32;
use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::gpu::Gpu;
use crate::graphics::layers::{Layers, rgba};

pub enum Presenter {
    Gpu(Box<Gpu>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>) -> Result<Self, String> {
        if let Ok(gpu) = Gpu::new(window) {
            return Ok(Self::Gpu(Box::new(gpu)));
        }
        softbuffer::Context::new(window.clone())
            .and_then(|context| softbuffer::Surface::new(&context, window.clone()))
            .map(Self::Software)
            .map_err(|error| error.to_string())
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Gpu(_) => "gpu",
            Self::Software(_) => "software",
        }
    }

    /// Both ways call `pre_present_notify`. Without it, Wayland asks a hidden window to redraw, and
    /// presenting then blocks.
    pub fn present(
        &mut self,
        window: &Window,
        layers: &Layers,
        size: PhysicalSize<u32>,
    ) -> Result<(), String> {
        // A minimised window has no size.
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        match self {
            Self::Gpu(gpu) => {
                gpu.present(window, layers, size);
                Ok(())
            }
            Self::Software(surface) => surface
                .resize(width, height)
                .and_then(|()| surface.buffer_mut())
                .and_then(|mut buffer| {
                    layers.compose(&mut buffer, size.width as usize, |pixel| {
                        let [red, green, blue, _] = rgba(pixel);
                        u32::from_be_bytes([0, red, green, blue])
                    });
                    window.pre_present_notify();
                    buffer.present()
                })
                .map_err(|error| error.to_string()),
        }
    }
}
