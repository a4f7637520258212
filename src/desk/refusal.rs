//! The one place where an error becomes a status, and words beside a field.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use serde::Serialize;

use super::fields::Fields;
use super::remedy::{self, Offer};
use super::routes;
use super::visit::Visit;
use crate::error::{Error, Kind};

/// A longer list of details would bury the page.
const DETAILS_SHOWN: usize = 40;

/// A refusal as the templates draw it.
#[derive(Debug, Clone, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    /// The id of the form that was refused, and the name of its field that is at fault.
    form: String,
    field: String,
    message: String,
    details: Vec<String>,
    advice: Vec<String>,
    links: Vec<(String, String)>,
    buttons: Vec<Button>,
    /// What the form held, so that none of it has to be typed again.
    typed: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Clone, Serialize)]
struct Button {
    label: String,
    action: String,
    fields: Vec<(String, String)>,
}

impl Refusal {
    pub fn new(error: &Error, visit: &Visit) -> Self {
        let fields = &visit.fields;
        let field = error.field().map(|field| fields.sent_as(field).unwrap_or(field));
        let details = error.details().iter().take(DETAILS_SHOWN).map(|line| visit.say(line));
        let more = (error.details().len() > DETAILS_SHOWN).then(|| "…".to_owned());
        let mut refusal = Self {
            status: status(error.kind()),
            form: fields.get("_form").unwrap_or_default().to_owned(),
            field: field.unwrap_or_default().to_owned(),
            message: visit.say(error.message()),
            details: details.chain(more).collect(),
            advice: Vec::new(),
            links: Vec::new(),
            buttons: Vec::new(),
            typed: BTreeMap::new(),
        };
        for (name, value) in &fields.0 {
            refusal.typed.entry(name.clone()).or_default().push(value.clone());
        }
        let table = routes::table();
        let is_closed = |address: &str| {
            let mut open = table.iter().filter(|route| route.access <= visit.role.access());
            !open.any(|route| route.leads_to(address))
        };
        for remedy in error.remedies() {
            match remedy::offer(remedy, visit.tournament_id(), (&visit.path, fields)) {
                Offer::Words(words) => refusal.advice.push(visit.say(&words)),
                Offer::Link(_, address) | Offer::Button(_, address, _) if is_closed(&address) => {}
                Offer::Link(label, address) => refusal.links.push((visit.say(&label), address)),
                Offer::Button(label, action, Fields(fields)) => {
                    refusal.buttons.push(Button { label: visit.say(&label), action, fields });
                }
            }
        }
        refusal
    }

    /// What a page that was refused by its own address is answered with.
    pub fn of_page(error: &Error, visit: &Visit) -> Self {
        let refusal = Self::new(error, visit);
        let status =
            if error.kind() == Kind::NotFound { StatusCode::NOT_FOUND } else { refusal.status };
        Self { status, ..refusal }
    }
}

fn status(kind: Kind) -> StatusCode {
    match kind {
        Kind::Stale => StatusCode::CONFLICT,
        Kind::Busy | Kind::Gone | Kind::Disk => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}
