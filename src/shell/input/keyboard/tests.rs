//! Reports as each system makes them.

use super::{AltGr, KeyReport, Keyboard, Meaning, Modifiers, PadKeys, Phase};
use crate::machine::input::Key;
use crate::shell::input::event::PAUSE;
use crate::shell::input::{Event, Keys, Press, Stroke, bind, function, key, letter};

const NONE: Modifiers = held(false, false);
const CONTROL: Modifiers = held(true, false);
const ALT: Modifiers = held(false, true);
const CONTROL_ALT: Modifiers = held(true, true);

const KEYS: Keys<&str> = Keys(&[
    bind(&[letter('z').control()], "undo", "", ""),
    bind(&[letter('q').control()], "quit", "", ""),
    bind(&[letter('i')], "insert", "", ""),
    bind(&[key(Stroke::Up).alt()], "lift", "", ""),
    bind(&[key(Stroke::Up)], "up", "", ""),
    bind(&[key(Stroke::Backspace)], "eject", "", ""),
    bind(&[function(4)], "mute", "", ""),
]);

const fn held(control: bool, alt: bool) -> Modifiers {
    Modifiers {
        shift: false,
        control,
        alt,
    }
}

/// A key that types goes down. An empty position is an unknown one.
fn typing<'a>(position: &'a str, text: &'a str, modifiers: Modifiers) -> KeyReport<'a> {
    KeyReport {
        position: Some(position).filter(|position| !position.is_empty()),
        meaning: Meaning::Stroke(Stroke::Character(text.chars().next().unwrap_or(' '))),
        text,
        modifiers,
        phase: Phase::Down,
    }
}

fn named<'a>(position: &'a str, name: &str, modifiers: Modifiers) -> KeyReport<'a> {
    KeyReport {
        meaning: Meaning::named(name),
        ..typing(position, "", modifiers)
    }
}

fn textless(meaning: Meaning) -> KeyReport<'static> {
    KeyReport {
        meaning,
        ..typing("", "", NONE)
    }
}

fn in_phase(phase: Phase, report: KeyReport) -> KeyReport {
    KeyReport { phase, ..report }
}

fn events(alt_gr: AltGr, pad_keys: &PadKeys, reports: &[KeyReport]) -> Vec<Event> {
    let mut keyboard = Keyboard::new(alt_gr);
    let read = |&report| keyboard.read(report, pad_keys);
    reports.iter().flat_map(read).collect()
}

fn presses(events: Vec<Event>) -> impl Iterator<Item = Press> {
    events.into_iter().filter_map(|event| match event {
        Event::Press(press) => Some(press),
        _ => None,
    })
}

fn text(alt_gr: AltGr, reports: &[KeyReport]) -> String {
    let events = events(alt_gr, &PadKeys::default(), reports);
    presses(events).filter_map(Press::typed).collect()
}

fn actions(reports: &[KeyReport]) -> Vec<&'static str> {
    let events = events(AltGr::Unreported, &PadKeys::default(), reports);
    let action = |press| KEYS.action(&Event::Press(press));
    presses(events).filter_map(action).collect()
}

fn pad(pad_keys: &PadKeys, reports: &[KeyReport]) -> Vec<Event> {
    let mut events = events(AltGr::Unreported, pad_keys, reports);
    events.retain(|event| !matches!(event, Event::Press(_)));
    events
}

#[test]
fn shortcuts_of_other_scripts_go_by_position() {
    let undo = [("KeyZ", "я"), ("KeyZ", "ζ"), ("KeyZ", "ז"), ("", "я")];
    for (position, letter) in undo {
        assert_eq!(actions(&[typing(position, letter, CONTROL)]), ["undo"]);
    }
    for letter in ["й", "Й", ";", "/"] {
        assert_eq!(actions(&[typing("KeyQ", letter, CONTROL)]), ["quit"]);
    }
    let plain = [typing("KeyI", "ш", NONE)];
    assert_eq!(actions(&plain), ["insert"]);
    assert_eq!(text(AltGr::Unreported, &plain), "ш");
}

#[test]
fn shortcuts_of_latin_layouts_go_by_letter() {
    assert_eq!(actions(&[typing("KeyY", "z", CONTROL)]), ["undo"]);
    assert_eq!(actions(&[typing("KeyA", "q", CONTROL)]), ["quit"]);
    let others = [("KeyZ", "y"), ("KeyZ", "à"), ("KeyQ", "'"), ("KeyQ", ";")];
    let reports = others.map(|(position, text)| typing(position, text, CONTROL));
    assert_eq!(actions(&reports), [""; 0]);
}

#[test]
fn alt_counts_only_in_a_row_that_names_it() {
    let reports = [
        named("ArrowUp", "ArrowUp", ALT),
        named("", "Backspace", ALT),
        named("F4", "F4", ALT),
        typing("", "i", ALT),
        named("ArrowUp", "ArrowUp", CONTROL),
    ];
    assert_eq!(actions(&reports), ["lift", "up"]);
    assert_eq!(KEYS.hint("lift").key, "Alt+↑");
}

#[test]
fn alt_types_nothing_but_alt_gr_does() {
    let reports = [
        typing("Digit1", "1", ALT),
        typing("", "@", CONTROL_ALT),
        typing("", "a", CONTROL_ALT),
        typing("Digit5", "[", ALT),
        typing("Slash", "/", CONTROL),
        typing("KeyE", "€", NONE),
    ];
    assert_eq!(text(AltGr::Unreported, &reports), "€");
    assert_eq!(text(AltGr::AsControlAndAlt, &reports), "@€");
    assert_eq!(text(AltGr::AsAlt, &reports), "[€");
}

