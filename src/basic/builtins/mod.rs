//! The built-in table: each statement and function is declared once, by its form, a line of help
//! and what it does. The parser, the keywords, errors, the editor and the reference all read it.

mod arguments;
mod data;
mod drawing;
mod input;
mod language;
mod maths;
mod screen;
mod sound;
mod sprites;
mod strings;

use std::sync::LazyLock;

use foldhash::HashMap;

use super::form::{self, Form, Piece};
use super::run_error::RunResult;
use super::value::Type;
use super::world::World;
use crate::machine::Machine;
use crate::machine::bitmap::Bitmap;
use crate::machine::layer::Layer;
use crate::machine::palette::Colour;
pub use arguments::Arguments;
pub use drawing::HAS_LAYER;

/// Every built-in, under the headings of the reference.
pub const TOPICS: [(&str, &[Builtin]); 12] = [
    ("Variables", language::VARIABLES),
    ("Control", language::CONTROL),
    ("Operators", language::OPERATORS),
    ("Numbers", maths::TABLE),
    ("Strings", strings::TABLE),
    ("Data", data::TABLE),
    ("Time and input", input::TABLE),
    ("Screen", screen::TABLE),
    ("Drawing", drawing::SHAPES),
    ("Text", drawing::TEXT),
    ("Sprites", sprites::TABLE),
    ("Sound", sound::TABLE),
];

/// A function that has an instruction of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inline {
    Floor,
    Absolute,
    Min,
    Max,
    Length,
    Left,
    Mid,
    Right,
    Find,
    SpriteX,
    SpriteY,
    SpriteImage,
}

/// How a built-in is carried out.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A statement that cannot fail.
    Command(fn(&mut Machine, Arguments)),
    /// A statement that acts on the current layer, if there is one.
    Drawing(fn(&mut Layer, Arguments)),
    /// A statement that draws on the current layer in its pen colour.
    Pen(fn(&mut Bitmap, Colour, Arguments)),
    /// A statement that can fail, wait or reach beyond the machine.
    Statement(fn(&mut World, Arguments) -> RunResult),
    /// A function that gives a number.
    Number(fn(&mut Machine, Arguments) -> RunResult<f32>),
    /// A function that gives a string.
    Text(fn(&mut Machine, Arguments) -> Vec<char>),
    Constant(f32),
    Inline(Inline),
    /// A statement or operator that is parsed by hand. The table gives only its keywords and help.
    Syntax,
}

/// The order in which a built-in's arguments are evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    LeftToRight,
    /// Left to right, except that `argument` is evaluated just before the earlier argument `of`.
    Ahead {
        argument: usize,
        of: usize,
    },
    /// The statement acts on the arguments that it has before it evaluates the next.
    Stepwise,
    /// Left to right, but not at all if there is no current layer.
    OnlyWithLayer,
}

/// One statement, function or operator: a row of the built-in table.
#[derive(Debug)]
pub struct Builtin {
    /// The syntax, in the notation of [`form`].
    pub form: &'static str,
    pub help: &'static str,
    pub action: Action,
    pub order: Order,
}

const fn row(form: &'static str, help: &'static str, action: Action) -> Builtin {
    Builtin {
        form,
        help,
        action,
        order: Order::LeftToRight,
    }
}

impl Builtin {
    const fn evaluating(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The type of a function's result.
    pub fn gives(&self) -> Option<Type> {
        match self.action {
            Action::Text(_) | Action::Inline(Inline::Left | Inline::Mid | Inline::Right) => {
                Some(Type::Text)
            }
            Action::Number(_) | Action::Constant(_) | Action::Inline(_) => Some(Type::Number),
            Action::Command(_)
            | Action::Drawing(_)
            | Action::Pen(_)
            | Action::Statement(_)
            | Action::Syntax => None,
        }
    }

    /// The words, brackets and signs of the form.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        form::words(self.form)
    }

    /// Every word in capitals in the form.
    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        form::words(self.form).filter(|word| form::is_capitals(word))
    }

    /// The keywords that the form starts with.
    pub fn leading_keywords(&self) -> impl Iterator<Item = &'static str> {
        form::words(self.form).take_while(|word| form::is_capitals(word))
    }
}

/// A built-in with its parsed form.
#[derive(Debug)]
pub struct Signature {
    pub builtin: &'static Builtin,
    pub form: Form,
    leading_words: usize,
}

impl Signature {
    pub fn leading_words(&self) -> &[Piece] {
        &self.form.pieces[..self.leading_words]
    }
}

static BY_FIRST_KEYWORD: LazyLock<HashMap<&'static str, Vec<Signature>>> = LazyLock::new(|| {
    let mut signatures = HashMap::<_, Vec<_>>::default();
    for builtin in all().filter(|builtin| !matches!(builtin.action, Action::Syntax)) {
        let signature = Signature {
            builtin,
            form: Form::read(builtin.form),
            leading_words: builtin.leading_keywords().count(),
        };
        signatures
            .entry(builtin.keywords().next().unwrap_or_default())
            .or_default()
            .push(signature);
    }
    signatures
});

pub fn all() -> impl Iterator<Item = &'static Builtin> {
    TOPICS.into_iter().flat_map(|(_, table)| table)
}

fn signatures(keyword: &str) -> impl Iterator<Item = &'static Signature> + use<> {
    BY_FIRST_KEYWORD.get(keyword).into_iter().flatten()
}

/// The statements that start with `keyword`.
pub fn statements(keyword: &str) -> impl Iterator<Item = &'static Signature> + use<> {
    signatures(keyword).filter(|signature| signature.builtin.gives().is_none())
}

/// The functions that start with `keyword`.
pub fn functions(keyword: &str) -> impl Iterator<Item = &'static Signature> + use<> {
    signatures(keyword).filter(|signature| signature.builtin.gives().is_some())
}

/// The forms, worded as the help of an error.
pub fn usage(builtins: impl IntoIterator<Item = &'static Builtin>) -> Option<String> {
    let forms: Vec<&str> = builtins.into_iter().map(|builtin| builtin.form).collect();
    (!forms.is_empty()).then(|| format!("the form is {}", forms.join(" or ")))
}

/// The built-ins that are parsed by hand and start with `keyword`.
pub fn syntax(keyword: &str) -> impl Iterator<Item = &'static Builtin> {
    all().filter(move |builtin| {
        matches!(builtin.action, Action::Syntax) && builtin.keywords().next() == Some(keyword)
    })
}
