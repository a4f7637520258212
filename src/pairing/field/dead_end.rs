//! Why a round has no legal pairing, and the least breach that would give one.

use super::legality::Bar;
use super::members::{Field, Member};
use crate::error::Error;
use crate::pairing::matching::{Obstacle, Vertex};
use crate::text::{Message, msg};

/// How many players or breaches a message lists before it only counts the rest.
const LISTED: usize = 12;

impl<M: Member> Field<'_, M> {
    /// The refusal for a round that only these `breaches` would make possible.
    pub fn dead_end(&self, breaches: &[Message]) -> Error {
        let Obstacle { mut odd_groups, shared_neighbours } =
            Obstacle::of(&self.compatibility(Some(Bar::Wish)));
        // Where a few players are cut off, the many others are odd in number through no fault of theirs.
        if let [.., second, largest] = &odd_groups[..]
            && second.len() < largest.len()
        {
            odd_groups.pop();
        }
        let stuck = odd_groups.concat();
        let offers = breaches
            .iter()
            .take(LISTED)
            .map(|breach| msg!("dutch-dead-end-offer", breach = breach.clone()));
        let unlisted = breaches.len().saturating_sub(LISTED);
        let more = (unlisted > 0).then(|| msg!("dutch-dead-end-more", count = unlisted));
        Error::refused(msg!("dutch-dead-end", round = self.round))
            .with_details(self.shortage(&odd_groups, &shared_neighbours))
            .with_details(self.bars(&stuck[..stuck.len().min(LISTED)]))
            .with_details([msg!("dutch-dead-end-offers")].into_iter().chain(offers).chain(more))
    }

    /// Who is short of opponents, and who the few opponents are.
    fn shortage(&self, odd_groups: &[Vec<Vertex>], opponents: &[Vertex]) -> Vec<Message> {
        let only_players = |vertices: &[Vertex]| -> Vec<Vertex> {
            vertices.iter().copied().filter(|&vertex| Some(vertex) != self.bye()).collect()
        };
        let (alone, groups) =
            odd_groups.split_at(odd_groups.partition_point(|group| group.len() == 1));
        let (lone_players, players) = (only_players(&alone.concat()), only_players(opponents));
        let has_bye = if players.len() < opponents.len() { "yes" } else { "no" };
        let mut lines = Vec::new();
        if !lone_players.is_empty() {
            let (names, count) = (self.names(&lone_players, LISTED), lone_players.len());
            lines.push(match opponents {
                [] => msg!("dutch-dead-end-no-opponent", players = names, count = count),
                _ => msg!("dutch-dead-end-each-needs", players = names, count = count),
            });
        }
        if lone_players.len() < alone.len() {
            lines.push(msg!("dutch-dead-end-bye-needs"));
        }
        lines.extend(groups.iter().take(LISTED).map(|group| match only_players(group) {
            members if members.len() < group.len() => {
                msg!("dutch-dead-end-group-with-bye", players = self.names(&members, LISTED))
            }
            members => msg!("dutch-dead-end-group", players = self.names(&members, LISTED)),
        }));
        match (&players[..], opponents) {
            (_, []) if groups.is_empty() && lone_players.len() == alone.len() => {}
            (_, []) => lines.push(msg!("dutch-dead-end-nobody")),
            ([], _) => lines.push(msg!("dutch-dead-end-only-bye")),
            _ => lines.push(msg!(
                "dutch-dead-end-only",
                players = self.names(&players, LISTED),
                bye = has_bye
            )),
        }
        lines
    }

    /// Whom each of these players cannot meet, bar by bar.
    fn bars(&self, stuck: &[Vertex]) -> Vec<Message> {
        let players = self.those(|_| true);
        let mut lines: Vec<(usize, Message)> = Vec::new();
        let mut open = vec![players; stuck.len()];
        for bar in [Bar::Rematch, Bar::KeptApart, Bar::SameColour, Bar::SecondBye] {
            let allowed = self.allowed_by(bar);
            for (line, (&vertex, open)) in stuck.iter().zip(&mut open).enumerate() {
                let barred: Vec<Vertex> = open
                    .iter()
                    .filter(|&other| other != vertex && !allowed.has_edge(vertex, other))
                    .collect();
                barred.iter().for_each(|&other| open.remove(other));
                lines.extend(self.bar_of(vertex, bar, &barred).map(|message| (line, message)));
            }
        }
        lines.sort_by_key(|&(line, _)| line);
        lines.into_iter().map(|(_, message)| message).collect()
    }

    fn bar_of(&self, vertex: Vertex, bar: Bar, barred: &[Vertex]) -> Option<Message> {
        let (others, count) = (self.names(barred, LISTED), barred.len());
        if Some(vertex) == self.bye() {
            return (count > 0)
                .then(|| msg!("dutch-dead-end-had-bye", players = others, count = count));
        }
        let player = self.name(vertex);
        match bar {
            Bar::SecondBye => self.bye().and(self.fault_of_bye(vertex)),
            _ if barred.is_empty() => None,
            Bar::Rematch => Some(msg!("dutch-dead-end-has-met", player = player, others = others)),
            Bar::Wish | Bar::KeptApart => {
                Some(msg!("dutch-dead-end-kept-apart", player = player, others = others))
            }
            Bar::SameColour => {
                Some(msg!("dutch-dead-end-same-colour", player = player, others = others))
            }
        }
    }
}
