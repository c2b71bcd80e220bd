//! The console's keys in a game, its menu and its manual.

use super::{Ending, Play, captures};
use crate::cartridge::Cartridge;
use crate::console::Input;
use crate::graphics::colours::WHITE;
use crate::session::{Launch, RunDetail};
use crate::shell::input::{
    GLOBAL_KEYS, GlobalAction, Keys, Stroke, bind, function, key, position_name,
};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Menu;
use crate::shell::screens::manual::{Manual, Paragraph};
use crate::shell::screens::settings::SettingsScreen;

/// How many steps the menu's rewind takes at once: two seconds of a busy game.
const STEPS_BACK: usize = 25;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Menu,
    Manual,
    Edit,
    Debug,
    Pause,
    Restart,
    Rewind,
    SavePicture,
    SaveClip,
    Resume,
    Settings,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Escape)], Action::Menu, "Menu", "pause, with a menu"),
    bind(&[function(1)], Action::Manual, "Manual", "this manual"),
    bind(&[function(2)], Action::Edit, "Edit", "read or edit the program"),
    bind(&[function(3)], Action::Pause, "", "the game's own pause key"),
    bind(&[function(5)], Action::Restart, "Again", "restart"),
    bind(&[function(6)], Action::Debug, "Debug", "stop, and step forward and back"),
    bind(&[function(7)], Action::Rewind, "Rewind", "hold to rewind"),
    bind(&[function(8)], Action::SavePicture, "", "save a picture"),
    bind(&[function(9)], Action::SaveClip, "", "save the last 10 seconds"),
]);

const MENU: [(&str, Action); 10] = [
    ("Resume", Action::Resume),
    ("Restart", Action::Restart),
    ("Manual", Action::Manual),
    ("Rewind a little", Action::Rewind),
    ("Save a picture", Action::SavePicture),
    ("Save the last 10 seconds", Action::SaveClip),
    ("Edit", Action::Edit),
    ("Debug", Action::Debug),
    ("Settings", Action::Settings),
    ("Quit to shelf", Action::Quit),
];

impl Action {
    /// Whether this console has it. An exported game has fewer.
    pub fn is_offered(self, context: &Context) -> bool {
        match self {
            Self::Edit | Self::Debug => !context.is_one_game(),
            Self::Rewind => !context.options.no_rewind,
            _ => true,
        }
    }
}

/// The answer that gives up the game being played.
pub struct RestartAnyway;

/// A cartridge's HELP, and the console's keys.
pub fn manual(cartridge: &Cartridge, context: &Context) -> Manual {
    let mut help = cartridge.help().join("\n");
    if help.is_empty() && context.is_one_game() {
        help = "This game has no manual.".into();
    } else if help.is_empty() {
        help = "This cartridge has no manual. REM lines at its start would make one, \
                and so would REM HELP: lines in its ROM."
            .into();
    }
    let [up, down, left, right, a, b] = context.settings.pad.positions().map(position_name);
    let pad = vec![
        (format!("{left} {up} {down} {right}"), "the pad"),
        (format!("{a}, Space"), "button A"),
        (b, "button B"),
    ];
    let mut keys = [pad, KEYS.help(), GLOBAL_KEYS.help()].concat();
    for (_, action) in MENU
        .into_iter()
        .filter(|(_, action)| !action.is_offered(context))
    {
        keys.retain(|(name, _)| *name != KEYS.key_name(action));
    }
    if context.is_in_browser() {
        keys.retain(|(name, _)| *name != GLOBAL_KEYS.key_name(GlobalAction::Quit));
    }
    let mut chapters = vec![("The game", vec![Paragraph::Text(help, WHITE)])];
    if !context.is_touch {
        chapters.push(("The console's keys", Paragraph::keys(keys).collect()));
    }
    Manual::new(&cartridge.title(), chapters)
}

pub fn menu(context: &Context) -> Menu {
    let mut menu = Menu::new("Paused");
    menu.stays_open = true;
    menu.has_key_notes = true;
    for (name, action) in MENU {
        let name = match action {
            _ if !action.is_offered(context) => continue,
            Action::Quit if context.is_one_game() => "Quit",
            _ => name,
        };
        menu.add(name, &KEYS.key_name(action), action);
    }
    menu
}

impl Play {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let can_pause = self.is_running() || self.ending() == Ending::AwaitSave;
        match action {
            _ if !action.is_offered(context) => {}
            Action::Menu | Action::Pause if can_pause => return self.pause(action, context),
            Action::Menu => return self.dismiss(),
            Action::Pause => {}
            Action::Manual => return Next::open(manual(self.console().cartridge(), context)),
            Action::Settings => return Next::open(SettingsScreen::default()),
            Action::Edit => return self.edit(context),
            Action::Debug => return self.debug(context),
            Action::Restart if self.is_asking => {}
            Action::Restart if self.has_progress() => return self.ask_to_restart(),
            Action::Restart => return self.restart(context),
            Action::Resume => return Next::CloseAbove,
            Action::Rewind => {
                for _ in 0..STEPS_BACK {
                    self.pacer.step_back();
                }
            }
            Action::Quit if self.session().is_scripted() || !self.is_running() => {
                return Next::Close;
            }
            Action::Quit => {
                self.quit(context);
                return Next::CloseAbove;
            }
            Action::SavePicture => captures::save_picture(self.console(), context),
            Action::SaveClip => captures::save_clip(&self.pacer.clip, self.console(), context),
        }
        Next::Stay
    }

    /// An ON PAUSE handler takes over the pause key. Esc reaches it too, but the menu still opens,
    /// or there would be no way out.
    fn pause(&mut self, action: Action, context: &Context) -> Next {
        if self.console().waiting().handles_pause && !self.session().is_scripted() {
            self.pacer.send_input(Input::Pause);
            if action == Action::Pause {
                return Next::Stay;
            }
        }
        Next::open(menu(context))
    }

    fn ask_to_restart(&mut self) -> Next {
        self.is_asking = true;
        let mut menu = Menu::new("Restart, and lose this game?");
        menu.add("Go on playing", "", Action::Resume);
        menu.add("Restart", "", RestartAnyway);
        Next::open(menu)
    }

    /// A fresh run has a fresh seed, but files that follow the whole run need it to go on.
    pub(super) fn restart(&mut self, context: &mut Context) -> Next {
        if self.session().has_output_needing(RunDetail::Inputs) && !self.session().is_scripted() {
            self.pacer.send_input(Input::Restart);
            return Next::CloseAbove;
        }
        // The new run loads what this one saves.
        self.pacer.session.save_as_if_ended();
        let launch = Launch {
            continues: None,
            ..self.launch.clone()
        };
        match Self::start(launch, self.starter, context) {
            Ok(mut fresh) => {
                if let Some(marks) = self.marks.clone() {
                    fresh.set_marks(marks);
                }
                self.forget_kept_game(context);
                std::mem::replace(self, fresh).finish(context);
            }
            Err(error) => context.warn(error),
        }
        Next::CloseAbove
    }
}
