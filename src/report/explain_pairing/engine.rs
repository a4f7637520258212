//! The Dutch engine's account of one player, in words.

use super::{Account, Line, NAMED, Section};
use crate::game::Side;
use crate::pairing::Vertex;
use crate::pairing::colours::Strength;
use crate::pairing::dutch::{Explainer, Field, Ground, Reason, Stay, WhyNot};
use crate::text::{Message, msg};
use crate::tournament::{Entrant, EntryId};

pub struct OfPlayer<'a> {
    explainer: Explainer<'a>,
    player: Vertex,
}

impl Account for OfPlayer<'_> {
    fn board(&self) -> Option<[EntryId; 2]> {
        Some(
            self.field()
                .colours(self.player, self.opponent()?)
                .0
                .map(|vertex| self.field().id(vertex)),
        )
    }

    fn in_full(&self) -> Vec<Section> {
        let brackets =
            self.explainer.stays(self.player).into_iter().map(|stay| self.bracket(&stay));
        brackets.chain(self.opponent().map(|opponent| self.colours(opponent))).collect()
    }

    fn against(&self, other: Entrant<'_>) -> Option<Line> {
        let vertex = self.field().vertex(other.id)?;
        Some(match self.explainer.why_not(self.player, vertex) {
            None => msg!("dutch-why-did-meet").into(),
            Some(WhyNot::RuledOut(reason)) => self.ruled_out(reason, &[vertex]),
            Some(WhyNot::StayedAbove { higher, score, reason }) => {
                let player = self.field().name(higher);
                let text = msg!(
                    "dutch-why-stayed-above",
                    player = player,
                    score = score,
                    reason = reason.words()
                );
                Line { rule: Some(reason.code()), players: vec![other.number], text }
            }
        })
    }
}

impl<'a> OfPlayer<'a> {
    pub fn new(field: Field<'a>, player: EntryId) -> Self {
        let player = field.vertex(player).expect("the player was in the round's pairing");
        Self { explainer: Explainer::new(field), player }
    }

