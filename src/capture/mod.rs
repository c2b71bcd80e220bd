//! Frames and sound as PNG, GIF and WAV, to any writer.

pub mod gif;
pub mod png;
pub mod wav;
