//! The prize list and the categories.

use std::sync::Arc;

use serde_json::json;

use super::{framed, in_query};
use crate::desk::page::{Page, Reply};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::ranking::AddCategory;
use crate::report::ranking;
use crate::standings::Standings;
use crate::text::{Coded, msg};
use crate::tournament::settings::ranking::Category;
use crate::tournament::{Sex, Tournament};

pub fn page(visit: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let (standings, rules) = (Standings::of(&tournament)?, &tournament.settings.ranking);
    let category = |Category { name, filter }: &Category| {
        let conditions = visit.say(&ranking::conditions(filter, &tournament));
        json!({ "name": name, "query": in_query(name), "conditions": conditions, "count": standings.select(filter).rows.len() })
    };
    // Each menu begins with the choice of none.
    let menu = |none, names: &mut dyn Iterator<Item = &String>| {
        let names = names.map(|name| (name.clone(), name.clone()));
        [(String::new(), visit.say(&none))].into_iter().chain(names).collect::<Vec<_>>()
    };
    let sexes = [
        ("", msg!("desk-everybody")),
        (Sex::Male.code(), msg!("category-male")),
        (Sex::Female.code(), msg!("category-female")),
    ];
    let boards = rules.board_prizes.by.map(|_| ranking::boards(&standings, rules.board_prizes));
    let page = framed(visit, &tournament, "prizes.html", msg!("title-prizes"))
        .with("prizes", &rules.prizes)
        .with("categories", &rules.categories.iter().map(category).collect::<Vec<_>>())
        .with(
            "among",
            &menu(msg!("desk-everybody"), &mut rules.categories.iter().map(|one| &one.name)),
        )
        .with(
            "before",
            &menu(msg!("desk-prize-last"), &mut rules.prizes.iter().map(|one| &one.name)),
        )
        .with("sexes", &sexes.map(|(code, words)| (code, visit.say(&words))))
        .with("is_of_teams", &tournament.is_of_teams());
    let prizes = (!rules.prizes.is_empty()).then(|| ranking::prizes(&standings));
    Ok(prizes.into_iter().chain(boards.into_iter().flatten()).fold(page, Page::listing))
}

/// A condition that is left blank is no condition.
pub fn add_category(visit: &Visit) -> Result<Reply> {
    let mut fields = visit.fields.clone();
    fields.0.retain(|(name, value)| name == "name" || !value.trim().is_empty());
    visit.run(&fields.read::<AddCategory>()?)
}
