//! Every rule of Dungeon Escape, shown by playing both editions.

mod grading;

use std::collections::HashSet;
use std::sync::LazyLock;

use lowres::Cartridge;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::text_game::{
    Game, TURNS_PER_LOOK, assert_all_differ, example, near_misses, random_answer,
    test_both_editions, with_constant,
};

// The wording is the game's description's, not the ROM's.
const MENU: &str = "WELCOME TO DUNGEON ESCAPE. 1) PLAY THE GAME 2) EXIT THE GAME >";
const WAKING: &str = "WELCOME PLAYER. YOU WAKE UP IN A DARK HALLWAY, \
    AND THREE DOORS APPEAR TO BE YOUR WAY OUT.";
const WHICH_DOOR: &str = "WHICH DOOR WILL YOU CHOOSE? 1, 2, OR 3. >";
const ABYSS: &str = "YOU OPEN THE DOOR AND ARE INSTANTLY THROWN INTO AN ABYSS. \
    BETTER LUCK NEXT TIME. GAME OVER.";
const STRENGTH: &str = "YOU PASS THROUGH THE DOOR AND A SENSE OF STRENGTH COMES OVER YOU. \
    YOUR NEW HP IS 100. YOU SEE ANOTHER SET OF THREE DOORS.";
const OGRE: &str = "YOU OPEN THE DOOR AND ARE ATTACKED BY AN OGRE. \
    YOU ESCAPE BUT YOUR HP IS NOW 50. YOU SEE NO OBSTACLES AND YOUR HP IS NOW 50.";
const BANSHEE: &str = "YOU OPEN THE DOOR AND ARE ATTACKED BY A BANSHEE. \
    YOU ESCAPE BUT YOUR HP IS NOW 50. YOU SEE NO OBSTACLES AND YOUR HP IS NOW 50.";
const NOTHING: &str = "YOU OPEN THE DOOR AND.... NOTHING HAPPENS. LUCKY YOU! \
    YOU SEE NO OBSTACLES AND YOUR HP IS NOW 100.";
const READY: &str = "PRESS R WHEN READY >";
const ESCAPED: &str = "YOU SEE A DRAGON APPEAR BEFORE YOU. IT BREATHES FIRE UPON YOU \
    BUT YOU MANAGED TO ESCAPE WITH SMALL WOUNDS. CONGRATULATIONS, YOU'VE ESCAPED THE DUNGEON!";
const BURNT: &str = "YOU SEE A DRAGON APPEAR BEFORE YOU. IT BREATHES FIRE UPON YOU \
    AND YOUR WEAK BODY IS ENGULFED IMMEDIATELY. GAME OVER!";

static DUNGEON: LazyLock<Cartridge> =
    LazyLock::new(|| Cartridge::built_in("dungeon-escape").expect("it is built in"));
static PLAIN: LazyLock<Cartridge> = LazyLock::new(|| example("dungeon-escape-plain"));

test_both_editions! {
    DUNGEON, PLAIN:
    it_starts_with_the_menu,
    all_seven_routes_are_told_word_for_word_and_return_to_the_menu,
    a_wrong_answer_asks_again,
    an_empty_line_at_the_menu_asks_again,
    any_other_answer_at_the_menu_ends_the_program,
    a_small_r_and_a_corrected_answer_count,
    start_hp_is_a_constant,
    gain_is_a_constant,
    wound_is_a_constant,
    deadly_hp_is_a_constant,
    trap_door_is_a_constant,
    ogre_door_is_a_constant,
    banshee_door_is_a_constant,
    a_hundred_thousand_random_answers_follow_the_rules,
}

fn new_game(dungeon: &Cartridge) -> Game {
    Game::start(dungeon, 0)
}

fn game_with(dungeon: &Cartridge, constant: &str, value: &str) -> Game {
    new_game(&with_constant(dungeon, constant, value))
}

/// Gives an answer, and expects the outcome and the next question on the screen together.
#[track_caller]
fn expect(game: &mut Game, answer: &str, outcome: &str, question: &str) {
    game.answer(answer);
    assert_eq!(game.reply(), format!("{outcome} {question}"));
    game.assert_readable();
}

/// After these answers, a copy of the game has the words in its reply.
#[track_caller]
fn assert_says(game: &Game, answers: &str, words: &str) {
    let reply = game.after(answers).reply();
    assert!(
        reply.contains(words),
        "{answers}: no {words:?} in {reply:?}"
    );
}

fn it_starts_with_the_menu(dungeon: &Cartridge) {
    let game = new_game(dungeon);
    assert_eq!(game.reply(), MENU);
    game.assert_readable();
}

