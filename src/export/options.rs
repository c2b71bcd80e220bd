//! What a game's author leaves out of the player that goes with it.

/// The choices of `--no-rewind` and `--bare`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PlayerOptions {
    pub no_rewind: bool,
    /// None of the console's bars is drawn around the game.
    pub bare: bool,
}

impl PlayerOptions {
    /// The flags' names with spaces between them, as a page and an executable carry them.
    pub fn to_words(self) -> String {
        let words = [
            self.no_rewind.then_some("no-rewind"),
            self.bare.then_some("bare"),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }

    pub fn from_words(words: &str) -> Self {
        let has = |name| words.split(' ').any(|word| word == name);
        Self {
            no_rewind: has("no-rewind"),
            bare: has("bare"),
        }
    }
}
