//! Every address of the desk, and who may use it. Whatever is not here is closed.
//!
//! An assistant is also held to the tournament and the board in the path.

use super::access::Access::{Anyone, Assistant, Chief};
use super::pages as to;
use super::route::{Route, act, get, post};
use crate::ops;
use crate::ops::ranking;

#[rustfmt::skip]
pub fn table() -> Vec<Route> {
    vec![
        // The frame
        get("/", Assistant, to::home::page),
        get("/assets/{name}", Anyone, to::assets::file),
        get("/changes", Assistant, to::changes::stream),
        post("/language", Assistant, to::language::choose),
        get("/start", Chief, to::start::page),
        post("/start/open", Chief, to::start::open),
        post("/start/bring", Chief, to::start::bring).uploading(to::start::MOST_MEGABYTES),
        post("/start/sample", Chief, to::start::sample),
        post("/stop", Chief, to::start::stop),
        get("/hall", Chief, to::hall::page),
        post("/hall/switch", Chief, to::hall::switch),
        post("/hall/assistants", Chief, to::hall::invite),
        post("/hall/assistants/dismiss", Chief, to::hall::dismiss),

        // The site and paper
        get("/site", Anyone, to::site::front),
        get("/site/", Anyone, to::site::file),
        get("/site/{*path}", Anyone, to::site::file),
        get("/download/site", Chief, to::site::zip),
        get("/download/workbook", Chief, to::site::workbook),
        act::<crate::ops::details::AmendDetails>("/hall/message", Chief),
        get("/print", Chief, to::print::page),
        get("/tournament-{tournament}/print", Chief, to::print::page),

        // Tournaments and their settings
        get("/new", Chief, to::tournaments::new::page),
        post("/new", Chief, to::tournaments::new::create).offering::<ops::tournaments::CreateTournament>(),
        get("/event", Chief, to::tournaments::details::page),
        act::<ops::details::AmendDetails>("/event", Chief),
        post("/event/logo", Chief, to::tournaments::details::set_logo).uploading(ops::details::Logo::MOST_MEGABYTES),
        get("/tournament-{tournament}/settings", Chief, to::tournaments::settings::page),
        post("/tournament-{tournament}/settings", Chief, to::tournaments::settings::change).offering::<ops::tournaments::ChangeSettings>(),
        post("/tournament-{tournament}/timetable", Chief, to::tournaments::timetable::change),
        act::<ops::tournaments::RenameTournament>("/tournament-{tournament}/rename", Chief),
        post("/tournament-{tournament}/delete", Chief, to::tournaments::settings::delete).offering::<ops::tournaments::DeleteTournament>(),
        get("/tournament-{tournament}/final", Chief, to::tournaments::finals::page),
        post("/tournament-{tournament}/final", Chief, to::tournaments::finals::create).offering::<ops::tournaments::Qualify>(),

        // People and players
        get("/people", Chief, to::people::register::page),
        post("/people", Chief, to::people::register::add).offering::<ops::players::AddPerson>(),
        get("/people/lists", Chief, to::people::lists::page),
        post("/people/lists", Chief, to::people::lists::bring).uploading(to::people::MOST_MEGABYTES),
        post("/people/lists/take", Chief, to::people::lists::take).offering::<ops::players::ImportLists>(),
        get("/people/doubles", Chief, to::people::doubles::page),
        post("/people/doubles", Chief, to::people::doubles::merge).offering::<ops::players::MergePeople>(),
        get("/people/split", Chief, to::people::split::page),
        post("/people/split", Chief, to::people::split::make).offering::<ops::players::Split>(),
        get("/people/{person}", Chief, to::people::register::person),
        act::<ops::players::EditPerson>("/people/{person}", Chief),
        post("/people/{person}/remove", Chief, to::people::register::remove).offering::<ops::players::RemovePerson>(),
        get("/check-in", Assistant, to::people::check_in::of_event),
        post("/check-in", Assistant, to::people::check_in::people).offering::<ops::players::CheckInPeople>(),
        act::<ops::players::CheckOutPeople>("/check-in/out", Chief),
        act::<ops::players::WithdrawPeople>("/check-in/withdraw", Chief),
        get("/tournament-{tournament}/players", Chief, to::people::players::page),
        act::<ops::players::AddPlayer>("/tournament-{tournament}/players", Chief),
        get("/tournament-{tournament}/players/lists", Chief, to::people::lists::page),
        post("/tournament-{tournament}/players/lists", Chief, to::people::lists::bring).uploading(to::people::MOST_MEGABYTES),
        post("/tournament-{tournament}/players/lists/take", Chief, to::people::lists::take),
        get("/tournament-{tournament}/players/{player}", Chief, to::people::players::player),
        post("/tournament-{tournament}/players/{player}", Chief, to::people::players::edit).offering::<ops::players::EditPlayer>(),
        post("/tournament-{tournament}/remove", Chief, to::people::players::remove).offering::<ops::players::RemovePlayer>(),
        post("/tournament-{tournament}/move", Chief, to::people::players::move_away).offering::<ops::players::MovePlayer>(),
        post("/tournament-{tournament}/repeat", Chief, to::people::players::repeat).offering::<ops::players::RepeatTournament>(),
        get("/tournament-{tournament}/check-in", Assistant, to::people::check_in::of_tournament),
        post("/tournament-{tournament}/check-in", Assistant, to::people::check_in::players).offering::<ops::players::CheckIn>(),
        act::<ops::players::CheckOut>("/tournament-{tournament}/check-in/out", Chief),
        act::<ops::players::CallRoll>("/tournament-{tournament}/check-in/roll", Chief),
        act::<ops::players::RemoveAbsent>("/tournament-{tournament}/remove-absent", Chief),
        act::<ops::players::BookByes>("/tournament-{tournament}/byes", Chief),
        act::<ops::players::CancelBye>("/tournament-{tournament}/byes/cancel", Chief),
        act::<ops::players::Withdraw>("/tournament-{tournament}/withdraw", Chief),
        act::<ops::players::Rejoin>("/tournament-{tournament}/rejoin", Chief),
        act::<ops::players::Disqualify>("/tournament-{tournament}/disqualify", Chief),
        act::<ops::players::Reinstate>("/tournament-{tournament}/reinstate", Chief),

        // Before a round
        get("/pairings", Chief, to::pairings::overview::page),
        post("/pair-all", Chief, to::pairings::overview::pair).offering::<ops::rounds::PairAll>(),
        get("/tournament-{tournament}/pairings", Chief, to::pairings::round::page),
        post("/tournament-{tournament}/pair", Chief, to::pairings::pair::one).offering::<ops::rounds::PairRound>(),
        post("/tournament-{tournament}/unpair", Chief, to::pairings::pair::take_back).offering::<ops::rounds::Unpair>(),
        act::<ops::rounds::HoldRound>("/tournament-{tournament}/hold", Chief),
        get("/tournament-{tournament}/pairings/{round}/{player}", Chief, to::pairings::seat::page),
        post("/tournament-{tournament}/rearrange", Chief, to::pairings::seat::rearrange).offering::<ops::rounds::Rearrange>(),
        act::<ops::rounds::ForfeitGames>("/tournament-{tournament}/forfeit", Chief),
        get("/tournament-{tournament}/pairings/apart", Chief, to::pairings::apart::page),
        act::<ops::rounds::KeepApart>("/tournament-{tournament}/apart", Chief),
        act::<ops::rounds::LetMeet>("/tournament-{tournament}/apart/remove", Chief),
        get("/tournament-{tournament}/pairings/lots", Chief, to::pairings::lots::page),
        post("/tournament-{tournament}/lots", Chief, to::pairings::lots::draw).offering::<ops::rounds::DrawLots>(),
        get("/tournament-{tournament}/bracket", Chief, to::pairings::bracket::page),
        act::<ops::rounds::Advance>("/tournament-{tournament}/advance", Chief),

        // Results and score sheets
        get("/results", Assistant, to::results::list::hall),
        get("/tournament-{tournament}/results", Assistant, to::results::list::page),
        get("/tournament-{tournament}/results/penalties", Chief, to::results::penalties::page),
        act::<ops::results::AdjustPoints>("/tournament-{tournament}/results/penalties", Chief),
        get("/tournament-{tournament}/results/sheets", Chief, to::results::sheets::page),
        post("/tournament-{tournament}/results/sheets", Chief, to::results::sheets::collect).offering::<ops::games::CollectSheets>().uploading(to::results::sheets::MOST_MEGABYTES),
        get("/tournament-{tournament}/rounds/{round}/boards/{board}", Assistant, to::results::board::page),
        post("/tournament-{tournament}/rounds/{round}/boards/{board}/result", Assistant, to::results::board::record).offering::<ops::results::RecordResult>(),
        act::<ops::results::SwapColours>("/tournament-{tournament}/rounds/{round}/boards/{board}/swap-colours", Chief),
        act::<ops::rounds::Postpone>("/tournament-{tournament}/rounds/{round}/boards/{board}/postpone", Chief),
        get("/tournament-{tournament}/rounds/{round}/boards/{board}/position", Assistant, to::results::drawn::position),
        post("/tournament-{tournament}/rounds/{round}/boards/{board}/position", Assistant, to::results::drawn::position),
        get("/tournament-{tournament}/rounds/{round}/boards/{board}/repairs", Assistant, to::results::drawn::repairs),
        post("/tournament-{tournament}/rounds/{round}/boards/{board}/repairs", Assistant, to::results::drawn::repairs),
        post("/tournament-{tournament}/rounds/{round}/boards/{board}/sheet", Assistant, to::results::sheets::save).offering::<ops::games::AttachSheet>().offering::<ops::games::MendSheet>(),
        act::<ops::games::RemoveSheet>("/tournament-{tournament}/rounds/{round}/boards/{board}/sheet/remove", Chief),
        act::<ops::games::MendByEachOther>("/tournament-{tournament}/rounds/{round}/boards/{board}/sheet/mend-both", Chief),

        // Teams

        // Standings and closing
        get("/tournament-{tournament}/standings", Chief, to::standings::page),
        get("/tournament-{tournament}/standings/place", Chief, to::standings::place::page),
        get("/tournament-{tournament}/standings/crosstable", Chief, to::standings::crosstable),
        get("/tournament-{tournament}/standings/teams", Chief, to::standings::teams),
        get("/tournament-{tournament}/standings/prizes", Chief, to::standings::prizes::page),
        get("/tournament-{tournament}/standings/ratings", Chief, to::standings::ratings),
        get("/tournament-{tournament}/closing", Chief, to::closing::page),
        act::<ranking::SettleTie>("/tournament-{tournament}/ties", Chief),
        act::<ranking::ReopenTie>("/tournament-{tournament}/ties/reopen", Chief),
        act::<ranking::SetGuest>("/tournament-{tournament}/guest", Chief),
        act::<ranking::AddPrize>("/tournament-{tournament}/prizes", Chief),
        act::<ranking::RemovePrize>("/tournament-{tournament}/prizes/remove", Chief),
        post("/tournament-{tournament}/categories", Chief, to::standings::prizes::add_category).offering::<ranking::AddCategory>(),
        act::<ranking::RemoveCategory>("/tournament-{tournament}/categories/remove", Chief),
        act::<ranking::ratings::ApplyRatings>("/tournament-{tournament}/ratings/apply", Chief),
        get("/awards", Chief, to::awards::page),
        get("/awards/table", Chief, to::awards::table),
        get("/awards/sum", Chief, to::awards::sum::page),
        post("/awards/sum", Chief, to::awards::sum::show),
        post("/awards/keep", Chief, to::awards::sum::keep).offering::<ranking::KeepTable>(),
        act::<ranking::RemoveTable>("/awards/remove", Chief),
        get("/ratings", Chief, to::ratings::page),
        post("/ratings", Chief, to::ratings::show),
        get("/ratings/export", Chief, to::ratings::export),
        act::<ranking::ratings::RateAll>("/ratings/apply", Chief),
        act::<ranking::ratings::SetRatingRules>("/ratings/rules", Chief),
        get("/ratings/people/{person}", Chief, to::ratings::person::page),
        act::<ranking::ratings::AdjustRating>("/ratings/people/{person}", Chief),

        // Other programs' files

        // The log and copies
        get("/log", Assistant, to::log::page),
        post("/undo", Assistant, to::log::undo),
        post("/redo", Assistant, to::log::redo),
        get("/safety", Chief, to::safety::page),
        get("/safety/check", Chief, to::safety::check),
        get("/download/copy", Chief, to::safety::copy),
        get("/restore", Chief, to::safety::question),
        post("/restore", Chief, to::safety::restore),
        post("/restore/bring", Chief, to::safety::bring).uploading(to::safety::MOST_MEGABYTES),

        // The archive
        get("/archive", Chief, to::archive::page),
        post("/archive", Chief, to::archive::import).offering::<ops::archive::ImportEvents>().uploading(to::archive::MOST_MEGABYTES),
        act::<ops::players::MergePeople>("/archive/same", Chief),
        act::<ops::archive::KeepApart>("/archive/different", Chief),
        get("/archive/people", Chief, to::archive::people),
        get("/archive/people/{person}", Chief, to::archive::person),
        act::<ops::archive::Unmerge>("/archive/people/{person}", Chief),
    ]
}
