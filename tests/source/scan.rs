//! Finds the paths, imports, modules and macro calls in a file's tokens.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Where some code stands.
#[derive(Clone)]
pub struct Place {
    /// Its path under `src/`.
    pub file: String,
    pub module: Vec<String>,
    /// Whether it is under `#[cfg(test)]` in its own file.
    pub is_test: bool,
}

/// A path as it is written. A macro's ends in `!`, and a glob's in `*`.
pub struct Mention {
    pub place: Place,
    pub path: Vec<String>,
    /// The name that a `use` gives it.
    pub imported_as: Option<String>,
    /// What a macro is given.
    pub arguments: Vec<TokenTree>,
}

#[derive(Default)]
pub struct Scan {
    pub mentions: Vec<Mention>,
    /// The inside of each module that a `mod` declares.
    pub modules: Vec<Place>,
}

pub fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && *text == token.to_string()
}

fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream()),
        _ => None,
    }
}

/// The names of the `a::b::c` that the tokens start with, and the tokens after it.
fn split_path(mut tokens: &[TokenTree]) -> (Vec<String>, &[TokenTree]) {
    let mut path = Vec::new();
    while let [TokenTree::Ident(name), rest @ ..] = tokens {
        path.push(name.to_string());
        match rest {
            [first, second, rest @ ..] if is(first, ":") && is(second, ":") => tokens = rest,
            _ => return (path, rest),
        }
    }
    (path, tokens)
}

impl Scan {
    pub fn read(&mut self, stream: TokenStream, outer: &Place) {
        let (tokens, mut place) = (Vec::from_iter(stream), outer.clone());
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let after = self.step(rest, &mut place);
            // An attribute lasts to the end of its item.
            let last = &rest[rest.len() - after.len() - 1];
            if is(last, ";") || inside(last, Delimiter::Brace).is_some() {
                place.is_test = outer.is_test;
            }
            rest = after;
        }
    }

    /// Reads one thing, and returns the tokens after it.
    fn step<'t>(&mut self, tokens: &'t [TokenTree], place: &mut Place) -> &'t [TokenTree] {
        match tokens {
            [hash, TokenTree::Group(attribute), rest @ ..]
                if is(hash, "#") && attribute.to_string().replace(' ', "") == "[cfg(test)]" =>
            {
                place.is_test = true;
                rest
            }
            // `pub(in crate::x)` uses nothing.
            [word, TokenTree::Group(scope), rest @ ..]
                if is(word, "pub") && scope.stream().to_string().starts_with("in ") =>
            {
                rest
            }
            [word, TokenTree::Ident(name), body, rest @ ..] if is(word, "mod") => {
                let mut inner = place.clone();
                inner.module.push(name.to_string());
                self.read(inside(body, Delimiter::Brace).unwrap_or_default(), &inner);
                self.modules.push(inner);
                rest
            }
            [word, next, ..] if is(word, "use") && !is(next, "<") => {
                let end = tokens.iter().position(|token| is(token, ";")).expect("a `use` ends");
                self.read_use(&[], &tokens[1..end], place);
                &tokens[end..]
            }
            [TokenTree::Ident(_), ..] => {
                let (mut path, rest) = split_path(tokens);
                let mut arguments = Vec::new();
                if let [bang, TokenTree::Group(group), ..] = rest
                    && is(bang, "!")
                {
                    path.last_mut().unwrap().push('!');
                    arguments.extend(group.stream());
                }
                self.mentions.push(Mention { place: place.clone(), path, imported_as: None, arguments });
                rest
            }
            [TokenTree::Group(group), rest @ ..] => {
                self.read(group.stream(), place);
                rest
            }
            _ => &tokens[1..],
        }
    }

    fn read_use(&mut self, prefix: &[String], tokens: &[TokenTree], place: &Place) {
        for branch in tokens.split(|token| is(token, ",")) {
            // A path may start as `::std` or `$crate`.
            let Some(start) = branch.iter().position(|token| !is(token, ":") && !is(token, "$")) else {
                continue;
            };
            let (names, rest) = split_path(&branch[start..]);
            let mut path = [prefix, &names].concat();
            path.pop_if(|last| last == "self");
            let name = match rest {
                [TokenTree::Group(group)] => {
                    self.read_use(&path, &Vec::from_iter(group.stream()), place);
                    continue;
                }
                [star] if is(star, "*") => {
                    path.push("*".into());
                    "*".into()
                }
                [_as, name] => name.to_string(),
                _ => path.last().expect("a `use` names something").clone(),
            };
            let (place, arguments) = (place.clone(), Vec::new());
            self.mentions.push(Mention { place, path, imported_as: Some(name), arguments });
        }
    }
}
