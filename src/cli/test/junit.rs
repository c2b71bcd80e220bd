//! Reports as JUnit XML, which CI servers read.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::suite::{CaseOutcome, UnreadableScript};
use crate::store::files::display_path;
use crate::store::replacing::Format;
use crate::typography;

pub const REPORT: Format = Format {
    name: "a JUnit report",
    head: 4096,
    recognises: is_report,
};

fn is_report(head: &[u8]) -> bool {
    let text = typography::decode(head);
    let mut tags = text
        .split('<')
        .skip(1)
        .filter(|tag| !tag.starts_with(['?', '!']));
    text.trim_start().starts_with('<')
        && tags
            .next()
            .is_some_and(|root| root.starts_with("testsuite"))
}

pub fn report(outcomes: &[CaseOutcome], unreadable: &[UnreadableScript]) -> io::Result<Vec<u8>> {
    let mut xml = Xml(Writer::new_with_indent(Vec::new(), b' ', 2));
    xml.0
        .write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.open("testsuites", &counts(outcomes, unreadable.len()))?;
    for suite in outcomes.chunk_by(CaseOutcome::is_in_same_suite) {
        xml.open_suite(suite[0].suite_name(), suite, 0)?;
        for outcome in suite {
            xml.case(outcome)?;
        }
        xml.close("testsuite")?;
    }
    for UnreadableScript { path, error } in unreadable {
        xml.open_suite(display_path(path), &[], 1)?;
        let name = format!("reading {}", display_path(path));
        xml.open(
            "testcase",
            &[("name", name), ("classname", display_path(path))],
        )?;
        xml.verdict("error", &error.to_string())?;
        xml.close("testcase")?;
        xml.close("testsuite")?;
    }
    xml.close("testsuites")?;
    Ok(xml.0.into_inner())
}

type Attribute = (&'static str, String);

fn counts(outcomes: &[CaseOutcome], errors: usize) -> Vec<Attribute> {
    let failures = outcomes.iter().filter(|outcome| outcome.result.is_err());
    vec![
        ("tests", (outcomes.len() + errors).to_string()),
        ("failures", failures.count().to_string()),
        ("errors", errors.to_string()),
    ]
}

/// Writes the elements of a JUnit report.
struct Xml(Writer<Vec<u8>>);

impl Xml {
    fn open(&mut self, tag: &str, attributes: &[Attribute]) -> io::Result<()> {
        let pairs = attributes
            .iter()
            .map(|(name, value)| (*name, value.as_str()));
        self.0
            .write_event(Event::Start(BytesStart::new(tag).with_attributes(pairs)))
    }

    fn close(&mut self, tag: &str) -> io::Result<()> {
        self.0.write_event(Event::End(BytesEnd::new(tag)))
    }

    fn open_suite(
        &mut self,
        name: String,
        outcomes: &[CaseOutcome],
        errors: usize,
    ) -> io::Result<()> {
        let mut attributes = vec![("name", name)];
        attributes.extend(counts(outcomes, errors));
        self.open("testsuite", &attributes)
    }

    fn case(&mut self, outcome: &CaseOutcome) -> io::Result<()> {
        let CaseOutcome {
            script,
            duration,
            result,
            ..
        } = outcome;
        let time = format!("{:.3}", duration.as_secs_f64());
        self.open(
            "testcase",
            &[
                ("name", outcome.case_name()),
                ("classname", outcome.suite_name()),
                ("time", time),
            ],
        )?;
        if let Err(error) = result {
            self.verdict(
                "failure",
                &format!("{}: {}", script.place(error.span), error.message),
            )?;
        }
        self.close("testcase")
    }

    /// Writes a `failure` or `error` element.
    fn verdict(&mut self, tag: &str, text: &str) -> io::Result<()> {
        self.open(
            tag,
            &[("message", text.lines().next().unwrap_or_default().into())],
        )?;
        self.0.write_event(Event::Text(BytesText::new(text)))?;
        self.close(tag)
    }
}
