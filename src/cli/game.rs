//! The command line of an executable that `export --native` has written.

use std::rc::Rc;

use super::arguments::GameArguments;
use super::open::{self, Frontend};
use super::{Exit, run};
use crate::export::native::NativeGame;
use crate::host::Desktop;
use crate::host::disk::{self, Disk};
use crate::shell::Shell;
use crate::store::{DataFolder, HostFolders, Loaded, Origin, game_folder};

pub fn run(game: &NativeGame) -> Result<Exit, Exit> {
    let cartridge = game.cartridge();
    let GameArguments { options, host } = GameArguments::of_process(&cartridge);
    let saves_data = options.saves_data(&host);
    let console_data = disk::data_folder(host.data_dir.as_deref());
    let mut folder = console_data.join("games");
    // Finding the game's own folder writes to the disk.
    if saves_data {
        folder = game_folder::open(&Disk, &folder, &cartridge, |_| None);
    }
    let folders = HostFolders {
        data: folder,
        ..console_data.folders
    };
    let data = DataFolder::for_one_game(console_data.files, folders);
    let loaded = Loaded {
        origin: Origin::Named(cartridge.name().into()),
        cartridge,
    };
    let launch = run::launch(loaded.clone(), &options, &data, saves_data)?;
    if options.headless {
        return Ok(run::run_headless(launch, &options));
    }
    let display = open::connect(Frontend::of(&host, options.terminal))?;
    let mut shell = Shell::for_one_game(loaded, game.options(), data, Rc::new(Desktop));
    if options.is_ordinary_play() {
        shell.start_game();
    } else {
        shell.launch(launch)?;
    }
    Ok(run::report(open::show(shell, None, display), &options))
}
