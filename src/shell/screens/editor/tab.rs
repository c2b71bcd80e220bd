//! What a tab of the editor is.

use std::time::Duration;

use crate::cartridge::assets::{Asset, Kind};
use crate::shell::input::{Event, Hint};
use crate::shell::screen::{Context, Focus, IDLE_WAKE, Next};
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::View;

/// One way of looking at the open program and changing it.
pub trait Tab {
    fn name(&self) -> &'static str;

    fn handle(&mut self, event: &Event, program: &mut OpenProgram, context: &mut Context) -> Next;

    /// Draws everything below the row of tabs.
    fn draw(&self, program: &OpenProgram, view: &mut View, context: &Context);

    fn hints(&self, program: &OpenProgram) -> Vec<Hint>;

    fn commands(&self) -> Vec<Hint>;

    /// The tab's keys, for the manual.
    fn help(&self) -> Vec<(String, &'static str)>;

    fn focus(&self, program: &OpenProgram) -> Focus;

    /// The asset that the user is working on.
    fn asset<'a>(&self, program: &'a OpenProgram) -> Option<&'a Asset>;

    /// Whether the tab edits assets of a kind.
    fn edits(&self, _kind: Kind) -> bool {
        false
    }

    /// Opens an asset. Returns false if the tab does not edit that kind.
    fn open_asset(&mut self, _asset: &Asset, _program: &OpenProgram) -> bool {
        false
    }

    /// Cancels whatever is under way, for Esc. Returns false if nothing was.
    fn cancel(&mut self) -> bool;

    /// Another tab is being opened.
    fn hide(&mut self) {}

    /// Called after every event and advance, because an undo or another program may change the text.
    fn follow_text(&mut self, program: &mut OpenProgram, context: &Context);

    /// Lets real time pass.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) {}

    fn next_wake(&self) -> Duration {
        IDLE_WAKE
    }
}
