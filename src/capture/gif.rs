//! Writes GIF animations of a whole run, or of its last seconds.

use std::collections::VecDeque;
use std::io::{self, BufReader, BufWriter, Cursor, Read, Seek, Write};

use crate::machine::bitmap::Bitmap;
use crate::machine::clock::{Micros, SECOND};
use crate::machine::frame::Frame;
use crate::machine::palette;

/// The time between samples of the screen. Browsers slow a GIF down if its frames are any shorter.
pub const SAMPLE_TIME: Micros = 20_000;
const GIF_TIME_UNIT: Micros = 10_000;
const CLIP_LENGTH: Micros = 10 * SECOND;

/// Writes a GIF of any length. The GIF has the size of its largest frame, which is known only at
/// the end, so frames wait in a temporary stream, the spool, until then.
pub struct Animation<S: Write> {
    scale: usize,
    spool: BufWriter<S>,
    spooled: usize,
    side: usize,
    showing: Option<(Frame, Micros)>,
}

impl<S: Read + Write + Seek> Animation<S> {
    pub fn new(spool: S, scale: usize) -> Self {
        Self {
            scale,
            spool: BufWriter::new(spool),
            spooled: 0,
            side: 0,
            showing: None,
        }
    }

    pub fn add(&mut self, frame: &Frame, duration: Micros) -> io::Result<()> {
        match &mut self.showing {
            Some((showing, so_far)) if showing == frame => {
                *so_far = so_far.saturating_add(duration)
            }
            _ => {
                self.spool_showing()?;
                self.showing = Some((frame.clone(), duration));
            }
        }
        Ok(())
    }

    fn spool_showing(&mut self) -> io::Result<()> {
        let Some((frame, duration)) = self.showing.take() else {
            return Ok(());
        };
        self.side = self.side.max(frame.width());
        self.spooled += 1;
        // GIF cannot hold a frame for longer than about eleven minutes.
        let delay = u16::try_from(duration / GIF_TIME_UNIT).unwrap_or(u16::MAX);
        self.spool.write_all(
            [delay, frame.width() as u16]
                .map(u16::to_le_bytes)
                .as_flattened(),
        )?;
        self.spool.write_all(&Vec::from_iter(frame.shades()))
    }

    /// Writes the GIF. `last` is the frame that the run ended on.
    pub fn finish(mut self, last: &Frame, writer: impl Write) -> io::Result<()> {
        if self
            .showing
            .as_ref()
            .is_none_or(|(showing, _)| showing != last)
        {
            self.add(last, SECOND)?;
        }
        self.spool_showing()?;
        self.spool.rewind()?;
        let mut spool = BufReader::new(self.spool.get_mut());
        let side = self.side * self.scale;
        let colours: Vec<u8> = (0..64).flat_map(palette::rgb).collect();
        let mut encoder = gif::Encoder::new(writer, side as u16, side as u16, &colours)
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        let mut previous = Bitmap::default();
        for _ in 0..self.spooled {
            let (frame, delay) = unspool(&mut spool)?;
            let picture = frame.resized(side, side);
            encoder
                .write_frame(&gif::Frame {
                    delay,
                    ..changed_rows(&previous, &picture)
                })
                .map_err(io::Error::other)?;
            previous = picture;
        }
        encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

fn unspool(spool: &mut impl Read) -> io::Result<(Frame, u16)> {
    let mut header = [[0; 2]; 2];
    spool.read_exact(header.as_flattened_mut())?;
    let [delay, side] = header.map(u16::from_le_bytes);
    let mut shades = Bitmap::new(side.into(), side.into());
    for y in 0..side.into() {
        spool.read_exact(shades.row_mut(y, 0..side.into()))?;
    }
    Ok((Frame::from_shades(shades), delay))
}

/// The band of rows in which `picture` differs from the one before.
fn changed_rows<'a>(previous: &Bitmap, picture: &'a Bitmap) -> gif::Frame<'a> {
    let side = picture.width();
    let pairs = || {
        previous
            .pixels()
            .chunks(side)
            .zip(picture.pixels().chunks(side))
    };
    let top = pairs().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = pairs()
        .rposition(|(old, new)| old != new)
        .map_or(side, |last| last + 1);
    let buffer = picture.pixels()[top * side..bottom * side].into();
    gif::Frame {
        top: top as u16,
        width: side as u16,
        height: (bottom - top) as u16,
        buffer,
        ..gif::Frame::default()
    }
}

/// The last ten seconds of frames, each with its duration.
#[derive(Default)]
pub struct Clip {
    frames: VecDeque<(Frame, Micros)>,
    length: Micros,
}

impl Clip {
    pub fn add(&mut self, frame: &Frame, duration: Micros) {
        let duration = duration.min(CLIP_LENGTH);
        match self.frames.back_mut() {
            Some((last, so_far)) if last == frame => *so_far += duration,
            _ => self.frames.push_back((frame.clone(), duration)),
        }
        self.length += duration;
        while let Some((_, oldest)) = self
            .frames
            .front_mut()
            .filter(|_| self.length > CLIP_LENGTH)
        {
            let cut = (self.length - CLIP_LENGTH).min(*oldest);
            *oldest -= cut;
            self.length -= cut;
            self.frames.pop_front_if(|(_, left)| *left == 0);
        }
    }

    /// Encodes the clip as a GIF that ends on the frame `last`.
    pub fn to_gif(&self, scale: usize, last: &Frame) -> io::Result<Vec<u8>> {
        let mut animation = Animation::new(Cursor::new(Vec::new()), scale);
        for (frame, duration) in &self.frames {
            animation.add(frame, *duration)?;
        }
        let mut bytes = Vec::new();
        animation.finish(last, &mut bytes)?;
        Ok(bytes)
    }
}
