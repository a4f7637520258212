//! Keeping the categories and the prize list.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::text::{Message, fold, msg};
use crate::tournament::settings::ranking::{Category, Filter, Prize};

/// The most categories, and the most prizes, of one tournament.
const LIMIT: usize = 500;

pub fn add_category(desk: &Desk, name: &str, filter: Filter) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let categories = &mut tournament.settings.ranking.categories;
        let name = free_name(name, categories.iter().map(|category| &category.name))?;
        if filter == Filter::default() {
            return Err(
                Error::new(msg!("category-no-condition")).hint(msg!("category-no-condition-hint"))
            );
        }
        let summary = msg!("log-category-added", name = &name);
        categories.push(Category { name, filter });
        Ok(Done::new(summary))
    })
}

/// Removes a category that no prize needs.
pub fn remove_category(desk: &Desk, query: &str) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let rules = &mut tournament.settings.ranking;
        let name = rules.find_category(query)?.name.clone();
        if let Some(prize) =
            rules.prizes.iter().find(|prize| prize.category.as_ref() == Some(&name))
        {
            return Err(Error::new(msg!("category-in-use", name = name, prize = &prize.name))
                .hint(Message::verbatim(format!("toguz prize remove \"{}\"", prize.name))));
        }
        rules.categories.retain(|category| category.name != name);
        Ok(Done::new(msg!("log-category-removed", name = name)))
    })
}

/// Adds a prize at the end of the list, or `before` another. Its name and category are as typed.
pub fn add_prize(desk: &Desk, typed: Prize, before: Option<&str>) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let rules = &mut tournament.settings.ranking;
        let name = free_name(&typed.name, rules.prizes.iter().map(|prize| &prize.name))?;
        let category =
            typed.category.as_deref().map(|query| rules.find_category(query)).transpose()?;
        let category = category.map(|category| category.name.clone());
        let position =
            before.map_or(Ok(rules.prizes.len()), |query| find_prize(&rules.prizes, query))?;
        let summary = msg!("log-prize-added", name = &name, position = position + 1);
        rules.prizes.insert(position, Prize { name, category, ..typed });
        Ok(Done::new(summary))
    })
}

pub fn remove_prize(desk: &Desk, query: &str) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let prizes = &mut tournament.settings.ranking.prizes;
        let removed = prizes.remove(find_prize(prizes, query)?);
        Ok(Done::new(msg!("log-prize-removed", name = removed.name)))
    })
}

fn find_prize(prizes: &[Prize], query: &str) -> Result<usize> {
    let names = || prizes.iter().map(|prize| prize.name.as_str());
    match fold::best_matches(query, names())[..] {
        [index] => Ok(index),
        _ => Err(Error::new(msg!("prize-unknown", query = query))
            .with_details(names().map(Message::verbatim))
            .hint(Message::verbatim("toguz prize list"))),
    }
}

/// A name that can be told from those `taken`, in a list that has room for it.
fn free_name<'a>(
    typed: &str,
    mut taken: impl ExactSizeIterator<Item = &'a String>,
) -> Result<String> {
    let name = one_line(typed)?.filter(|name| !fold::words(name).is_empty());
    let name = name.ok_or_else(|| msg!("ranking-no-name"))?;
    if taken.len() >= LIMIT {
        return Err(msg!("ranking-list-full", limit = LIMIT).into());
    }
    if taken.any(|other| other.to_lowercase() == name.to_lowercase()) {
        return Err(Error::new(msg!("ranking-name-taken", name = name))
            .hint(msg!("ranking-name-taken-hint")));
    }
    Ok(name)
}
