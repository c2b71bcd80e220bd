//! A run-time error, before its place is known.

use crate::diagnostic::{Finding, Span};

/// Boxed, so that results stay small on the paths that succeed.
#[derive(Debug)]
pub struct Fault(Box<Finding>);

pub type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    #[inline(never)]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Finding::new(Span::default(), message)))
    }

    pub fn invalid_parameter(reason: impl std::fmt::Display) -> Self {
        Self::new(format!("Invalid parameter: {reason}"))
    }

    #[cold]
    pub fn or_help(self, help: impl FnOnce() -> Option<String>) -> Self {
        Self(Box::new(self.0.or_help(help)))
    }

    pub fn at(self, span: Span) -> Finding {
        Finding { span, ..*self.0 }
    }
}
