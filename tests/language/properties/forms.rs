//! Every statement and function that takes a value, as BASIC with gaps to fill.
//!
//! They are read from docs/statements.md, which a unit test keeps equal to the table of built-ins.

const REFERENCE: &str = include_str!("../../../docs/statements.md");

/// BASIC with a `#` for each value.
#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    text: String,
    /// A valid value for each gap.
    ordinary: Vec<String>,
}

impl Template {
    /// For a text in which 1 is valid in every gap.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            ordinary: vec!["1".to_owned(); text.matches('#').count()],
        }
    }

    /// From a form of the reference that has no brackets left.
    fn from_form(form: &str) -> Self {
        // A list gets one item, a block no lines, and the array of DIM a name.
        let form = form
            .replace(",...", "")
            .replace("...", "\n")
            .replace(" a(", " B(");
        // An assignment is the one place where a number cannot stand for a string.
        let form = form.replace("=s$", "=STR$(x)");
        let mut template = Self::new("");
        let mut rest = form.as_str();
        while let Some(start) = rest.find(|c: char| c.is_ascii_lowercase()) {
            template.text += &rest[..start];
            rest = &rest[start..];
            let end = rest
                .find([',', '(', ')', ' ', '=', ';', '"'])
                .unwrap_or(rest.len());
            template.push_parameter(&rest[..end]);
            rest = &rest[end..];
        }
        template.text += rest;
        template
    }

    /// Adds a gap for `name`, `name$` or `name:low..high`, unless it stands for no expression.
    fn push_parameter(&mut self, parameter: &str) {
        let (name, range) = parameter.split_once(':').unwrap_or((parameter, ".."));
        self.text += match name {
            "v" => "X",
            "w" => "Y",
            "v$" => "S$",
            "array" | "bytes" => "A",
            "statement" => "X=1",
            "label" | "note" | "constant" | "prompt" => name,
            _ => {
                self.ordinary.push(ordinary_value(name, range));
                "#"
            }
        };
    }

    pub fn gaps(&self) -> usize {
        self.ordinary.len()
    }

    /// The same after `start`, such as `X=`.
    pub fn after(&self, start: &str) -> Self {
        Self {
            text: format!("{start}{}", self.text),
            ordinary: self.ordinary.clone(),
        }
    }

    /// Puts the values in the gaps, in order. A gap that is given none gets a valid one.
    pub fn fill(&self, values: &[Option<&str>]) -> String {
        let mut text = self.text.clone();
        for (gap, ordinary) in self.ordinary.iter().enumerate() {
            let value = values.get(gap).copied().flatten();
            text = text.replacen('#', value.unwrap_or(ordinary), 1);
        }
        text
    }
}

/// `S$` for a string, and otherwise the number in the range that is nearest to 1.
fn ordinary_value(name: &str, range: &str) -> String {
    if name.ends_with('$') {
        return "S$".to_owned();
    }
    let (low, high) = range.split_once("..").expect("a range");
    let low = low.parse().unwrap_or(i32::MIN);
    let high = high.parse().unwrap_or(i32::MAX);
    1.clamp(low, high).to_string()
}

fn without_optional_parts(form: &str) -> String {
    let mut required = String::new();
    let mut depth = 0;
    for character in form.chars() {
        match character {
            '[' => depth += 1,
            ']' => depth -= 1,
            _ if depth == 0 => required.push(character),
            _ => {}
        }
    }
    required
}

/// Each form with all its optional parts, and with none.
pub fn templates() -> Vec<Template> {
    let (_legend, tables) = REFERENCE.split_once("\n## ").expect("there are topics");
    let mut templates = Vec::new();
    for line in tables.lines() {
        let Some(row) = line.strip_prefix("| `") else {
            continue;
        };
        let (form, _help) = row.split_once('`').expect("the form is closed");
        for spelling in [form.replace(['[', ']'], ""), without_optional_parts(form)] {
            let template = Template::from_form(&spelling);
            if template.gaps() > 0 && !templates.contains(&template) {
                templates.push(template);
            }
        }
    }
    templates
}

#[test]
fn the_forms_of_the_reference_become_templates() {
    let filled: Vec<_> = templates()
        .iter()
        .map(|form| form.fill(&[Some("9")]))
        .collect();
    for expected in [
        "LINE 9,1 TO 1,1",
        "CLS 9",
        "BUTTON TAP(9,1)",
        "MID$(S$,9,1)=STR$(1)",
        "WAIT 9 TAP",
        "SOUND 9,1,1",
    ] {
        assert!(
            filled.contains(&expected.to_owned()),
            "no {expected} in {filled:?}"
        );
    }
}
