use super::*;
use crate::cartridge::assets::sound::Tune;
use crate::cartridge::assets::{Content, Drawing, Edit, loader};

/// The analysis of a listing, and the offset that a `|` marks in it.
fn at_mark(marked: &str) -> (Analysis, usize) {
    let cartridge = Cartridge::new("test", &marked.replacen('|', "", 1));
    (Analysis::of(cartridge), marked.find('|').unwrap())
}

fn renamed(marked: &str, name: &str) -> Result<String, &'static str> {
    let (analysis, offset) = at_mark(marked);
    let edits = analysis.rename(offset, name)?;
    Ok(Edit::all_applied_to(&edits, analysis.cartridge.text()))
}

#[test]
fn a_rename_changes_only_what_the_compiler_takes_for_the_same_thing() {
    // Each # is renamed, and each X stays.
    for listing in [
        "#=1\nX$=\"X\"\nDIM X(#)\nX:\nREM X\nGOTO X\nFOR #=1 TO X(#)\nNEXT #",
        "#=SPRITE X(#)\nSPRITE #,#\nDEF SPRITE #,X,#,#,#\nPERSIST #\nWRITE DIM X,#",
        "DIM #(X)\nDEF SPRITE MAX(X,X),#,X,1,1\nWRITE DIM #\nSPRITE #(0),SPRITE X(0)",
        "#:\nX=1\nIF X THEN GOSUB # ELSE RETURN #\nRESTORE #\nON END GOTO #",
        "#:\nGOTO REM THE NEXT LINE IS JOINED ON\n#",
        "#=(1 REM IT DOES NOT COMPILE\nRETURN REM X\n#=\"X\nIF # THEN",
    ] {
        let marked = listing.replacen('#', "|X", 1).replace('#', "x");
        assert_eq!(renamed(&marked, "Z9"), Ok(listing.replace('#', "Z9")));
    }
    assert_eq!(renamed("A$|=a $+A", "B$").unwrap(), "B$=B$+A");
    assert_eq!(
        renamed("|TRANSFER:\nRESTORE TRANSFER", "T").unwrap(),
        "T:\nRESTORE TRANSFER"
    );
}

#[test]
fn a_rename_is_refused_with_its_reason() {
    for (marked, name, reason) in [
        ("|A=1", "print", "word of BASIC"),
        ("|A=1", "REM", "word of BASIC"),
        ("|A$=\"\"", "LEFT$", "word of BASIC"),
        ("|A=1", "1UP", "no digit first"),
        ("|A=1", "", "no digit first"),
        ("|A$=\"\"", "MID $", "no digit first"),
        ("|A=1", "B$", "marks a string"),
        ("|A$=\"\"", "B", "marks a string"),
        ("|A=B", "b", "something else"),
        ("|A:", "TRANSFER", "meaning of its own"),
        ("|ROM:", "A", "looks for this label"),
        ("PRI|NT A", "B", "only a variable"),
        ("A=1 REM |A", "B", "only a variable"),
        ("|A=A", &"B".repeat(1 << 20), "too large"),
    ] {
        let refusal = renamed(marked, name).unwrap_err();
        assert!(refusal.contains(reason), "{marked}: {refusal}");
    }
    assert_eq!(renamed("|A=B(1)", "B").unwrap(), "B=B(1)");
}

#[test]
fn a_real_game_gains_no_error_or_warning_from_any_rename() {
    let game = crate::cartridge::BUILT_IN[2].1;
    let analysis = Analysis::of(Cartridge::new("game", game));
    let variables = |analysis: &Analysis| analysis.symbols.all.len();
    for symbol in &analysis.symbols.all {
        let (Some(span), false) = (symbol.definition, symbol.name == "ROM") else {
            continue;
        };
        let edits = analysis.rename(span.bytes().start, &format!("Q_{}", symbol.name));
        let text = Edit::all_applied_to(&edits.unwrap(), game);
        let after = Analysis::of(Cartridge::new("game", &text));
        assert_eq!(
            (&after.error, after.warnings.len(), variables(&after)),
            (&None, analysis.warnings.len(), variables(&analysis)),
            "{}",
            symbol.name
        );
    }
}

fn with_assets(code: &str) -> String {
    let (sprite, tune) = (Content::Drawing(Drawing::sprite()), Tune::default());
    let tune = Content::Tune(tune);
    let assets = [
        (&sprite, "HERO", 0),
        (&sprite, "FOE", 1),
        (&tune, "SONG", 0),
    ];
    loader::program(&assets, code) + "REM COVER: HERO\n"
}

#[test]
fn an_asset_is_renamed_in_its_remark_the_code_the_loader_and_the_cover() {
    // With a READ in the code, the loader has an array for the tune.
    let listing = with_assets("SPRITE 0,0,0,HERO\nGOSUB PLAY_SONG\nREAD A\nDATA 1\n");
    for (place, old, name, new) in [
        (",HERO", "HERO", "ADA", "ADA"),
        ("SPRITE HERO", "HERO", "ADA", "ADA"),
        ("COVER: HERO", "HERO", "ADA", "ADA"),
        ("PLAY_SONG", "SONG", "JIG", "JIG"),
        ("PLAY_SONG", "SONG", "PLAY_JIG", "JIG"),
    ] {
        let text = renamed(&listing.replacen(place, &format!("{place}|"), 1), name).unwrap();
        assert!(!text.contains(old) && text.contains(new), "{text}");
        assert_eq!(loader::update(&text, loader::When::Now), Ok(text));
    }
}

