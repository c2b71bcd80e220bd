//! What the pages for pictures and for sound share: choosing, adding and using an asset.

use super::{Editor, Tab};
use crate::capture::png;
use crate::cartridge::assets::sound::{PRESETS, Tune};
use crate::cartridge::assets::{Asset, Content, Drawing, Edit, Kind, loader};
use crate::graphics::colours::{LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW};
use crate::machine::bitmap::Bitmap;
use crate::machine::palette;
use crate::shell::input::{Event, Keys, Stroke, bind, key, letter};
use crate::shell::screen::{Context, Next, Request, Screen};
use crate::shell::screens::dialogs::{Menu, Prompt};
use crate::shell::ui::{Area, View};

/// The first row below the title, the tabs and the asset's name.
pub const TOP: usize = 3;
const NEW_PICTURES: [(usize, usize); 4] = [(16, 16), (32, 32), (64, 64), (128, 128)];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Previous,
    Following,
    List,
    Duplicate,
    Rename,
    Remove,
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

/// What a dialog's answer is for.
pub enum Question {
    /// With what each choice adds, and the family of its name.
    New(Vec<(Content, &'static str)>),
    Open,
    Name,
    /// With the lines that use the asset.
    Usage(String),
}

impl Tab {
    pub fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Sprite | Kind::Picture => Some(Self::Pictures),
            Kind::Instrument | Kind::Tune => Some(Self::Sound),
            Kind::Palette => None,
        }
    }
}

impl Editor {
    /// Those of the open page.
    pub(super) fn listed(&self) -> Vec<&Asset> {
        let all = self.manuscript.assets.all.iter();
        all.filter(|asset| Tab::of(asset.kind) == Some(self.tab))
            .collect()
    }

    pub(super) fn open_asset(&self) -> Option<&Asset> {
        let listed = self.listed();
        listed
            .get(self.chosen[self.tab as usize])
            .or(listed.last())
            .copied()
    }

    pub(super) fn asset_at_cursor(&self) -> Option<&Asset> {
        let cursor = self.manuscript.buffer.cursor();
        let is_last_line =
            |asset: &Asset| cursor == asset.bytes.end && !self.text()[..cursor].ends_with('\n');
        let mut all = self.manuscript.current_assets()?.all.iter();
        all.find(|asset| {
            Tab::of(asset.kind).is_some() && (asset.bytes.contains(&cursor) || is_last_line(asset))
        })
    }

    pub(super) fn show_asset(&mut self, kind: Kind, name: &str) {
        self.turn_to(Tab::of(kind).unwrap_or(self.tab));
        if let Some(index) = self
            .listed()
            .iter()
            .position(|asset| asset.kind == kind && asset.name == name)
        {
            self.choose(index);
        }
    }

    fn choose(&mut self, index: usize) {
        self.chosen[self.tab as usize] = index;
        self.pictures.start_afresh();
        self.sound.stop();
    }

    fn apply(&mut self, edit: Result<Edit, &str>, context: &mut Context) {
        self.manuscript.apply(edit.map(Some), context);
    }

    fn add(&mut self, content: &Content, family: &str, context: &mut Context) {
        match self.manuscript.assets.added(content, family, self.text()) {
            Ok((edit, name)) => {
                self.apply(Ok(edit), context);
                self.show_asset(content.kind(), &name);
            }
            Err(reason) => context.notify(reason),
        }
    }

    pub(super) fn ask(&mut self, question: Question, dialog: impl Screen) -> Next {
        self.question = Some(question);
        Next::open(dialog)
    }

    pub(super) fn act_on_asset(&mut self, action: Action, context: &mut Context) -> Next {
        let count = self.listed().len();
        let index = self.chosen[self.tab as usize].min(count.saturating_sub(1));
        match (action, self.open_asset().cloned()) {
            (Action::New, _) => return self.offer_new(),
            (_, None) => {}
            (Action::Previous, _) => self.choose((index + count - 1) % count),
            (Action::Following, _) => self.choose((index + 1) % count),
            (Action::List, _) => {
                let names = self
                    .listed()
                    .into_iter()
                    .map(|asset| (asset.name.clone(), asset.kind.word().to_lowercase()));
                let mut menu = Menu::of_choices("Open", names);
                menu.select(index);
                return self.ask(Question::Open, menu);
            }
            (Action::Rename, Some(asset)) => {
                return self.ask(
                    Question::Name,
                    Prompt::for_text("Its new name:", &asset.name),
                );
            }
            (Action::Remove, Some(asset)) => self.apply(asset.removed(), context),
            (Action::Duplicate, Some(asset)) => {
                if let Ok(content) = &asset.content {
                    self.add(content, asset.family(), context);
                }
            }
        }
        Next::Stay
    }

    fn offer_new(&mut self) -> Next {
        let mut offers = Vec::new();
        if self.tab == Tab::Pictures {
            offers.push((
                "A sprite".into(),
                "8×8".into(),
                Content::Drawing(Drawing::sprite()),
                "SPRITE",
            ));
            for (width, height) in NEW_PICTURES {
                let picture = Drawing::picture(Bitmap::new(width, height));
                offers.push((
                    "A picture".into(),
                    format!("{width}×{height}"),
                    Content::Drawing(picture),
                    "PICTURE",
                ));
            }
        } else {
            for (name, instrument) in PRESETS {
                offers.push((
                    name.to_lowercase(),
                    "instrument".into(),
                    Content::Instrument(instrument),
                    name,
                ));
            }
            offers.push((
                "tune".to_owned(),
                "16 steps".to_owned(),
                Content::Tune(Tune::default()),
                "TUNE",
            ));
        }
        let (names, contents): (Vec<_>, _) = offers
            .into_iter()
            .map(|(name, note, content, family)| ((name, note), (content, family)))
            .unzip();
        self.ask(Question::New(contents), Menu::of_choices("New", names))
    }

