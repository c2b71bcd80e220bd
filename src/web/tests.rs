//! The host, with a page that is only a storage and a list of what it was asked.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use super::{Host, Page, SEPARATOR};

type Items = Arc<Mutex<BTreeMap<String, String>>>;

#[derive(Clone, Default)]
struct FakePage {
    items: Items,
    /// The last call of each service: its other words, and its bytes.
    calls: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    microseconds: Arc<AtomicU32>,
    is_full: bool,
}

impl Page for FakePage {
    fn call(&self, words: &[&str], bytes: &[u8]) -> Option<Vec<u8>> {
        let mut items = self.items.lock().unwrap();
        let answer = match *words {
            ["get", key] => items.get(key).cloned(),
            ["set", _] if self.is_full => None,
            ["set", key] => items
                .insert(key.into(), String::from_utf8(bytes.into()).unwrap())
                .or(Some(String::new())),
            ["remove", key] => items.remove(key),
            ["keys", start] => Some(
                Vec::from_iter(items.keys().filter(|key| key.starts_with(start)).cloned())
                    .join(SEPARATOR),
            ),
            _ => {
                let mut calls = self.calls.lock().unwrap();
                calls.insert(
                    words[0].into(),
                    [words[1..].join(" ").as_bytes(), bytes].concat(),
                );
                None
            }
        };
        answer.map(String::into_bytes)
    }

    /// Every look at the clock takes a little time.
    fn milliseconds(&self) -> f64 {
        f64::from(self.microseconds.fetch_add(10, Ordering::Relaxed)) / 1000.0
    }
}

struct Tab {
    host: Host,
    page: FakePage,
}

impl Tab {
    fn open(page: FakePage, game: Option<(&str, &str)>) -> Self {
        let mut tab = Self {
            host: match game {
                Some(_) => Host::for_one_game(page.clone()),
                None => Host::for_console(page.clone()),
            },
            page,
        };
        match game {
            Some((name, listing)) => tab
                .host
                .receive(&["start", "false", name, ""], listing.as_bytes()),
            None => tab.host.receive(&["start", "false"], &[]),
        }
        tab.send("resize 480 360 0.5 true");
        tab
    }

    fn beside(&self, game: Option<(&str, &str)>) -> Self {
        Self::open(
            FakePage {
                items: self.page.items.clone(),
                ..FakePage::default()
            },
            game,
        )
    }

    /// Lets a third of a second pass after it.
    fn send(&mut self, message: &str) -> &mut Self {
        self.host.receive(&Vec::from_iter(message.split(' ')), &[]);
        for _ in 0..3 {
            self.page.microseconds.fetch_add(110_000, Ordering::Relaxed);
            self.host.receive(&["advance"], &[]);
        }
        self
    }

    fn key(&mut self, key: &str, control: bool) -> &mut Self {
        self.send(&format!("key down {key} {key} false {control} false"))
    }

    fn last(&self, service: &str) -> String {
        String::from_utf8_lossy(&self.page.calls.lock().unwrap()[service]).into()
    }

    /// Presses the last control that has a label, as the sheet lies over the others.
    fn tap(&mut self, label: &str) -> &mut Self {
        let index = self
            .host
            .controls
            .iter()
            .rposition(|control| control.label == label);
        self.send(&format!("press {}", index.expect(label)))
    }

    fn labels(&self, role: &str) -> Vec<&str> {
        let controls = self
            .host
            .controls
            .iter()
            .filter(|control| control.role.name() == role);
        controls.map(|control| control.label.as_str()).collect()
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.host.receive(&["text"], text.as_bytes());
        self.send("advance")
    }

    fn item(&self, key: &str) -> String {
        self.page.items.lock().unwrap()[key].clone()
    }
}

const COUNTER: &str = "PERSIST N\nN=N+1\nPRINT N";

#[test]
fn a_page_names_no_key_for_quitting() {
    let mut tab = Tab::open(FakePage::default(), Some(("a", "WAIT 100")));
    tab.send("resize 960 720 1 false")
        .key("F1", false)
        .key("Tab", false);
    let manual = tab.host.shell.as_mut().unwrap().grid();
    let manual = String::from_iter(manual.rows().flatten().map(|tile| tile.character));
    assert!(
        manual.contains("F5") && !manual.contains("Ctrl+Q"),
        "{manual}"
    );
}

#[test]
fn each_game_has_saved_data_of_its_own() {
    let first = Tab::open(FakePage::default(), Some(("a", COUNTER)));
    assert_eq!(first.beside(Some(("a", COUNTER))).last("say"), "2\n");
    assert_eq!(first.beside(Some(("b", COUNTER))).last("say"), "1\n");
}

