//! The console's own look, which the shell and exported pictures share: colours, font and logo.
//! `layers` is what a window or a page is given to show.

pub mod colours;
pub mod font;
pub mod layers;
mod logo;
mod resample;

pub use logo::{STRIPES, logo};
pub use resample::resampled;
