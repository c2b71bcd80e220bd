//! Generates whole programs: starting values, statements, and a report of everything they changed.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::expressions::{Expressions, Of, extreme, literal, ordinary, plain, text_literal};
use super::syntax::{Block, Expr, Place, Program, Statement, Word};

/// Programs whose expressions and blocks nest at most that deep.
pub fn programs(expression_depth: u32, nesting: u32) -> impl Strategy<Value = Program> {
    let expressions = Expressions::of_depth(expression_depth);
    let simple = simple_statement(&expressions);
    let calling = prop_oneof![12 => simple.clone(), 1 => Just(Statement::Gosub)].boxed();
    let main = vec(statement(&expressions, &calling, nesting), 1..5);
    let subroutine = vec(statement(&expressions, &simple, nesting.min(1)), 0..3);
    (opening(), main, subroutine).prop_map(|(opening, main, subroutine)| Program {
        main: [opening, main, report()].concat(),
        subroutine,
    })
}

fn assign(name: Word, value: Expr) -> Statement {
    Statement::Assign(Place(name, Vec::new()), value)
}

/// `FOR name=0 TO limit` around one statement.
fn count(name: Word, limit: Word, body: Statement) -> Statement {
    let start = Expr::Number("0");
    let limit = Expr::Number(limit);
    Statement::For(Place(name, Vec::new()), start, limit, None, vec![body])
}

fn element(array: Word, subscripts: &[Word]) -> Place {
    let subscripts = subscripts.iter().copied().map(Expr::variable);
    Place(array, subscripts.collect())
}

/// Every element starts out different, so that reading the wrong one shows.
fn opening() -> impl Strategy<Value = Block> {
    let i = Expr::variable("I");
    let j = Expr::variable("J");
    let row = Expr::binary(i.clone(), "*", Expr::Number("7"));
    let fill = |array, subscripts, value| Statement::Assign(element(array, subscripts), value);
    let cell = fill("G", &["I", "J"], Expr::binary(row, "-", j));
    let word = Expr::binary(Expr::Text("WORD"), "+", i.clone());
    let arrays = [
        Statement::Dim("A", vec![5]),
        Statement::Dim("G", vec![4, 5]),
        Statement::Dim("W$", vec![5]),
        count("I", "5", fill("A", &["I"], i)),
        count("I", "5", fill("W$", &["I"], word)),
        count("I", "4", count("J", "5", cell)),
    ];
    let any_number = || prop_oneof![3 => ordinary(), 2 => extreme()];
    let values = vec![
        literal(&["0", "1", "2"]),
        literal(&["1", "2", "0.5"]),
        any_number().boxed(),
        any_number().boxed(),
        text_literal(),
        text_literal(),
    ];
    values.prop_map(move |values| {
        let mut block = arrays.to_vec();
        for (name, value) in ["I", "J", "X", "Y", "S$", "T$"].into_iter().zip(values) {
            block.push(assign(name, value));
        }
        block
    })
}

/// Prints the clock, the next random number and all variables, in few PRINTs.
fn report() -> Block {
    let spaced = |left, right| Expr::binary(Expr::binary(left, "+", Expr::Text(" ")), "+", right);
    let note = |value| assign("R$", spaced(Expr::variable("R$"), value));
    let note_element = |array, subscripts| note(Expr::Read(element(array, subscripts)));
    let machine = ["TIMER", "RND"].map(|name| Expr::Call(name, Vec::new()));
    let variables = ["I", "J", "X", "Y", "S$", "T$"].map(Expr::variable);
    let all = machine.into_iter().chain(variables).reduce(spaced).unwrap();
    vec![
        Statement::Print(all),
        count("I", "5", note_element("A", &["I"])),
        count("I", "5", note_element("W$", &["I"])),
        count("I", "4", count("J", "5", note_element("G", &["I", "J"]))),
        Statement::Print(Expr::variable("R$")),
    ]
}