/// They are played in one run, so this also shows that each starts again at 50 HP.
fn all_seven_routes_are_told_word_for_word_and_return_to_the_menu(dungeon: &Cartridge) {
    let game = &mut new_game(dungeon);
    for first_door in ["1", "3"] {
        for (second_door, outcome, ending) in [
            ("3", NOTHING, ESCAPED),
            ("1", OGRE, BURNT),
            ("2", BANSHEE, BURNT),
        ] {
            expect(game, "1", WAKING, WHICH_DOOR);
            expect(game, first_door, STRENGTH, WHICH_DOOR);
            expect(game, second_door, outcome, READY);
            expect(game, "R", ending, MENU);
        }
    }
    expect(game, "1", WAKING, WHICH_DOOR);
    expect(game, "2", ABYSS, MENU);
    assert!(!game.has_ended());
}

fn a_wrong_answer_asks_again(dungeon: &Cartridge) {
    for (route, question, misplaced, right, outcome) in [
        ("1", WHICH_DOOR, "R", "1", STRENGTH),
        ("1 1", WHICH_DOOR, "R", "1", OGRE),
        ("1 1 3", READY, "1", "R", ESCAPED),
    ] {
        let mut game = new_game(dungeon).after(route);
        for wrong in near_misses().iter().map(String::as_str).chain([misplaced]) {
            assert_eq!(game.answer(wrong).reply(), question, "{route}, {wrong:?}");
            game.assert_readable();
        }
        assert_says(&game, right, outcome);
    }
}

fn an_empty_line_at_the_menu_asks_again(dungeon: &Cartridge) {
    let mut game = new_game(dungeon).after("1 2");
    assert_eq!(game.answer("").reply(), MENU);
    assert_says(&game, "1", WAKING);
}

#[test]
fn asking_again_leaves_the_pictures_and_the_story_as_they_were() {
    for (route, wrong_answers) in [
        ("1", near_misses()),
        ("1 1", near_misses()),
        ("1 1 3", near_misses()),
        ("1 2", vec![String::new()]),
    ] {
        let mut game = new_game(&DUNGEON).after(route);
        let screen = game.frame().clone();
        for wrong in wrong_answers {
            assert!(*game.answer(&wrong).frame() == screen, "{route}, {wrong:?}");
        }
    }
}

fn any_other_answer_at_the_menu_ends_the_program(dungeon: &Cartridge) {
    for menu in [new_game(dungeon), new_game(dungeon).after("1 1 3 R")] {
        for answer in near_misses().iter().map(String::as_str).chain(["2"]) {
            let mut game = menu.clone();
            game.answer(answer).assert_readable();
            assert_eq!(game.has_ended(), !answer.is_empty(), "{answer:?}");
        }
    }
}

fn a_small_r_and_a_corrected_answer_count(dungeon: &Cartridge) {
    assert_says(&new_game(dungeon), "1 2\u{8}1 3 r", ESCAPED);
}

fn start_hp_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "START_HP", "51");
    assert_says(&game, "1 1", "YOUR NEW HP IS 101.");
    assert_says(&game, "1 1 1 R", ESCAPED);
}

fn gain_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "GAIN", "0");
    assert_says(&game, "1 1", "YOUR NEW HP IS 50.");
    assert_says(&game, "1 1 3 R", BURNT);
}

fn wound_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "WOUND", "49");
    assert_says(&game, "1 1 1", "OGRE. YOU ESCAPE BUT YOUR HP IS NOW 51.");
    assert_says(&game, "1 1 2", "BANSHEE. YOU ESCAPE BUT YOUR HP IS NOW 51.");
    assert_says(&game, "1 1 2 R", ESCAPED);
}

fn deadly_hp_is_a_constant(dungeon: &Cartridge) {
    assert_says(&game_with(dungeon, "DEADLY_HP", "49"), "1 1 1 R", ESCAPED);
    assert_says(&game_with(dungeon, "DEADLY_HP", "99"), "1 1 3 R", ESCAPED);
    assert_says(&game_with(dungeon, "DEADLY_HP", "100"), "1 1 3 R", BURNT);
}

fn trap_door_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "TRAP_DOOR", "3");
    assert_says(&game, "1 3", ABYSS);
    assert_says(&game, "1 2", STRENGTH);
}

fn ogre_door_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "OGRE_DOOR", "3");
    assert_says(&game, "1 1 3", OGRE);
    assert_says(&game, "1 1 1", NOTHING);
}

fn banshee_door_is_a_constant(dungeon: &Cartridge) {
    let game = game_with(dungeon, "BANSHEE_DOOR", "3");
    assert_says(&game, "1 1 3", BANSHEE);
    assert_says(&game, "1 1 2", NOTHING);
}

/// Each scene, and the answers that lead to it.
const SCENES: [(&str, &str); 9] = [
    ("the menu", ""),
    ("waking", "1"),
    ("the abyss", "1 2"),
    ("strength", "1 1"),
    ("the ogre", "1 1 1"),
    ("the banshee", "1 1 2"),
    ("the empty room", "1 1 3"),
    ("the dragon won", "1 1 3 R"),
    ("the dragon lost", "1 1 1 R"),
];

