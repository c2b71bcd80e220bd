//! The editor's text, against a plain string.

use proptest::prelude::{any, prop_assert_eq};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::shell::ui::Buffer;

const INSERTIONS: [&str; 7] = ["", "A", "B", " ", "\n", "É€", "X\n\nY"];

#[test]
fn edits_match_a_plain_string_and_are_undone_and_redone_whole() {
    let config = Config {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    };
    let edits = proptest::collection::vec((any::<u8>(), 0..4usize, 0..INSERTIONS.len()), 0..40);
    let outcome = TestRunner::new(config).run(&edits, |edits| {
        let start = "ONE\nTWÖ";
        let (mut buffer, mut text) = (Buffer::new(start), start.to_owned());
        for &(at, length, insertion) in &edits {
            // Half of the edits are at the cursor, as typing is.
            let from = if at % 2 == 0 {
                buffer.cursor()
            } else {
                text.floor_char_boundary(usize::from(at) % (text.len() + 1))
            };
            let range = from..text.floor_char_boundary(from + length);
            if from != buffer.cursor() {
                buffer.move_to(from, false);
            }
            buffer.replace(range.clone(), INSERTIONS[insertion]);
            text.replace_range(range, INSERTIONS[insertion]);
            let lines = Vec::from_iter((0..buffer.line_count()).map(|line| buffer.line(line)));
            prop_assert_eq!(lines, Vec::from_iter(text.split('\n')));
            prop_assert_eq!(buffer.cursor(), from + INSERTIONS[insertion].len());
        }
        for _ in &edits {
            buffer.undo();
        }
        prop_assert_eq!((buffer.text(), buffer.line_count()), (start, 2));
        for _ in &edits {
            buffer.redo();
        }
        prop_assert_eq!(buffer.text(), text);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_group_is_one_step_and_an_undo_says_where_it_was() {
    let mut buffer = Buffer::new("ONE TWO THREE");
    buffer.replace(13..13, "!");
    buffer.group(|buffer| {
        buffer.replace(8..13, "3");
        buffer.move_to(0, false);
        buffer.replace(0..7, "1 TWO");
    });
    buffer.undo();
    assert_eq!(
        (buffer.text(), buffer.restored()),
        ("ONE TWO THREE!", &[8..13, 0..3][..])
    );
    buffer.redo();
    assert_eq!(
        (buffer.text(), buffer.restored()),
        ("1 TWO 3!", &[6..7, 0..1][..])
    );
    buffer.redo();
    assert!(buffer.restored().is_empty());
}

#[test]
fn the_history_stores_only_what_differs_and_has_a_bound() {
    let steps_kept = |text: &dyn Fn(usize) -> String| {
        let mut buffer = Buffer::new(&text(0));
        for number in 1..=24 {
            buffer.replace(0..buffer.text().len(), &text(number));
        }
        std::iter::from_fn(|| {
            buffer.undo();
            buffer.restored().first().cloned()
        })
        .count()
    };
    let filler = "𝄞".repeat(1 << 17);
    assert_eq!(steps_kept(&|number| format!("{number}{filler}")), 24);
    // Each of these takes a little over 1 MiB.
    assert_eq!(
        steps_kept(&|number| format!("{0}{filler}{0}", number % 2)),
        15
    );
}
