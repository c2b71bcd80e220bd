//! The four tunes, as the synthesiser renders them.

use std::time::Duration;

use super::game::{Game, LISTING};

const SAMPLES_A_SECOND: usize = 44_100;
/// Less than one voice's swing, and more than the filter's tail.
const AUDIBLE: i16 = 1000;

/// What sounds in the seconds after typing the keys.
fn hear(game: &mut Game, keys: &str, seconds: u64) -> Vec<i16> {
    game.console.listen();
    game.console.type_text(keys);
    game.console.run_for(Duration::from_secs(seconds)).unwrap();
    game.console.take_sound()
}

fn is_heard(sound: &[i16]) -> bool {
    sound.iter().any(|&sample| sample > AUDIBLE)
}

fn differ(sound: &[i16], other: &[i16]) -> bool {
    assert_eq!(sound.len(), other.len());
    let apart = |(a, b): (&i16, &i16)| a.abs_diff(*b) > AUDIBLE.unsigned_abs();
    sound.iter().zip(other).any(apart)
}

/// The next blow slays the King to the east.
fn facing_the_king() -> Game {
    let mut game = Game::staged("Z", "SKILL=99\nBEST_ODDS=100");
    game.press('E');
    game
}

#[test]
fn the_voices_of_a_tune_are_equally_long_so_a_repeat_stays_in_step() {
    for tune in ["CRYPT", "KING", "VICTORY", "LAMENT"] {
        let (_, rest) = LISTING.split_once(&format!("\n{tune}_TUNE:\n")).unwrap();
        let (data, _) = rest.split_once("DATA -1").unwrap();
        let words = data.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let mut lengths = [0; 3];
        for note in numbers.chunks(4) {
            lengths[note[0]] += note[2];
        }
        assert!(lengths[0] > 0, "{tune}");
        assert_eq!(lengths, [lengths[0], lengths[0], 0], "{tune}");
    }
}

#[test]
fn the_crypts_tune_and_the_kings_repeat() {
    for mut game in [Game::new(0), facing_the_king()] {
        game.console.run_for(Duration::from_secs(90)).unwrap();
        assert!(
            hear(&mut game, "", 4)
                .chunks(SAMPLES_A_SECOND)
                .all(is_heard)
        );
    }
}

#[test]
fn an_endings_tune_plays_once() {
    for (mut game, keys) in [(facing_the_king(), "E"), (Game::staged(" ", "HP=1"), "TT")] {
        let sound = hear(&mut game, keys, 7);
        let seconds: Vec<bool> = sound.chunks(SAMPLES_A_SECOND).map(is_heard).collect();
        assert_eq!(seconds[..3], [true; 3], "{keys}");
        assert_eq!(seconds[4..7], [false; 3], "{keys}");
    }
}

#[test]
fn an_effect_sounds_over_the_music_and_leaves_it_playing() {
    let [music, with_effect] = ["", "N"].map(|keys| hear(&mut Game::new(0), keys, 3));
    let (during, after) = with_effect.split_at(SAMPLES_A_SECOND);
    assert!(differ(during, &music[..SAMPLES_A_SECOND]));
    assert!(is_heard(after) && !differ(after, &music[SAMPLES_A_SECOND..]));
}
