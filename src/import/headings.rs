//! The one matcher of headings: what a column is, to a reader that knows some of the roles.

use super::codes;
use super::prize_headings::{self, NUMERALS};
use super::roles::{Role, role_of_word, words_for};
use super::scan;
use crate::Message;
use crate::lottery::notation::tokens;
use crate::lottery::{Lottery, Numbering};
use crate::message::Arg;
use crate::text::{digit_runs, folded, folded_chars, is_among, is_hanzi, plain, whole_number};

/// The roles that one reader knows.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary<'a> {
    /// Those that it uses, which a user may give to a column.
    pub(super) used: &'static [Role],
    /// Those that it knows besides. Of two roles for one word, the earlier wins.
    pub(super) known: &'static [Role],
    /// The game whose pools, options and prizes are headings too.
    pub(super) lottery: Option<&'a Lottery>,
}

/// A heading without the number that tells red 1 from red 2, and that number.
pub(super) fn stem(heading: &str) -> (String, Option<u32>) {
    let as_digit = |c: char| {
        let place = NUMERALS.iter().position(|numeral| !c.is_ascii() && numeral.starts_with(c));
        place.map_or(c, |place| char::from(b'1' + place as u8))
    };
    let name = String::from_iter(folded_chars(heading).map(as_digit));
    let number = digit_runs(&name).next().and_then(whole_number);
    (name.replace(|c: char| c.is_ascii_digit(), ""), number)
}

impl Vocabulary<'_> {
    fn of_word(self, word: &str, as_ending: bool) -> Option<Role> {
        role_of_word(word, self.used, as_ending).or_else(|| role_of_word(word, self.known, as_ending))
    }

    pub(super) fn role(self, heading: &str) -> Role {
        let heading = &*plain(heading);
        match heading {
            "#" => return Role::Index,
            // `#1` and `# of tickets` are headings, and a `#` before any other has its column passed over.
            _ if heading == "skip"
                || (heading.starts_with('#') && !regex!(r"^#(?:\d| of)").is_match(heading)) =>
            {
                return Role::Skip;
            }
            _ if heading.len() > 200 => return Role::Other,
            _ => {}
        }
        // A form asks for "Your name", and may add a unit.
        let bare = heading.split(['(', '[']).next().unwrap_or_default();
        let bare = regex!(r"^(?:[yY]our |YOUR |[你您]的|是否)").replace(bare, "");
        let (stem, number) = stem(&bare);
        let may_be_numbered = |role: &Role| {
            matches!(role, Role::Balls | Role::DrawnBalls | Role::BetBalls | Role::Promotion | Role::Week)
        };
        let listed = |roles| {
            role_of_word(&stem, roles, false).filter(|role| number.is_none() || may_be_numbered(role))
        };
        let is_day = || {
            self.used.contains(&Role::Week)
                && (scan::day_of(heading).is_some() || scan::month_of(heading).is_some())
        };
        (self.of_drawing(heading))
            .or_else(|| of_rules(self.lottery?, heading))
            .or_else(|| {
                listed(self.used).filter(|role| self.lottery.is_none_or(|lottery| applies(lottery, role)))
            })
            .or_else(|| of_notation(self.lottery?, &stem))
            .or_else(|| listed(self.known))
            .or_else(|| is_day().then_some(Role::Week))
            .or_else(|| self.by_ending(&bare))
            .unwrap_or(Role::Other)
    }

    /// `Round 2 Bonus`, where results may have columns for each drawing.
    fn of_drawing(self, heading: &str) -> Option<Role> {
        let lottery = self.lottery.filter(|_| self.used.contains(&Role::Drawing))?;
        let (index, rest) = lottery.rules_with_drawings().find_drawing(heading)?;
        let own = if rest.contains(char::is_alphabetic) { self.role(&rest) } else { Role::Balls };
        Some(if index == 0 { own } else { Role::Later(index, own.into()) })
    }

    /// `Employee Name` is a name. With a figure that is no year, as in `Ann 3 tickets`, it is no heading.
    fn by_ending(self, heading: &str) -> Option<Role> {
        let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let last = folded(words.next_back().filter(|_| digit_runs(heading).all(|run| run.len() == 4))?);
        let starts = last.char_indices().filter(|&(at, c)| at == 0 || is_hanzi(c));
        starts.map(|(at, _)| &last[at..]).find_map(|ending| self.of_word(ending, true))
    }

    /// The heading that gives a column this role.
    pub(super) fn name_of(self, role: &Role) -> String {
        let rules = self.lottery.map(Lottery::current_rules);
        match (role, rules) {
            (&Role::Pool { group, bankers }, Some(rules)) => {
                let pool = rules.pools().get(group).map_or("bonus".into(), |pool| folded(pool.name()));
                if bankers { pool + "bankers" } else { pool }
            }
            (&Role::Option(slot), Some(rules)) => {
                rules.option(slot).map(|own| folded(own.name())).unwrap_or_default()
            }
            (Role::Prize(heading), _) => {
                format!("prize{}", heading.tier_among(false).map_or("", |tier| tier))
            }
            (Role::Later(index, own), _) if let Some(lottery) = self.lottery => {
                format!("{} {}", lottery.rules_with_drawings().drawings[*index].name, self.name_of(own))
            }
            (Role::DrawnBalls, _) => self.name_of(&Role::Balls),
            (Role::Codes, _) => "codes".into(),
            (Role::Balls, _) if self.used.contains(&Role::BetBalls) => self.name_of(&Role::BetBalls),
            _ if self.used.contains(role) => words_for(role).next().unwrap_or_default().into(),
            _ => "skip".into(),
        }
    }

    /// The name and the label of each role that a user may choose.
    pub(super) fn menu(self) -> Vec<(String, Message)> {
        let rules = self.lottery.map(Lottery::current_rules);
        let pools = rules.iter().flat_map(|rules| rules.pools()).map(|pool| pool.name());
        let options = rules.iter().flat_map(|rules| rules.options()).map(|option| option.name());
        let own =
            pools.chain(options).map(|name| (folded(name), message!("role-of-game", name = Arg::name(name))));
        let names = self.used.iter().map(|role| self.name_of(role));
        let names = names
            .chain(rules.filter(|rules| rules.has_bonus()).map(|_| "bonus".into()))
            .chain(["skip".into()]);
        own.chain(names.map(|role| (role.clone(), message!("role", role)))).collect()
    }
}

