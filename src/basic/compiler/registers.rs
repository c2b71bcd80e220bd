//! Allocates registers to variables, constants, arrays and temporaries.

use foldhash::HashMap;

use crate::basic::memory::InitialMemory;
use crate::basic::names::{Name, Names};
use crate::basic::operand::{ArrayId, Location, Register, TextRegister};
use crate::basic::program::Variable;
use crate::basic::value::Type;

/// How many registers variables and constants may take. The rest are for temporaries, of which the
/// limits on nesting allow some 10,000.
const NAMED_REGISTERS: usize = 49_152;

/// Temporary registers, which are taken and freed like a stack.
struct Pool<R> {
    all: Vec<R>,
    in_use: usize,
}

impl<R: Copy> Pool<R> {
    fn take(&mut self, make: impl FnOnce() -> R) -> R {
        if self.in_use == self.all.len() {
            self.all.push(make());
        }
        self.in_use += 1;
        self.all[self.in_use - 1]
    }
}

/// The register allocator, which also collects each register's initial value.
pub struct Registers {
    numbers: Vec<f32>,
    is_temporary: Vec<bool>,
    spilled_numbers: Vec<f32>,
    texts: Vec<Vec<char>>,
    /// Constants by the bits of their value, so that 0 and -0 differ.
    constants: HashMap<u32, Location>,
    /// Indexed by the id of the name.
    variables: Vec<Option<(Name, Location)>>,
    arrays: HashMap<Name, ArrayId>,
    number_pool: Pool<Register>,
    text_pool: Pool<TextRegister>,
}

impl Registers {
    pub fn new() -> Self {
        Self {
            numbers: vec![0.0],
            is_temporary: vec![false],
            spilled_numbers: Vec::new(),
            texts: Vec::new(),
            constants: HashMap::from_iter([(0f32.to_bits(), Location::Number(Register::ZERO))]),
            variables: Vec::new(),
            arrays: HashMap::default(),
            number_pool: Pool {
                all: Vec::new(),
                in_use: 0,
            },
            text_pool: Pool {
                all: Vec::new(),
                in_use: 0,
            },
        }
    }

    /// Allocates a place for one number, which starts as `value`.
    pub fn new_number(&mut self, value: f32) -> Location {
        if self.numbers.len() >= NAMED_REGISTERS {
            self.spilled_numbers.push(value);
            return Location::Spilled(self.spilled_numbers.len() as u32 - 1);
        }
        self.numbers.push(value);
        self.is_temporary.push(false);
        Location::Number(Register(self.numbers.len() as u16 - 1))
    }

    pub fn new_text(&mut self, value: &[char]) -> TextRegister {
        self.texts.push(value.to_vec());
        TextRegister(self.texts.len() as u32 - 1)
    }

    pub fn constant(&mut self, value: f32) -> Location {
        if let Some(&location) = self.constants.get(&value.to_bits()) {
            return location;
        }
        let location = self.new_number(value);
        self.constants.insert(value.to_bits(), location);
        location
    }

    pub fn variable(&mut self, name: Name) -> Location {
        let index = name.id as usize;
        if let Some(&Some((_, location))) = self.variables.get(index) {
            return location;
        }
        let location = match name.holds {
            Type::Number => self.new_number(0.0),
            Type::Text => Location::Text(self.new_text(&[])),
        };
        if self.variables.len() <= index {
            self.variables.resize(index + 1, None);
        }
        self.variables[index] = Some((name, location));
        location
    }

    pub fn array(&mut self, name: Name) -> ArrayId {
        let next = self.arrays.len() as ArrayId;
        *self.arrays.entry(name).or_insert(next)
    }

    pub fn temporary(&mut self) -> Register {
        self.number_pool.take(|| {
            self.numbers.push(0.0);
            self.is_temporary.push(true);
            Register((self.numbers.len() - 1) as u16)
        })
    }

    pub fn text_temporary(&mut self) -> TextRegister {
        self.text_pool.take(|| {
            self.texts.push(Vec::new());
            TextRegister(self.texts.len() as u32 - 1)
        })
    }

    pub fn is_temporary(&self, register: Register) -> bool {
        self.is_temporary[usize::from(register.0)]
    }

    /// How many temporaries are in use for numbers, and how many for strings.
    pub fn temporaries_in_use(&self) -> (usize, usize) {
        (self.number_pool.in_use, self.text_pool.in_use)
    }

    /// Frees the temporaries taken since [`Self::temporaries_in_use`] returned `in_use`.
    pub fn free_temporaries(&mut self, in_use: (usize, usize)) {
        (self.number_pool.in_use, self.text_pool.in_use) = in_use;
    }

    /// All variables and arrays in order of name. A variable comes before an array of the same
    /// name.
    pub fn variables(&self, names: &Names) -> Vec<Variable> {
        let plain = self.variables.iter().flatten().copied();
        let arrays = self
            .arrays
            .iter()
            .map(|(&name, &id)| (name, Location::Array(id)));
        let mut all: Vec<_> = plain
            .chain(arrays)
            .map(|(name, location)| Variable {
                name: names.spelling(name).into(),
                location,
            })
            .collect();
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    /// What the program's memory holds at the start.
    pub fn into_memory(self, names: &Names) -> InitialMemory {
        let mut by_id = Vec::from_iter(self.arrays);
        by_id.sort_by_key(|&(_, id)| id);
        let arrays = by_id
            .into_iter()
            .map(|(name, _)| (names.spelling(name).into(), name.holds))
            .collect();
        InitialMemory {
            numbers: self.numbers,
            spilled_numbers: self.spilled_numbers,
            texts: self.texts,
            arrays,
        }
    }
}
