use super::{EDIT, MANUAL, User};
use crate::shell::input::Stroke::{Delete, Down, End, Enter, Escape, PageDown, Right, Tab, Up};
use crate::shell::input::{Chord, Event, function, key, letter};
use crate::shell::screens::play::Play;
use crate::shell::screens::shelf::Shelf;
use crate::shell::ui::{Size, Surface, Window};
use crate::store::Destination;

#[test]
fn the_shelf_shows_each_slot_with_its_cover() {
    let mut user = User::new();
    user.wait(1.0)
        .has_selected("1 DUNGEON ESCAPE")
        .sees_frame("shelf");
    user.press(&[Right])
        .sees("EXPLORE AN OLD HOUSE")
        .sees_frame("shelf-zork-house");
    user.press(&[Down])
        .sees("Press Enter and write a game")
        .sees_frame("shelf-empty-slot");
}

#[test]
fn enter_starts_a_game_and_its_menu_leads_back() {
    let mut user = User::new();
    user.press(&[Right, Enter])
        .wait(2.0)
        .game_shows("A DEAD SCORPION");
    user.press(&[Escape]).sees("Resume").sees_frame("menu");
    user.press(&[Up, Enter]).has_selected("2 ZORK HOUSE");
}

#[test]
fn a_click_selects_a_game_and_a_second_starts_it() {
    let mut user = User::new();
    user.click_at(26, 10)
        .has_selected("3 ZOMBIE KING")
        .click_at(26, 10);
    assert_eq!(user.console().cartridge().name(), "zombie-king");
}

#[test]
fn the_manual_is_the_cartridges_help() {
    let mut user = User::new();
    user.press(&[Right, Right, MANUAL])
        .sees("HOW TO WIN")
        .sees_frame("manual");
    user.press(&[Tab])
        .sees("hold to rewind")
        .press(&[Escape])
        .has_selected("3 ZOMBIE KING");
}

#[test]
fn the_best_score_is_shown() {
    let mut user = User::with_slot("SUBMITSCORE 70\nSUBMITSCORE 12");
    user.press(&[Enter])
        .wait(1.0)
        .press(&[Enter])
        .sees("Best 70");
    user.power_cut().sees("Best 70");
}

#[test]
fn a_cartridge_is_ejected_after_a_question() {
    let mut user = User::with_slot("CLS 2");
    user.press(&[Delete])
        .sees("Eject mine?")
        .press(&[Escape])
        .has_selected("4 MINE");
    user.press(&[Delete, Enter]).has_selected("4 EMPTY SLOT");
    assert_eq!(user.read("ejected/mine.bas"), "CLS 2");
}

#[test]
fn a_built_in_cartridge_stays() {
    User::new()
        .press(&[Delete])
        .sees("cannot be ejected")
        .press(&[Enter])
        .wait(2.0)
        .sees("Esc Menu");
}

#[test]
fn a_slot_made_too_long_on_disk_is_played_from_the_library() {
    let mut user = User::with_slot(&"CLS\n".repeat(25));
    user.sees("Too long for a slot")
        .press(&[Enter])
        .sees("has outgrown its slot");
    assert!(
        user.screen::<Play>().is_some()
            && user.has("library/mine.bas")
            && !user.has("slots/mine.bas")
    );
}

#[test]
fn an_endless_cartridge_holds_up_no_other_cover() {
    let mut user = User::with_slot("DO\nLOOP");
    user.wait(1.0);
    assert!(!user.screen::<Shelf>().unwrap().is_busy());
}

#[test]
fn every_screen_bears_any_size() {
    let terminals = [(1, 1), (2, 5), (7, 2), (40, 12), (80, 24), (300, 100)]
        .map(|(columns, rows)| Surface::Terminal(Size { columns, rows }));
    let windows = [(1, 1), (90, 400), (320, 240), (390, 800), (700, 170)]
        .map(|(width, height)| Surface::Window(Window::new(width, height, 1.0)));
    for surface in terminals.into_iter().chain(windows) {
        let mut user = User::with_slot("PRINT \"A\"\nL:\nA=1/0");
        user.shell.set_surface(surface);
        let visits: [&[Chord]; 6] = [
            &[key(MANUAL), key(Tab), key(Escape), key(Enter), key(Escape)],
            &[key(Tab), key(End), key(Tab), function(10), key(Escape)],
            &[
                letter('i'),
                key(Down),
                key(Escape),
                letter('u').control(),
                key(Escape),
            ],
            &[key(Delete), key(Escape), letter('r').control(), key(Escape)],
            &[
                key(EDIT),
                key(PageDown),
                letter('r').control(),
                key(Escape),
                letter('l').control(),
                key(Escape),
            ],
            &[
                key(MANUAL),
                key(Tab),
                key(Tab),
                key(Tab),
                key(Escape),
                function(5),
                key(Escape),
                key(Right),
            ],
        ];
        for chord in visits.concat() {
            user.send(Event::Press(chord.press()));
            match surface {
                Surface::Terminal(size) => assert_eq!(user.shell.grid().size, size),
                Surface::Window(window) => {
                    assert_eq!(window.width % user.shell.frame().width() as i64, 0)
                }
            }
        }
    }
}

#[test]
fn an_idle_shelf_reads_nothing_and_notices_a_change() {
    let mut user = User::with_slot("SUBMITSCORE 5");
    user.press(&[Enter])
        .wait(1.0)
        .press(&[Enter])
        .sees("Best 5");
    let reads = user.memory.reads();
    assert_eq!(user.wait(5.0).memory.reads(), reads);
    user.write(
        "saves/mine.toml",
        "version = 1\nbest_score = 9\n[values]\n[end]",
    );
    user.write("slots/mine.bas", "CLS\nCLS");
    user.wait(1.1).sees("Best 9").sees("2/24 lines");
}

#[test]
fn a_file_that_cannot_be_a_slot_is_named() {
    let mut user = User::new();
    user.write("slots/what?.bas", "END");
    user.wait(1.1).sees("what?.bas has no slot");
    assert!(
        user.data
            .insert("nul", b"END", Destination::Library)
            .unwrap_err()
            .to_string()
            .contains("device")
    );
}
