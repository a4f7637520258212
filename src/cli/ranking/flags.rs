//! The ranking settings that `new` and `tournament set` take.

use clap::builder::BoolishValueParser;

use crate::cli::values;
use crate::error::Result;
use crate::standings::Chain;
use crate::text::Coded;
use crate::tournament::settings::ranking::{
    Affiliation, EarlyWithdrawal, Lineup, Measure, RatingFormula,
};
use crate::tournament::{Rating, Settings, limits};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Places, teams and ratings")]
pub struct RankingFlags {
    /// The tie-breaks in order, such as BH/C1,BH,SB,DE,WIN; or `none`; or `default` for those of the system and the rules
    #[arg(long, value_name = "LIST")]
    tiebreaks: Option<String>,

    /// The rating that tie-breaks use for an unrated player, or `none` to skip rating tie-breaks if anybody is unrated [default: none]
    #[arg(long, value_name = "N", value_parser = |text: &str| or_none(text, rating))]
    stand_in_rating: Option<OrNone<Rating>>,

    /// Whether the results count of a player who leaves a round robin with under half of their games played [default: annul]
    #[arg(long, value_name = "RULE", value_parser = values::coded::<EarlyWithdrawal>())]
    early_withdrawal: Option<EarlyWithdrawal>,

    /// Places 3 and 4 both take bronze [default: no]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    two_bronzes: Option<bool>,

    /// One player may take several prizes [default: no]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    several_prizes: Option<bool>,

    /// Keep team standings, by `club` or `region` [default: none]
    #[arg(long, value_name = "BY", value_parser = |text: &str| or_none(text, affiliation))]
    teams: Option<OrNone<Affiliation>>,

    /// Who counts for a team: `all`, the best so many such as `4`, or men and women such as `3m+3f` [default: all]
    #[arg(long, value_name = "WHO", value_parser = lineup)]
    team_lineup: Option<Lineup>,

    /// What is added up for a team [default: points]
    #[arg(long, value_name = "WHAT", value_parser = values::coded::<Measure>())]
    team_score: Option<Measure>,

    /// With --teams, team-mates are never paired in a Swiss [default: no, but yes under --rules kazakhstan]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    teammates_apart: Option<bool>,

    /// How ratings change [default: elo, but kazakhstan under --rules kazakhstan]
    #[arg(long, value_name = "FORMULA", value_parser = values::coded::<RatingFormula>())]
    rating_formula: Option<RatingFormula>,

    /// The rating points for a game point above expectation [default: 20 for elo, 10 for kazakhstan]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=400))]
    k_factor: Option<u16>,
}

impl RankingFlags {
    /// Changes the settings whose flags were given. The preset of `--rules` is already in them.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        let rules = &mut settings.ranking;
        match self.tiebreaks.as_deref() {
            Some(list) if list.eq_ignore_ascii_case("default") => rules.tiebreaks = None,
            Some(list) => rules.tiebreaks = Some(Chain::parse(list)?.codes()),
            None => {}
        }
        rules.stand_in_rating = self.stand_in_rating.unwrap_or(rules.stand_in_rating);
        rules.early_withdrawal = self.early_withdrawal.unwrap_or(rules.early_withdrawal);
        rules.two_bronzes = self.two_bronzes.unwrap_or(rules.two_bronzes);
        rules.several_prizes = self.several_prizes.unwrap_or(rules.several_prizes);
        rules.teams.by = self.teams.unwrap_or(rules.teams.by);
        rules.teams.lineup = self.team_lineup.unwrap_or(rules.teams.lineup);
        rules.teams.score = self.team_score.unwrap_or(rules.teams.score);
        rules.teammates_apart = self.teammates_apart.unwrap_or(rules.teammates_apart);
        rules.rating_formula = self.rating_formula.unwrap_or(rules.rating_formula);
        rules.k_factor = self.k_factor.or(rules.k_factor);
        Ok(())
    }
}

/// A value that `none` clears. The alias keeps clap from taking it for a flag without a value.
type OrNone<T> = Option<T>;

fn or_none<T>(
    text: &str,
    parse: fn(&str) -> Result<T, &'static str>,
) -> Result<OrNone<T>, &'static str> {
    (!text.eq_ignore_ascii_case("none")).then(|| parse(text)).transpose()
}

fn affiliation(text: &str) -> Result<Affiliation, &'static str> {
    Affiliation::from_code(text).ok_or("give club, region or none")
}

pub(super) fn rating(text: &str) -> Result<Rating, &'static str> {
    let rating = text.trim().parse().ok().filter(|rating| (1..=limits::RATING).contains(rating));
    rating.map(Rating).ok_or("a rating is a whole number from 1 to 9999")
}

pub(super) fn lineup(text: &str) -> Result<Lineup, &'static str> {
    Lineup::parse(text).ok_or("give all, a number such as 4, or men and women such as 3m+3f")
}
