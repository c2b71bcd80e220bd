//! What an exported game has in place of the shelf.

use std::time::Duration;

use crate::console::Setup;
use crate::export::cover::CoverMaker;
use crate::graphics::colours::{CYAN, NIGHT, WHITE, YELLOW};
use crate::machine::frame::Frame;
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, HasTime, IDLE_WAKE, Next, Screen};
use crate::shell::screens::play::{self, GameResult};
use crate::shell::ui::{Area, Art, View};
use crate::store::Loaded;
use crate::typography::{clipped, wrap};

const TEXT_ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Manual,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter), letter(' '), function(5)], Action::Play, "Play", ""),
    bind(&[function(1)], Action::Manual, "Manual", ""),
    bind(&[letter('q')], Action::Quit, "Quit", ""),
]);

pub struct Title {
    game: Loaded,
    cover_maker: Option<CoverMaker>,
    cover: Option<Frame>,
    best_score: Option<u32>,
}

impl Title {
    pub fn new(game: Loaded) -> Self {
        Self {
            cover_maker: Some(CoverMaker::of(&game.cartridge)),
            game,
            cover: None,
            best_score: None,
        }
    }

    pub fn text(&self) -> String {
        self.game.cartridge.title()
    }
}

impl Screen for Title {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if let Some(GameResult { origin, .. }) = event.message() {
            self.best_score = context.data.best_score(origin);
            // The cover may show the best score too.
            let mut setup = Setup::seeded(0);
            setup.saved = context.data.saved_data(origin).unwrap_or_default();
            self.cover_maker = Some(CoverMaker::with_setup(&self.game.cartridge, setup));
        }
        match KEYS.action(event).filter(|_| !event.is_repeat()) {
            Some(Action::Play) => play::open(self.game.clone(), context),
            Some(Action::Manual) => Next::open(play::manual(&self.game.cartridge, context)),
            Some(Action::Quit) if !context.is_in_browser() => Next::Close,
            _ => Next::Stay,
        }
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let size = view.size();
        let whole = view.area();
        view.page.fill_area(whole, NIGHT);
        view.button(whole, Action::Play);
        let picture = Area::new(0, 1, size.columns, size.rows.saturating_sub(TEXT_ROWS + 1));
        view.art.extend(
            self.cover
                .as_ref()
                .map(|cover| (picture, Art::Picture(cover))),
        );

        let width = size.columns.saturating_sub(2);
        let cartridge = &self.game.cartridge;
        let about = clipped(cartridge.about(), 3 * width);
        let mut lines = vec![(clipped(&cartridge.title(), width), YELLOW)];
        lines.extend(wrap(&about, width).into_iter().map(|line| (line, WHITE)));
        lines.extend(self.best_score.map(|score| (format!("Best {score}"), CYAN)));
        for (row, (line, ink)) in (picture.bottom() + 1..).zip(lines) {
            view.page.write(
                size.columns.saturating_sub(line.chars().count()) / 2,
                row,
                &line,
                ink,
            );
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let mut hints = self.commands();
        if !context.is_in_browser() {
            hints.push(KEYS.hint(Action::Quit));
        }
        hints
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.hints(&[Action::Play, Action::Manual])
    }

    fn advance(&mut self, _: Duration, has_time: HasTime, _: &mut Context) -> Next {
        while has_time()
            && let Some(cover_maker) = &mut self.cover_maker
        {
            self.cover = cover_maker.advance();
            self.cover_maker.take_if(|_| self.cover.is_some());
        }
        Next::Stay
    }

    fn next_wake(&mut self) -> Duration {
        if self.cover_maker.is_some() {
            Duration::ZERO
        } else {
            IDLE_WAKE
        }
    }
}
