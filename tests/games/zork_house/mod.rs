//! Every rule of Zork House, shown by playing both editions.

use std::collections::HashSet;
use std::sync::LazyLock;

use lowres::Cartridge;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::text_game::{
    Game, TURNS_PER_LOOK, assert_all_differ, example, near_misses, random_answer,
    test_both_editions, with_constant,
};

static HOUSE: LazyLock<Cartridge> =
    LazyLock::new(|| Cartridge::built_in("zork-house").expect("it is built in"));
static PLAIN: LazyLock<Cartridge> = LazyLock::new(|| example("zork-house-plain"));

test_both_editions! {
    HOUSE, PLAIN:
    every_answer_in_every_room_leads_where_it_should_and_every_door_leads_back,
    each_exit_can_be_typed_as_it_is_printed,
    half_of_a_wording_is_no_answer,
    the_count_is_of_different_rooms_whether_you_leave_or_quit,
    the_secret_door_cannot_be_used_or_searched_for_until_an_entry_finds_it,
    a_mistyped_answer_changes_no_later_luck,
    both_chances_are_constants,
    a_hundred_thousand_random_answers_follow_the_rules,
    the_odds_are_one_in_four,
}

const DISCOVERY: &str = "YOU HAVE FOUND A SECRET DOOR!";
const ASKED_AGAIN: &str = "NO SUCH WAY. AGAIN?";
const TO_THE_VAULT: &str = "N E N W";

/// The house as its description has it, not as the ROM does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Place {
    Foyer,
    FrontRoom,
    Library,
    Kitchen,
    DiningRoom,
    Vault,
    Parlor,
    SecretRoom,
    Outside,
}

use Place::{DiningRoom, Foyer, FrontRoom, Kitchen, Library, Outside, Parlor, SecretRoom, Vault};

/// Each room, and the way there if the secret door is found at once.
const ROOMS: [(Place, &str); 8] = [
    (Foyer, ""),
    (FrontRoom, "N"),
    (Library, "N W"),
    (Kitchen, "N E"),
    (DiningRoom, "N W N"),
    (Vault, TO_THE_VAULT),
    (Parlor, "N E N"),
    (SecretRoom, "N E N W SECRET"),
];

impl Place {
    /// Its name, and what is in it.
    fn description(self) -> (&'static str, &'static str) {
        match self {
            Foyer => ("THE FOYER OF AN OLD HOUSE", "A DEAD SCORPION"),
            FrontRoom => ("THE FRONT ROOM", "A PIANO"),
            Library => ("A LIBRARY", "SPIDERS"),
            Kitchen => ("A KITCHEN", "BATS"),
            DiningRoom => ("THE DINING ROOM", "DUST AND AN EMPTY BOX"),
            Vault => ("THE VAULT", "3 WALKING SKELETONS"),
            Parlor => ("A PARLOR", "A TREASURE CHEST"),
            SecretRoom => ("THE SECRET ROOM", "PILES OF GOLD"),
            Outside => panic!("outside is not a room"),
        }
    }

    /// Its exits in the order listed.
    fn exits(self, secret_found: bool) -> &'static [(&'static str, Self)] {
        match self {
            Foyer => &[("NORTH", FrontRoom), ("SOUTH", Outside)],
            FrontRoom => &[("EAST", Kitchen), ("SOUTH", Foyer), ("WEST", Library)],
            Library => &[("NORTH", DiningRoom), ("EAST", FrontRoom)],
            Kitchen => &[("NORTH", Parlor), ("WEST", FrontRoom)],
            DiningRoom => &[("SOUTH", Library)],
            Vault if secret_found => &[("EAST", Parlor), ("EAST", SecretRoom)],
            Vault => &[("EAST", Parlor)],
            Parlor => &[("SOUTH", Kitchen), ("WEST", Vault)],
            SecretRoom => &[("WEST", Vault)],
            Outside => &[],
        }
    }

    /// What its door is called, besides a number and a direction.
    fn other_names(self) -> &'static [&'static str] {
        match self {
            Outside => &["LEAVE THE HOUSE"],
            SecretRoom => &["SECRET", "SECRET DOOR"],
            _ => &[],
        }
    }

    /// Where an answer leads, if it means anything here.
    fn next(self, answer: &str, secret_found: bool) -> Option<Self> {
        if ["Q", "QUIT", "PRESS Q TO QUIT"].contains(&answer) {
            return Some(Outside);
        }
        for (index, &(way, to)) in self.exits(secret_found).iter().enumerate() {
            let number = (index + 1).to_string();
            let direction = (answer.strip_prefix("GO "))
                .or(answer.strip_prefix("EXIT TO THE "))
                .unwrap_or(answer);
            let is_named = answer == number || direction == way || answer == &way[..1];
            if is_named || to.other_names().contains(&answer) {
                return Some(to);
            }
        }
        None
    }
}

