use proptest::prelude::{any, prop_assert, prop_assert_eq};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::Direction::{Back, Forward};
use super::*;
use crate::cartridge::Cartridge;
use crate::console::{Input, Setup};
use crate::machine::bitmap::Point;
use crate::machine::frame::Frame;
use crate::machine::input::Key;
use crate::timeline::History;

const GAME: &str = "\
DIM A(3)
ON PAUSE GOTO AGAIN
AGAIN:
DO
X=X+1+RIGHT(0)
IF X MOD 3=0 THEN GOSUB DEEP ELSE IF X MOD 7=0 THEN PRINT X ELSE PLOT X MOD 64,RND*64
FOR I=0 TO 3
A(I)=X*I
NEXT I
IF X MOD 20=0 THEN INPUT N$
SOUND 0,X MOD 40+20,2
WAIT 0.04
LOOP
DEEP:
D=D+1
IF D MOD 3 THEN GOSUB DEEP
RETURN";

const END: Micros = 3 * SECOND;

fn start(listing: &str) -> Timeline {
    Timeline::new(
        &Cartridge::new("test", listing),
        Setup::seeded(1),
        History::Snapshots,
    )
}

fn run_until(timeline: &mut Timeline, time: Micros) {
    while timeline.now() < time {
        timeline.run_slice(time);
    }
}

fn played() -> Timeline {
    let mut timeline = start(GAME);
    timeline.listen();
    let inputs = [
        Input::Hold(Key::Right),
        Input::Type("AB\n".into()),
        Input::Pause,
        Input::Release(Key::Right),
        Input::Type("C\n".into()),
    ];
    for (index, input) in (1..).zip(inputs) {
        run_until(&mut timeline, index * 400_003);
        timeline.send_input(input);
    }
    run_until(&mut timeline, END);
    timeline
}

fn search(timeline: &mut Timeline, goal: Goal, direction: Direction) -> Outcome {
    let mut search = Search::new(goal, direction, timeline);
    loop {
        if let Some(outcome) = search.work(timeline) {
            return outcome;
        }
    }
}

/// The line at which a search ends.
fn line(timeline: &mut Timeline, goal: Goal, direction: Direction) -> u32 {
    assert_eq!(search(timeline, goal, direction), Outcome::Found);
    timeline.console().vm().span().line
}

fn breakpoints(lines: &[u32]) -> Goal {
    let lines = lines.iter().map(|&line| (line, None)).collect();
    Goal::Breakpoint(CompiledBreakpoints::new(
        &lines,
        start(GAME).console().vm().program(),
    ))
}

fn element(timeline: &Timeline, name: &str, index: usize) -> Goal {
    Goal::Element(
        timeline.console().vm().program().named(name)[0].clone(),
        index,
    )
}

/// Goes on to the end, and gives the frame of every tenth of a second, the sound and the transcript.
fn rest_of(timeline: &mut Timeline) -> (Vec<Frame>, Vec<i16>, String) {
    timeline.take_sound();
    let mut frames = Vec::new();
    while timeline.now() < END {
        run_until(timeline, (timeline.now() / 100_000 + 1) * 100_000);
        frames.push(timeline.console().frame().clone());
    }
    (
        frames,
        timeline.take_sound(),
        timeline.transcript().unwrap().into(),
    )
}

