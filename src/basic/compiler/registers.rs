//! Gives every variable, constant, array and temporary its place.

use foldhash::HashMap;

use crate::basic::memory::InitialMemory;
use crate::basic::names::{Name, Names};
use crate::basic::operand::{ArrayId, Home, Register, TextRegister};
use crate::basic::program::Variable;
use crate::basic::value::Type;

/// The rest of the bank is kept for temporaries, of which the limits on nesting allow some 10,000.
const NAMED_REGISTERS: usize = 49_152;

/// Temporaries are taken and freed like a stack, and reused.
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

pub struct Registers {
    numbers: Vec<f32>,
    is_temporary: Vec<bool>,
    far_numbers: Vec<f32>,
    texts: Vec<Vec<char>>,
    /// By the bits of the number, which keeps 0 and -0 apart.
    constants: HashMap<u32, Home>,
    variables: HashMap<Name, Home>,
    arrays: HashMap<Name, ArrayId>,
    number_pool: Pool<Register>,
    text_pool: Pool<TextRegister>,
}

impl Registers {
    pub fn new() -> Self {
        Self {
            numbers: vec![0.0],
            is_temporary: vec![false],
            far_numbers: Vec::new(),
            texts: Vec::new(),
            constants: HashMap::from_iter([(0f32.to_bits(), Home::Number(Register::ZERO))]),
            variables: HashMap::default(),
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

    /// A home that nothing else shares, holding `value` at the start.
    pub fn new_number(&mut self, value: f32) -> Home {
        if self.numbers.len() >= NAMED_REGISTERS {
            self.far_numbers.push(value);
            return Home::Far(self.far_numbers.len() as u32 - 1);
        }
        self.numbers.push(value);
        self.is_temporary.push(false);
        Home::Number(Register(self.numbers.len() as u16 - 1))
    }

    pub fn new_text(&mut self, value: &[char]) -> TextRegister {
        self.texts.push(value.to_vec());
        TextRegister(self.texts.len() as u32 - 1)
    }

    pub fn constant(&mut self, value: f32) -> Home {
        if let Some(&home) = self.constants.get(&value.to_bits()) {
            return home;
        }
        let home = self.new_number(value);
        self.constants.insert(value.to_bits(), home);
        home
    }

    pub fn variable(&mut self, name: Name) -> Home {
        if let Some(&home) = self.variables.get(&name) {
            return home;
        }
        let home = match name.holds {
            Type::Number => self.new_number(0.0),
            Type::Text => Home::Text(self.new_text(&[])),
        };
        self.variables.insert(name, home);
        home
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

    /// How many for numbers, and how many for strings.
    pub fn temporaries_in_use(&self) -> (usize, usize) {
        (self.number_pool.in_use, self.text_pool.in_use)
    }

    /// Frees all that were taken since `in_use` was asked for.
    pub fn free_temporaries(&mut self, in_use: (usize, usize)) {
        (self.number_pool.in_use, self.text_pool.in_use) = in_use;
    }

    /// In order of name, and a variable before the array of its name.
    pub fn variables(&self, names: &Names) -> Vec<Variable> {
        let plain = self.variables.iter().map(|(&name, &home)| (name, home));
        let arrays = self
            .arrays
            .iter()
            .map(|(&name, &id)| (name, Home::Array(id)));
        let mut all: Vec<_> = plain
            .chain(arrays)
            .map(|(name, home)| Variable {
                name: names.spelling(name).into(),
                home,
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
            far_numbers: self.far_numbers,
            texts: self.texts,
            arrays,
        }
    }
}
