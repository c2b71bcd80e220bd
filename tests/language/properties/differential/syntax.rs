//! Programs as trees, and their listings.

use std::fmt::{self, Debug, Display, Formatter};

/// Operators, functions and variables go by their spelling in BASIC.
pub type Word = &'static str;

#[derive(Clone, Debug)]
pub enum Expr {
    Number(Word),
    Text(Word),
    Read(Place),
    Unary(Word, Box<Expr>),
    Binary(Box<Expr>, Word, Box<Expr>),
    Call(Word, Vec<Expr>),
}

/// A variable, or with subscripts an array element.
#[derive(Clone, Debug)]
pub struct Place(pub Word, pub Vec<Expr>);

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub enum Statement {
    Dim(Word, Vec<usize>),
    Assign(Place, Expr),
    /// `LEFT$`, `RIGHT$` or `MID$` as a statement, with its numbers and the new text.
    Overwrite(Word, Place, Vec<Expr>, Expr),
    Swap(Place, Place),
    Print(Expr),
    ShortIf(Expr, Box<Statement>, Option<Box<Statement>>),
    If(Vec<(Expr, Block)>, Option<Block>),
    For(Place, Expr, Expr, Option<Expr>, Block),
    While(Expr, Block),
    Repeat(Block, Expr),
    Do(Block),
    Exit,
    Gosub,
}

/// A main part, which ends with END, and after it the one subroutine.
#[derive(Clone)]
pub struct Program {
    pub main: Block,
    pub subroutine: Block,
}

impl Expr {
    pub fn binary(left: Expr, operator: Word, right: Expr) -> Expr {
        Expr::Binary(Box::new(left), operator, Box::new(right))
    }

    pub fn variable(name: Word) -> Expr {
        Expr::Read(Place(name, Vec::new()))
    }

    /// How tightly its outermost operator binds. Higher is tighter.
    fn tightness(&self) -> u8 {
        match self {
            Expr::Binary(_, "XOR", _) => 0,
            Expr::Binary(_, "OR", _) => 1,
            Expr::Binary(_, "AND", _) => 2,
            Expr::Binary(_, "+" | "-", _) => 4,
            Expr::Binary(_, "MOD", _) => 5,
            Expr::Binary(_, "*" | "/", _) => 6,
            Expr::Binary(_, "^", _) => 7,
            Expr::Binary(..) => 3,
            Expr::Unary(..) => 8,
            _ => 9,
        }
    }

    /// Brackets go only where they are needed, so that precedence is tested too.
    fn bracketed_below(&self, tightness: u8) -> String {
        if self.tightness() < tightness {
            format!("({self})")
        } else {
            self.to_string()
        }
    }
}

fn list(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    items.join(",")
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Expr::Number(digits) => write!(f, "{digits}"),
            Expr::Text(text) => write!(f, "\"{text}\""),
            Expr::Read(place) => write!(f, "{place}"),
            Expr::Unary(operator, operand) => {
                write!(f, "{operator} {}", operand.bracketed_below(9))
            }
            Expr::Binary(left, operator, right) => {
                let left = left.bracketed_below(self.tightness());
                let right = right.bracketed_below(self.tightness() + 1);
                write!(f, "{left} {operator} {right}")
            }
            Expr::Call(name, arguments) if arguments.is_empty() => write!(f, "{name}"),
            Expr::Call(name, arguments) => write!(f, "{name}({})", list(arguments)),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Place(name, subscripts) if subscripts.is_empty() => write!(f, "{name}"),
            Place(name, subscripts) => write!(f, "{name}({})", list(subscripts)),
        }
    }
}

/// How many lines a block takes in the listing.
pub fn height(block: &[Statement]) -> usize {
    block.iter().map(Statement::height).sum()
}

impl Statement {
    pub fn height(&self) -> usize {
        match self {
            Self::If(arms, otherwise) => {
                let blocks = arms.iter().map(|(_, block)| block).chain(otherwise);
                blocks.map(|block| 1 + height(block)).sum::<usize>() + 1
            }
            Self::For(.., body) | Self::While(_, body) | Self::Repeat(body, _) | Self::Do(body) => {
                height(body) + 2
            }
            _ => 1,
        }
    }
}

fn lines(block: &[Statement]) -> String {
    block.iter().map(|line| format!("{line}\n")).collect()
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Dim(name, highest) => write!(f, "DIM {name}({})", list(highest)),
            Self::Assign(place, value) => write!(f, "{place}={value}"),
            Self::Overwrite(name, place, numbers, text) => {
                write!(f, "{name}({place},{})={text}", list(numbers))
            }
            Self::Swap(first, second) => write!(f, "SWAP {first},{second}"),
            Self::Print(value) => write!(f, "PRINT {value}"),
            Self::ShortIf(test, then, None) => write!(f, "IF {test} THEN {then}"),
            Self::ShortIf(test, then, Some(otherwise)) => {
                write!(f, "IF {test} THEN {then} ELSE {otherwise}")
            }
            Self::If(arms, otherwise) => {
                for (index, (test, block)) in arms.iter().enumerate() {
                    let opening = if index == 0 { "IF" } else { "ELSE IF" };
                    write!(f, "{opening} {test} THEN\n{}", lines(block))?;
                }
                if let Some(block) = otherwise {
                    write!(f, "ELSE\n{}", lines(block))?;
                }
                write!(f, "END IF")
            }
            Self::For(counter, start, limit, step, body) => {
                write!(f, "FOR {counter}={start} TO {limit}")?;
                if let Some(step) = step {
                    write!(f, " STEP {step}")?;
                }
                write!(f, "\n{}NEXT", lines(body))
            }
            Self::While(test, body) => write!(f, "WHILE {test}\n{}WEND", lines(body)),
            Self::Repeat(body, test) => write!(f, "REPEAT\n{}UNTIL {test}", lines(body)),
            Self::Do(body) => write!(f, "DO\n{}LOOP", lines(body)),
            Self::Exit => write!(f, "EXIT"),
            Self::Gosub => write!(f, "GOSUB ROUTINE"),
        }
    }
}

impl Program {
    pub fn listing(&self) -> String {
        let main = lines(&self.main);
        let subroutine = lines(&self.subroutine);
        format!("{main}END\nROUTINE:\n{subroutine}RETURN\n")
    }

    /// The line on which the subroutine's first statement stands.
    pub fn subroutine_line(&self) -> usize {
        height(&self.main) + 3
    }
}

/// A failing program is reported as its listing, ready to run.
impl Debug for Program {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "\n{}", self.listing())
    }
}
