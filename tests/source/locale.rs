//! A language's messages, and the variables that each takes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub type Variables = BTreeSet<String>;

pub struct Locale {
    pub code: &'static str,
    pub messages: BTreeMap<String, Variables>,
    /// The ids of those that name a flag of the command line.
    pub with_flags: BTreeSet<String>,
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
        let (mut messages, mut with_flags, mut faults) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
        // Whatever is in error stays in the resource as junk.
        for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource).body {
            match entry {
                Entry::Junk { content } => faults.push(format!("{code} has junk: {}", content.trim())),
                Entry::Message(message) => {
                    let id = message.id.name;
                    let value = message.value.unwrap_or_else(|| panic!("{id} has no text in {code}"));
                    with_flags.extend(names_flag(&value).then(|| id.to_owned()));
                    if messages.insert(id.to_owned(), in_pattern(&value)).is_some() {
                        faults.push(format!("{code} has {id} twice"));
                    }
                }
                _ => {}
            }
        }
        Self { code, messages, with_flags, faults }
    }
}

fn names_flag(pattern: &Pattern<&str>) -> bool {
    pattern.elements.iter().any(|element| match element {
        PatternElement::TextElement { value } => {
            value.split("--").skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_lowercase()))
        }
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().any(|variant| names_flag(&variant.value))
        }
        PatternElement::Placeable { .. } => false,
    })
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
