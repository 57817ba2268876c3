//! Gives out the tickets of each section, and keeps what holds from one section to the next.

use std::rc::Rc;

use super::beside::Beside;
use super::context::Context;
use super::section::{Held, Kind, Run, Section, Words};
use super::terms::{self, Terms};
use super::words::{self, NameLine};
use super::{photo, proof, unusual};
use crate::check::{Item, Numbers, Owner, Ticket, Wanted};
use crate::import::reading::RowRole;
use crate::import::roles::{Role, roles_in};
use crate::text::excerpt;
use crate::{Date, Money};

#[derive(Default)]
pub(super) struct Standing {
    pub(super) terms: Terms,
    /// From a name on a line of its own.
    pub(super) owner: Option<Rc<Owner>>,
    /// That name is a chat's sender, so the words before a bet are more likely what they say.
    is_speaking: bool,
    /// That of the last bet, which an indented one shares.
    last_owner: Option<Rc<Owner>>,
    /// The bets from here on stand under another game's name.
    pub(super) is_left_out: bool,
    has_bets: bool,
    /// The last numbers were a draw's, and so are any codes below them.
    follows_draw: bool,
    /// A total above its bets, and its line.
    early_total: Option<(usize, Money)>,
    /// If there are any, each bet is a ticket for each of these days.
    weekly: Vec<Date>,
}

impl Standing {
    /// A section that isn't whole was too long for a slip, and its list goes on.
    pub(super) fn give(&mut self, mut section: Section, is_whole: bool, context: &mut Context<'_>) {
        let (proof, kind) = if context.is_photo {
            photo::strays::leave_out(&mut section, context);
            let repeats = photo::repeats::find(&section, context);
            let is_repeat = |bet: &Held| repeats.contains(&bet.line);
            if !repeats.is_empty() && section.bets().filter(|bet| bet.is_played()).all(is_repeat) {
                return section.bets().for_each(|bet| context.at(bet.line).mark(RowRole::Unused));
            }
            let mut proof = photo::prove(&section, context);
            photo::complain_of_pieces(&section, context);
            section.runs.iter_mut().for_each(|run| run.bets.retain(|bet| !is_repeat(bet)));
            section.close_up();
            self.weekly.clone_from(&proof.weekly);
            let has_all_bets = proof.total.take().is_some();
            (Some(proof), Kind { is_proven: true, is_printed: true, has_all_bets, ..Kind::default() })
        } else {
            let proof = is_whole.then(|| proof::find(&section, context)).flatten();
            let kind = section.kind(proof.is_some());
            (proof, kind)
        };
        if kind.is_printed && section.runs.first().is_some_and(|run| run.above.iter().any(Words::is_title)) {
            self.terms.extras = Default::default();
        }
        let terms = match &proof {
            Some(proof) => vec![proof.terms; section.runs.len() + 1],
            None => terms::of_runs(&section, self.terms, context),
        };
        let bare_names =
            section.runs.iter().filter(|run| matches!(words::name_line(run), Some((_, NameLine::Bare))));
        let has_many_names = bare_names.count() > 1;
        let codes_lead =
            section.runs.first().is_some_and(|run| run.above.iter().any(|own| !own.codes.is_empty()));
        // Codes below some bets are their owner's, if they have just one.
        let mut codes_owner = self.owner.clone();
        for (index, mut run) in section.runs.into_iter().enumerate() {
            let may_be_named = kind.is_typed && (has_many_names || (self.has_bets && !kind.is_proven));
            let name_line = self.take_owner(&run, may_be_named, context);
            if let Some(own) = run
                .above
                .last_mut()
                .filter(|own| codes_lead && own.codes.len() == 1 && own.facts.is_all_known())
            {
                run.bets[0].codes.append(&mut own.codes);
            }
            for words in run.above.iter().filter(|words| Some(words.line) != name_line) {
                self.meet_game(words, kind, context);
                words::pass(words, kind, self.has_bets, context);
            }
            let owner = if index == 0 { self.owner.clone() } else { codes_owner };
            self.give_codes(&run.above, owner, terms[index.saturating_sub(1)].draws, context);
            self.give_totals(&run.above, index == 0, kind, context);
            self.terms = terms[index];
            let owners = run.bets.into_iter().map(|bet| self.give_bet(bet, kind, context));
            codes_owner = owners
                .reduce(|one, next| one.filter(|own| Some(&own.name) == next.as_ref().map(|own| &own.name)))
                .flatten();
        }
        section.below.iter().for_each(|words| words::pass(words, kind, self.has_bets, context));
        self.give_codes(
            &section.below,
            codes_owner,
            if self.has_bets { self.terms } else { terms[0] }.draws,
            context,
        );
        self.give_totals(&section.below, false, kind, context);
        self.terms = match proof {
            Some(proof) => {
                self.early_total = proof.total;
                Terms {
                    draws: if kind.is_printed { Wanted::default() } else { proof.terms.draws },
                    ..Terms::default()
                }
            }
            None => terms[terms.len() - 1],
        };
        let early = self.early_total.take_if(|_| is_whole);
        context.queue.extend(early.map(|(line, amount)| (line, Item::Total { amount, is_binding: true })));
    }

