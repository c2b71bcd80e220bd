//! Explains the errors that come of a REM after a statement.

use super::Parser;
use crate::diagnostic::Problem;

const ADVICE: &str = "put REM on a line of its own";

impl Parser<'_> {
    /// Takes the error that the parser has stopped at.
    pub(super) fn blame_remark(&self, problem: Problem) -> Problem {
        let (last_taken, stop) = (self.previous().span, self.peek().span.start);
        let Some(&remark) = self
            .trailing_remarks
            .iter()
            .rfind(|remark| remark.start < stop)
        else {
            return problem;
        };
        if remark.start >= last_taken.end && problem.span.start >= stop {
            return Problem::new(
                remark,
                "REM swallows its line end, so the next line is joined to this statement",
            )
            .with_help(ADVICE);
        }
        let mut lenient = Parser::new(self.listing, true);
        if lenient.program().is_err() && lenient.peek().span.start <= stop {
            return problem;
        }
        let cause = format!(
            "the REM in line {} swallows its line end, and joins the next line on",
            remark.line
        );
        Problem::new(problem.span, format!("{}; {cause}", problem.message)).with_help(ADVICE)
    }
}
