//! The user's settings, as TOML. `docs/files.md` describes the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::FileResult;
use super::{DataFolder, WriteMode};
use crate::diagnostic::shortened;
use crate::typography;

const VERSION: i64 = 1;
const FILE_LIMIT: usize = 1 << 20;
const CURSOR_LIMIT: usize = 200;

/// The contents of `settings.toml`. A setting that the file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: i64,
    /// The window's width and height, in the desktop's units.
    pub window: Option<[u16; 2]>,
    pub full_screen: bool,
    /// The volume in percent.
    pub volume: u8,
    /// The name of the program that was last selected.
    pub selected: Option<String>,
    pub pad: PadSettings,
    /// Where the editor's cursor was left in each program.
    cursors: BTreeMap<String, Cursor>,
    /// Keys that mean nothing here. They are written back, so that a typo can be mended.
    #[serde(flatten)]
    unknown: toml::Table,
}

/// The keyboard keys for the pad, by position, such as `KeyZ`. The arrow keys always work too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PadSettings {
    pub up: String,
    pub down: String,
    pub left: String,
    pub right: String,
    pub a: String,
    pub b: String,
    #[serde(flatten)]
    unknown: toml::Table,
}

/// Where the editor's cursor was left in one program. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Cursor {
    line: usize,
    column: usize,
    /// Larger for a later visit, so that the oldest cursor can be dropped.
    visit: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            window: None,
            full_screen: false,
            volume: 100,
            selected: None,
            pad: PadSettings::default(),
            cursors: BTreeMap::new(),
            unknown: toml::Table::new(),
        }
    }
}

impl Default for PadSettings {
    fn default() -> Self {
        Self::of([
            "ArrowUp",
            "ArrowDown",
            "ArrowLeft",
            "ArrowRight",
            "KeyZ",
            "KeyX",
        ])
    }
}

impl PadSettings {
    pub fn wasd() -> Self {
        Self::of(["KeyW", "KeyS", "KeyA", "KeyD", "KeyJ", "KeyK"])
    }

    /// Takes the keys for up, down, left, right, A and B.
    pub fn of(positions: [&str; 6]) -> Self {
        let [up, down, left, right, a, b] = positions.map(position_of);
        Self {
            up,
            down,
            left,
            right,
            a,
            b,
            unknown: toml::Table::new(),
        }
    }

    pub fn positions(&self) -> [&str; 6] {
        [
            &self.up,
            &self.down,
            &self.left,
            &self.right,
            &self.a,
            &self.b,
        ]
    }
}

/// A letter or a digit stands for its position on a US keyboard.
fn position_of(name: &str) -> String {
    match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => format!("Key{}", name.to_uppercase()),
        [digit] if digit.is_ascii_digit() => format!("Digit{name}"),
        b"Up" | b"Down" | b"Left" | b"Right" => format!("Arrow{name}"),
        _ => name.into(),
    }
}

impl Settings {
    /// A warning about whatever in the file has no effect.
    fn warning(&self) -> Option<String> {
        let in_pad = self.pad.unknown.keys().map(|key| format!("pad.{key}"));
        let keys = self.unknown.keys().cloned().chain(in_pad);
        let mut faults: Vec<String> = keys
            .map(|key| format!("`{key}` is not a setting"))
            .collect();
        for position in self.pad.positions() {
            if position.starts_with(|first: char| !first.is_ascii_uppercase()) {
                faults.push(format!(
                    "`{position}` is not a key's name, as KeyW and Space are"
                ));
            }
        }
        (!faults.is_empty())
            .then(|| format!("settings.toml: {}", shortened(&faults.join("; "), 300)))
    }

    /// Parses the file's text. An error continues the sentence "settings.toml …".
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: i64,
        }
        let text = typography::normalise(text);
        match (toml::from_str(&text), toml::from_str::<Self>(&text)) {
            (Ok(Header { version }), _) if version != VERSION => {
                Err(format!("has format version {version}"))
            }
            (_, Ok(settings)) => Ok(Self {
                volume: settings.volume.min(100),
                pad: PadSettings {
                    unknown: settings.pad.unknown.clone(),
                    ..PadSettings::of(settings.pad.positions())
                },
                ..settings
            }),
            (_, Err(error)) => {
                let before = text
                    .get(..error.span().unwrap_or_default().start)
                    .unwrap_or_default();
                let line = before.matches('\n').count() + 1;
                Err(format!(
                    "is damaged at line {line} ({})",
                    shortened(error.message(), 100)
                ))
            }
        }
    }

    /// The line and column where the editor was left in a program, counted from 0.
    pub fn cursor(&self, program: &str) -> (usize, usize) {
        match self.cursors.get(program) {
            Some(cursor) => (
                cursor.line.saturating_sub(1),
                cursor.column.saturating_sub(1),
            ),
            None => (0, 0),
        }
    }

    pub fn set_cursor(&mut self, program: &str, (line, column): (usize, usize)) {
        let last_visit = self.cursors.values().map(|cursor| cursor.visit).max();
        let visit = last_visit.unwrap_or(0).saturating_add(1);
        self.cursors.insert(
            program.into(),
            Cursor {
                line: line + 1,
                column: column + 1,
                visit,
            },
        );
        if self.cursors.len() > CURSOR_LIMIT {
            let first_visit = self.cursors.values().map(|cursor| cursor.visit).min();
            self.cursors
                .retain(|_, cursor| Some(cursor.visit) != first_visit);
        }
    }
}

impl DataFolder {
    /// Reads the settings, with a notice of anything in the file that cannot be understood.
    pub fn settings(&self) -> FileResult<(Settings, Option<String>)> {
        let (settings, notice) = self.read_settings()?;
        let notice = notice.or_else(|| settings.warning());
        Ok((settings, notice))
    }

    /// A file that cannot be parsed is moved aside, and a notice is returned.
    fn read_settings(&self) -> FileResult<(Settings, Option<String>)> {
        let path = self.join("settings.toml");
        let text = self.files.read_text_if_there(&path, FILE_LIMIT)?;
        match Settings::parse(&text.unwrap_or_default()) {
            Ok(settings) => Ok((settings, None)),
            Err(reason) => {
                let aside = self.files.move_into(&self.aside_folder(), &path)?;
                let notice = format!(
                    "settings.toml {reason}; it is kept as {}",
                    self.describe_backup(&aside)
                );
                Ok((Settings::default(), Some(notice)))
            }
        }
    }

    /// Reads the file again, applies `change` and writes it, so that changes by another console or
    /// a text editor survive. Returns any notice from reading.
    pub fn change_settings(
        &self,
        change: impl FnOnce(&mut Settings),
    ) -> FileResult<Option<String>> {
        let _lock = self.lock();
        let (mut settings, notice) = self.read_settings()?;
        change(&mut settings);
        let text = toml::to_string(&settings).expect("TOML can hold every setting");
        self.files.write(
            &self.join("settings.toml"),
            text.as_bytes(),
            WriteMode::FollowLink,
        )?;
        Ok(notice)
    }
}
