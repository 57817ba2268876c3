//! The pages' own wording, from `locales/pages`, as a script that `web/common/words.js` imports.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

/// From the text of each language's files.
pub(crate) fn script(english: &str, chinese: &str) -> String {
    format!("export default {};", json!({ "en": messages(english), "zh": messages(chinese) }))
}

fn messages(source: &str) -> Map<String, Value> {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("a test reads every locale");
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), parts(message.value.as_ref()?))),
        _ => None,
    };
    resource.body.iter().filter_map(message).collect()
}

/// A list of texts, of `{name}` for a variable, and of `{name, cases}` for a choice by one.
fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => of_inline(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let cases = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                    variant.key;
                (if variant.default { "*" } else { key }.to_owned(), parts(&variant.value))
            });
            json!({ "name": of_inline(selector)["name"], "cases": Map::from_iter(cases) })
        }
    };
    pattern.elements.iter().map(part).collect()
}

fn of_inline(inline: &InlineExpression<&str>) -> Value {
    match inline {
        InlineExpression::VariableReference { id } => json!({ "name": id.name }),
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => json!(value),
        _ => json!(""),
    }
}
