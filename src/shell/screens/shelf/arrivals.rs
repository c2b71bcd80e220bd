//! Files that are dropped on the shelf, or picked in a browser.

use std::path::Path;

use super::Shelf;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::play;
use crate::store::{Loaded, StoreError, archive};

impl Shelf {
    /// Runs a listing, and takes in the programs of a page or an archive.
    pub(super) fn open_dropped(&mut self, path: &Path, context: &mut Context) -> Next {
        let files = context.data.files.clone();
        let opened = if context.data.is_container(path) {
            files.read(path, archive::SIZE_LIMIT).map(|bytes| {
                self.take_in(path, &bytes, context);
                Next::Stay
            })
        } else {
            Loaded::from_file(&files, path).map(|loaded| play::open(loaded, context))
        };
        opened.unwrap_or_else(|error| {
            self.report_arrival(Err(error.to_string()), context);
            Next::Stay
        })
    }

    pub(super) fn take_in(&mut self, file: &Path, bytes: &[u8], context: &mut Context) {
        let outcome = self.add_file(file, bytes, context);
        self.refresh(context);
        self.report_arrival(outcome.map_err(|error| error.to_string()), context);
    }

    fn add_file(
        &mut self,
        file: &Path,
        bytes: &[u8],
        context: &mut Context,
    ) -> Result<String, StoreError> {
        if archive::is_zip(bytes) {
            return context.data.add_archive(file, bytes);
        }
        let stored = context.data.import_bytes(file, bytes.into())?;
        self.select(&stored.origin(), context);
        Ok(context.data.describe_place(&stored))
    }

    /// Files that come together share one notice, so that none hides the failure of another.
    pub(super) fn report_arrival(
        &mut self,
        outcome: Result<String, String>,
        context: &mut Context,
    ) {
        if context.notice().is_none() {
            self.failures.clear();
        }
        let success = outcome.map_err(|failure| self.failures.push(failure));
        let lines: Vec<String> = self.failures.iter().cloned().chain(success).collect();
        context.notify(lines.join("\n"));
    }
}
