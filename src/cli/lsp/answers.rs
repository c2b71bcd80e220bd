//! What the analysis knows of a document, in the protocol's terms.

use lsp_types::{
    CompletionItemKind, DiagnosticSeverity, Position, Range, TextDocumentSyncKind, TextEdit,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::document::Document;
use super::transport::{ErrorCode, Failure, Json};
use super::{invalid, position};
use crate::basic::lexer::Kind;
use crate::cartridge::analysis::{Mention, Namespace, SymbolKind, help_at};

const MOST_COMPLETIONS: usize = 500;
/// The most references, and the most entries of an outline.
const MOST_LISTED: usize = 10_000;

/// The types of semantic token, in the order of the legend.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum TokenType {
    Keyword,
    Comment,
    String,
    Number,
    Operator,
    Variable,
    /// A label.
    Function,
    /// An asset.
    EnumMember,
}

const LEGEND: [TokenType; 8] = [
    TokenType::Keyword,
    TokenType::Comment,
    TokenType::String,
    TokenType::Number,
    TokenType::Operator,
    TokenType::Variable,
    TokenType::Function,
    TokenType::EnumMember,
];

pub fn capabilities() -> Value {
    json!({
        "textDocumentSync": {"openClose": true, "change": TextDocumentSyncKind::FULL},
        "hoverProvider": true,
        "signatureHelpProvider": {"triggerCharacters": ["(", ",", " "]},
        "completionProvider": {},
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": {"prepareProvider": true},
        "documentSymbolProvider": true,
        "semanticTokensProvider": {
            "legend": {"tokenTypes": LEGEND, "tokenModifiers": []},
            "full": true,
        },
    })
}

/// A request about an open document.
pub struct Request<'a> {
    pub document: &'a Document,
    pub uri: &'a str,
    pub params: &'a Value,
}

type Answer = Result<Json, Failure>;

pub fn for_method(method: &str) -> Option<fn(&Request) -> Answer> {
    Some(match method.strip_prefix("textDocument/")? {
        "hover" => hover,
        "signatureHelp" => signature_help,
        "completion" => completion,
        "definition" => definition,
        "references" => references,
        "prepareRename" => prepare_rename,
        "rename" => rename,
        "documentSymbol" => outline,
        "semanticTokens/full" => semantic_tokens,
        _ => return None,
    })
}

impl Request<'_> {
    fn offset(&self) -> Result<usize, Failure> {
        Ok(self.document.offset(position(self.params)?))
    }

    fn mention(&self) -> Result<Option<Mention>, Failure> {
        Ok(self.document.analysis.symbols.at(self.offset()?))
    }

    fn location(&self, bytes: std::ops::Range<usize>) -> Value {
        json!({"uri": self.uri, "range": self.document.range(bytes)})
    }
}

pub fn diagnostics(document: &Document) -> Value {
    let severity = match document.analysis.error {
        Some(_) => DiagnosticSeverity::ERROR,
        None => DiagnosticSeverity::WARNING,
    };
    let findings = document.analysis.findings().into_iter();
    Value::from_iter(findings.map(|(bytes, finding)| {
        let message = match finding.help() {
            Some(help) => format!("{}\nhelp: {help}", finding.message()),
            None => finding.message().into(),
        };
        let range = document.range(bytes);
        json!({"range": range, "severity": severity, "source": "lowres", "message": message})
    }))
}

fn hover(request: &Request) -> Answer {
    let description = request.document.analysis.describe(request.offset()?);
    Ok(Json::of(&description.map(|description| {
        // No run of backticks in the user's text is long enough to end the block of code.
        let longest = description.code.split(|c| c != '`').map(str::len).max();
        let fence = "`".repeat(3 + longest.unwrap_or(0));
        let about = description.about.replace('*', "\\*");
        let value = format!("{fence}\n{}\n{fence}\n{about}", description.code);
        json!({"contents": {"kind": "markdown", "value": value}})
    })))
}

fn signature_help(request: &Request) -> Answer {
    let signature = request.document.analysis.signature(request.offset()?);
    Ok(Json::of(&signature.map(|signature| {
        let parameters = signature.parameters.iter();
        let parameters = parameters.map(|bytes| json!({"label": [bytes.start, bytes.end]}));
        json!({
            "signatures": [{
                "label": signature.builtin.form,
                "documentation": signature.builtin.help,
                "parameters": Vec::from_iter(parameters),
            }],
            "activeSignature": 0,
            "activeParameter": signature.active,
        })
    })))
}

fn completion(request: &Request) -> Answer {
    let (analysis, offset) = (&request.document.analysis, request.offset()?);
    let (line, column) = analysis.line_at(offset);
    let found = analysis.completions(&line[..column], MOST_COMPLETIONS);
    Ok(Json::of(&found.map(|found| {
        let range = request
            .document
            .range(offset - column + found.start..offset);
        let items = found.words.iter().map(|&(word, symbol)| {
            let kind = match symbol.map(|symbol| symbol.kind) {
                Some(SymbolKind::Code(Namespace::Label)) => CompletionItemKind::FUNCTION,
                Some(SymbolKind::Code(_)) => CompletionItemKind::VARIABLE,
                Some(SymbolKind::Asset(_)) => CompletionItemKind::CONSTANT,
                None => CompletionItemKind::KEYWORD,
            };
            let detail = match symbol {
                Some(symbol) => symbol.noun(),
                None => help_at(word, 0).map_or("", |builtin| builtin.form).into(),
            };
            let edit = TextEdit::new(range, word.into());
            json!({"label": word, "kind": kind, "detail": detail, "textEdit": edit})
        });
        let is_incomplete = found.words.len() >= MOST_COMPLETIONS;
        json!({"isIncomplete": is_incomplete, "items": Vec::from_iter(items)})
    })))
}

