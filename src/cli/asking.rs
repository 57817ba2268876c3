//! A reader's questions, put to somebody at a terminal.

use std::io::{self, BufRead, IsTerminal, Read};
use std::rc::Rc;

use super::terminal::remark;
use crate::import::reading::{Asker, Question};
use crate::text::{plain, whole_number};
use crate::{Language, Message};

/// `None` in a script.
pub(super) fn at_terminal(language: Language) -> Option<Asker> {
    let ask = move |question: &Question| ask(question, language);
    (io::stdin().is_terminal() && io::stderr().is_terminal()).then(|| Rc::new(ask) as Asker)
}

/// Never in a script.
pub(super) fn agrees(doubt: &Message, language: Language) -> bool {
    let choices = vec![message!("choice-go-on")];
    let question = Question { key: String::new(), doubt: doubt.clone().into(), choices, chosen: None };
    at_terminal(language).and_then(|ask| ask(&question)).is_some()
}

/// Enter takes the proposal. Anything but a choice's number leaves the question open.
fn ask(question: &Question, language: Language) -> Option<usize> {
    remark(&language.say(&question.doubt.headline()));
    (1..)
        .zip(&question.choices)
        .for_each(|(number, choice)| remark(&format!("  {number}. {}", language.say(choice))));
    remark(&say!(language, "ask-at-terminal"));
    let mut line = String::new();
    io::stdin().lock().take(1000).read_line(&mut line).ok().filter(|&length| length > 0)?;
    let chosen = if line.trim().is_empty() { 1 } else { whole_number(&plain(&line))? as usize };
    chosen.checked_sub(1).filter(|&index| index < question.choices.len())
}
