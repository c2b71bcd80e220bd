//! The games as things to read.

use lowres::Cartridge;

use crate::text_game::example;

#[test]
fn a_plain_edition_fits_a_handout() {
    for (name, most_lines) in [("dungeon-escape-plain", 120), ("zork-house-plain", 200)] {
        let plain = example(name);
        assert!(plain.text().lines().count() <= most_lines, "{name}");
        for line in plain.text().lines() {
            assert!(line.len() <= 100, "{name}: {line}");
        }
    }
}

#[test]
fn the_deluxe_edition_fits_a_handout() {
    let deluxe = example("zombie-king-deluxe");
    let mut lines = deluxe.text().lines();
    for line in lines.clone() {
        assert!(line.len() <= 100, "{line}");
    }
    assert!(lines.position(|line| line == "ROM:").unwrap() <= 900);
}

#[test]
fn a_slot_edition_points_to_its_plain_edition_and_explains_each_line() {
    for name in ["dungeon-escape", "zork-house"] {
        let slot = Cartridge::built_in(name).expect("it is built in");
        let text = slot.text().replace('\r', "");
        let pointer = format!("NEW TO BASIC? READ {name}-PLAIN, IN THE").to_uppercase();
        for place in ["ROM:\nREM", "REM HELP:", "REM LINE 1:"] {
            assert!(text.contains(&format!("{place} {pointer}")), "{place}");
        }
        for line in 1..=24 {
            assert_eq!(text.matches(&format!("\nREM LINE {line}: ")).count(), 1);
        }
    }
}

#[test]
fn the_platformers_own_code_fits_the_editors_width() {
    let platformer = example("platformer");
    let lines = platformer.text().lines();
    for line in lines.take_while(|line| *line != "LOAD_ASSETS:") {
        assert!(line.len() <= 74, "{line}");
    }
}