#[test]
fn assets_and_their_loader_keep_their_names_apart_from_the_code() {
    let listing = with_assets("X=HERO+AWAITED\nGOSUB PLAY_SONG\nTOP:\n");
    let rename =
        |place: &str, name| renamed(&listing.replacen(place, &format!("|{place}"), 1), name);
    for (place, name, reason) in [
        ("HERO", "FOE", "an asset has"),
        ("HERO", "X", "something else"),
        ("HERO", "TOP", "something else"),
        ("HERO", "LOAD_ASSETS", "the loader uses"),
        ("HERO", "_A", "an asset's name"),
        ("PLAY_SONG", "TOP", "something else"),
        ("X=", "FOE", "an asset has"),
        ("X=", "_NUMBER", "the loader uses"),
        ("LOAD_ASSETS", "GO", "the loader needs"),
    ] {
        let refusal = rename(place, name).unwrap_err();
        assert!(refusal.contains(reason), "{place} to {name}: {refusal}");
    }
    assert!(
        rename("HERO", "AWAITED")
            .unwrap()
            .contains("X=AWAITED+AWAITED")
    );
}

#[test]
fn help_follows_the_cursor() {
    for (line, form) in [
        ("PLOT 1,|2", "PLOT x,y"),
        ("PLOT SIN(|A),2", "SIN(x)"),
        ("PLOT SIN(A),|2", "PLOT x,y"),
        ("PLOT RND,|2", "PLOT x,y"),
        ("PLOT SPRITE XPOS(|0),2", "SPRITE X("),
        ("PLOT SPRITE X(0),|2", "PLOT x,y"),
        ("PLOT TEXT WIDTH(A$),|2", "PLOT x,y"),
        ("IF A THEN SPRITE PALETTE |1", "SPRITE PALETTE"),
        ("A=PALETTE(|1)", "PALETTE(colour"),
        ("NEXT I|", "FOR v=first"),
        ("REM HELLO|", "REM note"),
    ] {
        let found = help_at(&line.replace('|', ""), line.find('|').unwrap());
        let found = found.map_or("", |builtin| builtin.form);
        assert!(found.starts_with(form), "{line}: {found}");
    }
}

#[test]
fn the_parameter_at_the_cursor_is_found() {
    for (marked, parameter) in [
        ("PLOT |", Some("x")),
        ("PLOT MAX(1,2),|", Some("y")),
        ("PLOT 1,MID$(A$,B(1,|", Some("position:1..")),
        ("IF A=1 THEN BAR 1,2 TO |", Some("x2")),
        ("SPRITE 1,SPRITE X(0),|", Some("y")),
        ("A=SPRITE HIT(1,|)", Some("other:0..63")),
        ("FOR I=RND| TO 2", Some("first")),
        ("PUT 1,2,3,|", Some("top:0..511")),
        ("PLOT 1,2,|", None),
        ("REM PLOT |", None),
    ] {
        let (analysis, offset) = at_mark(marked);
        let found = analysis
            .signature(offset)
            .and_then(|it| Some(&it.builtin.form[it.parameters.get(it.active)?.clone()]));
        assert_eq!(found, parameter, "{marked}");
    }
}

#[test]
fn a_word_is_described_by_its_form_or_its_definition() {
    for (marked, code) in [
        ("BAR 1,2 T|O 3,4", Some("BAR x1,y1 TO x2,y2")),
        ("A=SPRITE |Y(0)", Some("SPRITE Y(n:0..63)")),
        ("PRINT |A\nREM AGE\nREAD A\nREM NO", Some("REM AGE\nREAD A")),
        ("GOTO |L\nL:\nREM WHY", Some("L:\nREM WHY")),
        ("PRINT \"CL|S\"", None),
    ] {
        let (analysis, offset) = at_mark(marked);
        let found = analysis.describe(offset).map(|found| found.code);
        assert_eq!(found.as_deref(), code, "{marked}");
    }
}

#[test]
fn completion_offers_labels_only_where_one_can_stand() {
    let (analysis, _) = at_mark(&with_assets("|PLUM=1\nPLACE:\nPL\n"));
    let words = |typed| {
        let words = analysis.completions(typed, 9)?.words;
        Some(Vec::from_iter(words.iter().map(|(word, _)| *word)).join(" "))
    };
    assert_eq!(words("pl").unwrap(), "PLUM PLOT");
    assert_eq!(words("GOSUB PL").unwrap(), "PLACE PLAY_SONG");
    assert_eq!(words("A=FO").unwrap(), "FOE FONT FOR");
    assert_eq!([words("PRINT \"PL"), words("REM PL")], [None, None]);
}
