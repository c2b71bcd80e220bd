use super::{RUN, User};
use crate::machine::input::Key;
use crate::shell::input::Event;
use crate::shell::input::Stroke::{Down, Enter, Escape};
use crate::shell::screens::editor::Editor;

/// Runs the template, which the editor must find no need to change.
fn playing(template: &str) -> User {
    let mut user = User::new();
    user.press(&[Down, Enter]).click(template);
    user.press(&[RUN]).wait(0.7);
    assert!(user.screen::<Editor>().is_some() && !user.has("slots") && !user.has("library"));
    user
}

fn hold(user: &mut User, key: Key, seconds: f64) {
    user.send(Event::Pad(key, true))
        .wait(seconds)
        .send(Event::Pad(key, false));
}

#[test]
fn the_menu_can_be_left_and_the_empty_program_filled() {
    let mut user = User::new();
    user.press(&[Down, Enter]).sees_frame("templates");
    user.press(&[Escape]).has_selected("5 EMPTY SLOT");
    user.press(&[Enter])
        .click("Empty")
        .press(&[Down])
        .type_text("print 6*7");
    assert_eq!(user.press(&[RUN]).wait(0.5).transcript(), "42\n");
}

#[test]
fn the_sprite_walks_to_the_corner() {
    let mut user = playing("Move a sprite");
    let has_face = |user: &User, x: usize, y: usize| {
        let frame = user.console().frame();
        frame.pixel(x + 3, y + 3) != frame.pixel(63, 0)
    };
    assert!(has_face(&user, 28, 28));
    hold(&mut user, Key::Left, 1.5);
    hold(&mut user, Key::Down, 1.5);
    assert!(has_face(&user, 0, 56) && !has_face(&user, 28, 28));
}

#[test]
fn the_adventure_is_won_with_the_key() {
    let mut user = playing("Text adventure");
    for (words, answer) in [
        ("dance\n", "TYPE SHED OR TOWER."),
        ("tower\n", "THE TOWER IS LOCKED."),
        ("go to the shed\n", "YOU FIND A RUSTY KEY!"),
        ("tower\n", "YOU WIN!"),
    ] {
        assert!(!user.transcript().contains(answer));
        assert!(
            user.type_text(words)
                .wait(1.0)
                .transcript()
                .contains(answer),
            "{answer}"
        );
    }
}

#[test]
fn the_platformer_is_won_only_by_jumping() {
    let mut user = playing("Platformer");
    user.send(Event::Pad(Key::Right, true)).wait(8.0);
    assert_eq!(user.transcript(), "");
    // From the wall: over it, over the gap, and over the spikes.
    for run in [1.4, 2.26, 1.5] {
        hold(&mut user, Key::Up, 0.1);
        user.wait(run);
    }
    assert_eq!(user.wait(1.0).transcript(), "YOU WIN!\n");
}
