//! The hardware. It knows no BASIC, no real time, no files and no devices.

pub mod bitmap;
pub mod cells;
pub mod clock;
mod compose;
pub mod font;
pub mod frame;
pub mod input;
pub mod layer;
pub mod palette;
pub mod random;
pub mod screen;
mod shapes;
pub mod sound;
pub mod source;
pub mod sprites;
pub mod text;

use clock::{Clock, Micros};
use compose::Scene;
use frame::Frame;
use input::Controls;
use random::Random;
use screen::Screen;
use sound::Sound;
use sprites::Sprites;

/// A part of the machine that a program can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Clock,
    Controls,
    /// The layers and their palettes.
    Layers,
    Sprites,
    /// Which sprite the last test for a collision found.
    Collision,
    Sound,
}

/// Every device of the console.
#[derive(Clone)]
pub struct Machine {
    pub clock: Clock,
    pub random: Random,
    pub input: Controls,
    pub screen: Screen,
    pub sprites: Sprites,
    sound: Sound,
    /// What the player sees: the screen as it was at the last [`Self::show`].
    shown: Scene,
    /// When the screen was last shown, and how many times it has been.
    pub shown_at: Micros,
    pub times_shown: u64,
}

impl Machine {
    pub fn new(clock: Clock) -> Self {
        let screen = Screen::new();
        let sprites = Sprites::new();
        Self {
            clock,
            random: Random::new(0),
            input: Controls::default(),
            shown: Scene::of(&screen, &sprites),
            screen,
            sprites,
            sound: Sound::new(),
            shown_at: 0,
            times_shown: 0,
        }
    }

    /// Makes the layers and sprites, as they are now, the frame that the player sees.
    pub fn show(&mut self) {
        self.shown = Scene::of(&self.screen, &self.sprites);
        self.shown_at = self.clock.now;
        self.times_shown += 1;
    }

    /// The last frame shown.
    pub fn frame(&self) -> &Frame {
        self.shown.frame()
    }

    /// The sound device, advanced to the clock's time. Advancing only on demand makes silence free.
    pub fn sound(&mut self) -> &mut Sound {
        self.sound.advance_to(self.clock.now);
        &mut self.sound
    }

    /// Makes one device the same as that of another machine. It is far quicker than a clone.
    pub fn copy_device(&mut self, device: Device, other: &Self) {
        match device {
            Device::Clock => self.clock.clone_from(&other.clock),
            Device::Controls => self.input.clone_from(&other.input),
            Device::Layers => {
                self.screen.layers.clone_from(&other.screen.layers);
                self.screen.current = other.screen.current;
                self.screen.palettes = other.screen.palettes;
                self.screen.shares_palette = other.screen.shares_palette;
            }
            Device::Sprites => self.sprites.clone_from(&other.sprites),
            Device::Collision => self.sprites.last_hit = other.sprites.last_hit,
            Device::Sound => {
                self.clock.clone_from(&other.clock);
                self.sound.clone_from(&other.sound);
            }
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        size_of::<Self>()
            + self.screen.footprint()
            + self.sound.footprint()
            + self.shown.footprint(&self.screen)
    }
}