#[test]
fn version_1_of_the_storage_opens() {
    let page = FakePage::default();
    let items: BTreeMap<String, String> =
        toml::from_str(include_str!("../../tests/fixtures/browser-v1.toml")).unwrap();
    *page.items.lock().unwrap() = items;
    let game = Tab::open(page, Some(("a", COUNTER)));
    assert_eq!(game.last("say"), "42\n");
    let mut console = game.beside(None);
    assert_eq!(
        console.key("Tab", false).key("Enter", false).last("say"),
        "CAFÉ\n"
    );
}

#[test]
fn a_full_storage_stops_nothing_and_is_named() {
    let tab = Tab::open(
        FakePage {
            is_full: true,
            ..FakePage::default()
        },
        Some(("a", COUNTER)),
    );
    assert_eq!(tab.last("say"), "1\n");
    assert!(tab.last("log").contains("storage is full"));
}

#[test]
fn a_hidden_tab_pauses_and_keeps_its_game() {
    let game = Some((
        "a",
        "DO\nINPUT A$\nN=N+1\nPRINT N\nLOOP\nROM:\nREM KEYS: GO ENTER",
    ));
    let mut tab = Tab::open(FakePage::default(), game);
    assert!(
        tab.last("controls")
            .starts_with("keyboard false word GO   word ENTER ")
    );
    assert_eq!(tab.send("press 0").last("say"), "GO\n1\n");
    assert!(tab.send("hide").last("controls").starts_with("menu"));
    assert_eq!(
        tab.beside(game)
            .key("Enter", false)
            .send("press 1")
            .last("say"),
        "\n2\n"
    );
}

#[test]
fn a_word_tapped_between_two_inputs_is_the_next_answer() {
    let listing = "DO\nINPUT A$\nPRINT LEN(A$)\nWAIT 0.5\nLOOP\nROM:\nREM KEYS: A BCD";
    let mut tab = Tab::open(FakePage::default(), Some(("a", listing)));
    tab.send("press 0").send("press 1").send("advance");
    assert_eq!(tab.last("say"), "BCD\n3\n");
}

#[test]
fn files_come_in_and_go_out_and_two_tabs_keep_both_their_programs() {
    let mut first = Tab::open(FakePage::default(), None);
    let mut second = first.beside(None);
    first.host.receive(&["file", "pong.txt"], b"CLS 1");
    second.host.receive(&["file", "pong.txt"], b"CLS 2");
    assert!(
        first
            .item("lowres/1/console/library/pong.bas")
            .ends_with(":tCLS 1")
    );
    assert!(
        first
            .item("lowres/1/console/library/pong-1.bas")
            .ends_with(":tCLS 2")
    );
    second
        .send("advance")
        .key("e", true)
        .key("End", false)
        .key("Enter", false);
    assert_eq!(second.last("download"), "pong-1.basCLS 2");
}

#[test]
fn while_a_game_runs_only_its_own_frame_is_sent_again() {
    let listing = "DO\nN=N+1\nPLOT N,0\nWAIT 0.04\nLOOP";
    let mut tab = Tab::open(FakePage::default(), Some(("a", listing)));
    tab.send("resize 1170 2000 3 true");
    tab.page.calls.lock().unwrap().clear();
    tab.send("advance");
    // The canvas is layer 1, and would have come last.
    let sent = tab.page.calls.lock().unwrap()["layer"].clone();
    assert!(sent.starts_with(b"0 64 "), "{:?}", &tab.last("layer")[..20]);
    assert!(sent.len() < 64 * 64 * 4 + 20);
}

#[test]
fn version_2_of_the_storage_opens() {
    let page = FakePage::default();
    *page.items.lock().unwrap() =
        toml::from_str(include_str!("../../tests/fixtures/browser-v2.toml")).unwrap();
    let edited = Tab::open(page, Some(("a", &format!("{COUNTER}\nREM NEW"))));
    assert_eq!(edited.last("say"), "7\n");
    assert_eq!(edited.beside(Some(("a", COUNTER))).last("say"), "7\n");
    let with_id = format!("{COUNTER}\nROM:\nREM ID: 7F3A");
    assert_eq!(edited.beside(Some(("a", &with_id))).last("say"), "21\n");
}

