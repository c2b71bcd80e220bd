//! What a host that has buttons of its own is to offer.

use std::any::Any;

use super::Shell;
use super::input::{Event, Hint};
use super::screen::Focus;
use super::screens::play::Play;
use super::ui::bars::DismissNotice;
use super::ui::{Control, Role};

pub struct Controls {
    /// What keys are wanted for: `menu`, `pad`, `keyboard` or `text`.
    pub focus: &'static str,
    pub has_pad: bool,
    /// The game's words come first.
    pub items: Vec<Control>,
}

impl Shell {
    /// A sheet leaves the controls below it as they are, so nothing moves under a thumb.
    pub fn controls(&self) -> Controls {
        let context = &self.context;
        let drawn = self.stack.top_drawn(context);
        let page: &dyn Any = self.stack.page_at(drawn);
        let buttons = page.downcast_ref().and_then(Play::live_buttons);
        let mut items = buttons.map_or(Vec::new(), |buttons| buttons.controls());
        items.extend(
            self.stack
                .hints(drawn, context)
                .into_iter()
                .filter_map(tool),
        );
        if context.is_touch {
            let notice = |text| Control::button(Role::Notice, text, Event::of(DismissNotice));
            items.extend(context.notice().map(notice));
            items.extend(self.stack.top().sheet(context));
        }
        Controls {
            focus: match self.focus() {
                Focus::Menu | Focus::Position => "menu",
                Focus::Pad => "pad",
                Focus::Keyboard => "keyboard",
                Focus::Text { .. } | Focus::Canvas => "text",
            },
            has_pad: buttons.is_some_and(|buttons| buttons.reads_pad),
            items,
        }
    }
}

/// A hint as a button or a status. `None` if it only tells of a key.
fn tool(hint: Hint) -> Option<Control> {
    let role = match hint.down {
        Some(_) => Role::Tool,
        None if hint.key.is_empty() => Role::Status,
        None => return None,
    };
    Some(Control {
        role,
        label: hint.label,
        note: hint.key,
        is_selected: false,
        down: hint.down,
        up: hint.up,
    })
}