#[test]
fn a_run_stepped_in_any_way_goes_on_as_a_plain_one() {
    let mut runner = TestRunner::new(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    });
    let moves = proptest::collection::vec((0..6usize, any::<bool>()), 1..24);
    let outcome = runner.run(&(0..END / 2, moves), |(time, moves)| {
        let mut stepped = played();
        stepped.go_to(time);
        for (kind, goes_back) in moves {
            let goals = [
                Goal::Statement,
                Goal::MaxDepth(0),
                Goal::Frame,
                breakpoints(&[15]),
                element(&stepped, "A", 2),
                Goal::Pixel(PixelSource::Layer(0, Point::new(1, 1))),
            ];
            let is_far = kind == 5 || stepped.now() > END / 2;
            search(
                &mut stepped,
                goals[kind].clone(),
                if goes_back || is_far { Back } else { Forward },
            );
        }
        let mut plain = played();
        plain.stop_at(None);
        plain.go_to(stepped.now());
        stepped.stop_at(Some(Goal::Statement.stops(stepped.console())));
        let (seen, expected) = (rest_of(&mut stepped), rest_of(&mut plain));
        prop_assert!(seen.0 == expected.0 && seen.1 == expected.1);
        prop_assert_eq!(seen.2, expected.2);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn stepping_back_retraces_every_step_forward() {
    for goal in [Goal::Statement, Goal::Frame, breakpoints(&[8, 17])] {
        let mut timeline = played();
        timeline.go_to(0);
        let mut positions = Vec::new();
        while positions.len() < 400
            && search(&mut timeline, goal.clone(), Forward) == Outcome::Found
        {
            positions.push(RunPosition::of(&timeline));
        }
        assert!(positions.len() > 20);
        positions.pop_if(|last| *last == RunPosition::of(&timeline));
        while let Some(position) = positions.pop() {
            search(&mut timeline, goal.clone(), Back);
            assert_eq!(RunPosition::of(&timeline), position, "{goal:?}");
        }
        let first = RunPosition::of(&timeline);
        assert_eq!(
            (
                search(&mut timeline, goal, Back),
                RunPosition::of(&timeline)
            ),
            (Outcome::NotFound, first)
        );
    }
}

#[test]
fn each_branch_is_a_step_and_a_gosub_can_be_stepped_over() {
    let listing = "IF A THEN B=1 ELSE IF A=0 THEN GOSUB S\nC=3\nEND\nS:\nB=2\nRETURN";
    let mut timeline = start(listing);
    let mut step = |goal, direction| {
        search(&mut timeline, goal, direction);
        &listing[timeline.console().vm().span().bytes()]
    };
    assert_eq!(
        [(); 3].map(|()| step(Goal::Statement, Forward)),
        ["A", "A=0", "GOSUB S"]
    );
    assert_eq!(step(Goal::MaxDepth(0), Forward), "C=3");
    assert_eq!(step(Goal::MaxDepth(0), Back), "GOSUB S");
    assert_eq!(step(Goal::Statement, Forward), "B=2");
}

#[test]
fn the_last_change_is_found_however_long_ago_and_however_brief() {
    let mut timeline = start(
        "DIM M(2,2)\nINPUT N\nM(1,2)=5\nT=1\nT=0\nFOR I=1 TO 2\nNEXT\nDO\nK=M(1,2)+Z\nWAIT 0.04\nLOOP",
    );
    run_until(&mut timeline, SECOND);
    timeline.send_input(Input::Type("7\n".into()));
    run_until(&mut timeline, 100 * SECOND);
    for (name, index, expected) in [
        ("M", 5, 3),
        ("T", 0, 5),
        ("I", 0, 7),
        ("N", 0, 2),
        ("M", 0, 1),
    ] {
        timeline.go_to(100 * SECOND);
        let goal = element(&timeline, name, index);
        assert_eq!(line(&mut timeline, goal, Back), expected, "{name}");
    }
    let never = element(&timeline, "Z", 0);
    assert_eq!(search(&mut timeline, never, Back), Outcome::NotFound);
}

#[test]
fn a_pixel_is_traced_to_its_layer_or_its_sprite() {
    let mut timeline = start(
        "DIM B(15)\nB(0)=255\nDEF SPRITE 0,B\nBAR 0,0 TO 9,9\nLAYER 1\nPLOT 5,5\nLAYER OFFSET 1,1,0\nSPRITE 3,20,20,0\nWAIT 9",
    );
    run_until(&mut timeline, SECOND);
    for (x, y, expected) in [(5, 5, 4), (4, 5, 6), (21, 20, 8)] {
        timeline.go_to(SECOND);
        let source = timeline
            .console()
            .vm()
            .world
            .machine
            .source_at(Point::new(x, y));
        assert_eq!(
            line(&mut timeline, Goal::Pixel(source.unwrap()), Back),
            expected
        );
    }
}

#[test]
fn a_condition_on_a_sprite_is_found_however_brief() {
    let mut timeline = start(
        "DIM B(15)\nB(0)=255\nDEF SPRITE 0,B\nSPRITE 1,0,0,0\nSPRITE 2,9,0,0\nSPRITE 2,0,0\nH=SPRITE HIT(1)\nSPRITE 2,20,0\nSPRITE 3,0,0,0\nH=SPRITE HIT(1)\nWAIT 9",
    );
    run_until(&mut timeline, SECOND);
    for (text, expected) in [("SPRITE X(2)=9", 5), ("SPRITE HIT(1,2)", 6), ("HIT=2", 7)] {
        timeline.go_to(SECOND);
        let condition = Formula::condition(text, timeline.console().vm().program()).unwrap();
        let goal = Goal::BecomesTrue(Box::new(condition));
        assert_eq!(line(&mut timeline, goal, Back), expected, "{text}");
    }
}

#[test]
fn a_search_for_a_condition_finds_what_looking_at_every_statement_finds() {
    for text in [
        "X MOD 5=0",
        "A(2)>40",
        "I=2 AND D>3",
        "N$=\"AB\"",
        "POINT(1,1)=0 AND X=9",
        "TIMER>2.5",
        "TIMER>1.04001 AND X<9",
        "RIGHT(0)",
        "SOUND LEN(0)>1",
        "PALETTE(1)>0 AND LAYER HIT(0,0)=0 AND X=4",
        "X<0",
    ] {
        let mut timeline = played().silent_copy();
        let condition = Formula::condition(text, timeline.console().vm().program()).unwrap();
        let mut walker = timeline.clone();
        walker.go_to(0);
        let mut expected = Vec::new();
        while walker.now() < END {
            let (before, was_true) = (
                RunPosition::of(&walker),
                condition.is_true(walker.console().vm()),
            );
            if search(&mut walker, Goal::Statement, Forward) == Outcome::NotFound {
                break;
            }
            if walker.now() < END && !was_true && condition.is_true(walker.console().vm()) {
                expected.insert(0, before);
            }
        }
        let mut found = Vec::new();
        while search(
            &mut timeline,
            Goal::BecomesTrue(Box::new(condition.clone())),
            Back,
        ) == Outcome::Found
        {
            found.push(RunPosition::of(&timeline));
        }
        assert_eq!(found, expected, "{text}");
        assert_eq!(found.is_empty(), text == "X<0", "{text}");
    }
}
