//! Explains errors that are caused by a REM after a statement, which swallows its line end.

use super::Parser;
use crate::diagnostic::{Finding, Span};

const ADVICE: &str = "put REM on a line of its own";

impl Parser<'_> {
    /// The last REM after a statement that the parser has passed.
    fn last_trailing_remark(&self) -> Option<Span> {
        let stop = self.peek().span.start;
        let mut remarks = self.trailing_remarks.iter().copied();
        remarks.rfind(|remark| remark.start < stop)
    }

    /// A better error than `finding`, if the parser has stopped straight after such a REM.
    pub(super) fn swallowed_line_end(&self, finding: &Finding) -> Option<Finding> {
        let remark = self.last_trailing_remark()?;
        let is_cause = remark.start >= self.previous().span.end
            && finding.span.start >= self.peek().span.start;
        let message = "REM swallows its line end, so the next line is joined to this statement";
        is_cause.then(|| Finding::new(remark, message).with_help(ADVICE))
    }

    /// Adds to the parser's error that a trailing REM caused it, if parsing gets further without
    /// the REM.
    pub(super) fn blame_remark(&self, finding: Finding) -> Finding {
        if let Some(better) = self.swallowed_line_end(&finding) {
            return better;
        }
        let Some(remark) = self.last_trailing_remark() else {
            return finding;
        };
        let stop = self.peek().span.start;
        let mut lenient = Parser::new(self.listing, true);
        if lenient.program().is_err() && lenient.peek().span.start <= stop {
            return finding;
        }
        let cause = format!(
            "the REM in line {} swallows its line end, and joins the next line on",
            remark.line
        );
        Finding::new(finding.span, format!("{}; {cause}", finding.message)).with_help(ADVICE)
    }
}