#[test]
fn a_dead_caret_joins_nothing() {
    let caret = textless(Meaning::Dead('^'));
    let shift = named("ShiftLeft", "Shift", NONE);
    let dropped = textless(Meaning::Stroke(Stroke::Character('n')));
    let sent = |text| typing("", text, NONE);
    for (next, wanted) in [
        (sent("2"), "^2 "),
        (sent("²"), "^2 "),
        (sent("^2"), "^2 "),
        (sent("Â"), "^A "),
        (dropped, "^n "),
        (sent(" "), "^ "),
        (sent("^"), "^ "),
        (caret, "^ "),
    ] {
        let reports = [caret, shift, next, sent(" ")];
        assert_eq!(text(AltGr::Unreported, &reports), wanted);
    }
    let acute = textless(Meaning::Dead('´'));
    let reports = [acute, sent("é"), acute, dropped, sent("²")];
    assert_eq!(text(AltGr::Unreported, &reports), "é´n²");
}

#[test]
fn an_input_method_types_its_text() {
    let events = Keyboard::new(AltGr::AsAlt).commit("^Nâé\r");
    let typed: String = presses(events).filter_map(Press::typed).collect();
    assert_eq!(typed, "^N^aé");
}

#[test]
fn the_keypad_is_the_pad_with_num_lock_off() {
    let left = named("Numpad4", "ArrowLeft", NONE);
    let four = typing("Numpad4", "4", NONE);
    let reports = [left, in_phase(Phase::Up, four), four];
    assert_eq!(
        pad(&PadKeys::default(), &reports),
        [Event::Pad(Key::Left, true), Event::Pad(Key::Left, false)]
    );
}

#[test]
fn a_button_stays_down_through_repeats_and_while_either_key_is() {
    let first = typing("KeyZ", "y", NONE);
    let second = typing("Space", " ", NONE);
    let reports = [
        first,
        second,
        in_phase(Phase::Up, first),
        in_phase(Phase::Repeat, second),
        in_phase(Phase::Up, second),
    ];
    let down = Event::Pad(Key::A, true);
    let up = Event::Pad(Key::A, false);
    assert_eq!(
        pad(&PadKeys::default(), &reports),
        [down.clone(), down, Event::PadRepeat(Key::A), up]
    );
}

#[test]
fn other_pad_keys_go_by_position_or_else_by_us_letter() {
    let pad_keys = PadKeys::new([("KeyW", Key::Up), ("Comma", Key::A)]);
    let ignored = [
        named("ArrowUp", "ArrowUp", NONE),
        typing("KeyZ", "w", NONE),
        typing("", "w", CONTROL),
    ];
    assert_eq!(pad(&pad_keys, &ignored), []);
    for (position, text, key) in [
        ("KeyW", "z", Key::Up),
        ("", "W", Key::Up),
        ("", "ц", Key::Up),
        ("", ",", Key::A),
    ] {
        let events = pad(&pad_keys, &[typing(position, text, NONE)]);
        assert_eq!(events, [Event::Pad(key, true)]);
    }
}

#[test]
fn rewinding_is_a_hold() {
    let phases = [Phase::Down, Phase::Repeat, Phase::Up];
    let reports = phases.map(|phase| in_phase(phase, named("F7", "F7", NONE)));
    assert_eq!(
        pad(&PadKeys::default(), &reports),
        [Event::Rewind(true), Event::Rewind(false)]
    );
}

#[test]
fn names_are_those_of_the_web() {
    assert_eq!(Meaning::named("Insert"), Meaning::Stroke(Stroke::Insert));
    assert_eq!(Meaning::named("F12"), Meaning::Stroke(Stroke::Function(12)));
    assert_eq!(Meaning::named("Pause"), Meaning::Stroke(PAUSE));
    assert_eq!(Meaning::named("Fn"), Meaning::Other);
}

#[test]
fn a_chord_is_not_learned_as_a_key_of_the_pad() {
    let mut learning = PadKeys::default();
    learning.is_learning = true;
    let reports = [
        named("ControlLeft", "Control", NONE),
        typing("KeyQ", "q", CONTROL),
    ];
    let events = events(AltGr::Unreported, &learning, &reports);
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| KEYS.action(event))),
        [Some("quit")]
    );
}

#[test]
fn letting_go_of_cmd_lets_go_of_the_pad() {
    let reports = [
        typing("KeyZ", "z", CONTROL),
        in_phase(Phase::Up, named("MetaLeft", "Meta", NONE)),
    ];
    assert_eq!(
        pad(&PadKeys::default(), &reports),
        [Event::Pad(Key::A, true), Event::Pad(Key::A, false)]
    );
}

#[test]
fn option_makes_a_shortcut_unless_it_types_ascii() {
    const TABS: Keys<u8> = Keys(&[bind(&[letter('1').alt()], 1, "", "")]);
    let events = events(
        AltGr::AsAlt,
        &PadKeys::default(),
        &[typing("Digit1", "¡", ALT)],
    );
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| TABS.action(event))),
        [Some(1)]
    );
    assert_eq!(text(AltGr::AsAlt, &[typing("Digit3", "#", ALT)]), "#");
}