#[test]
fn each_outcome_and_each_question_has_its_own_picture() {
    let game = new_game(&DUNGEON);
    let outcomes = SCENES.map(|(name, route)| (name, game.after(route).picture(0..64)));
    assert_all_differ(&outcomes, PartialEq::eq);
    let questions = [
        ("the menu", "1 2"),
        ("the first hall", "1"),
        ("the second hall", "1 1"),
        ("the last passage", "1 1 3"),
    ];
    let questions = questions.map(|(name, route)| (name, game.after(route).picture(64..128)));
    assert_all_differ(&questions, PartialEq::eq);
}

#[test]
fn each_scene_has_its_own_sound() {
    let game = Game::start_listening(&DUNGEON, 0);
    let tunes = SCENES.map(|(name, route)| (name, game.after(route).tune()));
    for (name, tune) in &tunes {
        assert!(tune.is_heard(), "{name}: {tune:?}");
    }
    assert_all_differ(&tunes, |a, b| a.sounds_like(b));
}

/// The cartridge without the tunes between a label and the next blank line.
fn with_silent_scene(label: &str) -> Cartridge {
    let (before, rest) = DUNGEON
        .text()
        .split_once(&format!("\n{label}:\n"))
        .expect("the ROM has the scene");
    let (scene, after) = rest.split_once("\n\n").expect("a blank line ends it");
    let scene = scene.replace("DATA \"PLAY\"", "REM");
    Cartridge::new("edited", &format!("{before}\n{label}:\n{scene}\n\n{after}"))
}

/// An outcome and its question sound in one turn, so either could hide the other's silence.
#[test]
fn no_scene_is_silent_beside_another() {
    let game = Game::start_listening(&DUNGEON, 0);
    for (route, labels) in [
        ("1 1", ["STRENGTH", "SECOND_HALL"]),
        ("1 1 1", ["OGRE", "PASSAGE"]),
        ("1 1 2", ["BANSHEE", "PASSAGE"]),
        ("1 1 3", ["EMPTY_ROOM", "PASSAGE"]),
        ("1 1 3 R", ["DRAGON", "ESCAPED"]),
        ("1 1 1 R", ["DRAGON", "BURNT"]),
    ] {
        let whole = game.after(route).tune();
        for label in labels {
            let rest = Game::start_listening(&with_silent_scene(label), 0)
                .play(route)
                .tune();
            assert_ne!(whole, rest, "{label}");
        }
    }
}

/// Where the description says that a player is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Menu,
    FirstHall,
    SecondHall,
    Passage { wounded: bool },
}

impl Stage {
    fn question(self) -> &'static str {
        match self {
            Self::Menu => MENU,
            Self::FirstHall | Self::SecondHall => WHICH_DOOR,
            Self::Passage { .. } => READY,
        }
    }

    /// What an answer is told and where it leads, unless it ends the program.
    fn next(self, answer: &str) -> Option<(&'static str, Self)> {
        Some(match (self, answer) {
            (Self::Menu, "1") => (WAKING, Self::FirstHall),
            (Self::Menu, _) if !answer.is_empty() => return None,
            (Self::FirstHall, "2") => (ABYSS, Self::Menu),
            (Self::FirstHall, "1" | "3") => (STRENGTH, Self::SecondHall),
            (Self::SecondHall, "1") => (OGRE, Self::Passage { wounded: true }),
            (Self::SecondHall, "2") => (BANSHEE, Self::Passage { wounded: true }),
            (Self::SecondHall, "3") => (NOTHING, Self::Passage { wounded: false }),
            (Self::Passage { wounded: true }, "R") => (BURNT, Self::Menu),
            (Self::Passage { wounded: false }, "R") => (ESCAPED, Self::Menu),
            _ => ("", self),
        })
    }
}

fn a_hundred_thousand_random_answers_follow_the_rules(dungeon: &Cartridge) {
    let mut random = SmallRng::seed_from_u64(1);
    let mut game = new_game(dungeon);
    let mut stage = Stage::Menu;
    let mut outcomes = HashSet::new();
    for turn in 0..100_000 {
        let answer = random_answer(&mut random, &["1", "1", "2", "3", "R"]);
        let Some((outcome, next)) = stage.next(&answer) else {
            // A copy takes the exit, so that one run hears all the other answers.
            assert!(game.clone().answer(&answer).has_ended(), "{answer:?}");
            continue;
        };
        stage = next;
        let expected = format!("{outcome} {}", stage.question());
        assert_eq!(game.answer(&answer).reply(), expected.trim(), "{answer:?}");
        if turn % TURNS_PER_LOOK == 0 {
            game.assert_readable();
        }
        outcomes.insert(outcome);
    }
    assert_eq!(outcomes.len(), 9, "eight outcomes, and asking again");
}
