//! How colours are chosen. `tests/cli/import.rs` runs the cartridges.

use std::collections::BTreeSet;

use super::colours::{self, Choice};
use crate::machine::palette::{Rgb, rgb};

fn chosen(colours: impl IntoIterator<Item = Rgb>, room: usize) -> (Choice, Option<String>) {
    let counts = colours::counts(colours.into_iter());
    let choice = colours::choose(&counts, &Vec::from_iter(0..64), room);
    let note = colours::note(&counts, &choice, "the machine");
    (choice, note)
}

#[test]
fn each_of_the_machines_shades_is_its_own_nearest() {
    let (choice, note) = chosen((0..64).map(rgb), 64);
    assert!(choice.iter().all(|(&colour, &shade)| colour == rgb(shade)));
    assert_eq!(note, None);
}

#[test]
fn colours_with_one_nearest_shade_stay_apart_while_there_is_room() {
    let greens = [[0x10, 0x98, 0x10], [0x10, 0xBC, 0x10]];
    let shades = |room| BTreeSet::from_iter(chosen(greens, room).0.into_values());
    assert_eq!((shades(1).len(), shades(16).len()), (1, 2));
    assert!(
        shades(16)
            .into_iter()
            .map(rgb)
            .all(|[r, g, b]| g > r && g > b)
    );
    assert!(chosen(greens, 16).1.unwrap().ends_with("none are merged"));
    assert!(
        chosen(greens, 1)
            .1
            .unwrap()
            .ends_with("109810 and 10BC10 become 00AA00")
    );
}

#[test]
fn colours_that_look_the_same_share_a_shade() {
    let (choice, _) = chosen([[255, 0, 0], [253, 1, 0]], 16);
    assert!(choice.values().all(|&shade| shade == 48));
}

#[test]
fn sky_blue_stays_blue() {
    let sky = [0x87, 0xCE, 0xEB];
    assert_eq!(rgb(chosen([sky], 16).0[&sky]), [0x55, 0xAA, 0xFF]);
}

#[test]
fn greys_stay_grey() {
    for step in [1, 20] {
        let greys = (0..=252)
            .step_by(step)
            .map(|grey| [grey, grey + 1, grey + 3]);
        let shades = BTreeSet::from_iter(chosen(greys, 16).0.into_values());
        assert_eq!(shades, [0, 21, 42, 63].into());
    }
}

#[test]
fn a_colours_strongest_part_never_falls_below_its_weakest() {
    let parts = || (0..=255).step_by(15);
    let all = parts().flat_map(|r| parts().flat_map(move |g| parts().map(move |b| [r, g, b])));
    for (colour, shade) in chosen(all, 64).0 {
        let mut order = [0, 1, 2];
        order.sort_by_key(|&part| colour[part]);
        let [weakest, _, strongest] = order;
        assert!(
            rgb(shade)[strongest] >= rgb(shade)[weakest],
            "{colour:?} {shade}"
        );
    }
}
