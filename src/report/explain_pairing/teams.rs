//! The Swiss Team engine's account of one team, in words.

use super::{Account, Line, NAMED, Section};
use crate::game::Side;
use crate::pairing::Vertex;
use crate::pairing::colours::Strength;
use crate::pairing::dutch;
use crate::pairing::field::Bar;
use crate::pairing::team_swiss::{Criterion, Explainer, Field, Ground, Reason, WhyNot};
use crate::text::{Message, msg};
use crate::tournament::{Entrant, EntryId};

pub struct OfTeam<'a> {
    explainer: Explainer<'a>,
    team: Vertex,
}

impl Account for OfTeam<'_> {
    fn board(&self) -> Option<[EntryId; 2]> {
        let (pair, _) = self.field().colours(self.team, self.explainer.opponent(self.team)?);
        Some(pair.map(|vertex| self.field().id(vertex)))
    }

    fn in_full(&self) -> Vec<Section> {
        match self.explainer.opponent(self.team) {
            Some(opponent) => {
                self.bracket(opponent).into_iter().chain([self.colours(opponent)]).collect()
            }
            None => vec![Section { topic: "bracket", heading: None, lines: vec![self.bye()] }],
        }
    }

    fn against(&self, other: Entrant<'_>) -> Option<Line> {
        let other = self.field().vertex(other.id)?;
        Some(match self.explainer.why_not(self.team, other) {
            None => msg!("dutch-why-did-meet").into(),
            Some(WhyNot::RuledOut(reason)) => self.ruled_out(reason, &[other]),
            Some(WhyNot::Bye(_)) => self.bye(),
            Some(WhyNot::NotTakenUp(lower, reason)) => self.passed_over(reason, &[lower]),
        })
    }
}

impl<'a> OfTeam<'a> {
    pub fn new(field: Field<'a>, team: EntryId) -> Self {
        let team = field.vertex(team).expect("the team was in the round's pairing");
        Self { explainer: Explainer::new(field), team }
    }

