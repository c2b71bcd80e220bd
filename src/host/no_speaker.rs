//! Stands in for the speaker in a build without the `sound` feature.

/// A speaker that plays nothing.
#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, _: &[i16]) -> Result<(), String> {
        Ok(())
    }
}
