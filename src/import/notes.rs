//! What reading one input assumed or passed over, for its user to be told.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::Message;
use crate::fault::Origin;
use crate::text::excerpt;

/// Shared between an input's readers and whoever opened it.
#[derive(Clone, Default)]
pub(crate) struct Notes(Rc<Shared>);

#[derive(Default)]
struct Shared {
    messages: RefCell<Vec<Message>>,
    /// The encoding that was guessed, until some name shows that it matters.
    guessed_encoding: Cell<Option<&'static str>>,
}

impl Notes {
    pub(super) fn add(&self, note: Message) {
        self.0.messages.borrow_mut().push(note);
    }

    pub(crate) fn take(&self) -> Vec<Message> {
        self.0.messages.take()
    }

    pub(super) fn guess_encoding(&self, name: &'static str) {
        self.0.guessed_encoding.set(Some(name));
    }

    /// Notes the first name that would read differently in another encoding.
    pub(super) fn meet_name(&self, origin: &Origin, name: &str) {
        if !name.is_ascii()
            && let Some(encoding) = self.0.guessed_encoding.take()
        {
            self.add(message!("note-encoding", file = &*origin.file, encoding, name = excerpt(name)));
        }
    }
}