    fn field(&self) -> &Field<'a> {
        &self.explainer.field
    }

    fn bye(&self) -> Line {
        let teams = self.field().names(self.explainer.bye_candidates(), NAMED);
        Line::by_rule("bye", msg!("team-why-bye", teams = teams))
    }

    fn bracket(&self, opponent: Vertex) -> Option<Section> {
        let (field, bracket) = (self.field(), self.explainer.bracket(self.team)?);
        let own = &field.members[self.team];
        let mut lines =
            vec![msg!("team-why-residents", teams = field.names(&bracket.residents, NAMED)).into()];
        if own.score != own.points {
            let (player, points) = (field.name(self.team), own.score - own.points);
            lines.push(msg!("dutch-why-virtual", player = player, points = points).into());
        }
        // A team with less than every upfloater was never in the running.
        if let Some(lowest) = bracket.upfloaters.iter().map(|&up| field.members[up].score).min() {
            let teams = field.names(&bracket.upfloaters, NAMED);
            lines.push(msg!("team-why-upfloaters", teams = teams).into());
            let rivals =
                self.explainer.passed_over(self.team, |other| field.members[other].score >= lowest);
            lines
                .extend(by_reason(&rivals).map(|(reason, teams)| self.passed_over(reason, &teams)));
        }
        let ruled_out = self.explainer.ruled_out(self.team);
        lines.extend(by_reason(&ruled_out).map(|(reason, teams)| self.ruled_out(reason, &teams)));
        lines.push(msg!("dutch-why-leaves", opponent = field.name(opponent)).into());
        let score = field.members[bracket.residents[0]].score;
        let heading = Some(msg!("dutch-why-heading-bracket", score = score));
        Some(Section { topic: "bracket", heading, lines })
    }

    fn ruled_out(&self, reason: Reason, others: &[Vertex]) -> Line {
        let (players, (rule, reason)) = (self.field().names(others, NAMED), words(reason));
        self.about(others, rule, msg!("dutch-why-not", players = players, reason = reason))
    }

    fn passed_over(&self, reason: Reason, others: &[Vertex]) -> Line {
        let (teams, (rule, reason)) = (self.field().names(others, NAMED), words(reason));
        self.about(others, rule, msg!("team-why-not-up", teams = teams, reason = reason))
    }

    fn about(&self, teams: &[Vertex], rule: &'static str, text: Message) -> Line {
        let players = teams.iter().map(|&team| self.field().entrant(team).number).collect();
        Line { rule: Some(rule), players, text }
    }

    fn colours(&self, opponent: Vertex) -> Section {
        let field = self.field();
        let ([white, black], ground) = field.colours(self.team, opponent);
        let is_first = field.members[white].is_before(&field.members[black]);
        let first = field.name(if is_first { white } else { black });
        let (rule, reason) = match ground {
            Ground::Initial => ("colour 1", msg!("team-colour-initial", first = first)),
            Ground::OnlyPreference => ("colour 2", msg!("team-colour-only")),
            Ground::BothGranted => ("colour 3", msg!("team-colour-both")),
            Ground::Stronger => ("colour 4", msg!("team-colour-stronger")),
            Ground::LowerDifference => ("colour 5", msg!("team-colour-difference")),
            Ground::Alternated => ("colour 6", msg!("team-colour-alternated")),
            Ground::FirstTeamsPreference => ("colour 7", msg!("team-colour-first", first = first)),
            Ground::FirstTeamAlternates => ("colour 8", msg!("team-colour-turn", team = first)),
            Ground::OtherTeamAlternates => {
                let other = field.name(if is_first { black } else { white });
                ("colour 9", msg!("team-colour-turn", team = other))
            }
        };
        let verdict = msg!("team-why-colour", team = field.name(white), reason = reason);
        let lines = [self.team, opponent].map(|team| self.preference(team).into());
        let lines = lines.into_iter().chain([Line::by_rule(rule, verdict)]).collect();
        Section { topic: "colour", heading: Some(msg!("dutch-why-heading-colours")), lines }
    }

    fn preference(&self, vertex: Vertex) -> Message {
        let team = self.field().name(vertex);
        let Some(wanted) = self.field().members[vertex].claim.preference else {
            return msg!("team-why-wants-nothing", team = team);
        };
        let colour = match wanted.side {
            Side::White => msg!("column-white"),
            Side::Black => msg!("column-black"),
        };
        match wanted.strength {
            Strength::Mild => msg!("team-why-wants", team = team, colour = colour),
            _ => msg!("team-why-wants-strongly", team = team, colour = colour),
        }
    }
}

fn by_reason(teams: &[(Reason, Vertex)]) -> impl Iterator<Item = (Reason, Vec<Vertex>)> {
    teams.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|it| it.1).collect()))
}

/// The rule's code, and what would be wrong with the alternative.
fn words(reason: Reason) -> (&'static str, Message) {
    match reason {
        Reason::Bar(bar) => of_bar(bar),
        Reason::C3 => ("C3", msg!("team-reason-c3")),
        Reason::Criterion(Criterion::C4) => ("C4", msg!("team-reason-c4")),
        Reason::Criterion(Criterion::C5) => ("C5", msg!("team-reason-c5")),
        Reason::Criterion(Criterion::C6) => ("C6", msg!("team-reason-c6")),
        Reason::Criterion(Criterion::C7) => ("C7", msg!("team-reason-c7")),
        Reason::Criterion(Criterion::UpfloaterOrder) => ("order", msg!("team-reason-up-order")),
        Reason::Criterion(Criterion::C8) => ("C8", msg!("team-reason-c8")),
        Reason::Criterion(Criterion::C9) => ("C9", msg!("team-reason-c9")),
        Reason::Criterion(Criterion::C10) => ("C10", msg!("team-reason-c10")),
        Reason::Criterion(Criterion::Identifier) => ("order", msg!("team-reason-identifier")),
    }
}

/// Both systems have these bars, under the same numbers.
fn of_bar(bar: Bar) -> (&'static str, Message) {
    let reason = dutch::Reason::Bar(bar);
    (reason.code(), reason.words())
}
