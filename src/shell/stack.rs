//! The screens that are open, and how they lie on each other.

use std::any::Any;
use std::time::Duration;

use crate::shell::input::{Event, GLOBAL_KEYS, GlobalAction, Hint};
use crate::shell::screen::{Context, Focus, HasTime, Next, Screen};
use crate::shell::screens::play::Play;
use crate::shell::stray_keys::ScreenId;
use crate::shell::ui::bars::{self, Bars};
use crate::shell::ui::{Size, View};

/// The open screens, from the bottom up. The first is the shelf or a game's title, and never closes.
pub struct Stack(pub Vec<Box<dyn Screen>>);

impl Stack {
    pub fn top(&self) -> &dyn Screen {
        self.0[self.0.len() - 1].as_ref()
    }

    pub fn top_id(&self) -> ScreenId {
        (self.0.len() - 1, (self.top() as &dyn Any).type_id())
    }

    pub fn has_editor(&self) -> bool {
        self.0
            .iter()
            .any(|screen| matches!(screen.focus(), Focus::Text { .. } | Focus::Canvas))
    }

    /// The index of the nearest screen at or below `index` that is not a dialog.
    fn page_of(&self, index: usize) -> usize {
        (0..=index)
            .rfind(|&index| !self.0[index].is_dialog())
            .unwrap_or(0)
    }

    /// The nearest screen at or below `index` that is not a dialog.
    pub fn page_at(&self, index: usize) -> &dyn Screen {
        self.0[self.page_of(index)].as_ref()
    }

    /// The index of the top screen that is drawn, rather than shown as a sheet.
    pub fn top_drawn(&self, context: &Context) -> usize {
        self.0
            .iter()
            .rposition(|screen| !context.is_touch || screen.sheet(context).is_empty())
            .unwrap_or(0)
    }

    /// Whether the screen at `index` is a game that is shown without bars, or a dialog above one.
    fn is_bare(&self, index: usize, context: &Context) -> bool {
        context.options.bare && (self.page_at(index) as &dyn Any).is::<Play>()
    }

    pub fn hints(&self, index: usize, context: &Context) -> Vec<Hint> {
        if self.is_bare(index, context) {
            return Vec::new();
        }
        let screen = &self.0[index];
        let mut hints = screen.hints(context);
        if !screen.commands().is_empty() {
            hints.push(GLOBAL_KEYS.hint(GlobalAction::Commands));
        }
        hints
    }

    /// A touch screen has the host's buttons in their place.
    fn bars(&self, index: usize, context: &Context) -> Bars {
        let columns = context.surface.cells().columns;
        if context.is_touch || self.is_bare(index, context) {
            return Bars::new(Vec::new(), Vec::new(), columns);
        }
        Bars::new(
            self.0[index].buttons(context),
            self.hints(index, context),
            columns,
        )
    }

    fn page_size(&self, index: usize, context: &Context) -> Size {
        self.bars(self.page_of(index), context)
            .page_size(context.surface.cells())
    }

    /// The screen at `index`, with the context made ready for it.
    fn call(&mut self, index: usize, context: &mut Context) -> &mut dyn Screen {
        context.page_size = self.page_size(index, context);
        self.0[index].as_mut()
    }

    pub fn view(&self, context: &Context) -> View<'_> {
        let top = self.top_drawn(context);
        let mut view = View::new(self.page_size(top, context), context.surface.has_pixels());
        for screen in &self.0[self.page_of(top)..=top] {
            screen.draw(&mut view, context);
        }
        if let Some(pointer) = context.pointer {
            view.show_tip(pointer);
        }
        if let Some(notice) = context.notice().filter(|_| !context.is_touch) {
            bars::notice(&mut view, notice);
        }
        self.bars(top, context)
            .draw(&mut view, context.surface.cells());
        view
    }

    /// Offers an event to the screens, from the top down. Gives the result of any that closes.
    pub fn pass(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        self.pass_below(self.0.len(), event, context)
    }

    fn pass_below(
        &mut self,
        above: usize,
        mut event: Event,
        context: &mut Context,
    ) -> Option<Event> {
        for index in (0..above).rev() {
            match self.call(index, context).handle(&event, context) {
                Next::Pass(passed) => event = passed,
                next => return self.follow(index, next, context),
            }
        }
        None
    }

    /// Lets real time pass. Gives the result of the top screen if it closes.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        has_time: HasTime,
        context: &mut Context,
    ) -> Option<Event> {
        let top = self.0.len() - 1;
        let next = self.call(top, context).advance(elapsed, has_time, context);
        for screen in &mut self.0 {
            screen.tick_in_background(elapsed, context);
        }
        match next {
            Next::Pass(event) => self.pass_below(top, event, context),
            next => self.follow(top, next, context),
        }
    }

    /// Hands an event to the bottom screen, whatever is open above it.
    pub fn send_to_bottom(&mut self, event: &Event, context: &mut Context) {
        let next = self.call(0, context).handle(event, context);
        self.follow(0, next, context);
    }

    /// Does what the screen at `index` has asked for. Gives its result if it closes.
    pub fn follow(&mut self, index: usize, next: Next, context: &mut Context) -> Option<Event> {
        match next {
            Next::Stay | Next::Pass(_) => {}
            Next::Open(screen) => self.open(screen, context),
            Next::CloseAbove => _ = self.close_from(index + 1, context),
            Next::Close if index == 0 => context.outbox.is_closing = true,
            Next::Close => return self.close_from(index, context).ok()?,
            Next::Replace(screen) => {
                let result = self.close_from(index, context).ok()?;
                self.open(screen, context);
                return result;
            }
        }
        None
    }

    pub fn open(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        self.call(self.0.len() - 1, context)
            .handle(&Event::FocusLost, context);
        self.0.push(screen);
    }

    /// Closes the screen at `index` and all above it, and gives the result of the lowest.
    pub fn close_from(
        &mut self,
        index: usize,
        context: &mut Context,
    ) -> Result<Option<Event>, WouldLoseWork> {
        let mut result = None;
        while self.0.len() > index.max(1)
            && let Some(top) = self.0.pop()
        {
            result = top.close(context).map_err(|top| {
                self.0.push(top);
                WouldLoseWork
            })?;
        }
        Ok(result)
    }
}

/// A screen has refused to close, and stays on top.
pub struct WouldLoseWork;
