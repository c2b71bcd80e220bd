//! A game as one executable: the console's own, with the game after its end. Windows and Linux
//! load no more of a file than its headers describe, so it still starts.
//! `docs/sharing.md` describes the format.

use std::io::{self, Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use super::PlayerOptions;
use crate::cartridge::Cartridge;
use crate::store::replacing::Format;

/// The file's last bytes. Before them stands the length of the game.
const MARK: &[u8; 16] = b"\nlowres game v1\n";
const TRAILER_LENGTH: u64 = 8 + MARK.len() as u64;

pub const EXECUTABLE: Format = Format {
    name: "a game that lowres exported as an executable",
    // The mark is at the end, and a debug build is large.
    head: 1 << 30,
    recognises: |bytes| bytes.ends_with(MARK),
};

/// The game that an executable carries.
#[derive(Serialize, Deserialize)]
pub struct NativeGame {
    name: String,
    options: String,
    listing: String,
}

impl NativeGame {
    pub fn new(cartridge: &Cartridge, options: PlayerOptions) -> Self {
        Self {
            name: cartridge.name().into(),
            options: options.to_words(),
            listing: cartridge.text().into(),
        }
    }

    pub fn cartridge(&self) -> Cartridge {
        Cartridge::new(&self.name, &self.listing)
    }

    pub fn options(&self) -> PlayerOptions {
        PlayerOptions::from_words(&self.options)
    }

    /// The bytes that go after the console's.
    pub fn to_bytes(&self) -> Vec<u8> {
        let game = toml::to_string(self).expect("TOML takes any strings");
        [game.as_bytes(), &(game.len() as u64).to_le_bytes(), MARK].concat()
    }

    /// `None` if the executable is the console alone.
    pub fn read(mut executable: impl Read + Seek) -> io::Result<Option<Self>> {
        let game_end = executable.seek(SeekFrom::End(-(TRAILER_LENGTH as i64)))?;
        let (mut length, mut mark) = ([0; 8], [0; MARK.len()]);
        executable.read_exact(&mut length)?;
        executable.read_exact(&mut mark)?;
        if mark != *MARK {
            return Ok(None);
        }
        let damaged = || io::Error::other("the game in it is damaged");
        let length = u64::from_le_bytes(length);
        let game_start = game_end.checked_sub(length).ok_or_else(damaged)?;
        executable.seek(SeekFrom::Start(game_start))?;
        let game = io::read_to_string(executable.take(length)).map_err(|_| damaged())?;
        toml::from_str(&game).map(Some).map_err(|_| damaged())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/executable-end-v1.bin");

    fn read_after_console(end: &[u8]) -> io::Result<Option<NativeGame>> {
        NativeGame::read(io::Cursor::new([&[0; 100], end].concat()))
    }

    #[test]
    fn the_first_format_opens_and_is_the_one_written() {
        let game = read_after_console(VERSION_1).unwrap().unwrap();
        assert_eq!(game.cartridge().text(), "PRINT \"HELLO\"\n");
        assert!(game.options().bare && game.options().no_rewind);
        assert_eq!(game.to_bytes(), VERSION_1);
        assert!(read_after_console(b"").unwrap().is_none());
    }

    #[test]
    fn a_damaged_game_is_an_error() {
        let length_at = VERSION_1.len() - TRAILER_LENGTH as usize;
        for place in [0, length_at, length_at + 7] {
            let mut end = VERSION_1.to_vec();
            end[place] ^= 0x80;
            assert!(read_after_console(&end).is_err(), "{place}");
        }
    }
}
