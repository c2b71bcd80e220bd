//! Puts a frame on a window, enlarged by a whole number and centred.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::machine::bitmap::Point;
use crate::machine::frame::Frame;

/// Where a frame lies in a window. It is in physical pixels, which keeps it crisp on any display.
struct Placement {
    corner: Point,
    scale: i64,
}

impl Placement {
    fn of(frame: &Frame, window: PhysicalSize<u32>) -> Self {
        let width = frame.width() as i64;
        let height = frame.height() as i64;
        let window = Point::new(window.width.into(), window.height.into());
        let scale = (window.x / width).min(window.y / height).max(1);
        Self {
            corner: Point::new(
                (window.x - width * scale) / 2,
                (window.y - height * scale) / 2,
            ),
            scale,
        }
    }

    fn pixel_at(&self, x: i64, y: i64) -> Point {
        Point::new(
            (x - self.corner.x).div_euclid(self.scale),
            (y - self.corner.y).div_euclid(self.scale),
        )
    }
}

pub enum Presenter {
    /// With the window size that it was last told.
    Gpu(Box<Pixels<'static>>, PhysicalSize<u32>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>) -> Result<Self, String> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        match Pixels::new(1, 1, surface) {
            Ok(mut pixels) => {
                // Waiting for the monitor would tie the game to its refresh rate. The builder's
                // method of this name has no effect.
                pixels.enable_vsync(false);
                Ok(Self::Gpu(Box::new(pixels), size))
            }
            Err(_) => {
                let surface = softbuffer::Context::new(window.clone())
                    .and_then(|context| softbuffer::Surface::new(&context, window.clone()));
                surface
                    .map(Self::Software)
                    .map_err(|error| error.to_string())
            }
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Gpu(..) => "gpu",
            Self::Software(_) => "software",
        }
    }

    /// It tells the window just before, so that Wayland asks no redraws of a hidden one, where
    /// presenting would block.
    pub fn present(
        &mut self,
        window: &Window,
        frame: &Frame,
        size: PhysicalSize<u32>,
    ) -> Result<(), String> {
        // A minimised window has no size.
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        let presented = match self {
            Self::Gpu(pixels, known_size) => present_on_gpu(
                pixels,
                window,
                frame,
                (std::mem::replace(known_size, size) != size).then_some(size),
            ),
            Self::Software(surface) => surface
                .resize(width, height)
                .and_then(|()| surface.buffer_mut())
                .and_then(|mut buffer| {
                    paint(&mut buffer, frame, size);
                    window.pre_present_notify();
                    buffer.present()
                })
                .map_err(Into::into),
        };
        presented.map_err(|error| error.to_string())
    }
}

fn present_on_gpu(
    pixels: &mut Pixels,
    window: &Window,
    frame: &Frame,
    new_size: Option<PhysicalSize<u32>>,
) -> Result<(), Box<dyn Error>> {
    let width = frame.width() as u32;
    let height = frame.height() as u32;
    if (pixels.texture().width(), pixels.texture().height()) != (width, height) {
        pixels.resize_buffer(width, height)?;
    }
    if let Some(size) = new_size {
        pixels.resize_surface(size.width, size.height)?;
    }
    let colours = frame.encoded(|[red, green, blue]| [red, green, blue, 0xff]);
    for (target, colour) in pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(colours) {
        *target = colour;
    }
    let rendered = pixels.render_with(|encoder, target, context| {
        context.scaling_renderer.render(encoder, target);
        window.pre_present_notify();
        Ok(())
    });
    match rendered {
        // The surface is out of date while a resize is under way, and the resize brings a redraw.
        Err(pixels::Error::Surface(_)) => Ok(()),
        rendered => Ok(rendered?),
    }
}

fn paint(buffer: &mut [u32], frame: &Frame, size: PhysicalSize<u32>) {
    let placement = Placement::of(frame, size);
    let encode = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    let colours: Vec<u32> = frame.encoded(encode).collect();
    let rows: Vec<&[u32]> = colours.chunks(frame.width()).collect();
    let width = size.width as usize;
    let columns: Vec<usize> = (0..width as i64)
        .map(|x| placement.pixel_at(x, 0).x as usize)
        .collect();
    for y in 0..size.height as usize {
        let source_y = placement.pixel_at(0, y as i64).y;
        if y > 0 && source_y == placement.pixel_at(0, y as i64 - 1).y {
            buffer.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        // Anything outside the frame is black.
        let row = rows.get(source_y as usize).copied().unwrap_or_default();
        for (target, &x) in buffer[y * width..][..width].iter_mut().zip(&columns) {
            *target = row.get(x).copied().unwrap_or(0);
        }
    }
}
