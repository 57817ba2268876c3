//! A prize in words.

use crate::lottery::{Payment, Rules, Tier};
use crate::message::Arg;
use crate::wording::figures;
use crate::{Language, Money};

/// An amount, unless it floats, and whatever comes with it that is no money.
pub(crate) fn with_item(
    amount: Option<Money>,
    item: Option<&str>,
    currency: &str,
    language: Language,
) -> String {
    let money = match amount {
        Some(Money::ZERO) if item.is_some() => None,
        Some(amount) => Some(figures::money(amount, currency)),
        None => Some(say!(language, "prize-floats")),
    };
    Vec::from_iter(money.into_iter().chain(item.map(|item| language.name(item)))).join(" + ")
}

fn payment(payment: &Payment, currency: &str, language: Language) -> String {
    let floating = payment.floats.then(|| match &payment.share {
        Some(share) => say!(
            language,
            "prize-share",
            percent = (f64::from(share.parts) / 100.0).to_string(),
            tier = share.of.key
        ),
        None => say!(language, "prize-floats"),
    });
    let has_rest = payment.fixed > Money::ZERO || payment.item.is_some();
    let rest = has_rest.then(|| with_item(Some(payment.fixed), payment.item.as_deref(), currency, language));
    Vec::from_iter(floating.into_iter().chain(rest)).join(" + ")
}

/// All that the rules say a tier pays.
pub(super) fn of_tier(rules: &Rules, tier: &Tier, currency: &str, language: Language) -> String {
    let mut prize = payment(&tier.prize, currency, language);
    let option = |slot: u8| Arg::name(rules.option(slot).map_or("", |option| option.name()));
    if tier.is_special() {
        prize = say!(language, "games-special-prize", prize);
    }
    if let Some(raised) = tier.raised {
        prize = say!(language, "games-raised-prize", prize, raised = Arg::money(raised, currency));
    }
    for (slot, other) in &tier.instead {
        prize = say!(
            language,
            "games-prize-instead",
            prize,
            other = payment(other, currency, language),
            option = option(*slot)
        );
    }
    for (slot, other) in &tier.extra {
        prize = say!(
            language,
            "games-prize-extra",
            prize,
            other = payment(other, currency, language),
            option = option(*slot)
        );
    }
    prize
}