fn definition(request: &Request) -> Answer {
    let analysis = &request.document.analysis;
    let span = request
        .mention()?
        .and_then(|it| analysis.symbol(&it).definition);
    Ok(Json::of(&span.map(|span| request.location(span.bytes()))))
}

fn references(request: &Request) -> Answer {
    let analysis = &request.document.analysis;
    let omits_definition = request.params["context"]["includeDeclaration"] == false;
    Ok(Json::of(&request.mention()?.map(|mention| {
        let omitted = analysis
            .symbol(&mention)
            .definition
            .filter(|_| omits_definition);
        let mentions = analysis.symbols.mentions_of(mention.symbol);
        let listed = mentions
            .filter(|it| Some(it.span) != omitted)
            .take(MOST_LISTED);
        Value::from_iter(listed.map(|it| request.location(it.span.bytes())))
    })))
}

fn refusal(reason: &str) -> Failure {
    ErrorCode::RequestFailed.because(reason)
}

fn prepare_rename(request: &Request) -> Answer {
    let document = request.document;
    let mention = document.analysis.renamable(request.offset()?);
    let bytes = mention.map_err(refusal)?.span.bytes();
    let placeholder = &document.text()[bytes.clone()];
    let range = document.range(bytes);
    Ok(Json::of(
        &json!({"range": range, "placeholder": placeholder}),
    ))
}

fn rename(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct WorkspaceEdit<'a> {
        changes: std::collections::BTreeMap<&'a str, Vec<TextEdit>>,
    }
    let document = request.document;
    let name = request.params["newName"].as_str();
    let name = name.ok_or_else(|| invalid("newName is a string"))?;
    let edits = document.analysis.rename(request.offset()?, name.trim());
    let edits = edits.map_err(refusal)?.into_iter();
    let edits = edits.map(|edit| TextEdit::new(document.range(edit.range), edit.text));
    let changes = [(request.uri, edits.collect())].into();
    Ok(Json::of(&WorkspaceEdit { changes }))
}

/// Each entry reaches to the line of the next.
fn outline(&Request { document, .. }: &Request) -> Answer {
    let line_start = |range: Range| Position::new(range.start.line, 0);
    let mut mentions = document.analysis.outline().peekable();
    let mut entries = Vec::new();
    while entries.len() < MOST_LISTED
        && let Some(mention) = mentions.next()
    {
        let symbol = document.analysis.symbol(mention);
        let kind = match symbol.kind {
            SymbolKind::Code(_) => lsp_types::SymbolKind::FUNCTION,
            SymbolKind::Asset(_) => lsp_types::SymbolKind::CONSTANT,
        };
        let name = document.range(mention.span.bytes());
        let end = match mentions.peek() {
            Some(next) => line_start(document.range(next.span.bytes())).max(name.end),
            None => document.range(0..document.text().len()).end,
        };
        entries.push(json!({
            "name": symbol.name,
            "detail": symbol.noun(),
            "kind": kind,
            "range": Range::new(line_start(name), end),
            "selectionRange": name,
        }));
    }
    Ok(Json::of(&Value::Array(entries)))
}

fn semantic_tokens(&Request { document, .. }: &Request) -> Answer {
    #[derive(Serialize)]
    struct SemanticTokens {
        data: Vec<u32>,
    }
    let mut data = Vec::new();
    let mut last = Position::default();
    for (token, symbol) in document.analysis.tokens() {
        let token_type = match (token.kind, symbol.map(|symbol| symbol.kind)) {
            (_, Some(SymbolKind::Code(Namespace::Label))) => TokenType::Function,
            (_, Some(SymbolKind::Code(_))) => TokenType::Variable,
            (_, Some(SymbolKind::Asset(_))) => TokenType::EnumMember,
            (Kind::Keyword(_) | Kind::Name, _) => TokenType::Keyword,
            (Kind::Remark, _) => TokenType::Comment,
            (Kind::Text | Kind::OpenText, _) => TokenType::String,
            (Kind::Number(_), _) => TokenType::Number,
            (Kind::Sign("(" | ")" | "," | ";" | ":") | Kind::LineEnd | Kind::Stray(_), _) => {
                continue;
            }
            (Kind::Sign(_), _) => TokenType::Operator,
        };
        let Range { start, end } = document.range(token.span.bytes());
        // Each token is placed relative to the one before.
        let lines = start.line - last.line;
        let column = start.character - if lines == 0 { last.character } else { 0 };
        let length = end.character - start.character;
        data.extend([lines, column, length, token_type as u32, 0]);
        last = start;
    }
    Ok(Json::of(&SemanticTokens { data }))
}