/// Every answer that means something somewhere.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let words = "1|2|3|N|S|E|W|NORTH|SOUTH|EAST|WEST|GO NORTH|GO SOUTH|GO EAST|GO WEST|\
        EXIT TO THE NORTH|EXIT TO THE SOUTH|EXIT TO THE EAST|EXIT TO THE WEST|\
        Q|QUIT|PRESS Q TO QUIT";
    let names = [Outside, SecretRoom].map(Place::other_names).concat();
    words.split('|').chain(names).collect()
});

/// A game, checked at each answer against the description.
#[derive(Clone)]
struct Walk {
    game: Game,
    place: Place,
    visited: HashSet<Place>,
    secret_found: bool,
}

impl Walk {
    fn start(house: &Cartridge, seed: u16) -> Self {
        let mut walk = Self {
            game: Game::start(house, seed),
            place: Foyer,
            visited: HashSet::new(),
            secret_found: false,
        };
        walk.check_room();
        walk.game.assert_readable();
        walk
    }

    /// Gives each of several answers, separated by spaces.
    fn go(&mut self, answers: &str) -> &mut Self {
        for answer in answers.split_whitespace() {
            self.answer(answer);
            self.game.assert_readable();
        }
        self
    }

    fn answer(&mut self, answer: &str) {
        self.game.answer(answer);
        match self.place.next(answer, self.secret_found) {
            None => assert_eq!(self.game.reply(), ASKED_AGAIN, "{answer:?}"),
            Some(Outside) => {
                self.place = Outside;
                self.check_ending();
            }
            Some(room) => {
                self.place = room;
                self.check_room();
            }
        }
        assert_eq!(self.game.has_ended(), self.place == Outside);
    }

    fn check_room(&mut self) {
        self.visited.insert(self.place);
        let reply = self.game.reply();
        let (name, contents) = self.place.description();
        let opening = format!("YOU ARE STANDING IN {name}. YOU SEE {contents}.");
        assert!(reply.starts_with(&opening), "{:?}: {reply}", self.place);
        assert!(reply.ends_with("Q TO QUIT. WHICH WAY?"), "{reply}");
        assert!(!reply.contains("GHOST"), "{reply}");

        if reply.contains(DISCOVERY) {
            assert!(self.place == Vault && !self.secret_found, "{reply}");
            self.secret_found = true;
        }
        assert!(self.secret_found || !reply.contains("SECRET"), "{reply}");

        let exits = self.place.exits(self.secret_found);
        let listed: Vec<_> = self
            .game
            .rows()
            .filter(|row| row.starts_with('('))
            .collect();
        assert_eq!(listed.len(), exits.len(), "{reply}");
        for (number, (row, &(way, to))) in (1..).zip(listed.iter().zip(exits)) {
            assert!(row.starts_with(&format!("({number})")) && row.contains(way));
            assert_eq!(row.contains("LEAVE THE HOUSE"), to == Outside, "{row}");
            assert_eq!(row.contains("SECRET DOOR"), to == SecretRoom, "{row}");
        }
    }

    fn check_ending(&self) {
        let count = match self.visited.len() {
            1 => "YOU VISITED 1 ROOM.".to_owned(),
            rooms => format!("YOU VISITED {rooms} ROOMS."),
        };
        let reply = self.game.reply();
        assert!(reply.contains(&count), "no {count:?} in {reply:?}");
    }
}

/// The first seed on which the first visit to the vault finds the door, or does not.
fn seed_that_finds_the_door(house: &Cartridge, finds: bool) -> u16 {
    (0..100)
        .find(|&seed| Walk::start(house, seed).go(TO_THE_VAULT).secret_found == finds)
        .expect("both happen")
}

fn is_haunted(game: &Game) -> bool {
    game.reply().contains("GHOST")
}

fn every_answer_in_every_room_leads_where_it_should_and_every_door_leads_back(house: &Cartridge) {
    let start = Walk::start(house, seed_that_finds_the_door(house, true));
    let mut doors = HashSet::new();
    for (room, route) in ROOMS {
        let mut there = start.clone();
        assert_eq!(there.go(route).place, room);
        for word in WORDS.iter() {
            let mut walk = there.clone();
            walk.answer(word);
            walk.game.assert_readable();
            let to = walk.place;
            if to != room && to != Outside {
                doors.insert((room, to));
            }
        }
    }
    assert_eq!(doors.len(), 2 * 7);
    assert!(doors.iter().all(|&(from, to)| doors.contains(&(to, from))));
}