    /// Takes any name above a run for the owner of the bets from there on, and gives its line.
    fn take_owner(&mut self, run: &Run, may_be_bare: bool, context: &mut Context<'_>) -> Option<usize> {
        let (Words { line, text, .. }, how) = words::name_line(run).filter(|_| !context.is_photo)?;
        let is_agreed = || context.are_owners(*line, message!("ask-name-line", text = excerpt(text)), true);
        if how == NameLine::Bare && !(may_be_bare && is_agreed()) {
            return None;
        }
        let name = words::after_name_label(text).filter(|name| !name.is_empty()).unwrap_or(text);
        match Beside::before(*line, name.trim_end_matches(':'), context) {
            Ok(beside) => (self.owner, self.is_speaking) = (beside.owner, how == NameLine::Sender),
            Err(cause) => context.complain(*line, cause),
        }
        Some(*line)
    }

    fn meet_game(&mut self, Words { line, facts, .. }: &Words, kind: Kind, context: &Context<'_>) {
        match &facts.other_game {
            Some(game) if !kind.is_proven => self.is_left_out = context.leaves_out_game(*line, game),
            _ => self.is_left_out &= !facts.names_own_game,
        }
    }

    /// Codes that stand on lines of their own, unless those are announced as drawn.
    fn give_codes(
        &self,
        block: &[Words],
        owner: Option<Rc<Owner>>,
        draws: Wanted,
        context: &mut Context<'_>,
    ) {
        let mut are_drawn = self.follows_draw;
        for Words { line, text, facts, codes } in block.iter().filter(|_| context.lottery.raffle().is_some())
        {
            are_drawn =
                !roles_in(text, &[Role::DrawnBalls]).is_empty() || (are_drawn && facts.is_all_known());
            if !codes.is_empty() && are_drawn {
                context.at(*line).pass_title(&codes.join(" "));
            } else if !codes.is_empty() && !self.is_left_out {
                let named =
                    text.strip_suffix(':').and_then(|name| Beside::before(*line, name, context).ok()?.owner);
                let (owner, wanted) =
                    (named.or(owner.clone()), if facts.draws.is_none() { draws } else { facts.draws });
                let ticket =
                    Ticket { numbers: Numbers::None, codes: codes.clone(), owner, wanted, stated_cost: None };
                context.queue.push_back((*line, Item::Ticket(ticket)));
            }
        }
    }

    /// A stated total must be right, and so must a lone amount below a printed slip's bets.
    fn give_totals(&mut self, block: &[Words], is_early: bool, kind: Kind, context: &mut Context<'_>) {
        let stated =
            Vec::from_iter(block.iter().filter_map(|words| Some((words.line, words.facts.total?, true))));
        let lone =
            block.iter().find_map(|words| Some((words.line, words.facts.lone_amount()?, kind.is_printed)));
        let lone = lone.filter(|_| stated.is_empty() && !is_early);
        for (line, amount, is_binding) in stated.into_iter().chain(lone).filter(|_| !kind.is_proven) {
            if is_early {
                self.early_total = Some((line, amount));
            } else {
                context.queue.push_back((line, Item::Total { amount, is_binding }));
            }
        }
    }

    /// Returns its owner.
    #[inline]
    pub(super) fn give_bet(
        &mut self,
        mut bet: Held,
        kind: Kind,
        context: &mut Context<'_>,
    ) -> Option<Rc<Owner>> {
        let line = bet.line;
        self.follows_draw = bet.is_drawn();
        let mut beside = match bet.found.take() {
            Some(found)
                if kind.has_all_bets
                    && !found.1.is_sound
                    && !photo::rows::are_most_of_a_bet(&found.1.written) =>
            {
                context.at(line).pass_title(&found.0);
                return None;
            }
            None => Beside { owner: bet.owner, ..Beside::default() },
            Some(found) => unusual::read(line, *found, &mut bet.numbers, kind.is_proven, context)
                .map_err(|cause| context.complain(line, cause))
                .ok()?,
        };
        if beside.is_left_out || self.is_left_out {
            context.at(line).mark(RowRole::Unused);
            return None;
        }
        let is_said = |words: &Owner| {
            let doubt = message!("ask-name-before", text = excerpt(&words.name));
            !context.are_owners(line, doubt, false)
        };
        let is_speaking = self.is_speaking && self.owner.is_some();
        match beside.owner.take_if(|words| kind.is_noisy || (is_speaking && is_said(words))) {
            Some(words) => context.at(line).quote(&words.name),
            None if beside.owner.is_some() => self.owner = None,
            None => {}
        }
        let above = || self.owner.clone().or_else(|| self.last_owner.clone().filter(|_| bet.is_indented));
        (self.last_owner, self.has_bets) = (beside.owner.or_else(above), true);
        let extras = if kind.has_all_bets { self.terms.extras } else { self.terms.extras.and(beside.extras) };
        let ticket = Ticket {
            numbers: extras.added_to(bet.numbers, context.lottery.current_rules()),
            codes: bet.codes,
            owner: self.last_owner.clone(),
            wanted: if beside.draws.is_none() { self.terms.draws } else { beside.draws },
            stated_cost: None,
        };
        if self.weekly.is_empty() {
            context.queue.push_back((line, Item::Ticket(ticket)));
        } else {
            let on = |&day: &Date| Ticket { wanted: Wanted::of_dates((day, day)), ..ticket.clone() };
            context.queue.extend(self.weekly.iter().map(|day| (line, Item::Ticket(on(day)))));
        }
        self.last_owner.clone()
    }
}