fn applies(lottery: &Lottery, role: &Role) -> bool {
    match role {
        Role::Issue => lottery.numbering != Numbering::None,
        Role::Drawing => !lottery.rules_with_drawings().drawings.is_empty(),
        _ => true,
    }
}

fn of_rules(lottery: &Lottery, heading: &str) -> Option<Role> {
    (prize_headings::read(lottery, heading).map(Role::Prize))
        .or(codes::is_label(lottery, heading).then_some(Role::Codes))
}

/// A word that a bet could have: an option's name, or a pool's.
fn of_notation(lottery: &Lottery, stem: &str) -> Option<Role> {
    let (rules, without) = (lottery.current_rules(), stem.strip_suffix("multiplier").unwrap_or(stem));
    if let Some(option) = rules.known_options().find(|option| option.answers_to(without)) {
        return Some(if without == stem { Role::Option(option.slot) } else { Role::Multiplier });
    }
    Some(match rules.label(stem)? {
        tokens::Label { group: None | Some(0), bankers: false }
            if stem.starts_with("ball") || stem.starts_with("number") || stem == "号码" =>
        {
            Role::Balls
        }
        label => Role::Pool { group: label.group.unwrap_or(0), bankers: label.bankers },
    })
}

/// Whether a cell starts a row of totals.
pub(super) fn is_total_label(cell: &str) -> bool {
    cell.len() <= 40 && role_of_word(stem(cell).0.trim_end_matches('元'), &[Role::Total], false).is_some()
}

/// As in `Total pupils: 7`, though that may also be a team's name.
pub(super) fn starts_as_total(text: &str) -> bool {
    is_total_label(text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default())
}

/// Whether a heading is that of a number which each person has for their own, such as a staff number.
pub(super) fn is_own_number(heading: &str) -> bool {
    const OWNERS: &str = "staff employee emp student pupil member badge personnel 员工 职工 学生";
    const NUMBERS: &str = "no nr num number id code 编号 号 工号";
    // `Staff #` is folded to `staff`.
    let (heading, is_number) = (folded(heading), |rest: &str| rest.is_empty() || is_among(NUMBERS, rest));
    is_among("工号 学号", &heading)
        || OWNERS.split(' ').any(|owner| heading.strip_prefix(owner).is_some_and(is_number))
}
