//! Something to tell a person, as an id and typed arguments. `wording` makes it a sentence.

use std::sync::OnceLock;

use crate::{Date, Money};

/// The message `id` of `locales/`, with its arguments: `message!("bet-stake", found, most = 99)`.
/// A test reads every use, so the id must be written out.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports, reason = "a message may have no arguments")]
        use $crate::message::ToArg as _;
        $crate::Message::new($id, vec![$((stringify!($name), message!(@arg $name $($value)?))),*])
    }};
    (@arg $name:ident) => { $name.to_arg() };
    (@arg $name:ident $value:expr) => { ($value).to_arg() };
}

/// Returns a `message!` as the error.
macro_rules! refuse {
    ($($message:tt)*) => { return Err(message!($($message)*).into()) };
}

/// An error's cause or a report's note. It prints in English, and
/// [`Language::say`](crate::Language::say) gives it in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub(crate) fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    /// What kind of message it is, whatever its language and details: `bet-range`.
    pub fn code(&self) -> &'static str {
        self.id
    }

    /// One of its arguments, for another message that says the same in other words.
    pub(crate) fn argument(&self, name: &str) -> Arg {
        self.args.iter().find(|arg| arg.0 == name).map_or(Arg::Text(String::new()), |arg| arg.1.clone())
    }

    pub(crate) fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    /// The same in every language, such as a file's name or what somebody typed.
    Text(String),
    /// A ball, a line or a serial, which is written without separators.
    Number(u64),
    /// A quantity, which is written with them.
    Count(u128),
    Money(Money, String),
    Date(Date),
    /// A game's or a pool's name, which is translated if we know it.
    Name(String),
    /// A rule file's own words, in English and perhaps in Chinese.
    Worded(String, Option<String>),
    /// A tier's id, which becomes `First prize`.
    Tier(String),
    /// A bingo pattern's name, which is translated if it is a built-in one's.
    Pattern(String),
    /// The operating system's error, in its own words, which are translated if we know its kind.
    System(std::io::ErrorKind, String),
    Message(Message),
    List(Vec<Arg>),
}

/// Whether this is Windows's sharing or lock violation, from a file that another program has open.
pub(crate) fn is_held(error: &std::io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}

impl Arg {
    pub(crate) fn count(count: impl TryInto<u128>) -> Self {
        Self::Count(count.try_into().unwrap_or_default())
    }

    pub(crate) fn money(amount: Money, currency: &str) -> Self {
        Self::Money(amount, currency.to_owned())
    }

    pub(crate) fn name(name: &str) -> Self {
        Self::Name(name.to_owned())
    }

    pub(crate) fn tier(id: &str) -> Self {
        Self::Tier(id.to_owned())
    }

    pub(crate) fn list<T: ToArg>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(|item| item.to_arg()).collect())
    }
}

pub(crate) trait ToArg {
    fn to_arg(&self) -> Arg;
}

/// Implements `ToArg` for each of some types in the same way.
macro_rules! to_arg {
    ($($type:ty),*: |$value:ident| $arg:expr) => {$(
        impl $crate::message::ToArg for $type {
            fn to_arg(&self) -> $crate::message::Arg {
                let $value = self;
                $arg
            }
        }
    )*};
}

to_arg!(str, String, char, std::path::Display<'_>: |text| Arg::Text(text.to_string()));
to_arg!(std::io::Error: |error| match is_held(error) {
    true => Arg::Message(message!("file-held")),
    false => Arg::System(error.kind(), error.to_string()),
});
to_arg!(u64: |number| Arg::Number(*number));
to_arg!(u8, u16, u32: |number| Arg::Number((*number).into()));
to_arg!(usize: |number| Arg::Number(*number as u64));
to_arg!(Date: |date| Arg::Date(*date));
to_arg!(Message: |message| Arg::Message(message.clone()));
to_arg!(Arg: |arg| arg.clone());

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

/// A message with room to keep its English, for the errors that lend that out as a `&str`.
#[derive(Clone, Debug)]
pub(crate) struct KeptMessage {
    pub(crate) message: Message,
    pub(crate) english: OnceLock<String>,
}

impl From<Message> for KeptMessage {
    fn from(message: Message) -> Self {
        Self { message, english: OnceLock::new() }
    }
}

impl PartialEq for KeptMessage {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl Eq for KeptMessage {}
