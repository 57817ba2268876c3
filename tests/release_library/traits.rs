//! The traits of every type. These are checked by compiling, so a lost one stops the build.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use drawhall::bingo::{
    self, CallError, Calls, Card, CardError, Columns, Deck, DeckError, GameLength, Pattern, PatternError,
    Shape, Square, Variant, Verdict,
};
use drawhall::lottery::{
    self, Bet, BetError, Draw, InstantError, InstantGame, Issue, Line, Lottery, Odds, Payouts, Pool, Prize,
    Round, RuleError, Rules, Tier, TierOdds,
};
use drawhall::{Chance, Date, Fraction, Money, MoneyError};

/// Each type has the traits in brackets, and those that every type has.
macro_rules! have {
    ([$($bounds:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn has<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)*>() {}
            $(has::<$type>();)+
        };
    };
}

have!([Sized] Chance);
have!([Clone] Lottery, Rules, InstantGame<'_>, Odds<'_>);
have!([Clone + Display] Tier);
have!([Clone + PartialEq] GameLength);
have!([Clone + Eq] Bet, Pool, Calls, Pattern, Shape, Verdict<'_>);
have!([Clone + Eq + Default] Payouts);
have!([Clone + Eq + Display] Draw, Line);
have!([Clone + Eq + Hash] Card);

have!([Copy] Fraction, TierOdds<'_>, lottery::Win<'_>);
have!([Copy + Eq] Columns, Prize, Round, bingo::Win<'_>);
have!([Copy + Eq + Hash] Square);
have!([Copy + Eq + Hash + Display] Deck, Variant);
have!([Copy + Ord + Hash + Display] Date, Issue, Money);

have!([Clone + Eq + Error + 'static] MoneyError, BetError, RuleError, CallError, CardError, PatternError);
have!([Copy + Eq + Error + 'static] DeckError, InstantError);

have!([Default + Add<Output = Money> + Sub<Output = Money> + AddAssign + Sum] Money);
have!([FromStr<Err = MoneyError>] Money);
have!([FromStr<Err = DeckError>] Deck);
have!([for<'a> From<&'a Line>] Bet);
