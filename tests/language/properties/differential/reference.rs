//! A tree-walking evaluator with no optimisation at all, written from the manual.

use std::collections::HashMap;

use super::syntax::{Expr, Place, Program, Statement, Word, height};
use super::values::{self, Random, Stop, Value};

const PRINT_MICROS: u64 = 40_000;
const MOST_STATEMENTS: u32 = 3_000;

/// What a run printed and, unless it reached END, why it stopped and on which line.
pub struct Outcome {
    pub transcript: String,
    pub stop: Option<(Stop, usize)>,
}

pub fn evaluate(program: &Program) -> Outcome {
    let mut evaluator = Evaluator {
        program,
        memory: HashMap::new(),
        highest_subscripts: HashMap::new(),
        random: Random::new(),
        micros: 0,
        statements: 0,
        line: 0,
        transcript: String::new(),
    };
    let stop = evaluator.body(&program.main).err();
    Outcome {
        stop: stop.map(|stop| (stop, evaluator.line)),
        transcript: evaluator.transcript,
    }
}

/// Whether a block goes on, or leaves its loop.
#[derive(PartialEq)]
enum Flow {
    Next,
    Exit,
}

struct Evaluator<'a> {
    program: &'a Program,
    memory: HashMap<(Word, Vec<i32>), Value>,
    highest_subscripts: HashMap<Word, &'a [usize]>,
    random: Random,
    micros: u64,
    statements: u32,
    line: usize,
    transcript: String,
}

impl<'a> Evaluator<'a> {
    /// Runs a block that starts on the next line and stands in no loop.
    fn body(&mut self, block: &'a [Statement]) -> Result<(), Stop> {
        match self.block(block, self.line + 1)? {
            Flow::Next => Ok(()),
            Flow::Exit => Err(Stop::Error("EXIT outside of loop")),
        }
    }

    fn block(&mut self, block: &'a [Statement], mut line: usize) -> Result<Flow, Stop> {
        for statement in block {
            self.line = line;
            if self.statement(statement)? == Flow::Exit {
                return Ok(Flow::Exit);
            }
            line += statement.height();
        }
        Ok(Flow::Next)
    }

    /// Runs a loop's body once, and says whether it got to the closing line, which takes 1 µs.
    fn pass(&mut self, body: &'a [Statement], opening_line: usize) -> Result<bool, Stop> {
        self.count_statement()?;
        if self.block(body, opening_line + 1)? == Flow::Exit {
            return Ok(false);
        }
        self.line = opening_line + 1 + height(body);
        self.micros += 1;
        Ok(true)
    }