fn each_exit_can_be_typed_as_it_is_printed(house: &Cartridge) {
    let mut exits = 0;
    for finds in [true, false] {
        let start = Game::start(house, seed_that_finds_the_door(house, finds));
        for (_, route) in ROOMS {
            let there = start.after(route);
            for row in there.rows().filter(|row| row.starts_with('(')) {
                let (number, words) = row[1..].split_once(") ").expect("it is numbered");
                let expected = there.after(number).reply();
                for answer in [words, words.trim_end_matches([',', '.'])] {
                    assert_eq!(there.clone().answer(answer).reply(), expected, "{answer}");
                }
                exits += 1;
            }
        }
    }
    assert_eq!(exits, 15 + 13, "with the secret door, and without");
}

fn half_of_a_wording_is_no_answer(house: &Cartridge) {
    let mut walk = Walk::start(house, 0);
    let halves = "GO|GO |GO N|GO  NORTH|GO UP|EXIT|EXIT TO THE|THE NORTH|LEAVE|THE HOUSE|DOOR";
    for answer in halves.split('|').map(String::from).chain(near_misses()) {
        walk.answer(&answer);
        walk.game.assert_readable();
        assert_eq!(walk.place, Foyer);
    }
}

fn the_count_is_of_different_rooms_whether_you_leave_or_quit(house: &Cartridge) {
    let start = Game::start(house, seed_that_finds_the_door(house, true));
    for (route, count) in [
        ("Q", "1 ROOM."),
        ("S", "1 ROOM."),
        ("X 3 W quit", "1 ROOM."),
        ("N S N S S", "2 ROOMS."),
        ("N W N S N Q", "4 ROOMS."),
        ("N W N S E E N W Q", "7 ROOMS."),
        ("N W N S E E N W 2 W E S W S 2", "8 ROOMS."),
    ] {
        let game = start.after(route);
        let told = game.reply().contains(&format!("YOU VISITED {count}"));
        assert!(told && game.has_ended(), "{route}: {}", game.reply());
    }
}

fn the_secret_door_cannot_be_used_or_searched_for_until_an_entry_finds_it(house: &Cartridge) {
    let mut walk = Walk::start(house, seed_that_finds_the_door(house, false));
    walk.go(TO_THE_VAULT);
    for _ in 0..50 {
        assert_eq!(walk.go("2 SECRET").place, Vault);
    }
    assert!((0..50).any(|_| walk.go("E W").secret_found));
    for _ in 0..50 {
        assert_eq!(walk.go("E W SECRET").place, SecretRoom);
        walk.go("W");
    }
}

#[test]
fn the_vaults_picture_shows_the_secret_door_once_it_is_found() {
    let mut walk = Walk::start(&HOUSE, seed_that_finds_the_door(&HOUSE, false));
    let closed = walk.go(TO_THE_VAULT).game.picture(0..128);
    assert!(walk.go("2 SECRET").game.picture(0..128) == closed);
    assert!((0..50).any(|_| walk.go("E W").secret_found));
    let open = walk.game.picture(0..128);
    assert!(open != closed);
    assert!(walk.go("E W SECRET W").game.picture(0..128) == open);
}

#[test]
fn a_mistyped_answer_changes_only_the_bottom_row() {
    let mut walk = Walk::start(&HOUSE, 0);
    let above_the_prompt = |walk: &Walk| {
        let screen = walk.game.frame().cells().to_string();
        let rows: Vec<_> = screen.lines().take(20).map(str::to_owned).collect();
        (rows, walk.game.picture(0..128))
    };
    let before = above_the_prompt(&walk);
    for wrong in near_misses() {
        walk.answer(&wrong);
        walk.game.assert_readable();
        assert!(above_the_prompt(&walk) == before, "{wrong:?}");
    }
    assert_eq!(walk.go("N").place, FrontRoom);
}

fn a_mistyped_answer_changes_no_later_luck(house: &Cartridge) {
    let mut fates = HashSet::new();
    for seed in 0..40 {
        let mut careful = Game::start(house, seed);
        let mut clumsy = careful.clone();
        let mut found = false;
        for answer in "N E N W E W E W Q".split(' ') {
            clumsy.play("1X 4").answer("").answer(answer);
            assert_eq!(
                clumsy.reply(),
                careful.answer(answer).reply(),
                "seed {seed}"
            );
            found |= careful.reply().contains(DISCOVERY);
        }
        fates.insert((found, is_haunted(&careful)));
    }
    assert_eq!(fates.len(), 4, "these seeds cover each kind of luck");
}

