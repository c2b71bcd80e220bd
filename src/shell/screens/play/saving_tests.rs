//! Saves a run from the debugger as a playtest.

use std::path::{Path, PathBuf};

use crate::capture::png::Picture;
use crate::playtest::recorder::{self, RecordingSize};
use crate::playtest::script::Source;
use crate::session::Launch;
use crate::shell::screen::Context;
use crate::store::files::{FileResult, cannot, display_path};
use crate::store::{FileKind, Origin};
use crate::timeline::Timeline;

/// The folder in the data folder for the tests of programs that have no file to lie beside.
const FOLDER: &str = "playtests";

pub fn save_test(run: &Timeline, launch: &Launch, context: &mut Context) {
    let run = whole_run(run);
    let name = format!("{}.play", run.console().cartridge().name());
    if let Err(error) = RecordingSize::default().check(&run) {
        return context.notify(cannot("write", name.as_ref())(error));
    }
    if context.is_in_browser() {
        // A download can refer to nothing else, so it holds the listing and needs no picture.
        let text = recorder::write_test(&run, &listing(&run), None);
        return context.deliver(FOLDER, &name, text.into_bytes());
    }
    let verdict = match run.console().error() {
        Some(_) => "which fails until the error is mended",
        None => "which passes while the game plays the same",
    };
    let written = write(&run, name.as_ref(), launch);
    context.report(written.map(|path| format!("saved {}, {verdict}", display_path(&path))));
}

/// The run at the furthest time that it has reached, wherever the debugger is in it.
fn whole_run(run: &Timeline) -> Timeline {
    let mut run = run.silent_copy();
    let end = run.time_range().end;
    run.stop_at(None);
    run.go_to(end);
    // A statement may have failed within the last microsecond.
    let mut later = run.clone();
    later.run_slice(end.saturating_add(1));
    later.finish_microsecond();
    if later.console().error().is_some() {
        later
    } else {
        run
    }
}

fn listing(run: &Timeline) -> Source {
    Source::Program(run.console().cartridge().text().into())
}

/// Writes the playtest and its picture under names that are not taken.
fn write(run: &Timeline, name: &Path, launch: &Launch) -> FileResult<PathBuf> {
    let files = &launch.data.files;
    let (folder, source) = match &launch.loaded.origin {
        Origin::Named(name) | Origin::Example(name) => {
            (launch.data.join(FOLDER), Source::Load(name.into()))
        }
        Origin::File(path)
            if files.kind(path) == Some(FileKind::File)
                && !launch.is_inside_playtest()
                && let (Some(folder), Some(file)) = (path.parent(), path.file_name()) =>
        {
            (folder.into(), Source::Load(file.into()))
        }
        Origin::File(_) => (launch.data.join(FOLDER), listing(run)),
    };
    let mut screen = None;
    if run.console().error().is_none() {
        let png = Picture::of(run.console().frame()).to_png();
        screen = Some(files.write_into(&folder, &name.with_extension("screen.png"), &png)?);
    }
    let screen = screen
        .as_deref()
        .and_then(Path::file_name)
        .map(|name| name.to_string_lossy());
    let text = recorder::write_test(run, &source, screen.as_deref());
    files.write_into(&folder, name, text.as_bytes())
}