    fn field(&self) -> &Field<'a> {
        &self.explainer.field
    }

    fn opponent(&self) -> Option<Vertex> {
        Some(self.explainer.mates[self.player]).filter(|&mate| Some(mate) != self.field().bye())
    }

    fn bracket(&self, stay: &Stay) -> Section {
        let mut lines: Vec<Line> = self.make_up(stay).into_iter().map(Line::from).collect();
        for same_reason in stay.ruled_out.chunk_by(|a, b| a.0 == b.0) {
            let others: Vec<Vertex> = same_reason.iter().map(|&(_, other)| other).collect();
            lines.push(self.ruled_out(same_reason[0].0, &others));
        }
        lines.extend(self.conclusion(stay));
        let score = self.field().members[stay.bracket.residents.start].score;
        Section {
            topic: "bracket",
            heading: Some(msg!("dutch-why-heading-bracket", score = score)),
            lines,
        }
    }

    /// Who is in the bracket, and how many of them it pairs.
    fn make_up(&self, stay: &Stay) -> Vec<Message> {
        let (bracket, own) = (&stay.bracket, &self.field().members[self.player]);
        let mut lines = vec![msg!("dutch-why-residents", count = bracket.residents.len())];
        if own.score != own.points && bracket.residents.contains(&self.player) {
            lines.push(msg!(
                "dutch-why-virtual",
                player = self.field().name(self.player),
                points = own.score - own.points
            ));
        }
        if !bracket.moved_down.is_empty() {
            let players = self.field().names(&bracket.moved_down, NAMED);
            lines.push(msg!(
                "dutch-why-moved-down",
                players = players,
                count = bracket.moved_down.len()
            ));
        }
        lines.extend(match left_over(stay) {
            0 => None,
            _ if bracket.next_residents.is_empty() => Some(msg!("dutch-why-one-takes-bye")),
            count => Some(msg!("dutch-why-left-over", count = count)),
        });
        lines
    }

    fn ruled_out(&self, reason: Reason, others: &[Vertex]) -> Line {
        let number = |&other: &Vertex| self.field().entrant(other).number;
        let text = msg!(
            "dutch-why-not",
            players = self.field().names(others, NAMED),
            reason = reason.words()
        );
        Line { rule: Some(reason.code()), players: others.iter().map(number).collect(), text }
    }

    fn conclusion(&self, stay: &Stay) -> Vec<Line> {
        let (player, is_last) =
            (self.field().name(self.player), stay.bracket.next_residents.is_empty());
        let Some((opponent, not_down)) = stay.paired else {
            return vec![match self.explainer.bye_score.filter(|_| is_last) {
                Some(score) => {
                    Line::by_rule("C5", msg!("dutch-why-takes-bye", player = player, score = score))
                }
                None => msg!("dutch-why-moves-down", player = player).into(),
            }];
        };
        let why_not_down = (left_over(stay) > 0).then(|| match not_down.words() {
            reason if is_last => msg!("dutch-why-not-bye", reason = reason),
            reason => msg!("dutch-why-not-down", reason = reason),
        });
        let [own, others] =
            [self.player, opponent].map(|vertex| self.field().members[vertex].score);
        let opponent = self.field().name(opponent);
        let outcome = if own < others {
            msg!("dutch-why-floats-up", player = player, opponent = opponent)
        } else {
            msg!("dutch-why-leaves", opponent = opponent)
        };
        why_not_down
            .map(|text| Line::by_rule(not_down.code(), text))
            .into_iter()
            .chain([outcome.into()])
            .collect()
    }

    fn colours(&self, opponent: Vertex) -> Section {
        let ([white, black], ground) = self.field().colours(self.player, opponent);
        let colour_of = |vertex| if vertex == white { Side::White } else { Side::Black };
        let wanted = |vertex: Vertex| self.field().members[vertex].colours.wants(Strength::Mild);
        let favoured = if wanted(white) == Some(Side::White) { white } else { black };
        let higher = white.min(black);
        let (player, colour) = (self.field().name(favoured), colour_of(favoured).to_string());
        let verdict = match ground {
            Ground::Granted => Line::by_rule("colour 1", msg!("dutch-why-colour-granted")),
            Ground::Stronger => Line::by_rule(
                "colour 2",
                msg!("dutch-why-colour-stronger", player = player, colour = colour),
            ),
            Ground::Alternated => Line::by_rule(
                "colour 3",
                msg!("dutch-why-colour-alternated", player = self.field().name(white)),
            ),
            Ground::HigherRanked => Line::by_rule(
                "colour 4",
                msg!("dutch-why-colour-higher", player = player, colour = colour),
            ),
            Ground::Initial => {
                let (player, colour) = (self.field().name(higher), colour_of(higher).to_string());
                Line::by_rule(
                    "colour 5",
                    msg!("dutch-why-colour-initial", player = player, colour = colour),
                )
            }
            Ground::SumOfNumbers => {
                let [own, others] = [white, black].map(|vertex| self.field().members[vertex].index);
                let (player, sum) =
                    (self.field().name(white), if own > others { "even" } else { "odd" });
                Line::by_rule("colour KZ", msg!("dutch-why-colour-sum", player = player, sum = sum))
            }
        };
        let lines =
            vec![self.preference(self.player).into(), self.preference(opponent).into(), verdict];
        Section { topic: "colour", heading: Some(msg!("dutch-why-heading-colours")), lines }
    }

    fn preference(&self, vertex: Vertex) -> Message {
        let (player, colours) = (self.field().name(vertex), self.field().members[vertex].colours);
        let Some(preference) = colours.preference() else {
            return msg!("dutch-why-wants-nothing", player = player);
        };
        let (had, count) = ((!preference.side).to_string(), colours.imbalance());
        match preference.strength {
            Strength::Mild => msg!("dutch-why-wants-mildly", player = player, had = had),
            Strength::Strong => msg!("dutch-why-wants-strongly", player = player, had = had),
            Strength::Absolute if count < 2 => {
                msg!("dutch-why-must-alternate", player = player, had = had)
            }
            Strength::Absolute => {
                msg!("dutch-why-must-balance", player = player, had = had, count = count)
            }
        }
    }
}

fn left_over(stay: &Stay) -> usize {
    stay.bracket.players().count() - 2 * stay.pairs
}
