//! JSON-RPC messages on a stream, each after a header that gives its length.
//!
//! No bad message ends the stream: reading goes on at the next `Content-Length`.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::Value;

/// Room for the longest listing, even if every character is written as an escape.
const LONGEST_MESSAGE: u64 = 16 << 20;
/// Only this much of the end of a header's line is kept.
const LONGEST_HEADER: usize = 1024;

#[derive(Clone, Copy)]
pub enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
}

/// The error that answers a message.
#[derive(Serialize)]
pub struct Failure {
    code: i32,
    pub message: String,
}

impl ErrorCode {
    pub fn because(self, reason: impl ToString) -> Failure {
        Failure {
            code: self as i32,
            message: reason.to_string(),
        }
    }
}

/// JSON that is already written. As a [`Value`], a long answer would take many times the memory.
pub struct Json(String);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("every key is a string"))
    }
}

/// The next message, or what is wrong with it. `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> Option<Result<Value, Failure>> {
    let (mut length, mut has_header) = (None, false);
    loop {
        let line = end_of_line(input)?.to_ascii_lowercase();
        // What is left of a bad message comes before the header, on the same line.
        if let Some((_, number)) = line.rsplit_once("content-length:") {
            length = number.trim().parse::<u64>().ok();
        }
        match line.trim() {
            "" if has_header => break,
            "" => {}
            _ => has_header = true,
        }
    }
    let Some(length @ ..=LONGEST_MESSAGE) = length else {
        let reason = "a message needs a Content-Length of at most 16 MiB";
        return Some(Err(ErrorCode::ParseError.because(reason)));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    let message = serde_json::from_slice(&body);
    (body.len() as u64 == length)
        .then(|| message.map_err(|error| ErrorCode::ParseError.because(error)))
}

/// Reads a line of any length, and gives its end.
fn end_of_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") {
        line.drain(..line.len().saturating_sub(LONGEST_HEADER));
        let mut piece = input.take(LONGEST_HEADER as u64);
        if piece.read_until(b'\n', &mut line).ok()? == 0 {
            return None;
        }
    }
    Some(String::from_utf8_lossy(&line).into())
}

pub fn respond(id: &Value, outcome: Result<Json, Failure>) -> io::Result<()> {
    let (key, Json(value)) = match outcome {
        Ok(result) => ("result", result),
        Err(failure) => ("error", Json::of(&failure)),
    };
    send(&format!(r#"{{"jsonrpc":"2.0","id":{id},"{key}":{value}}}"#))
}

pub fn notify(method: &str, params: &Value) -> io::Result<()> {
    send(&format!(
        r#"{{"jsonrpc":"2.0","method":"{method}","params":{params}}}"#
    ))
}

fn send(body: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
