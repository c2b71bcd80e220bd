//! What the tabs for assets share: choosing, adding, renaming and removing one.

use super::rename;
use std::time::Duration;

use super::tab::Tab;
use crate::cartridge::assets::{Asset, Content, Kind};
use crate::graphics::colours::{LIGHT_GREY, NIGHT, ORANGE, WHITE};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key, letter};
use crate::shell::screen::{Context, Focus, Next};
use crate::shell::screens::dialogs::Menu;
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::{Area, View};

/// The first row below the title, the tabs and the asset's name.
pub const TOP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Previous,
    Following,
    List,
    Duplicate,
    Rename,
    Remove,
    RemoveAnyway,
    /// Opens the asset with this index in the tab.
    Open(usize),
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Insert), letter('o').control()], Action::New, "New", "a new one"),
    bind(&[key(Stroke::PageUp)], Action::Previous, "Previous", "the one before"),
    bind(&[key(Stroke::PageDown)], Action::Following, "Next", "the next one"),
    bind(&[letter('l').control()], Action::List, "List", "choose one from a list"),
    bind(&[letter('d').control()], Action::Duplicate, "Duplicate", "a copy, as the next frame"),
    bind(&[letter('r').control()], Action::Rename, "Rename", "rename it"),
    bind(&[letter('k').control()], Action::Remove, "Remove", "remove it"),
]);

/// A choice in the menu of new assets, and that menu's result.
pub struct NewAsset {
    pub content: Content,
    /// The start of the new asset's name.
    pub family: &'static str,
}

/// The part of a tab that edits one asset.
pub trait AssetEditor: Default {
    const NAME: &str;
    const KINDS: &[Kind];
    /// What the tab offers while it has no asset.
    const INVITATION: &str;

    /// The choices for a new asset, each with its name and its note in the menu.
    fn new_assets() -> Vec<(String, String, NewAsset)>;

    /// Adds the asset that was chosen in that menu.
    fn add(new: &NewAsset, program: &mut OpenProgram, context: &mut Context) -> Option<Asset> {
        program.add(&new.content, new.family, context)
    }

    fn commands() -> Vec<Hint>;

    fn help() -> Vec<(String, &'static str)>;

    fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next;

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, context: &Context);

    fn hints(&self, asset: &Asset) -> Vec<Hint>;

    /// Forgets what belongs to the open asset, because it is being left.
    fn reset(&mut self);

    /// Cancels whatever is under way, for Esc. Returns false if nothing was.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Keeps the editor's state within an asset that may have changed.
    fn fit(&mut self, _asset: &Asset) {}

    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) {}

    fn next_wake(&self) -> Duration;
}

#[derive(Default)]
pub struct AssetTab<E> {
    editor: E,
    /// The index of the open asset among those of this tab.
    index: usize,
}

impl<E: AssetEditor> AssetTab<E> {
    fn listed(program: &OpenProgram) -> Vec<&Asset> {
        program
            .assets
            .all
            .iter()
            .filter(|asset| E::KINDS.contains(&asset.kind))
            .collect()
    }

    fn open(&mut self, index: usize) {
        self.index = index;
        self.editor.reset();
    }

    fn add(
        &mut self,
        content: &Content,
        family: &str,
        program: &mut OpenProgram,
        context: &mut Context,
    ) {
        if let Some(asset) = program.add(content, family, context) {
            self.open_asset(&asset, program);
        }
    }

    fn act(&mut self, action: Action, program: &mut OpenProgram, context: &mut Context) -> Next {
        let count = Self::listed(program).len();
        match (action, self.asset(program).cloned()) {
            (Action::New, _) => {
                let mut menu = Menu::new("New");
                for (name, note, asset) in E::new_assets() {
                    menu.add(&name, &note, asset);
                }
                return Next::open(menu);
            }
            (_, None) => {}
            (Action::Open(index), _) => self.open(index),
            (Action::Previous, _) => self.open((self.index + count - 1) % count),
            (Action::Following, _) => self.open((self.index + 1) % count),
            (Action::List, _) => {
                let mut menu = Menu::new("Open");
                for (index, asset) in Self::listed(program).iter().enumerate() {
                    menu.add(
                        &asset.name,
                        &asset.kind.word().to_lowercase(),
                        Action::Open(index),
                    );
                }
                menu.select(self.index);
                return Next::open(menu);
            }
            (Action::Rename, Some(asset)) => return rename::asset(&asset, program, context),
            (Action::Remove, Some(asset))
                if asset.removed().is_ok()
                    && let Some(user) = program.assets.user_of(&asset, program.buffer.text()) =>
            {
                let mut menu = Menu::new(&format!(
                    "{} is used by {user}. Remove it anyway?",
                    asset.name
                ));
                menu.add_cancel("Keep it");
                menu.add("Remove it", "", Action::RemoveAnyway);
                return Next::open(menu);
            }
            (Action::Remove | Action::RemoveAnyway, Some(asset)) => {
                program.apply(asset.removed().map(Some), context)
            }
            (Action::Duplicate, Some(asset)) => {
                if let Ok(content) = &asset.content {
                    self.add(content, asset.family(), program, context);
                }
            }
        }
        Next::Stay
    }

