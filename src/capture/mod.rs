//! Frames and sound as PNG, GIF and WAV files.

pub mod gif;
pub mod png;
pub mod wav;
