//! A crate's modules, and where each path in them leads.
//!
//! Only what is named can be seen: a method call leads nowhere, whichever file holds its `impl`.

use std::collections::HashMap;

use crate::scan::{Mention, Place, Scan};

type Path = Vec<String>;

pub struct Tree {
    pub mentions: Vec<Mention>,
    /// The file that holds each module.
    files: HashMap<Path, String>,
    test_modules: Vec<Path>,
    /// What a name that a module imports stands for.
    imports: HashMap<(Path, String), Path>,
}

pub enum Target<'a> {
    /// The file that defines it, whatever re-exports lie between.
    File(&'a str),
    /// Another crate's item by its full path, or else a local name.
    Other(String),
}

fn module_of(file: &str) -> Path {
    let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
    if path == "lib" { Vec::new() } else { path.split('/').map(String::from).collect() }
}

impl Tree {
    pub fn of_src() -> Self {
        Self::new(&crate::files("src", "rs"))
    }

    /// From each file's path under `src/`, and its text.
    pub fn new(sources: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let (mut scan, mut files) = (Scan::default(), HashMap::new());
        for (file, text) in sources {
            let file = file.as_ref().to_owned();
            let tokens = text.as_ref().parse().unwrap_or_else(|error| panic!("{file}: {error}"));
            scan.read(tokens, &Place { module: module_of(&file), file: file.clone(), is_test: false });
            files.insert(module_of(&file), file);
        }
        for place in &scan.modules {
            files.entry(place.module.clone()).or_insert_with(|| place.file.clone());
        }
        let test_modules = scan.modules.into_iter().filter(|place| place.is_test).map(|place| place.module);
        let imports = scan.mentions.iter().filter_map(|Mention { place, path, imported_as, .. }| {
            // `use name::name` would lead to itself.
            let name = imported_as.clone().filter(|name| *name != path[0])?;
            Some(((place.module.clone(), name), path.clone()))
        });
        let (test_modules, imports) = (test_modules.collect(), imports.collect());
        Self { mentions: scan.mentions, files, test_modules, imports }
    }

    pub fn is_test(&self, place: &Place) -> bool {
        place.is_test || self.test_modules.iter().any(|module| place.module.starts_with(module))
    }

    /// Every import, macro call and path of several names, with where it leads.
    /// A lone name is a variable's, or else its `use` stands for it.
    pub fn uses(&self) -> impl Iterator<Item = (&Mention, Target<'_>)> {
        let counts = |mention: &&Mention| {
            mention.imported_as.is_some() || mention.path.len() > 1 || mention.path[0].ends_with('!')
        };
        let mentions = self.mentions.iter().filter(counts);
        mentions.map(|mention| (mention, self.resolve(&mention.place.module, &mention.path)))
    }

    /// The uses that lead to one of the crate's own files.
    pub fn inner_uses(&self) -> impl Iterator<Item = (&Mention, &str)> {
        self.uses().filter_map(|(mention, target)| match target {
            Target::File(file) => Some((mention, file)),
            Target::Other(_) => None,
        })
    }

    fn resolve(&self, from: &[String], path: &[String]) -> Target<'_> {
        if path == ["say!"] {
            return Target::File("wording/mod.rs");
        }
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => module.truncate(module.len() - 1),
                "self" => {}
                "*" => break,
                _ if self.files.contains_key(&child) => module = child,
                _ => match self.imports.get(&(module.clone(), name.clone())) {
                    Some(import) => return self.resolve(&module, &[import, &path[index + 1..]].concat()),
                    None if index == 0 => return Target::Other(path.join("::")),
                    None => break,
                },
            }
        }
        Target::File(self.files.get(&module).map_or("lib.rs", String::as_str))
    }
}

/// A glob would hide from these checks where a name comes from.
#[test]
fn only_tests_import_a_whole_module_of_the_crate() {
    let tree = Tree::of_src();
    let globs = tree.inner_uses().filter(|(mention, _)| {
        mention.imported_as.as_deref() == Some("*")
            && !tree.is_test(&mention.place)
            // An enum's variants are no module.
            && !mention.path[mention.path.len() - 2].starts_with(char::is_uppercase)
    });
    crate::assert_none(
        globs.map(|(glob, _)| format!("{}: {}", glob.place.file, glob.path.join("::"))).collect(),
    );
}
