//! `lowres lsp`: a language server. This file has its life cycle and its open documents.

mod answers;
mod document;
mod transport;

use std::collections::HashMap;
use std::io;

use lsp_types::{MessageType, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Exit, output_exit};
use crate::basic::limits::SOURCE_BYTES;
use answers::Request;
use document::Document;
use transport::{ErrorCode, Failure, Json, notify, respond};

/// An answer may repeat a URI thousands of times.
const LONGEST_URI: usize = 8192;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Uninitialized,
    Running,
    ShutDown,
}

#[derive(Default)]
struct Server {
    stage: Stage,
    /// By URI, which is only a key: no file is ever read.
    documents: HashMap<String, Document>,
}

/// Serves until `exit` or the end of the input. That is a success only after `shutdown`.
pub fn serve() -> Exit {
    let mut server = Server::default();
    let mut input = io::stdin().lock();
    while let Some(message) = transport::read(&mut input) {
        let written = match message {
            Ok(message) if message["method"] == "exit" => break,
            Ok(message) => server.handle(&message),
            Err(failure) => respond(&Value::Null, Err(failure)),
        };
        if written.is_err() {
            return output_exit(written);
        }
    }
    match server.stage {
        Stage::ShutDown => Exit::Success,
        Stage::Uninitialized | Stage::Running => Exit::Failed,
    }
}

impl Server {
    fn handle(&mut self, message: &Value) -> io::Result<()> {
        let params = &message["params"];
        let id = message.get("id");
        let valid_id = id.filter(|id| id.is_number() || id.is_string());
        let is_response = message.get("result").or(message.get("error")).is_some();
        match message["method"].as_str() {
            Some(method) if let Some(id) = valid_id => respond(id, self.answer(method, params)),
            Some(method) if id.is_none() => match self.take_notice(method, params) {
                Ok(Some(diagnostics)) => notify("textDocument/publishDiagnostics", &diagnostics),
                Ok(None) => Ok(()),
                // A notification cannot be answered.
                Err(Failure { message, .. }) => notify(
                    "window/logMessage",
                    &json!({"type": MessageType::ERROR, "message": format!("{method}: {message}")}),
                ),
            },
            None if is_response => Ok(()),
            _ => {
                let reason = "a request is an object with a method, and a number or string as id";
                let failure = ErrorCode::InvalidRequest.because(reason);
                respond(valid_id.unwrap_or(&Value::Null), Err(failure))
            }
        }
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Json, Failure> {
        match (self.stage, method) {
            (Stage::Uninitialized, "initialize") => {
                self.stage = Stage::Running;
                Ok(Json::of(&json!({
                    "capabilities": answers::capabilities(),
                    "serverInfo": {"name": "lowres", "version": env!("CARGO_PKG_VERSION")},
                })))
            }
            (Stage::Uninitialized, _) => {
                Err(ErrorCode::ServerNotInitialized.because("initialize comes first"))
            }
            (Stage::ShutDown, _) => Err(ErrorCode::InvalidRequest.because("it has shut down")),
            (_, "initialize") => Err(ErrorCode::InvalidRequest.because("it is initialized")),
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Json::of(&()))
            }
            _ => {
                let answer = answers::for_method(method)
                    .ok_or_else(|| ErrorCode::MethodNotFound.because("no such method"))?;
                let uri = uri(params)?;
                match self.documents.get(uri) {
                    None => Err(invalid("the document is not open")),
                    Some(document) if document.text().len() > SOURCE_BYTES => Ok(Json::of(&())),
                    Some(document) => answer(&Request {
                        document,
                        uri,
                        params,
                    }),
                }
            }
        }
    }

    /// Follows a notification, and gives any diagnostics to publish.
    fn take_notice(&mut self, method: &str, params: &Value) -> Result<Option<Value>, Failure> {
        let text = match method {
            _ if self.stage != Stage::Running => return Ok(None),
            "textDocument/didOpen" => params["textDocument"]["text"].as_str(),
            "textDocument/didChange" => {
                let last = params["contentChanges"]
                    .as_array()
                    .and_then(|all| all.last());
                let whole = last.filter(|change| change["range"].is_null());
                whole.and_then(|change| change["text"].as_str())
            }
            "textDocument/didClose" => {
                let uri = uri(params)?;
                self.documents.remove(uri);
                return Ok(Some(json!({"uri": uri, "diagnostics": []})));
            }
            _ => return Ok(None),
        };
        let uri = uri(params)?;
        let text = text.ok_or_else(|| invalid("the whole text is needed"))?;
        let document = Document::new(uri, text);
        let mut published = json!({"uri": uri, "diagnostics": answers::diagnostics(&document)});
        if let Some(version) = params["textDocument"]["version"].as_i64() {
            published["version"] = version.into();
        }
        self.documents.insert(uri.into(), document);
        Ok(Some(published))
    }
}

fn invalid(reason: impl ToString) -> Failure {
    ErrorCode::InvalidParams.because(reason)
}

fn uri(params: &Value) -> Result<&str, Failure> {
    let uri = params["textDocument"]["uri"].as_str();
    uri.filter(|uri| uri.len() <= LONGEST_URI)
        .ok_or_else(|| invalid("textDocument.uri is a string of at most 8 KiB"))
}

fn position(params: &Value) -> Result<Position, Failure> {
    Position::deserialize(&params["position"]).map_err(invalid)
}
