//! The code that common statements compile to.

use crate::basic::compile;

/// The names of the instructions, without the closing `End`.
fn instructions(listing: &str) -> String {
    let mut code = compile(listing).unwrap().code;
    code.pop();
    let names = code
        .iter()
        .map(|op| format!("{op:?}").split('(').next().unwrap().to_owned());
    Vec::from_iter(names).join(" ")
}

#[test]
fn an_expression_goes_straight_into_its_variable() {
    assert_eq!(instructions("A=B+C"), "Add");
    assert_eq!(instructions("A=2*PI-1"), "Move");
    assert_eq!(instructions("A=X*X-Y*Y"), "SubtractProducts");
    assert_eq!(instructions("A=INT(B/C)"), "FloorDivide");
    assert_eq!(instructions("A=INT(B/8)\nA=B/10"), "FloorProduct Divide");
    assert_eq!(instructions("A=X*C+Y*S+D"), "AddProductsPlus");
    assert_eq!(instructions("A=X*C-Y*S-1"), "SubtractProductsPlus");
    assert_eq!(instructions("A=2*X*Y+D"), "AddProductOfThree");
}

#[test]
fn a_sum_in_a_subscript_costs_no_instruction() {
    assert_eq!(instructions("N=A(Y-1,X+1)+A(Y,X)"), "Load2 AddElement2");
    assert_eq!(instructions("A(J+1)=A(J)"), "CopyElement");
}

#[test]
fn a_pass_of_a_loop_costs_one_jump() {
    assert_eq!(
        instructions("WHILE A(J)>V\nWEND"),
        "JumpIfElementGreater JumpIfElementGreater"
    );
    assert_eq!(
        instructions("FOR I=1 TO 9\nNEXT"),
        "Move JumpIfAtMost NextUp"
    );
    assert_eq!(
        instructions("FOR I=1 TO 9\nA(I)=0\nNEXT"),
        "Move JumpIfAtMost Store NextShort"
    );
    assert_eq!(instructions("REPEAT\nUNTIL FALSE"), "Goto");
}

#[test]
fn a_common_test_is_one_instruction() {
    for (test, jump) in [
        ("A(I)<V", "JumpIfElementLess"),
        ("V<A(I)", "JumpIfElementGreater"),
        ("A(I)<>0", "JumpIfElementEqual"),
        ("A(I)>=V", "JumpIfElement"),
        ("F MOD 4=0", "JumpIfMultiple"),
        ("F MOD 3<>0", "JumpIfMultiple"),
        ("F MOD 0=0", "Remainder JumpIfEqual"),
        ("F MOD N=0", "Remainder JumpIfEqual"),
    ] {
        assert_eq!(instructions(&format!("IF {test} THEN\nEND IF")), jump);
    }
}

#[test]
fn a_sprite_is_read_without_a_call() {
    assert_eq!(
        instructions("A=SPRITE X(0)\nA=SPRITE Y(1)\nA=SPRITE I(N)"),
        "SpriteX SpriteY Check SpriteImage"
    );
}

#[test]
fn only_a_pure_operand_is_skipped() {
    assert_eq!(
        instructions("IF A=1 AND B=2 THEN C=1"),
        "JumpIfEqual JumpIfEqual Move"
    );
    assert_eq!(
        instructions("IF RND<1 AND A(0)=2 THEN C=1"),
        "Call Compare Load Compare And JumpIfTruth Move"
    );
}

#[test]
fn a_string_grows_in_place() {
    assert_eq!(instructions("A$=A$+B$"), "Append");
}

#[test]
fn a_constant_in_range_is_not_checked_again() {
    assert_eq!(instructions("COLOR 3"), "Call");
    assert_eq!(instructions("COLOR C"), "Check Call");
}
