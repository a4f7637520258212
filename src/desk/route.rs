//! One row of the table of routes.

use std::any::type_name;
use std::sync::Arc;

use axum::http::Method;
use serde::de::DeserializeOwned;

use super::access::Access;
use super::page::Reply;
use super::visit::{Form, Need, Visit};
use crate::error::Result;
use crate::ops::Action;

/// The largest form without a file.
const FORM_MEGABYTES: u64 = 2;

/// An address, who may use it, and what answers it.
#[derive(Clone)]
pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    pub most_megabytes: u64,
    /// The core's actions that it runs, which a test compares with all that there are.
    pub offers: Vec<&'static str>,
    pub handler: Arc<Answer>,
}

type Answer = dyn Fn(&Visit) -> Result<Reply> + Send + Sync;

pub fn get<Needs>(path: &'static str, access: Access, handler: impl Handler<Needs>) -> Route {
    let handler = Arc::new(move |visit: &Visit| handler.call(visit));
    Route { method: Method::GET, path, access, most_megabytes: 0, offers: Vec::new(), handler }
}

pub fn post<Needs>(path: &'static str, access: Access, handler: impl Handler<Needs>) -> Route {
    Route { method: Method::POST, most_megabytes: FORM_MEGABYTES, ..get(path, access, handler) }
}

/// A form whose fields are those of an action.
pub fn act<A: Action + DeserializeOwned>(path: &'static str, access: Access) -> Route {
    post(path, access, |visit: &Visit, Form(action): Form<A>| visit.run(&action)).offering::<A>()
}

impl Route {
    pub fn offering<A: Action>(mut self) -> Self {
        self.offers.push(type_name::<A>());
        self
    }

    /// Whether this is the route of an address, such as `/tournament-2/results?round=1`.
    pub fn leads_to(&self, address: &str) -> bool {
        let asked = address.split(['?', '#']).next().unwrap_or_default().split('/');
        let fits = |(own, asked): (&str, &str)| match own.split_once('{') {
            Some((before, _)) => asked.starts_with(before),
            None => own == asked,
        };
        let own = self.path.split('/');
        own.clone().count() == asked.clone().count() && own.zip(asked).all(fits)
    }

    /// Takes files, of up to this size together.
    pub fn uploading(self, most_megabytes: u64) -> Self {
        Self { most_megabytes, ..self }
    }
}

/// A function of the visit, and of up to three things that it needs.
pub trait Handler<Needs>: Send + Sync + 'static {
    fn call(&self, visit: &Visit) -> Result<Reply>;
}

macro_rules! handler_of {
    ($($need:ident),*) => {
        impl<F, R: Into<Reply>, $($need: Need),*> Handler<($($need,)*)> for F
        where
            F: Fn(&Visit, $($need),*) -> Result<R> + Send + Sync + 'static,
        {
            fn call(&self, visit: &Visit) -> Result<Reply> {
                self(visit, $($need::of(visit)?),*).map(Into::into)
            }
        }
    };
}
handler_of!();
handler_of!(A);
handler_of!(A, B);
handler_of!(A, B, C);