#[test]
fn games_of_one_name_share_nothing_and_an_edit_keeps_the_saved_data() {
    const ADA: &str = "PERSIST N\nN=N+1\nPRINT N\nINPUT A$\nWAIT 99";
    const BOB: &str = "PERSIST N\nN=N+10\nPRINT N+0\nINPUT B$\nWAIT 99";
    for (ada_id, bob_id) in [("", ""), ("\nROM:\nREM ID: 1", "\nROM:\nREM ID: 2")] {
        let [ada, bob, edited] = [
            [ADA, ada_id],
            [BOB, bob_id],
            [&ADA.replace("99", "98"), ada_id],
        ]
        .map(|parts| parts.concat());
        let mut first = Tab::open(FakePage::default(), Some(("game-1", &ada)));
        first.type_text("x\n").send("close");
        assert_eq!(first.beside(Some(("game-1", &bob))).last("say"), "10\n");
        assert_eq!(
            first.beside(Some(("game-1", &ada))).labels("choice"),
            ["Continue", "Start anew"]
        );
        // The kept game is of the older listing, so it is not offered.
        assert_eq!(first.beside(Some(("game-1", &edited))).last("say"), "2\n");
    }
}

#[test]
fn a_game_kept_in_version_1_goes_only_to_its_own_listing() {
    const OLD: &str = "PERSIST N\nN=N+1\nINPUT A$\nWAIT 99";
    let mut tab = Tab::open(FakePage::default(), Some(("a", OLD)));
    tab.type_text("x\n").send("close");
    // Version 1 has the same files, in a folder without the listing's hash.
    let mut items = tab.page.items.lock().unwrap();
    let moved = |(key, value): (&String, &String)| {
        let (folder, rest) = key.split_once('-')?;
        Some((
            format!("{folder}/{}", rest.split_once('/')?.1),
            value.clone(),
        ))
    };
    let old: BTreeMap<String, String> = items.iter().filter_map(moved).collect();
    items.clone_from(&old);
    drop(items);
    assert_eq!(tab.beside(Some(("a", COUNTER))).last("say"), "1\n");
    assert_eq!(tab.beside(Some(("a", OLD))).labels("choice")[0], "Continue");
    assert!(old.iter().all(|(key, value)| tab.item(key) == *value));
}

#[test]
fn a_phone_gives_the_answer_that_was_meant() {
    let listing = "DO\nINPUT A$\nPRINT \"<\"+A$+\">\"\nLOOP\nROM:\nREM KEYS: N ENTER";
    let mut tab = Tab::open(FakePage::default(), Some(("a", listing)));
    assert_eq!(tab.type_text("north \n").last("say"), "NORTH\n<NORTH>\n");
    assert!(tab.type_text("go").tap("N").last("say").ends_with("<N>\n"));
    assert!(
        tab.type_text("go ")
            .tap("N")
            .last("say")
            .ends_with("<GO N>\n")
    );
    assert!(
        tab.type_text("go ")
            .tap("ENTER")
            .last("say")
            .ends_with("<GO>\n")
    );
}

#[test]
fn a_manual_flows_but_its_tables_keep_their_rows() {
    let game = ("a", include_str!("../../roms/zombie-king.bas"));
    let mut tab = Tab::open(FakePage::default(), Some(game));
    assert_eq!(
        ["up", "down", "left", "right"].map(|role| tab.labels(role)),
        [["N"], ["S"], ["W"], ["E"]]
    );
    tab.tap("Manual");
    assert!(tab.labels("prose")[0].contains("OF THE ZOMBIE KING. SLAY HIM"));
    assert!(
        tab.labels("prose")
            .contains(&"1. LOOK AROUND. MONSTERS NEVER MOVE AND NEVER STRIKE FIRST.")
    );
    assert!(
        tab.labels("table")[2].contains("\n  # WALL                     * GEM        SCORES 25\n")
    );
}

#[test]
fn the_cover_is_made_with_the_saved_data() {
    let covers = [0, 1].map(|earlier_runs| {
        let game = Some(("a", "PERSIST N\nN=N+1\nCLS N"));
        let mut tab = Tab::open(FakePage::default(), game);
        for _ in 0..earlier_runs {
            tab = tab.beside(game);
        }
        tab.tap("Leave").host.layers.fingerprints()
    });
    assert_ne!(covers[0], covers[1]);
}

#[test]
fn a_teachers_lesson_in_the_page_is_finished_by_touch() {
    let text = "# Sums\n\n# Print 4\nprogram\nwait 1\nexpect said \"4\"";
    let lesson = crate::lesson::Lesson::parse("sums.play".as_ref(), text.into()).unwrap();
    let bundle = crate::lesson::course::bundle(&[lesson]);
    let mut tab = Tab::open(FakePage::default(), None);
    tab.host.receive(&["start", "false"], bundle.as_bytes());

    tab.send("advance")
        .tap("Lessons")
        .tap("1 Sums")
        .type_text("PRINT 2+2");
    tab.send("advance").tap("Next lesson").tap("Lessons");
    assert_eq!(tab.labels("choice")[..2], ["✓  1 Sums", "2 Printing"]);
    assert!(tab.item("lowres/1/console/lessons.toml").contains("sums"));
}
