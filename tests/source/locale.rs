//! A language's messages, and the variables that each takes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub type Variables = BTreeSet<String>;

pub struct Locale {
    pub code: &'static str,
    pub messages: BTreeMap<String, Variables>,
    /// Junk, and ids that are given twice.
    pub faults: Vec<String>,
}

impl Locale {
    /// The files are joined as `wording` joins them.
    pub fn load(code: &'static str) -> Self {
        let files = crate::files(&format!("locales/{code}"), "ftl");
        Self::parse(code, &String::from_iter(files.into_iter().map(|(_, text)| text)))
    }

    pub fn parse(code: &'static str, text: &str) -> Self {
        let (mut messages, mut faults) = (BTreeMap::new(), Vec::new());
        // Whatever is in error stays in the resource as junk.
        for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource).body {
            match entry {
                Entry::Junk { content } => faults.push(format!("{code} has junk: {}", content.trim())),
                Entry::Message(message) => {
                    let id = message.id.name;
                    let value = message.value.unwrap_or_else(|| panic!("{id} has no text in {code}"));
                    if messages.insert(id.to_owned(), in_pattern(&value)).is_some() {
                        faults.push(format!("{code} has {id} twice"));
                    }
                }
                _ => {}
            }
        }
        Self { code, messages, faults }
    }
}

fn in_pattern(pattern: &Pattern<&str>) -> Variables {
    let variables = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Variables::new(),
    });
    variables.collect()
}

fn in_expression(expression: &Expression<&str>) -> Variables {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| in_pattern(&variant.value))
            .chain(in_inline(selector))
            .collect(),
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> Variables {
    match inline {
        InlineExpression::VariableReference { id } => Variables::from([id.name.to_owned()]),
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Variables::new(),
        other => panic!("these checks can't follow {other:?}; pass it in as an argument"),
    }
}
