//! The console's own look, which the shell and exported pictures share: colours, font and logo.

pub mod colours;
pub mod font;
mod logo;
mod resample;

pub use logo::{STRIPES, logo};
pub use resample::resampled;
