//! Reports as JUnit XML, which CI servers read.

use std::io;
use std::path::Path;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::suite::Report;
use crate::files::{self, FileResult, cannot, shown};

type Xml = Writer<Vec<u8>>;

/// `mistakes` are the errors of playtests that could not be read.
pub fn write(path: &Path, reports: &[Report], mistakes: &[String]) -> FileResult {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    document(&mut xml, reports, mistakes).map_err(cannot("write", path))?;
    files::write(path, &xml.into_inner())
}

fn counts(reports: &[Report], mistakes: usize) -> [(&'static str, String); 3] {
    let failures = reports
        .iter()
        .filter(|report| report.result.is_err())
        .count();
    [
        ("tests", reports.len() + mistakes),
        ("failures", failures),
        ("errors", mistakes),
    ]
    .map(|(name, count)| (name, count.to_string()))
}

fn element(
    xml: &mut Xml,
    tag: &str,
    attributes: impl IntoIterator<Item = (&'static str, String)>,
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let attributes = Vec::from_iter(attributes);
    xml.create_element(tag)
        .with_attributes(
            attributes
                .iter()
                .map(|(name, value)| (*name, value.as_str())),
        )
        .write_inner_content(content)
        .map(drop)
}

fn trouble(xml: &mut Xml, tag: &str, text: &str) -> io::Result<()> {
    element(
        xml,
        tag,
        [("message", text.lines().next().unwrap_or_default().into())],
        |xml| xml.write_event(Event::Text(BytesText::new(text))),
    )
}

fn document(xml: &mut Xml, reports: &[Report], mistakes: &[String]) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(xml, "testsuites", counts(reports, mistakes.len()), |xml| {
        for suite in reports.chunk_by(|a, b| std::ptr::eq(a.script, b.script)) {
            let attributes = [("name", shown(&suite[0].script.path))]
                .into_iter()
                .chain(counts(suite, 0));
            element(xml, "testsuite", attributes, |xml| {
                suite.iter().try_for_each(|report| case(xml, report))
            })?;
        }
        mistakes.iter().try_for_each(|mistake| {
            let name = || [("name", "reading a playtest".to_owned())];
            element(
                xml,
                "testsuite",
                name().into_iter().chain(counts(&[], 1)),
                |xml| {
                    element(xml, "testcase", name(), |xml| {
                        trouble(xml, "error", mistake)
                    })
                },
            )
        })
    })
}

fn case(
    xml: &mut Xml,
    Report {
        script,
        case,
        duration,
        result,
    }: &Report,
) -> io::Result<()> {
    let name = if case.name.is_empty() {
        script.place(case.span)
    } else {
        case.name.clone()
    };
    let attributes = [
        ("name", name),
        ("classname", shown(&script.path)),
        ("time", format!("{:.3}", duration.as_secs_f64())),
    ];
    element(xml, "testcase", attributes, |xml| match result {
        Ok(_) => Ok(()),
        Err(failure) => trouble(
            xml,
            "failure",
            &format!("{}: {}", script.place(failure.span), failure.message),
        ),
    })
}
