//! The explorer, from the editor.

use super::User;
use super::editor::editing;
use crate::shell::input::Stroke::{Character, Enter, Escape, Function, Tab};
use crate::shell::input::{Event, Press};

const GAME: &str = "GAMEPAD 1\nDIM SEEN(7)\nDO\n  IF RIGHT(0) THEN X=X+1\n  SEEN(X)=1\n  BAR X*8,28 TO X*8+6,34\n  IF X<0 THEN\n    END\n  END IF\n  WAIT 0.1\nLOOP\n";

pub fn exploring(listing: &str) -> User {
    let mut user = editing(listing);
    user.send(Event::Press(Press {
        alt: true,
        ..Press::plain(Character('x'))
    }))
    .wait(1.0);
    user
}

#[test]
fn a_fault_is_found_and_opens_in_the_debugger_and_then_in_the_editor() {
    let mut user = exploring(GAME);
    user.sees("Line 5: error")
        .sees("with seed 0: hold right")
        .sees("5+")
        .sees_frame("exploring");
    user.press(&[Enter])
        .wait(0.5)
        .title_shows("line 5")
        .sees("X=8");
    user.press(&[Function(2)]).wait(0.1).title_shows("5:1");
}

#[test]
fn it_can_be_stopped_and_left() {
    let mut user = exploring(GAME);
    let stopped = user.press(&[Character(' '), Tab]).text();
    assert!(
        stopped.contains("Stopped exploring") && !stopped.contains(" 8+"),
        "{stopped}"
    );
    assert_eq!(user.wait(1.0).text(), stopped);
    assert_ne!(
        user.press(&[Character(' ')])
            .wait(1.0)
            .press(&[Character(' ')])
            .text(),
        stopped
    );
    user.press(&[Escape]).title_shows("1:1");
}
