//! Every key of every table: through each host's own path, and in the manual.

use std::fmt::Write;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::User;
use super::editor::editing;
use crate::cartridge::Cartridge;
use crate::shell::input::Stroke::{self, Character, Down, Enter, Function, Insert, Right, Up};
use crate::shell::input::keyboard::{AltGr, Keyboard, usual_position};
use crate::shell::input::{Chord, Event, GLOBAL_KEYS, Keys, Press};
use crate::shell::screen::Request;
use crate::shell::screens::{
    browser, debugger, dialogs, editor, manual, play, settings, shelf, title,
};
use crate::shell::ui::Grid;
use crate::store::{Loaded, Origin};

const GAME: &str = "L:\nN=N+1\nPLOT N,1\nWAIT 0.1\nGOTO L\n";

/// A table of keys with its type erased.
struct Table {
    title: &'static str,
    rows: Vec<Row>,
    /// Opens a screen on which the table is in force.
    open: fn() -> User,
}

struct Row {
    chords: Vec<Chord>,
    about: &'static str,
    /// What the row's button sends.
    action: Event,
    is_action: Box<dyn Fn(&Event) -> bool>,
}

fn table<A: Copy + PartialEq>(
    title: &'static str,
    keys: &'static Keys<A>,
    open: fn() -> User,
) -> Table {
    let rows = keys.rows().map(|(chords, action, about)| Row {
        chords: chords.into(),
        about,
        action: Event::of(action),
        is_action: Box::new(move |event| keys.action(event) == Some(action)),
    });
    Table {
        title,
        rows: rows.collect(),
        open,
    }
}

fn on_shelf(strokes: &[Stroke]) -> User {
    let mut user = User::with_slot(GAME);
    user.press(strokes).wait(0.3);
    user
}

fn in_editor(strokes: &[Stroke]) -> User {
    let mut user = editing(GAME);
    user.press(strokes);
    user
}

fn after_tab(name: &str) -> User {
    let mut user = editing(GAME);
    user.open_tab(name);
    user
}

fn after_shortcut(mut user: User, letter: char) -> User {
    user.shortcut(letter);
    user
}

fn on_sheet() -> User {
    let mut user = after_tab("Sheet");
    user.press(&[Insert, Enter].repeat(3))
        .press(&[Stroke::Left]);
    user
}

fn on_note() -> User {
    let mut user = after_tab("Sound");
    user.press(&[Insert, Up, Enter, Character('z'), Stroke::Home]);
    user
}

fn on_title() -> User {
    let mut user = User::new();
    let game = Loaded {
        cartridge: Cartridge::new("game", "END"),
        origin: Origin::Named("game".into()),
    };
    user.open_exported(game, Default::default());
    user.wait(0.1).press(&[Stroke::Escape]);
    user
}

