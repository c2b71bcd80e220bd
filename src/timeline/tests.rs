use super::*;

use crate::machine::frame::Frame;
use crate::machine::input::Key;

const WANDERER: &str = "\
KEYBOARD ON
DO
X=(X+1+5*RIGHT(0)+64) MOD 64
PLOT X,RND*64
K$=INKEY$
IF K$<>\"\" THEN PRINT K$
WAIT 0.1
LOOP";

fn timeline(listing: &str, history: History) -> Timeline {
    Timeline::new(&Cartridge::new("test", listing), Setup::seeded(0), history)
}

fn run_until(timeline: &mut Timeline, time: Micros) {
    while timeline.now() < time {
        timeline.run_slice(time);
    }
}

fn screen_and_transcript(timeline: &Timeline) -> (Frame, String) {
    let transcript = timeline.transcript().unwrap();
    (timeline.console().frame().clone(), transcript.into())
}

/// Plays for five minutes, with a restart, and gives what was seen each second.
fn play(timeline: &mut Timeline) -> Vec<(Frame, String)> {
    let mut seen = Vec::new();
    for second in 0..300 {
        run_until(timeline, second * SECOND);
        timeline.send_input(match second % 3 {
            _ if second == 100 => Input::Restart,
            0 => Input::Hold(Key::Right),
            1 => Input::Release(Key::Right),
            _ => Input::Type(second.to_string()),
        });
        seen.push(screen_and_transcript(timeline));
    }
    seen
}

#[test]
fn any_moment_is_reached_again_from_either_side() {
    for history in [History::Inputs, History::Snapshots] {
        let mut timeline = timeline(WANDERER, history);
        let seen = play(&mut timeline);
        for second in [298, 3, 150, 99, 100, 101, 0, 299, 280] {
            timeline.go_to(second * SECOND);
            assert_eq!(
                screen_and_transcript(&timeline),
                seen[second as usize],
                "{second}"
            );
        }
        timeline.go_to(Micros::MAX);
        assert_eq!(timeline.now(), 299 * SECOND);
    }
}

#[test]
fn an_input_in_the_past_starts_a_new_future() {
    let mut timeline = timeline(WANDERER, History::Snapshots);
    play(&mut timeline);
    timeline.go_to(4 * SECOND);
    timeline.send_input(Input::Type("Z".into()));
    run_until(&mut timeline, 20 * SECOND);
    let new_future = screen_and_transcript(&timeline);
    assert_eq!(new_future.1, "2\nZ\n");
    timeline.go_to(SECOND);
    timeline.go_to(Micros::MAX);
    assert_eq!(screen_and_transcript(&timeline), new_future);
}

#[test]
fn a_line_waits_a_microsecond_if_a_replay_would_give_it_to_inkey() {
    for (listing, delay) in [("INPUT A$", 0), ("K$=INKEY$\nINPUT A$", 1)] {
        let mut timeline = timeline(listing, History::Inputs);
        while timeline.console().waiting().keyboard != KeyboardState::WantsLine {
            timeline.run_slice(SECOND);
        }
        let asked = timeline.now();
        timeline.send_input(Input::Type("HI\n".into()));
        run_until(&mut timeline, SECOND);
        assert_eq!(timeline.past_inputs()[0].time, asked + delay);
        timeline.go_to(0);
        timeline.go_to(SECOND);
        assert_eq!(timeline.transcript(), Some("HI\n"));
    }
}

#[test]
fn a_rewind_stops_at_a_restart() {
    let mut timeline = timeline(WANDERER, History::Snapshots);
    run_until(&mut timeline, SECOND);
    timeline.send_input(Input::Restart);
    run_until(&mut timeline, 2 * SECOND);
    while timeline.step_back() {}
    assert_eq!(timeline.now(), SECOND);
}

#[test]
fn a_trace_goes_on_through_a_restart() {
    let mut timeline = timeline("X=1\nWAIT 9", History::Off);
    timeline.trace(&["X".into()]);
    run_until(&mut timeline, SECOND);
    timeline.send_input(Input::Restart);
    run_until(&mut timeline, 2 * SECOND);
    let changes = timeline.take_changes().into_iter();
    let changes = changes.map(|change| format!("{} {}={}", change.line, change.name, change.value));
    assert_eq!(Vec::from_iter(changes), ["1 X=1", "1 X=1"]);
    assert_eq!(timeline.console().line_counts(), [(1, 2), (2, 2)].into());
}