    /// The row that names the open asset.
    fn draw_bar(&self, asset: &Asset, count: usize, view: &mut View) {
        let row = TOP - 1;
        view.page.fill_row(row, NIGHT);
        let buttons = [
            ("←", Action::Previous),
            ("→", Action::Following),
            (asset.name.as_str(), Action::List),
        ];
        let column = view.tool_bar(0, row, buttons, None);
        let kind = asset.kind.word().to_lowercase();
        let number = asset
            .number
            .map(|number| format!(" {number}"))
            .unwrap_or_default();
        let about = format!(
            "{kind}{number}, line {}  {}/{count}",
            asset.line + 1,
            self.index + 1
        );
        view.page.write(column + 1, row, &about, LIGHT_GREY);
    }
}

impl<E: AssetEditor> Tab for AssetTab<E> {
    fn name(&self) -> &'static str {
        E::NAME
    }

    fn handle(&mut self, event: &Event, program: &mut OpenProgram, context: &mut Context) -> Next {
        let is_shifted = matches!(event, Event::Press(press) if press.shift);
        match self.asset(program).cloned() {
            _ if !is_shifted && let Some(action) = KEYS.action(event) => {
                return self.act(action, program, context);
            }
            _ if let Some(new) = event.message() => {
                if let Some(asset) = E::add(new, program, context) {
                    self.open_asset(&asset, program);
                }
            }
            Some(asset) => return self.editor.handle(event, &asset, program, context),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, program: &OpenProgram, view: &mut View, context: &Context) {
        let width = view.size().columns.saturating_sub(4);
        let Some(asset) = self.asset(program) else {
            let text = format!(
                "Nothing is here yet. Press Ins, or click here, for {}.",
                E::INVITATION
            );
            view.page.write_wrapped(2, TOP + 1, width, &text, WHITE);
            return view.button(Area::new(0, TOP, width, 4), Action::New);
        };
        self.draw_bar(asset, Self::listed(program).len(), view);
        match &asset.content {
            Ok(_) => self.editor.draw(asset, program, view, context),
            Err(reason) => {
                let text = format!(
                    "This text is not understood, so it is left alone: {reason}. F2 goes to it in the code."
                );
                view.page.write_wrapped(2, TOP + 1, width, &text, ORANGE);
            }
        }
    }

    fn hints(&self, program: &OpenProgram) -> Vec<Hint> {
        let own = self.asset(program).map(|asset| self.editor.hints(asset));
        let editors = super::KEYS.hints(&[super::Action::Basic, super::Action::NextTab]);
        [
            own.unwrap_or_default(),
            vec![KEYS.hint(Action::New)],
            editors,
        ]
        .concat()
    }

    fn commands(&self) -> Vec<Hint> {
        [KEYS.commands(), E::commands()].concat()
    }

    fn help(&self) -> Vec<(String, &'static str)> {
        [E::help(), KEYS.help()].concat()
    }

    fn focus(&self, _: &OpenProgram) -> Focus {
        Focus::Canvas
    }

    fn asset<'a>(&self, program: &'a OpenProgram) -> Option<&'a Asset> {
        Self::listed(program).get(self.index).copied()
    }

    fn edits(&self, kind: Kind) -> bool {
        E::KINDS.contains(&kind)
    }

    fn open_asset(&mut self, asset: &Asset, program: &OpenProgram) -> bool {
        let index = Self::listed(program)
            .iter()
            .position(|other| other.bytes == asset.bytes);
        index.map(|index| self.open(index)).is_some()
    }

    fn cancel(&mut self) -> bool {
        self.editor.cancel()
    }

    fn hide(&mut self) {
        self.editor.reset();
    }

    fn follow_text(&mut self, program: &mut OpenProgram, _: &Context) {
        program.read_assets();
        self.index = self
            .index
            .min(Self::listed(program).len().saturating_sub(1));
        if let Some(asset) = self.asset(program) {
            self.editor.fit(asset);
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.editor.advance(elapsed, context);
    }

    fn next_wake(&self) -> Duration {
        self.editor.next_wake()
    }
}
