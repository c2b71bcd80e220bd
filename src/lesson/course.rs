//! The built-in lessons, and a teacher's as a page carries them.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use super::Lesson;
use crate::typography;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../roms/lessons/", $name)))),*]
    };
}

/// The file name and text of each lesson. A test holds this list to the folder.
pub(super) const BUILT_IN: &[(&str, &str)] = lessons![
    "01-printing.play",
    "02-variables.play",
    "03-input.play",
    "04-decisions.play",
    "05-loops.play",
    "06-random.play",
    "07-drawing.play",
    "08-movement.play",
    "09-sprites.play",
    "10-sound.play",
    "11-arrays.play",
    "12-subroutines.play",
    "13-maps.play",
    "14-debugging.play",
    "15-dungeon-escape.play",
    "16-your-own-game.play",
];

/// The whole course: a teacher's `own` lessons, and then the built-in ones that have other names.
pub fn starting_with(own: &[Rc<Lesson>]) -> Vec<Rc<Lesson>> {
    let built_in = BUILT_IN.iter().map(|&(file, text)| {
        let lesson = Lesson::parse(Path::new(file), text.into());
        let lesson = lesson.expect("a test parses the built-in lessons");
        Lesson {
            id: lesson.name.clone(),
            ..lesson
        }
    });
    let others = built_in.filter(|lesson| own.iter().all(|own| own.name != lesson.name));
    own.iter().cloned().chain(others.map(Rc::new)).collect()
}

/// Lessons as one text: a TOML table from each name to its file's text.
pub fn bundle(lessons: &[Lesson]) -> String {
    let texts = lessons
        .iter()
        .map(|lesson| (&lesson.name, &lesson.script.original));
    toml::to_string(&BTreeMap::from_iter(texts)).expect("TOML can hold any string")
}

/// Undoes [`bundle`]. The lessons are in the order of their names.
pub fn unbundle(bytes: &[u8]) -> Result<Vec<Lesson>, String> {
    let texts: BTreeMap<String, String> =
        toml::from_str(&typography::decode(bytes)).map_err(|error| error.message().to_owned())?;
    let parse = |(name, text)| Lesson::parse(Path::new(&format!("{name}.play")), text);
    let lessons: Result<_, _> = texts.into_iter().map(parse).collect();
    lessons.map_err(|error| error.to_string())
}
