//! One request, as a handler sees it.

use std::sync::Arc;

use axum::http::HeaderMap;
use serde::de::DeserializeOwned;

use super::access::Role;
use super::confirmation::Confirmation;
use super::fields::{Fields, Upload};
use super::page::Reply;
use super::state::{Desk, Edition};
use crate::error::{Error, Result};
use crate::ops::{Action, Author, Done, OpenEvent};
use crate::text::{Language, Message, fold, msg};
use crate::tournament::{Tournament, TournamentId};

/// A request that has passed the gate.
pub struct Visit {
    pub desk: Arc<Desk>,
    pub role: Role,
    pub language: Language,
    /// The state of the event when the request came.
    pub edition: Edition,
    pub path: String,
    /// Only those of the address, after its `?`.
    pub query: Fields,
    /// Those of the query, the form and the path together. The path has the last word.
    pub fields: Fields,
    pub headers: HeaderMap,
}

impl Visit {
    pub fn say(&self, message: &Message) -> String {
        self.language.write(message)
    }

    pub fn is_chief(&self) -> bool {
        self.role == Role::Chief
    }

    pub fn event(&self) -> Result<Arc<OpenEvent>> {
        self.desk.event()
    }

    pub fn author(&self) -> Result<Author> {
        self.role.author().ok_or_else(|| Error::refused(msg!("desk-not-allowed")))
    }

    /// The tournament in the path, if the path names one.
    pub fn tournament_id(&self) -> Option<TournamentId> {
        self.path.strip_prefix("/tournament-")?.split('/').next()?.parse().ok().map(TournamentId)
    }

    /// Runs an action. The reply goes back to the page that sent it, with Undo.
    pub fn run<A: Action>(&self, action: &A) -> Result<Reply> {
        self.run_for(action).map(|(reply, _)| reply)
    }

    /// As [`run`](Self::run), for a handler that needs the outcome.
    pub fn run_for<A: Action>(&self, action: &A) -> Result<(Reply, A::Outcome)> {
        let (done, change) = self.event()?.run_logged(&self.author()?, action)?;
        Ok((Reply::Onward(None, Some(Confirmation::of(&done, change))), done.value))
    }

    pub fn preview<A: Action>(&self, action: &A) -> Result<Done<A::Outcome>> {
        self.event()?.preview(&self.author()?, action)
    }

    /// The files that a field holds, at least one.
    pub fn uploads(&self, field: &'static str) -> Result<Vec<Upload>> {
        let tokens = self.fields.all(field).filter(|token| !token.is_empty());
        let uploads: Option<Vec<Upload>> =
            tokens.map(|token| self.desk.uploads.get(token)).collect();
        let uploads = uploads.filter(|uploads| !uploads.is_empty());
        uploads.ok_or_else(|| Error::invalid(msg!("desk-upload-missing")).at(field))
    }

    /// The items that fit what was typed into the search box, in either alphabet.
    pub fn found<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        text: impl Fn(&T) -> String,
    ) -> Vec<T> {
        let words = fold::words(self.query.get("q").unwrap_or_default());
        let fits = |item: &T| {
            let folded = fold::folded(&text(item));
            words.iter().all(|word| folded.contains(word))
        };
        items.into_iter().filter(|item| words.is_empty() || fits(item)).collect()
    }
}

/// Something that a handler can ask for by naming it as an argument.
pub trait Need: Sized {
    fn of(visit: &Visit) -> Result<Self>;
}

/// The request's fields, read into a struct such as an action.
pub struct Form<T>(pub T);

impl<T: DeserializeOwned> Need for Form<T> {
    fn of(visit: &Visit) -> Result<Self> {
        visit.fields.read().map(Self)
    }
}

impl Need for Arc<OpenEvent> {
    fn of(visit: &Visit) -> Result<Self> {
        visit.event()
    }
}

/// The tournament in the path.
impl Need for Arc<Tournament> {
    fn of(visit: &Visit) -> Result<Self> {
        let id = visit.tournament_id().ok_or_else(|| Error::not_found(msg!("desk-no-page")))?;
        visit.event()?.tournament(id)
    }
}
