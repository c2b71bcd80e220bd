//! `lowres lsp`, over its standard input and output.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const URI: &str = "file:///game.bas";
const AT_A_PLACE: [&str; 7] = [
    "hover",
    "signatureHelp",
    "completion",
    "definition",
    "references",
    "prepareRename",
    "rename",
];

fn framed(body: impl ToString) -> Vec<u8> {
    let body = body.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len()).into()
}

fn request(method: &str) -> Vec<u8> {
    framed(json!({"jsonrpc": "2.0", "id": method, "method": method}))
}

fn notification(method: &str, params: Value) -> Vec<u8> {
    framed(json!({"jsonrpc": "2.0", "method": method, "params": params}))
}

fn open(text: &str) -> Vec<u8> {
    let params = json!({"textDocument": {"uri": URI, "version": 1, "text": text}});
    notification("textDocument/didOpen", params)
}

fn change(change: Value) -> Vec<u8> {
    let params = json!({"textDocument": {"uri": URI, "version": 2}, "contentChanges": [change]});
    notification("textDocument/didChange", params)
}

fn ask(method: &str, line: u32, character: u32) -> Vec<u8> {
    let position = json!({"line": line, "character": character});
    let params = json!({"textDocument": {"uri": URI}, "position": position, "newName": "New"});
    framed(json!({"id": 1, "method": format!("textDocument/{method}"), "params": params}))
}

/// Every message that the server sends for this input.
#[track_caller]
fn run(input: &[Vec<u8>], exit_code: i32) -> Vec<Value> {
    let outcome = Sandbox::new().start("lsp --stdio").finish(&input.concat());
    let outcome = outcome.exits(exit_code);
    assert_eq!(outcome.errors, "");
    let (mut rest, mut messages) = (outcome.output.as_str(), Vec::new());
    while let Some((header, after)) = rest.split_once("\r\n\r\n") {
        let length = header.strip_prefix("Content-Length: ").unwrap();
        let body;
        (body, rest) = after.split_at(length.parse().unwrap());
        messages.push(serde_json::from_str(body).unwrap());
    }
    assert_eq!(rest, "");
    messages
}

/// Like [`run`], between `initialize` and `shutdown`, which must both succeed.
#[track_caller]
fn session(input: &[Vec<u8>]) -> Vec<Value> {
    let input = [request("initialize"), input.concat(), request("shutdown")];
    let mut messages = run(&input, 0);
    let last = json!({"jsonrpc": "2.0", "id": "shutdown", "result": null});
    assert_eq!(messages.pop(), Some(last));
    assert_eq!(messages.remove(0)["result"]["serverInfo"]["name"], "lowres");
    messages
}

#[track_caller]
fn answer(text: &str, method: &str, line: u32, character: u32) -> Value {
    session(&[open(text), ask(method, line, character)])[1]["result"].take()
}

/// The range of each item, as `line:start-end`.
fn ranges(items: &Value) -> Vec<String> {
    let show = |item: &Value| {
        let (start, end) = (&item["range"]["start"], &item["range"]["end"]);
        format!(
            "{}:{}-{}",
            start["line"], start["character"], end["character"]
        )
    };
    items.as_array().unwrap().iter().map(show).collect()
}

fn error_codes(messages: &[Value]) -> Vec<i64> {
    let code = |message: &Value| message["error"]["code"].as_i64().unwrap_or(0);
    messages.iter().map(code).collect()
}

#[test]
fn errors_and_warnings_follow_each_change() {
    let closed = notification(
        "textDocument/didClose",
        json!({"textDocument": {"uri": URI}}),
    );
    let changed = change(json!({"text": "PRINT NEVER"}));
    let messages = session(&[open("PRINT \"😀é\"+)\nGOTO NOWHERE"), changed, closed]);
    let found = Vec::from_iter(messages.iter().map(|it| &it["params"]["diagnostics"]));
    assert_eq!(ranges(found[0]), ["0:12-13", "1:5-12"]);
    assert_eq!(ranges(found[1]), ["0:6-11"]);
    assert_eq!([&found[0][0]["severity"], &found[1][0]["severity"]], [1, 2]);
    assert_eq!(messages[1]["params"]["version"], 2);
    assert_eq!(found[2], &json!([]));
}

#[test]
fn positions_are_those_of_the_clients_own_text() {
    let text = "\u{feff}A=1\r\nPRINT\u{a0}“😀é”+a\r\tB=A\u{2028}C=A\nREM A 😀\n\u{1a}";
    let everywhere = ["0:1-2", "1:12-13", "2:3-4", "2:7-8"];
    assert_eq!(ranges(&answer(text, "references", 1, 12)), everywhere);
    let edits = &answer(text, "rename", 2, 99)["changes"][URI];
    assert_eq!(ranges(edits), everywhere);
    assert_eq!(edits[0]["newText"], "New");
}

#[test]
fn help_is_given_in_a_listing_that_does_not_compile() {
    let text = "REM ``` *SO*\nDRAW:\nPLOT 1,\nGOSUB DR";
    assert_eq!(
        answer(text, "hover", 1, 0)["contents"]["value"],
        "``````\nREM ``` *SO*\nDRAW:\n``````\nThis label is defined in line 2."
    );
    let help = answer(text, "signatureHelp", 2, 7);
    assert_eq!(help["signatures"][0]["label"], "PLOT x,y");
    assert_eq!(
        help["signatures"][0]["parameters"][1]["label"],
        json!([7, 8])
    );
    assert_eq!(help["activeParameter"], 1);
    let items = &answer(text, "completion", 3, 8)["items"];
    assert_eq!(
        (&items[0]["label"], &items[1]),
        (&json!("DRAW"), &Value::Null)
    );
    assert_eq!(ranges(&json!([items[0]["textEdit"]])), ["3:6-8"]);
}