    fn count_statement(&mut self) -> Result<(), Stop> {
        self.statements += 1;
        if self.statements > MOST_STATEMENTS {
            return Err(Stop::Undecided);
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<Flow, Stop> {
        self.count_statement()?;
        let line = self.line;
        match statement {
            Statement::Dim(name, highest) => {
                self.highest_subscripts.insert(name, highest);
            }
            Statement::Assign(place, value) => {
                let value = self.value(value)?;
                self.write(place, value)?;
            }
            Statement::Overwrite(name, place, numbers, new) => {
                let old = self.read(place)?.text();
                let numbers = self.span(numbers)?;
                let text = values::overwrite(name, &old, numbers, &self.value(new)?.text());
                if *name != "MID$" || numbers.0 < old.chars().count() {
                    self.write(place, Value::Text(text))?;
                }
            }
            Statement::Swap(v, w) => {
                let from_v = self.read(v)?;
                let from_w = self.read(w)?;
                self.write(w, from_v)?;
                self.write(v, from_w)?;
            }
            Statement::Print(value) => {
                let text = self.value(value)?.text();
                self.transcript += &(text + "\n");
                self.micros += PRINT_MICROS;
            }
            Statement::ShortIf(test, then, otherwise) => {
                if self.holds(test)? {
                    return self.statement(then);
                } else if let Some(otherwise) = otherwise {
                    return self.statement(otherwise);
                }
            }
            Statement::If(arms, otherwise) => {
                for (test, block) in arms {
                    if self.holds(test)? {
                        return self.block(block, self.line + 1);
                    }
                    self.line += 1 + height(block);
                }
                return self.block(otherwise.as_deref().unwrap_or(&[]), self.line + 1);
            }
            Statement::For(counter, start, limit, step, body) => {
                self.count(counter, [start, limit], step.as_ref(), body)?;
            }
            Statement::While(test, body) => {
                while self.holds(test)? && self.pass(body, line)? {
                    self.line = line;
                }
            }
            Statement::Repeat(body, test) => while self.pass(body, line)? && !self.holds(test)? {},
            Statement::Do(body) => while self.pass(body, line)? {},
            Statement::Exit => return Ok(Flow::Exit),
            Statement::Gosub => {
                self.micros += 1;
                self.line = self.program.subroutine_line() - 1;
                self.body(&self.program.subroutine)?;
            }
        }
        Ok(Flow::Next)
    }

    /// Runs a FOR loop.
    fn count(
        &mut self,
        counter: &Place,
        [start, limit]: [&Expr; 2],
        step: Option<&Expr>,
        body: &'a [Statement],
    ) -> Result<(), Stop> {
        let line = self.line;
        let mut value = self.value(start)?.number();
        let limit = self.bound(limit, counter, value)?;
        let step = match step {
            Some(step) => self.bound(step, counter, value)?,
            None => 1.0,
        };
        if value.is_nan() || step.is_nan() || limit.is_nan() {
            return self.write(counter, Value::Number(value));
        }
        loop {
            self.write(counter, Value::Number(value))?;
            let past = (step > 0.0 && value > limit) || (step < 0.0 && value < limit);
            if past || step == 0.0 || !self.pass(body, line)? {
                return Ok(());
            }
            value = self.read(counter)?.number() + step;
        }
    }

    /// A FOR's limit or step. One that is only the counter has the value that the loop starts with.
    fn bound(&mut self, expr: &Expr, counter: &Place, start: f32) -> Result<f32, Stop> {
        match expr {
            Expr::Unary("+", operand) => self.bound(operand, counter, start),
            Expr::Read(Place(name, subscripts))
                if *name == counter.0 && subscripts.is_empty() && counter.1.is_empty() =>
            {
                Ok(start)
            }
            _ => Ok(self.value(expr)?.number()),
        }
    }

    fn holds(&mut self, test: &Expr) -> Result<bool, Stop> {
        Ok(self.value(test)?.whole() != 0)
    }

    fn value(&mut self, expr: &Expr) -> Result<Value, Stop> {
        Ok(match expr {
            Expr::Number(digits) => Value::Number(values::literal(digits)),
            Expr::Text(text) => Value::Text(text.to_string()),
            Expr::Read(place) => self.read(place)?,
            Expr::Unary(operator, operand) => values::unary(operator, &self.value(operand)?),
            Expr::Binary(left, operator, right) => {
                values::binary(&self.value(left)?, operator, &self.value(right)?)?
            }
            Expr::Call("RND", _) => Value::Number(self.random.draw()),
            Expr::Call("TIMER", _) => Value::Number((self.micros as f64 / 1e6) as f32),
            Expr::Call("MID$", arguments) => {
                let text = self.value(&arguments[0])?.text();
                let (skip, count) = self.span(&arguments[1..])?;
                Value::Text(text.chars().skip(skip).take(count).collect())
            }
            Expr::Call(name, arguments) => values::function(name, &self.values(arguments)?)?,
        })
    }

    fn values(&mut self, exprs: &[Expr]) -> Result<Vec<Value>, Stop> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    /// `[p,]n` as the characters to skip and to take. Each is checked before the next is evaluated.
    fn span(&mut self, numbers: &[Expr]) -> Result<(usize, usize), Stop> {
        let skip = match numbers {
            [position, _] => self.value(position)?.at_least(1)? - 1,
            _ => 0,
        };
        Ok((skip, self.value(&numbers[numbers.len() - 1])?.at_least(0)?))
    }

    fn address(&mut self, Place(name, subscripts): &Place) -> Result<(Word, Vec<i32>), Stop> {
        let subscripts: Vec<_> = self.values(subscripts)?.iter().map(Value::whole).collect();
        let highest = self.highest_subscripts.get(name).copied().unwrap_or(&[]);
        for (subscript, &highest) in subscripts.iter().zip(highest) {
            if !(0..=highest as i32).contains(subscript) {
                return Err(Stop::Error("Index out of bounds"));
            }
        }
        Ok((name, subscripts))
    }

    fn read(&mut self, place: &Place) -> Result<Value, Stop> {
        let address = self.address(place)?;
        Ok(match self.memory.get(&address) {
            Some(value) => value.clone(),
            None if place.0.ends_with('$') => Value::Text(String::new()),
            None => Value::Number(0.0),
        })
    }

    fn write(&mut self, place: &Place, value: Value) -> Result<(), Stop> {
        let address = self.address(place)?;
        self.memory.insert(address, value);
        Ok(())
    }
}