    /// Writes the loader, and shows the lines that use the asset at hand.
    pub(super) fn write_basic(&mut self, context: &mut Context) -> Next {
        self.manuscript.read_assets();
        let at_hand = if self.tab == Tab::Code {
            self.asset_at_cursor()
        } else {
            self.open_asset()
        };
        let usage = at_hand.and_then(|asset| loader::usage(asset, self.text()));
        let edit = loader::write(&self.manuscript.assets, self.text());
        let report = match &edit {
            Ok(Some(_)) => "The loader is written.".into(),
            Ok(None) if self.text().contains("RESTORE ASSETS") => {
                "The loader is up to date.".into()
            }
            Ok(None) => "Nothing here needs a loader.".into(),
            Err(reason) => format!("{reason}."),
        };
        self.manuscript.apply(edit, context);
        let Some((lines, about)) = usage else {
            context.notify(report);
            return Next::Stay;
        };
        let choices =
            ["Copy that, to paste in the code", "Close"].map(|name| (name.into(), String::new()));
        let menu = Menu::of_choices(
            &format!("{report} {about}\n\n{}", lines.trim_end()),
            choices,
        );
        self.ask(Question::Usage(lines), menu)
    }

    pub(super) fn answer(&mut self, question: Question, answer: &Event, context: &mut Context) {
        match (question, answer) {
            (Question::New(offers), &Event::Choice(index)) => {
                let (content, family) = &offers[index];
                self.add(content, family, context);
            }
            (Question::Open, &Event::Choice(index)) => self.choose(index),
            (Question::Name, Event::Entered(name)) => {
                if let Some(edit) = self.open_asset().map(|asset| asset.renamed(name)) {
                    self.apply(edit, context);
                }
            }
            (Question::Usage(lines), Event::Choice(0)) => {
                context.requests.push(Request::Copy(lines));
                context.notify("Copied. Put the cursor at the start of a line, and paste.");
                self.turn_to(Tab::Code);
            }
            _ => {}
        }
    }

    /// A first drawing brings its palette along, and a later one takes the program's.
    pub(super) fn import(&mut self, name: &str, bytes: &[u8], context: &mut Context) {
        let source = match png::source(bytes) {
            Ok(source) => source,
            Err(error) => return context.notify(format!("cannot import {name}: {error}")),
        };
        let assets = &self.manuscript.assets;
        let is_first = assets
            .all
            .iter()
            .all(|asset| Tab::of(asset.kind) == Some(Tab::Sound));
        let shades = if is_first {
            source.palette()
        } else {
            assets.palette_of(&Drawing::sprite())
        };
        if is_first && shades != palette::DEFAULT {
            self.add(&Content::Palette(shades), "COLOURS", context);
        }
        let pixels = source.in_palette(&shades);
        if !source.is_shown_by(&pixels, &shades) {
            context.notify("The picture is reduced to the program's 16 colours.");
        }
        self.add(
            &Content::Drawing(Drawing::picture(pixels)),
            "PICTURE",
            context,
        );
    }

    /// Names the open asset, or says why there is nothing to edit.
    pub(super) fn draw_asset_bar(&self, view: &mut View) {
        let width = view.size().columns.saturating_sub(4);
        let listed = self.listed();
        let Some(asset) = self.open_asset() else {
            let wanted = if self.tab == Tab::Pictures {
                "a sprite or a picture, or drop a PNG here"
            } else {
                "an instrument or a tune"
            };
            view.page.write_wrapped(
                2,
                TOP + 1,
                width,
                &format!("Nothing is here yet. Press Ins, or click here, for {wanted}."),
                WHITE,
            );
            return view.button(Area::new(0, TOP, width, 4), KEYS.event(Action::New));
        };
        let row = TOP - 1;
        let index = self.chosen[self.tab as usize].min(listed.len() - 1);
        view.page.fill_row(row, NIGHT);
        let mut column = 0;
        for (text, action) in [
            (" ← ".into(), Action::Previous),
            (" → ".into(), Action::Following),
            (format!("{} ", asset.name), Action::List),
        ] {
            let end = view.page.write(column, row, &text, YELLOW);
            view.button(Area::new(column, row, end - column, 1), KEYS.event(action));
            column = end;
        }
        let number = asset
            .number
            .map(|number| format!(" {number}"))
            .unwrap_or_default();
        let about = format!(
            " {}{number}, line {}  {}/{}",
            asset.kind.word().to_lowercase(),
            asset.line + 1,
            index + 1,
            listed.len()
        );
        view.page.write(column, row, &about, LIGHT_GREY);
        if let Err(reason) = &asset.content {
            let text = format!(
                "This text is not understood, so it is left alone: {reason}. F2 goes to it in the code."
            );
            view.page.write_wrapped(2, TOP + 1, width, &text, ORANGE);
        }
    }
}