fn both_chances_are_constants(house: &Cartridge) {
    for (chance, happens) in [("0", false), ("1", true)] {
        let secret = with_constant(house, "SECRET_CHANCE", chance);
        let ghost = with_constant(house, "GHOST_CHANCE", chance);
        for seed in 0..8 {
            let vault = Game::start(&secret, seed).after(TO_THE_VAULT);
            assert_eq!(vault.reply().contains(DISCOVERY), happens);
            assert_eq!(is_haunted(Game::start(&ghost, seed).play("Q")), happens);
        }
    }
}

#[test]
fn each_room_and_each_ending_has_its_own_picture_and_sound() {
    let seed = seed_that_finds_the_door(&HOUSE, true);
    let start = Game::start_listening(&HOUSE, seed);
    let mut scenes = ROOMS
        .map(|(room, route)| (room.description().0, start.after(route)))
        .to_vec();
    for (name, chance) in [("going home", "0"), ("the ghost", "1")] {
        let house = with_constant(&HOUSE, "GHOST_CHANCE", chance);
        scenes.push((name, Game::start_listening(&house, seed).after("Q")));
    }
    assert_all_differ(&scenes, |a, b| a.picture(0..128) == b.picture(0..128));

    let mut tunes = Vec::new();
    for (name, mut game) in scenes {
        let tune = game.tune();
        assert!(tune.is_heard(), "{name}: {tune:?}");
        tunes.push((name, tune));
    }
    assert_all_differ(&tunes, |a, b| a.sounds_like(b));
    let foyer_again = start.after("N S").tune();
    assert!(foyer_again.sounds_like(&tunes[0].1));
}

fn a_hundred_thousand_random_answers_follow_the_rules(house: &Cartridge) {
    let mut random = SmallRng::seed_from_u64(1);
    let mut visited = HashSet::new();
    for seed in 0..20 {
        let mut walk = Walk::start(house, seed);
        for turn in 0..5000 {
            let answer = random_answer(&mut random, &WORDS);
            if walk.place.next(&answer, walk.secret_found) == Some(Outside) {
                // A copy leaves, so that the walk goes on into the far rooms.
                walk.clone().answer(&answer);
            } else {
                walk.answer(&answer);
                if turn % TURNS_PER_LOOK == 0 {
                    walk.game.assert_readable();
                }
            }
        }
        visited.extend(walk.visited);
    }
    assert_eq!(visited.len(), ROOMS.len());
}

/// The house with each picture cut to its first row. Drawing them is most of a short game's work.
fn house_without_pictures(house: &Cartridge) -> Cartridge {
    let is_row = |line: &&str| line.starts_with("DATA \"|");
    let mut lines: Vec<_> = house.text().lines().collect();
    lines.dedup_by(|line, previous| is_row(line) && is_row(previous));
    Cartridge::new("bare-house", &lines.join("\n"))
}

#[test]
fn the_pictures_change_no_luck() {
    let bare = house_without_pictures(&HOUSE);
    for seed in 0..20 {
        let mut with = Game::start(&HOUSE, seed);
        let mut without = Game::start(&bare, seed);
        for answer in "N E N W E W Q".split(' ') {
            with.answer(answer);
            without.answer(answer);
            assert_eq!(with.reply(), without.reply(), "seed {seed}");
        }
    }
}

fn the_odds_are_one_in_four(house: &Cartridge) {
    measure_the_odds(&house_without_pictures(house));
}

#[test]
#[ignore = "draws every picture 4,000 times"]
fn the_odds_are_one_in_four_with_the_pictures() {
    measure_the_odds(&HOUSE);
}

/// Prints how often each chance comes up, which must be within three standard errors of a quarter.
fn measure_the_odds(house: &Cartridge) {
    const SEEDS: u16 = 4000;
    let mut first = 0;
    let mut second = 0;
    let mut leaving = 0;
    let mut quitting = 0;
    for seed in 0..SEEDS {
        let mut game = Game::start(house, seed);
        leaving += u16::from(is_haunted(&game.after("S")));
        if game.play(TO_THE_VAULT).reply().contains(DISCOVERY) {
            first += 1;
        } else {
            second += u16::from(game.play("E W").reply().contains(DISCOVERY));
        }
        quitting += u16::from(is_haunted(game.play("Q")));
    }
    for (what, times, tries) in [
        ("secret door, first entry", first, SEEDS),
        ("secret door, second entry", second, SEEDS - first),
        ("ghost, leaving at once", leaving, SEEDS),
        ("ghost, quitting in the vault", quitting, SEEDS),
    ] {
        let share = f64::from(times) / f64::from(tries);
        println!("{what}: {times} of {tries}, {:.1}%", 100.0 * share);
        let standard_error = (0.25 * 0.75 / f64::from(tries)).sqrt();
        assert!((share - 0.25).abs() < 3.0 * standard_error, "{what}");
    }
}
