//! Writes the types of the replies in TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

/// These are written in JSON as another type is.
macro_rules! written_as {
    ($other:ty: $($own:ty),*) => {$(
        impl TS for $own {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &Config) -> String {
                <$other>::name(config)
            }

            fn inline(config: &Config) -> String {
                <$other>::inline(config)
            }
        }
    )*};
}

written_as!(String: crate::Date, crate::Money, crate::bingo::Deck, crate::bingo::Variant);
written_as!(String: crate::night::Hex<8>, crate::night::Hex<16>, crate::night::Hex<32>);
written_as!(String: crate::lottery::Issue);
written_as!(Vec<Vec<u8>>: crate::lottery::Line);

/// Each declaration by its name.
#[derive(Default)]
pub(super) struct Declarations(pub(super) BTreeMap<String, String>);

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Declarations {
    /// Declares a type and all that it uses, and gives its name.
    pub(super) fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&config())
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&config()), T::decl(&config()));
            if let Some(known) = self.0.insert(name.clone(), declaration.clone()) {
                return assert_eq!(known, declaration, "two replies' types are called {name}");
            }
        }
        T::visit_dependencies(self);
    }
}
