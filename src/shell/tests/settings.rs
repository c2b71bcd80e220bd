use super::User;
use crate::machine::input::Key;
use crate::shell::input::Event;
use crate::shell::input::Stroke::{self, Down, Enter, Escape, Left, Right};
use crate::store::settings::Settings;

#[test]
fn the_volume_and_the_pads_keys_are_remembered() {
    let mut user = User::with_slot("SOUND 0,58,0,2\nWAIT 99");
    user.shortcut('u')
        .press(&[Down, Down, Left, Left, Left, Left, Left, Down, Right])
        .sees("WASD")
        .sees_frame("settings");
    user.press(&[Down, Enter])
        .sees("press a key")
        .send(Event::Position("KeyI".into()))
        .press(&[Escape]);
    let keys = user.power_cut().shell.pad_keys();
    assert_eq!(
        ["KeyI", "KeyA", "KeyW", "ArrowUp"].map(|at| keys.at(at)),
        [Some(Key::Up), Some(Key::Left), None, Some(Key::Up)]
    );
    let loudest = user
        .press(&[Enter])
        .wait(0.1)
        .shell
        .take_sound()
        .into_iter()
        .max();
    assert_eq!(loudest, Some(7509 / 2));
}

#[test]
fn letters_are_no_directions_in_a_game_that_reads_them() {
    let mut user = User::new();
    user.write("settings.toml", "[pad]\nup = \"KeyW\"");
    assert_eq!(user.power_cut().shell.pad_keys().at("KeyW"), Some(Key::Up));
    assert_eq!(
        user.press(&[Right, Right, Enter])
            .wait(2.0)
            .shell
            .pad_keys()
            .at("KeyW"),
        None
    );
}

#[test]
fn version_1_opens_and_a_damaged_or_newer_file_is_kept_aside() {
    let settings = Settings::parse(include_str!(
        "../../../tests/fixtures/data-v2/settings.toml"
    ))
    .unwrap();
    assert_eq!(
        (settings.window, settings.volume, settings.cursor("keeper")),
        (Some([1280, 960]), 70, (2, 4))
    );
    for (text, reason) in [
        ("\nvolume = loud", "damaged at line 2"),
        ("version = 2", "format version 2"),
    ] {
        let mut user = User::new();
        user.write("settings.toml", text);
        user.power_cut().sees(reason);
        assert_eq!(user.read("aside/settings.toml"), text);
    }
}

#[test]
fn the_menu_of_commands_opens_over_the_settings() {
    let mut user = User::new();
    user.shortcut('u')
        .press(&[Stroke::Function(10)])
        .sees("Commands")
        .press(&[Escape])
        .title_shows("Settings");
}
