//! A tie that the tie-breaks leave, as the form that settles it shows it.

use serde::Serialize;

use crate::desk::visit::Visit;
use crate::report::ranking;
use crate::standings::{Criterion, Standings};
use crate::text::Coded;
use crate::tournament::{Competitor, DecisionMethod, EntryId, Round, System};

/// A larger tie is offered only lots: a menu for each of its places would be no help.
const MOST_TO_ORDER: usize = 16;

#[derive(Serialize)]
pub struct Tie {
    round: Round,
    place: usize,
    count: usize,
    first: EntryId,
    /// Best first, if they are few enough to be put in order by hand.
    members: Vec<(EntryId, String)>,
    methods: Vec<(&'static str, String)>,
    /// The decision that has settled it, and whom it names.
    settled: Option<(String, Vec<EntryId>)>,
}

impl Tie {
    /// The tie that a competitor is in, or was in until it was settled.
    pub fn around(visit: &Visit, standings: &Standings, one: Competitor) -> Option<Self> {
        let tie = standings.tied_before(one, Criterion::Decision(0));
        if tie.len() < 2 || standings.tournament().settings.system == System::Knockout {
            return None;
        }
        let member = |&member| {
            let entrant = standings.field.entrant(member);
            (entrant.id, entrant.name_and_number())
        };
        let method = |method: &DecisionMethod| (method.code(), visit.say(&method.as_reason()));
        let decision = standings.decision(one);
        Some(Self {
            round: Round::from_index(standings.field.rounds.checked_sub(1)?),
            place: standings.row_of(tie[0])?.place,
            count: tie.len(),
            first: standings.field.entrant(tie[0]).id,
            members: tie.iter().filter(|_| tie.len() <= MOST_TO_ORDER).map(member).collect(),
            methods: DecisionMethod::ALL.iter().map(method).collect(),
            settled: decision
                .map(|made| (visit.say(&ranking::decision(standings, made)), made.order.clone())),
        })
    }
}