#[expect(clippy::too_many_lines, reason = "a row for each table")]
fn tables() -> Vec<Table> {
    const TAB: Stroke = Function(3);
    vec![
        table("Everywhere", &GLOBAL_KEYS, || on_shelf(&[])),
        table("The shelf", &shelf::commands::KEYS, || on_shelf(&[])),
        table("Files", &browser::KEYS, || {
            on_shelf(&[Character('i'), Down, Enter, Down])
        }),
        table(
            "Removed programs and earlier versions",
            &crate::shell::screens::recovery::KEYS,
            || {
                let mut user = on_shelf(&[]);
                user.write(
                    "ejected/old.bas",
                    (1..200).map(|n| format!("REM {n}\n")).collect::<String>(),
                );
                user.shortcut('z').press(&[Stroke::PageDown]);
                user
            },
        ),
        table("A game", &play::commands::KEYS, || on_shelf(&[Enter])),
        table("The title of a game's page", &title::KEYS, on_title),
        table("The editor", &editor::KEYS, || in_editor(&[Character('a')])),
        table("Exploring", &crate::shell::screens::exploring::KEYS, || {
            let mut user =
                super::exploring::exploring(&format!("{}PRINT 1/0\nEND\n", "N=N+1\n".repeat(30)));
            user.press(&[Character(' '), Stroke::PageUp]);
            user
        }),
        table("The editor: code", &editor::code::KEYS, || {
            in_editor(&[Down, Right])
        }),
        table(
            "The editor: finding and replacing",
            &editor::code::find::KEYS,
            || {
                let mut user = after_shortcut(in_editor(&[]), 'r');
                user.type_text("n");
                user
            },
        ),
        table("The editor: any asset", &editor::asset_tab::KEYS, || {
            in_editor(&[TAB, Insert, Enter, Insert, Enter])
        }),
        table(
            "The editor: drawing and mapping",
            &editor::canvas::KEYS,
            || {
                let mut user = after_tab("Pictures");
                user.press(&[Insert, Down, Enter, Right, Enter]);
                user
            },
        ),
        table("The editor: maps", &editor::map::KEYS, || {
            let mut user = after_tab("Map");
            user.press(&[Insert, Enter, Right, Enter]);
            user
        }),
        table("The editor: pictures", &editor::pictures::KEYS, || {
            in_editor(&[TAB, Insert, Down, Enter, Right, Enter])
        }),
        table("The editor: the sheet", &editor::sheet::KEYS, on_sheet),
        table("The editor: sound", &editor::sound::KEYS, on_note),
        table(
            "The list of lessons",
            &crate::shell::screens::lessons::KEYS,
            || on_shelf(&[Function(7)]),
        ),
        table(
            "A lesson",
            &crate::shell::screens::lesson::KEYS,
            super::lessons::in_lesson,
        ),
        table("The debugger", &debugger::commands::KEYS, || {
            let mut user = on_shelf(&[Enter]);
            user.press(&[Function(6)]);
            user
        }),
        table("A manual", &manual::KEYS, || {
            in_editor(&[Function(1), Down])
        }),
        table(
            "The editor's manual",
            &crate::shell::screens::reference::KEYS,
            || in_editor(&[Down, Down, Function(1)]),
        ),
        table(
            "Searching the manual",
            &crate::shell::screens::reference::search::KEYS,
            || in_editor(&[Function(1), Character('a')]),
        ),
        table("The settings", &settings::KEYS, || {
            after_shortcut(on_shelf(&[]), 'u')
        }),
        table("A menu", &dialogs::menu::KEYS, || {
            on_shelf(&[Stroke::Delete])
        }),
        table("A question", &dialogs::prompt::KEYS, || {
            after_shortcut(on_shelf(&[]), 'r')
        }),
        table("A choice of colours", &dialogs::swatches::KEYS, || {
            in_editor(&[TAB, Insert, Enter, Character('k')])
        }),
    ]
}

/// The names that the web gives a key of a US keyboard: `code` and `key`.
fn web_names(press: Press) -> (String, String) {
    let code = usual_position(press.stroke).unwrap();
    let key = match press.stroke {
        Character(letter) if press.shift => letter.to_uppercase().collect(),
        Character(letter) => letter.into(),
        _ => code.clone(),
    };
    (code, key)
}

fn in_browser(press: Press, user: &User) -> Vec<Event> {
    let (code, key) = web_names(press);
    let [shift, control, alt] =
        [press.shift, press.control, press.alt].map(|flag| flag.to_string());
    let words = ["key", "down", &code, &key, &shift, &control, &alt];
    crate::web::input::events(
        &words,
        &[],
        &mut Keyboard::new(AltGr::Unreported),
        &user.shell.pad_keys(),
    )
}

fn in_terminal(press: Press, user: &User) -> Vec<Event> {
    let code = match press.stroke {
        Character(_) => KeyCode::Char(web_names(press).1.parse().unwrap()),
        Function(number) => KeyCode::F(number),
        Stroke::Tab if press.shift => KeyCode::BackTab,
        Stroke::Tab => KeyCode::Tab,
        Up => KeyCode::Up,
        Down => KeyCode::Down,
        Stroke::Left => KeyCode::Left,
        Right => KeyCode::Right,
        Stroke::Home => KeyCode::Home,
        Stroke::End => KeyCode::End,
        Stroke::PageUp => KeyCode::PageUp,
        Stroke::PageDown => KeyCode::PageDown,
        Enter => KeyCode::Enter,
        Stroke::Backspace => KeyCode::Backspace,
        Stroke::Delete => KeyCode::Delete,
        Insert => KeyCode::Insert,
        Stroke::Escape => KeyCode::Esc,
    };
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, press.shift);
    modifiers.set(KeyModifiers::CONTROL, press.control);
    modifiers.set(KeyModifiers::ALT, press.alt);
    crate::host::terminal::keys::Keys::new().read(KeyEvent::new(code, modifiers), &user.shell)
}