fn simple_statement(of: &Expressions) -> Of<Statement> {
    let number = || of.number.clone();
    let text = || of.text.clone();
    let assignment = prop_oneof![
        4 => (of.number_place(), number()),
        2 => (of.text_place(), text()),
        1 => (plain(&["I", "J"]), of.small.clone()),
    ];
    let update = prop_oneof![
        2 => (of.number_place(), select(&["+", "-", "*"][..]), number()),
        1 => (of.text_place(), Just("+"), text()),
    ];
    let overwrite = prop_oneof![
        (select(&["LEFT$", "RIGHT$"][..]), vec![of.small.clone()]),
        (Just("MID$"), vec![of.position(), of.small.clone()]),
    ];
    let pair = prop_oneof![
        2 => (of.number_place(), of.number_place()),
        1 => (of.text_place(), of.text_place()),
        1 => (plain(&["I", "J"]), of.number_place()),
        1 => (of.number_place(), plain(&["I", "J"])),
    ];
    prop_oneof![
        8 => assignment.prop_map(|(place, value)| Statement::Assign(place, value)),
        4 => update.prop_map(|(place, operator, value)| {
            Statement::Assign(place.clone(), Expr::binary(Expr::Read(place), operator, value))
        }),
        2 => (overwrite, of.text_place(), text()).prop_map(|((name, numbers), place, new)| {
            Statement::Overwrite(name, place, numbers, new)
        }),
        2 => pair.prop_map(|(first, second)| Statement::Swap(first, second)),
        3 => prop_oneof![number(), text(), of.condition.clone()].prop_map(Statement::Print),
    ]
    .boxed()
}

fn statement(of: &Expressions, simple: &Of<Statement>, nesting: u32) -> Of<Statement> {
    let boxed = || simple.clone().prop_map(Box::new);
    let short_if = (of.condition.clone(), boxed(), option::of(boxed()))
        .prop_map(|(test, then, otherwise)| Statement::ShortIf(test, then, otherwise));
    if nesting == 0 {
        return prop_oneof![2 => simple.clone(), 1 => short_if].boxed();
    }
    let exit = of.condition.clone().prop_map(exit_if);
    let inner = statement(of, simple, nesting - 1);
    let branch = prop_oneof![20 => inner.clone(), 1 => Just(Statement::Exit)];
    let branch = vec(branch, 0..3);
    let arms = vec((of.condition.clone(), branch.clone()), 1..4);
    let body = vec(prop_oneof![6 => inner, 1 => exit], 0..4).boxed();
    prop_oneof![
        3 => simple.clone(),
        2 => short_if,
        2 => (arms, option::of(branch)).prop_map(|(arms, last)| Statement::If(arms, last)),
        3 => for_loop(of, &body),
        3 => open_loop(of, &body),
    ]
    .boxed()
}

fn exit_if(test: Expr) -> Statement {
    Statement::ShortIf(test, Box::new(Statement::Exit), None)
}

fn for_loop(of: &Expressions, body: &Of<Block>) -> impl Strategy<Value = Statement> + use<> {
    let counter = prop_oneof![6 => plain(&["I", "J", "X"]), 1 => Just(element("A", &["J"]))];
    let bound = || prop_oneof![6 => of.small.clone(), 1 => of.number.clone()];
    let step = literal(&["1", "2", "-1", "-1", "0.5", "-0.75", "0"]);
    let step = option::of(prop_oneof![4 => step, 1 => of.number.clone()]);
    (counter, bound(), bound(), step, body.clone()).prop_map(
        |(counter, start, limit, step, body)| Statement::For(counter, start, limit, step, body),
    )
}

/// WHILE, REPEAT and DO, with a count of passes at one end of the body so that they finish.
fn open_loop(of: &Expressions, body: &Of<Block>) -> impl Strategy<Value = Statement> + use<> {
    let parts = (0..3, of.condition.clone(), body.clone(), any::<bool>());
    parts.prop_map(|(kind, test, body, count_first)| {
        let passes = || Expr::variable("PASSES");
        let limit = vec![
            assign("PASSES", Expr::binary(passes(), "+", Expr::Number("1"))),
            exit_if(Expr::binary(passes(), ">", Expr::Number("4"))),
        ];
        let body = if count_first {
            [limit, body]
        } else {
            [body, limit]
        }
        .concat();
        match kind {
            0 => Statement::While(test, body),
            1 => Statement::Repeat(body, test),
            _ => Statement::Do(body),
        }
    })
}
