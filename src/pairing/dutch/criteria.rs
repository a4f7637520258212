//! The quality criteria, C6 to C21, each under its own number.

use super::bracket::{Candidates, View};
use super::player::Float::{Down, Up};
use super::player::Past::{self, LastRound, TwoRoundsAgo};
use super::player::Player;
use crate::game::Side;
use crate::pairing::colours::{Colours, Strength};
use crate::text::coded_enum;

coded_enum! {
    /// A reason to prefer one legal candidate to another. An earlier one outweighs all later ones.
    pub enum Criterion {
        C6 = "C6",
        C7 = "C7",
        C8 = "C8",
        C9 = "C9",
        C10 = "C10",
        C11 = "C11",
        C12 = "C12",
        C13 = "C13",
        C14 = "C14",
        C15 = "C15",
        C16 = "C16",
        C17 = "C17",
        C18 = "C18",
        C19 = "C19",
        C20 = "C20",
        C21 = "C21",
        /// Among equally good candidates: the higher-ranked MDPs are the ones paired.
        MdpsPaired = "mdps-paired",
        /// Each MDP in turn has the highest-ranked opponent.
        MdpOpponents = "mdp-opponents",
        /// The smallest exchange between the remainder's two halves.
        Exchange = "exchange",
        /// Each player of the upper half in turn has the highest-ranked opponent.
        Transposition = "transposition",
    }
}

impl Candidates<'_> {
    /// Keeps the candidates that do best by a criterion. All earlier ones have been applied.
    pub fn keep_best(&mut self, criterion: Criterion) {
        match criterion {
            Criterion::C6 => self.c6_downfloaters(),
            Criterion::C7 => self.c7_downfloaters_scores(),
            Criterion::C8 => self.c8_next_bracket(),
            Criterion::C9 => self.c9_unplayed_games_of_the_bye(),
            Criterion::C10 => self.c10_c11_topscorers_colours(Colours::would_pass_two),
            Criterion::C11 => self.c10_c11_topscorers_colours(Colours::would_be_third_running),
            Criterion::C12 => self.c12_c13_preferences_denied(Strength::Mild),
            Criterion::C13 => self.c12_c13_preferences_denied(Strength::Strong),
            Criterion::C14 => self.c14_c16_repeated_downfloats(LastRound),
            Criterion::C15 => self.c15_c17_repeated_upfloats(LastRound),
            Criterion::C16 => self.c14_c16_repeated_downfloats(TwoRoundsAgo),
            Criterion::C17 => self.c15_c17_repeated_upfloats(TwoRoundsAgo),
            Criterion::C18 => self.c18_c20_scores_of_repeated_downfloats(LastRound),
            Criterion::C19 => self.c19_c21_scores_of_repeated_upfloats(LastRound),
            Criterion::C20 => self.c18_c20_scores_of_repeated_downfloats(TwoRoundsAgo),
            Criterion::C21 => self.c19_c21_scores_of_repeated_upfloats(TwoRoundsAgo),
            Criterion::MdpsPaired => self.first_mdps_paired(),
            Criterion::MdpOpponents => self.first_mdp_opponents(),
            Criterion::Exchange => self.first_exchange(),
            Criterion::Transposition => self.first_transposition(),
        }
    }

    /// C6. The fewest downfloaters.
    fn c6_downfloaters(&mut self) {
        // Seen alone, a bracket has only as many spare seats as it needs.
        if self.view != View::Bracket {
            self.fewest_left(self.bracket(), self.bracket(), |_| 1);
        }
    }

    /// C7. The lowest scores of the downfloaters. C6 has fixed their number, so the MDPs decide.
    fn c7_downfloaters_scores(&mut self) {
        for same_score in self.by_score(self.moved_down.clone()) {
            self.fewest_downfloaters(same_score, |_| 1);
        }
    }

    /// C8. The downfloaters with whom the next bracket does best by C6, and then by C7.
    fn c8_next_bracket(&mut self) {
        if self.next_residents.is_empty() {
            return;
        }
        let both_brackets = 0..self.next_residents.end;
        self.fewest_left(both_brackets.clone(), both_brackets.clone(), |_| 1);
        for same_score in self.by_score(self.bracket()) {
            self.fewest_left(both_brackets.clone(), same_score, |_| 1);
        }
    }

    /// C9. The fewest unplayed games for the player who takes the bye.
    fn c9_unplayed_games_of_the_bye(&mut self) {
        if self.holds_bye && self.downfloaters().count() == 1 {
            self.fewest_downfloaters(self.bracket(), |player| player.unplayed_games);
        }
    }

    /// C10 and C11. In pairs that hold a topscorer, the fewest players whose colour difference
    /// would pass 2, and then the fewest with one colour three times running.
    fn c10_c11_topscorers_colours(&mut self, is_fault: fn(Colours, Side) -> bool) {
        if !self.player(0).is_topscorer {
            return;
        }
        // Where the last two games and the differences do not decide, both would suffer alike.
        let faults = |a: Colours, b: Colours| {
            let side = a.against(b).map(|(side, _)| side).or(a.wants(Strength::Mild));
            side.map_or(0, |side| u8::from(is_fault(a, side)) + u8::from(is_fault(b, !side)))
        };
        self.fewest_in_pairs(
            |player| (player.is_topscorer, player.colours.recent()),
            |(is_a_top, a), (is_b_top, b)| if is_a_top || is_b_top { faults(a, b) } else { 0 },
        );
    }

    /// C12 and C13. The fewest players denied the colour that they want, and then the fewest denied
    /// a strong preference: one in each pair that wants the same colour at least so much.
    fn c12_c13_preferences_denied(&mut self, at_least: Strength) {
        self.fewest_in_pairs(|player| player.colours.wants(at_least), |a, b| a.is_some() && a == b);
    }

    /// C14 and C16. The fewest residents who float down again.
    fn c14_c16_repeated_downfloats(&mut self, when: Past) {
        self.fewest_downfloaters(self.residents.clone(), |player| player.floated(Down, when));
    }

    /// C15 and C17. The fewest MDP opponents who float up again.
    fn c15_c17_repeated_upfloats(&mut self, when: Past) {
        self.fewest_mdp_opponents(self.moved_down.clone(), |player| player.floated(Up, when));
    }

    /// C18 and C20. The lowest scores of the MDPs who stay unpaired and so float down again.
    fn c18_c20_scores_of_repeated_downfloats(&mut self, when: Past) {
        for same_score in self.by_score(self.moved_down.clone()) {
            self.fewest_downfloaters(same_score, |player: &Player| player.floated(Down, when));
        }
    }

    /// C19 and C21. The lowest scores of the MDPs whose opponents float up again.
    fn c19_c21_scores_of_repeated_upfloats(&mut self, when: Past) {
        // C15 and C17 have fixed the number of such MDPs, so the lowest score has what is left.
        for same_score in self
            .by_score(self.moved_down.clone())
            .split_last()
            .map_or(&[][..], |(_, higher)| higher)
        {
            self.fewest_mdp_opponents(same_score.clone(), |player| player.floated(Up, when));
        }
    }
}
