//! The hall's network, and the assistants' keys.

use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::desk::access::{Assistant, Key};
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::{Heading, OpenEvent, one_line};
use crate::text::msg;
use crate::tournament::{BoardNumber, TournamentId};

const MOST_ASSISTANTS: usize = 200;
/// Long enough for the sockets to open, so that the next page has their addresses.
const OPENING: Duration = Duration::from_millis(150);

/// An address, as text and for a phone's camera.
#[derive(Serialize)]
struct Code {
    address: String,
    picture: String,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let (desk, headings) = (&visit.desk, event.headings()?);
    let hall = desk.hall.borrow().clone();
    let codes = |path: &str| -> Vec<Code> {
        hall.addresses
            .iter()
            .map(|ip| Code::of(format!("http://{ip}:{}{path}", desk.port)))
            .collect()
    };
    let describe = |assistant: &Assistant| {
        let own = |heading: &&Heading| assistant.tournaments.contains(&heading.id);
        let path = format!("/?key={}", assistant.key.as_str());
        json!({
            "name": assistant.name,
            "tournaments": headings.iter().filter(own).map(|one| &one.name).collect::<Vec<_>>(),
            "boards": assistant.boards,
            "codes": codes(&path),
            "own_address": format!("http://localhost:{}{path}", desk.port),
        })
    };
    let tournaments: Vec<_> = headings.iter().map(|one| (one.id, &one.name)).collect();
    Ok(Page::new("hall.html", msg!("desk-tab-hall"))
        .with("message", &event.details()?.message)
        .with("is_open", &hall.is_open)
        .with("codes", &codes("/site/"))
        .with("assistants", &desk.assistants().iter().map(describe).collect::<Vec<_>>())
        .with("tournaments", &tournaments))
}

pub fn switch(visit: &Visit) -> Result<Reply> {
    visit.desk.open_hall(visit.fields.get("open") == Some("true"));
    std::thread::sleep(OPENING);
    Ok(Reply::back())
}

#[derive(Deserialize)]
pub struct Invitation {
    name: String,
    #[serde(default)]
    tournaments: Vec<TournamentId>,
    first_board: Option<BoardNumber>,
    last_board: Option<BoardNumber>,
}

/// The log knows an assistant by name, so no two share one.
pub fn invite(visit: &Visit, Form(invitation): Form<Invitation>) -> Result<Reply> {
    let Invitation { name, tournaments, first_board, last_board } = invitation;
    let name = one_line(&name).map_err(|error| error.at("name"))?;
    let name = name.ok_or_else(|| Error::invalid(msg!("desk-field-blank")).at("name"))?;
    let assistants = visit.desk.assistants();
    if assistants.iter().any(|other| other.name == name) {
        return Err(Error::refused(msg!("desk-assistant-exists", name = name)).at("name"));
    }
    if assistants.len() >= MOST_ASSISTANTS {
        return Err(Error::too_large(msg!("desk-assistants-too-many", limit = MOST_ASSISTANTS)));
    }
    let range = first_board.unwrap_or(BoardNumber(1))..=last_board.unwrap_or(BoardNumber(u16::MAX));
    if range.is_empty() {
        return Err(Error::invalid(msg!("desk-boards-backwards")).at("last_board"));
    }
    let boards = first_board.or(last_board).map(|_| range);
    let assistant = Assistant { name, key: Key::random(), tournaments, boards };
    visit.desk.change_assistants(|all| all.insert(0, assistant))?;
    Ok(Reply::back())
}

pub fn dismiss(visit: &Visit) -> Result<Reply> {
    let name = visit.fields.get("name");
    visit.desk.change_assistants(|all| all.retain(|assistant| Some(&*assistant.name) != name))?;
    Ok(Reply::back())
}

impl Code {
    fn of(address: String) -> Self {
        let code = QrCode::new(&address).expect("an address is short");
        let picture = code.render::<svg::Color<'_>>().build();
        let picture = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(picture));
        Self { address, picture }
    }
}