#[cfg(feature = "window")]
fn in_window(press: Press, user: &User) -> Vec<Event> {
    use winit::keyboard::{Key, ModifiersState, NamedKey as Named, NativeKeyCode, PhysicalKey};

    use crate::host::window::keys::{ALT_GR, WindowKey, read};
    use crate::shell::input::keyboard::Phase;

    let named = [
        Named::ArrowUp,
        Named::ArrowDown,
        Named::ArrowLeft,
        Named::ArrowRight,
        Named::Home,
        Named::End,
        Named::PageUp,
        Named::PageDown,
        Named::Enter,
        Named::Tab,
        Named::Backspace,
        Named::Delete,
        Named::Insert,
        Named::Escape,
        Named::Space,
        Named::F1,
        Named::F2,
        Named::F3,
        Named::F4,
        Named::F5,
        Named::F6,
        Named::F7,
        Named::F8,
        Named::F9,
        Named::F10,
        Named::F11,
        Named::F12,
    ];
    let (code, text) = web_names(press);
    let name = named.into_iter().find(|name| format!("{name:?}") == code);
    let logical = name.map_or(Key::Character(text.into()), Key::Named);
    let key = WindowKey {
        physical: PhysicalKey::Unidentified(NativeKeyCode::Unidentified),
        text: logical.to_text().unwrap_or_default().into(),
        logical,
        phase: Phase::Down,
    };
    let mut modifiers = ModifiersState::empty();
    modifiers.set(ModifiersState::SHIFT, press.shift);
    modifiers.set(ModifiersState::CONTROL, press.control);
    modifiers.set(ModifiersState::ALT, press.alt);
    read(
        &mut Keyboard::new(ALT_GR),
        key,
        modifiers,
        &user.shell.pad_keys(),
    )
}

/// All that a user could notice after some events.
fn outcome(mut user: User, events: Vec<Event>) -> (Grid, Vec<Request>, bool) {
    for event in events {
        user.shell.handle(event);
    }
    let requests = user.shell.take_requests();
    (
        user.wait(0.04).in_terminal().shell.grid(),
        requests,
        user.shell.is_closed(),
    )
}

/// A key must do what the button for its action does, so no other table may take it first.
#[test]
fn every_key_reaches_its_action_in_every_host() {
    type Host = fn(Press, &User) -> Vec<Event>;
    let hosts: &[(&str, Host)] = &[
        ("browser", in_browser),
        ("terminal", in_terminal),
        #[cfg(feature = "window")]
        ("window", in_window),
    ];
    let mut dead = Vec::new();
    for table in tables() {
        for row in &table.rows {
            let by_button = outcome((table.open)(), vec![row.action.clone()]);
            for chord in &row.chords {
                for (name, host) in hosts {
                    let user = (table.open)();
                    let events = host(chord.press(), &user);
                    // In a game the rewind key is held, while the menu's action goes back once.
                    let is_held = table.title == "A game" && events.contains(&Event::Rewind(true));
                    if !events.iter().any(&row.is_action)
                        || (!is_held && outcome(user, events) != by_button)
                    {
                        dead.push(format!("{}: {} in the {name}", table.title, chord.name()));
                    }
                }
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

/// `UPDATE=1 cargo test` rewrites the page from its first table on.
#[test]
fn the_manual_has_the_tables() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let mut current = page.split("\n## ").next().unwrap().to_owned();
    for table in tables() {
        writeln!(current, "\n## {}\n\n| Key | Does |\n|---|---|", table.title).unwrap();
        for row in table.rows.iter().filter(|row| !row.about.is_empty()) {
            let names =
                Vec::from_iter(row.chords.iter().map(|chord| format!("`{}`", chord.name())));
            writeln!(current, "| {} | {} |", names.join(", "), row.about).unwrap();
        }
    }
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write(path, current).unwrap();
    }
    assert!(
        page == current,
        "docs/keys.md is out of date; UPDATE=1 cargo test rewrites it"
    );
}
