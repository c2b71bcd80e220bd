//! The names that a program gives to its variables, arrays and labels.

use foldhash::HashMap;

use super::value::Type;

/// The name of a variable, an array or a label. Its spelling includes any `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub id: u32,
    pub holds: Type,
}

/// Interns the names of a program, so that they compare as numbers.
#[derive(Default)]
pub struct Names {
    ids: HashMap<Box<str>, u32>,
    spellings: Vec<Box<str>>,
}

impl Names {
    /// The name for a spelling. The same spelling always gives the same name.
    pub fn intern(&mut self, spelling: &str) -> Name {
        let holds = if spelling.ends_with('$') {
            Type::Text
        } else {
            Type::Number
        };
        if let Some(&id) = self.ids.get(spelling) {
            return Name { id, holds };
        }
        let id = self.spellings.len() as u32;
        self.ids.insert(spelling.into(), id);
        self.spellings.push(spelling.into());
        Name { id, holds }
    }

    pub fn spelling(&self, name: Name) -> &str {
        &self.spellings[name.id as usize]
    }
}
