//! This process's own file: the game that it may carry, and copies of it that carry one.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::disk::Replacement;
use crate::export::native::NativeGame;
use crate::store::files::{FileResult, cannot, folder_of};

/// The game in this executable. One that may be run but not read counts as the console alone.
pub fn own_game() -> FileResult<Option<NativeGame>> {
    let Ok(path) = env::current_exe() else {
        return Ok(None);
    };
    match File::open(&path) {
        Ok(file) => NativeGame::read(file).map_err(cannot("read", &path)),
        Err(_) => Ok(None),
    }
}

/// Writes a copy of this executable that opens into `game`.
pub fn write(path: &Path, game: &NativeGame) -> FileResult {
    let own = env::current_exe().map_err(cannot("read", "lowres".as_ref()))?;
    let console = File::open(&own).map_err(cannot("read", &own))?;
    copy_with_game(console, game, path).map_err(cannot("write", path))
}

fn copy_with_game(mut console: File, game: &NativeGame, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let replacement = Replacement::of(path)?;
    let mut file = replacement.file();
    io::copy(&mut console, &mut file)?;
    file.write_all(&game.to_bytes())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // Whoever may read it may run it.
        let mode = file.metadata()?.permissions().mode();
        file.set_permissions(fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    replacement.commit()
}
