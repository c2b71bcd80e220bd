//! Explains the errors that come of a REM after a statement.

use super::Parser;
use crate::diagnostic::Finding;

const ADVICE: &str = "put REM on a line of its own";

impl Parser<'_> {
    /// Takes the error that the parser has stopped at.
    pub(super) fn blame_remark(&self, finding: Finding) -> Finding {
        let last_taken = self.previous().span;
        let stop = self.peek().span.start;
        let Some(&remark) = self
            .trailing_remarks
            .iter()
            .rfind(|remark| remark.start < stop)
        else {
            return finding;
        };
        if remark.start >= last_taken.end && finding.span.start >= stop {
            return Finding::new(
                remark,
                "REM swallows its line end, so the next line is joined to this statement",
            )
            .with_help(ADVICE);
        }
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
