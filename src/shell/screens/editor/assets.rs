//! The editor's commands on assets that work from any tab.

use super::code::GoTo;
use super::{CODE_TAB, Editor};
use crate::cartridge::assets::loader::{self, Usage, When};
use crate::cartridge::assets::{Asset, Kind};
use crate::shell::screen::{Context, Next, Request};
use crate::shell::screens::dialogs::Menu;
use crate::shell::ui::Buffer;

/// The result of the dialog that shows how to use an asset.
pub struct UseAsset {
    usage: Usage,
    /// The lines go into the code, rather than on the clipboard.
    pastes: bool,
}

impl Editor {
    pub(super) fn show_asset(&mut self, asset: &Asset) -> bool {
        let index = self
            .tabs
            .iter_mut()
            .position(|tab| tab.open_asset(asset, &self.program));
        index.map(|index| self.turn_to(index)).is_some()
    }

    /// Goes from an asset's text to its tab, or the other way.
    pub(super) fn jump(&mut self, context: &mut Context) {
        self.program.read_assets();
        match self.tab().asset(&self.program).cloned() {
            Some(asset) if self.open != CODE_TAB => self.go_to(GoTo::Line(asset.line, 0), context),
            None if self.open != CODE_TAB => self.turn_to(CODE_TAB),
            Some(asset) if self.show_asset(&asset) => {}
            _ => context.notify("The cursor is on no picture, sound or map."),
        }
    }

    /// Undoes or redoes, and opens the tab that shows what has changed.
    pub(super) fn step_history(&mut self, step: fn(&mut Buffer)) {
        self.program.read_assets();
        let before = self.program.assets.all.clone();
        let (line, column) = self.program.buffer.line_and_column();
        step(&mut self.program.buffer);
        self.program.read_assets();
        if self.open == CODE_TAB || self.program.buffer.restored().is_empty() {
            return;
        }
        let after = self.program.assets.all.clone();
        let is_in = |asset: &Asset, others: &[Asset]| {
            others.iter().any(|other| {
                (&other.name, other.number, &other.content)
                    == (&asset.name, asset.number, &asset.content)
            })
        };
        let changed = after
            .iter()
            .find(|asset| asset.kind != Kind::Palette && !is_in(asset, &before));
        match (changed, before.iter().rfind(|asset| !is_in(asset, &after))) {
            (Some(asset), _)
                if self
                    .tab()
                    .asset(&self.program)
                    .is_some_and(|open| open.bytes == asset.bytes) => {}
            (Some(asset), _) if self.tabs[self.open].open_asset(asset, &self.program) => {}
            (Some(asset), _) => _ = self.show_asset(asset),
            (None, Some(gone)) => {
                if let Some(index) = self.tabs.iter().position(|tab| tab.edits(gone.kind))
                    && !self.tab().edits(gone.kind)
                {
                    self.turn_to(index);
                }
            }
            (None, None) if after.len() == before.len() => self.turn_to(CODE_TAB),
            (None, None) => {}
        }
        // The code's cursor must not end up among an asset's DATA, out of sight.
        if self.open != CODE_TAB {
            let buffer = &mut self.program.buffer;
            let position = buffer.position(line, column);
            buffer.move_to(position, false);
        }
    }

    /// Writes the loader, and shows the lines that use the asset at hand.
    pub(super) fn write_basic(&mut self, context: &mut Context) -> Next {
        self.program.read_assets();
        let fitted_slot = self.program.analyse().cartridge.slot_error().is_none();
        let usage = self
            .tab()
            .asset(&self.program)
            .and_then(|asset| loader::usage(asset, &self.program.assets, self.text()));
        let mut report = match loader::update(self.text(), When::Now) {
            Ok(listing) if listing != self.text() => {
                self.program.replace_listing(&listing, context);
                "The loader is written, below your code.".into()
            }
            Ok(listing) if loader::lines(&listing).is_some() => "The loader is up to date.".into(),
            Ok(_) if usage.is_some() => String::new(),
            Ok(_) => "Nothing here needs a loader.".into(),
            Err(reason) => format!("Note: {reason}."),
        };
        let cartridge = self.program.analyse().cartridge.clone();
        if fitted_slot && cartridge.slot_error().is_some() {
            let lines = cartridge.layout().program_lines;
            report += &format!(
                " With it the game has {lines} lines, so it belongs in the library and not in a slot. Ctrl+Z takes it out again."
            );
        }
        let Some(usage) = usage else {
            context.notify(report);
            return Next::Stay;
        };
        let mut menu = Menu::new(format!("{report} {}\n\n{}", usage.about, usage.lines).trim());
        menu.add(
            "Put that in the code",
            "",
            UseAsset {
                usage: usage.clone(),
                pastes: true,
            },
        );
        menu.add(
            "Copy that, to paste in the code",
            "",
            UseAsset {
                usage,
                pastes: false,
            },
        );
        menu.add_cancel("Close");
        Next::open(menu)
    }

    /// Goes to a place in the code where the lines work, and puts them there or on the clipboard.
    pub(super) fn use_asset(
        &mut self,
        UseAsset { usage, pastes }: &UseAsset,
        context: &mut Context,
    ) {
        let line = usage.place(self.text());
        let buffer = &self.program.buffer;
        let Some(next_line) = (line < buffer.line_count()).then(|| buffer.line(line)) else {
            return;
        };
        let indent = &next_line[..next_line.len() - next_line.trim_start().len()];
        let lines: String = usage
            .lines
            .lines()
            .map(|line| format!("{indent}{line}\n"))
            .collect();
        self.go_to(GoTo::Line(line, 0), context);
        if *pastes {
            self.program
                .replace(self.program.buffer.selection(), &lines, context);
            self.program.update_loader(context);
        } else {
            context.request(Request::Copy(lines));
            context.notify("Copied. The cursor is at a place where it works.");
        }
    }
}
