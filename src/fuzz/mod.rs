//! The bodies of the fuzz targets in `.ci/fuzz`. Any panic is a bug.

mod pictures;
mod screens;

use std::path::Path;

use crate::cartridge::Cartridge;
use crate::console::{Console, Input, Setup};
use crate::machine::clock::SECOND;
use crate::machine::input::Key;
use crate::playtest::script::Script;
use crate::store::save_format;
use crate::typography::decode;
pub use pictures::{assets, png_file};
pub use screens::{editors, kept_game, settings};

/// Compiles a listing, and renders its errors and warnings.
pub fn listing(bytes: &[u8]) {
    let cartridge = Cartridge::new("fuzz", &decode(bytes));
    let findings = cartridge.check().unwrap_or_else(|error| vec![error]);
    for finding in findings.iter().chain(&cartridge.slot_error()) {
        assert_printable(&finding.render_error("fuzz"));
    }
    assert_printable(&cartridge.title());
}

/// Runs a listing for a bounded amount of work, through every kind of input.
pub fn vm(bytes: &[u8]) {
    let mut console = Console::new(&Cartridge::new("fuzz", &decode(bytes)), 0);
    console.listen();
    let typed = Input::Type("1A\u{8}\n".into());
    let inputs = [
        typed,
        Input::Hold(Key::A),
        Input::Release(Key::A),
        Input::Pause,
        Input::Quit,
        Input::Restart,
    ];
    for input in &inputs {
        let deadline = console.now() + SECOND / 16;
        for _ in 0..4 {
            console.run_slice(deadline, None);
        }
        console.take_sound();
        if let Some(error) = console.error() {
            assert_printable(&error.render_error("fuzz"));
        }
        console.apply(input);
    }
    let saved = console.save_as_if_ended().saved;
    assert_eq!(save_format::read(&save_format::write(&saved)), Ok(saved));
}

/// Parses a playtest.
pub fn playtest(bytes: &[u8]) {
    if let Err(error) =
        Script::parse(Path::new("fuzz"), decode(bytes)).and_then(|script| script.as_input())
    {
        assert_printable(&error.to_string());
    }
}

/// Reads bytes as saved data and as the transfer memory, and hands both to a program.
pub fn saved_data(bytes: &[u8]) {
    const READER: &str =
        "PERSIST N,S$\nDIM PERSIST A(1,2),T$(1)\nRESTORE TRANSFER\nDO\nREAD N,S$\nLOOP";
    let text = decode(bytes);
    let saved = save_format::read(&text)
        .inspect_err(|error| assert_printable(&error.to_string()))
        .unwrap_or_default();
    assert_eq!(
        save_format::read(&save_format::write(&saved)).as_ref(),
        Ok(&saved)
    );
    let setup = Setup {
        saved,
        transfer: text.into(),
        ..Setup::seeded(0)
    };
    let mut console = Console::with_setup(&Cartridge::new("reader", READER), setup);
    console.run_slice(SECOND, None);
    if let Some(error) = console.error() {
        assert_printable(&error.render_error("reader"));
    }
}

fn assert_printable(message: &str) {
    assert!(
        !message.contains(|character: char| character.is_control() && character != '\n'),
        "{message:?}"
    );
}
