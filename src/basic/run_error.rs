//! An error of a running program.

use std::fmt::Display;
use std::sync::Arc;

/// An error that stops a running program. Unlike a [`Finding`](crate::diagnostic::Finding) it has
/// no span yet: the VM adds that. It is boxed, so that successful results stay small.
#[derive(Debug)]
pub struct RunError(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    unknown_name: Option<Arc<str>>,
}

/// The result of anything that can stop a running program.
pub type RunResult<T = ()> = Result<T, RunError>;

impl RunError {
    #[cold]
    #[inline(never)]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            message: message.into(),
            unknown_name: None,
        }))
    }

    pub fn invalid_parameter(reason: impl Display) -> Self {
        Self::new(format!("Invalid parameter: {reason}"))
    }

    /// The error for an array that is used before its DIM.
    #[cold]
    pub fn undimensioned(name: &Arc<str>) -> Self {
        Self(Box::new(Details {
            message: format!("Array {name} not dimensionalized: it needs a DIM first"),
            unknown_name: Some(name.clone()),
        }))
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name that caused the error, if it may be a misspelt keyword.
    pub fn unknown_name(&self) -> Option<&str> {
        self.0.unknown_name.as_deref()
    }
}