#[test]
fn labels_and_assets_are_gone_to_listed_and_coloured() {
    let text = "TOP:\nA=HERO\nGOTO TOP\nREM PICTURE HERO\nDATA \"PICTURE\",0,1,1\nDATA \"1\"";
    let targets = json!([
        answer(text, "definition", 2, 5),
        answer(text, "definition", 1, 3)
    ]);
    assert_eq!(ranges(&targets), ["0:0-3", "3:12-16"]);
    let outline = answer(text, "documentSymbol", 0, 0);
    assert_eq!([&outline[0]["name"], &outline[1]["name"]], ["TOP", "HERO"]);

    let messages = run(
        &[
            request("initialize"),
            open(text),
            ask("semanticTokens/full", 0, 0),
        ],
        1,
    );
    let legend = &messages[0]["result"]["capabilities"]["semanticTokensProvider"]["legend"];
    let tokens = messages[2]["result"]["data"].as_array().unwrap().chunks(5);
    let tokens = tokens.take(7).map(|token| {
        let name = legend["tokenTypes"][token[3].as_u64().unwrap() as usize].as_str();
        format!("{},{},{} {}", token[0], token[1], token[2], name.unwrap())
    });
    assert_eq!(
        Vec::from_iter(tokens).join("; "),
        "0,0,3 function; 1,0,1 variable; 0,1,1 operator; 0,1,4 enumMember; \
         1,0,4 keyword; 0,5,3 function; 1,0,16 comment"
    );
}

#[test]
fn a_refused_rename_says_why() {
    let refusal = &session(&[open("A=NEW"), ask("rename", 0, 0)])[1]["error"];
    assert_eq!(
        refusal["message"],
        "the code uses that name for something else"
    );
}

#[test]
fn the_life_cycle_is_the_protocols() {
    let [start, stop, hover] = [
        request("initialize"),
        request("shutdown"),
        ask("hover", 0, 0),
    ];
    let exit = notification("exit", Value::Null);
    let input = [
        &hover,
        &open("("),
        &start,
        &start,
        &stop,
        &hover,
        &open("("),
        &exit,
        &hover,
    ];
    let messages = run(&input.map(Vec::clone), 0);
    assert_eq!(error_codes(&messages), [-32002, 0, -32600, 0, -32600]);
    assert_eq!(run(&[start.clone(), exit, stop], 1).len(), 1);
    assert_eq!(run(&[start, hover[..40].into()], 1).len(), 1);
}

#[test]
fn a_malformed_message_gets_an_error_and_the_next_one_an_answer() {
    let hover =
        |params: Value| framed(json!({"id": 1, "method": "textDocument/hover", "params": params}));
    let start = json!({"line": 0, "character": 0});
    let cases: Vec<(Vec<u8>, i64)> = vec![
        (framed("{"), -32700),
        (framed(""), -32700),
        (framed("[".repeat(100_000)), -32700),
        (framed(r#""\ud800""#), -32700),
        (b"Content-Length: 3\r\n\r\n\"\xff\"".into(), -32700),
        (b"Content-Length: 2\r\n\r\n{\"id\":1}".into(), -32700),
        (b"Content-Length: -1\r\n\r\n{}".into(), -32700),
        (b"Content-Length: 999999999999\r\n\r\n{}".into(), -32700),
        (b"Content-Type: \xff\0\r\n\r\n{}".into(), -32700),
        (framed(" ".repeat(17 << 20)), -32700),
        (framed("[]"), -32600),
        (framed(r#"{"id":1,"method":7}"#), -32600),
        (framed(r#"{"id":{},"method":"shutdown"}"#), -32600),
        (request("no/such"), -32601),
        (hover(json!([1])), -32602),
        (
            hover(json!({"textDocument": {"uri": URI}, "position": {"line": -1}})),
            -32602,
        ),
        (
            hover(json!({"textDocument": {"uri": "% \0"}, "position": start})),
            -32602,
        ),
        // A bad notification is only logged.
        (change(json!({"text": 5})), 0),
        (
            change(json!({"range": {"start": start, "end": start}, "text": "("})),
            0,
        ),
    ];
    let ignored = [
        framed(r#"{"id":1,"result":0}"#),
        notification("no/such", json!(1)),
    ];
    for (bad, code) in cases {
        let shown = String::from_utf8_lossy(&bad[..bad.len().min(80)]).into_owned();
        let messages = session(&[open("CLS"), bad, ignored.concat(), ask("hover", 0, 0)]);
        assert_eq!(error_codes(&messages), [0, code, 0], "{shown}");
        assert!(messages[2]["result"].is_object(), "{shown}");
    }
}

#[test]
fn every_request_is_answered_at_any_position_in_any_text() {
    let texts = [
        "".into(),
        "😀\"😀\r\n)(,A $:REM 😀".into(),
        "DEF SPRITE X(\nIF SPRITE )) THEN GOTO\nREM TUNE É\nÉ:\nREM COVER:".into(),
        format!("A={}", "(".repeat(50_000)),
        "DO\n".repeat(5000),
        "CLS\n".repeat(600_000),
    ];
    for text in texts {
        let mut input = vec![
            open(&text),
            ask("documentSymbol", 0, 0),
            ask("semanticTokens/full", 0, 0),
        ];
        for line in [0, 1, 2, u32::MAX] {
            for character in (0..14).chain([u32::MAX]) {
                input.extend(AT_A_PLACE.map(|method| ask(method, line, character)));
            }
        }
        let codes = error_codes(&session(&input));
        assert_eq!(codes.len(), input.len());
        assert!(codes.iter().all(|code| [0, -32803].contains(code)));
    }
}
