//! From a request to its response: the gate, the handler, and the way back to the page.

use std::hash::BuildHasher;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{ConnectInfo, DefaultBodyLimit, RawPathParams, Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodFilter, on};
use axum::{RequestExt, Router};
use rustc_hash::FxBuildHasher;

use super::access::{Access, Key, Role};
use super::fields::Fields;
use super::page::{Page, Reply};
use super::refusal::Refusal;
use super::route::{Route, get};
use super::state::Desk;
use super::visit::Visit;
use super::{frame, gate, request};
use crate::error::{Error, Result};
use crate::text::msg;
use crate::tournament::BoardNumber;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; \
    base-uri 'none'; frame-ancestors 'none'";

pub fn router(desk: &Arc<Desk>, routes: Vec<Route>) -> Router {
    let endpoint = |route: Route| {
        let desk = Arc::clone(desk);
        move |request: Request| answer(desk, route, request)
    };
    let unknown = |_: &Visit| Result::<Reply>::Err(Error::not_found(msg!("desk-no-page")));
    let unknown = endpoint(get("/", Access::Assistant, unknown));
    let mut table = Router::new().fallback(unknown.clone());
    for route in routes {
        let method =
            if route.method == Method::POST { MethodFilter::POST } else { MethodFilter::GET };
        let limit = DefaultBodyLimit::max((route.most_megabytes << 20) as usize);
        table = table.route(route.path, on(method, endpoint(route)).layer(limit));
    }
    let table = table.method_not_allowed_fallback(unknown);
    Router::new().fallback_service(table).layer(from_fn_with_state(Arc::clone(desk), front_door))
}

/// A refused form, on its way back to the page that sent it.
#[derive(Clone)]
struct Returned(Uri, Refusal);

/// What every request passes, whatever its route.
async fn front_door(State(desk): State<Arc<Desk>>, request: Request, next: Next) -> Response {
    let is_reading = matches!(*request.method(), Method::GET | Method::HEAD);
    let headers = request.headers();
    let mut response =
        if !gate::is_own_host(&desk, headers) || !(is_reading || gate::is_own_origin(headers)) {
            StatusCode::FORBIDDEN.into_response()
        } else if let Some(cookie) = sign_in(&desk, &request) {
            ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
        } else {
            let mut again = Request::new(Body::empty());
            again.headers_mut().clone_from(headers);
            again.extensions_mut().insert(ConnectInfo(peer(&request)));
            let mut response = next.clone().run(request).await;
            if let Some(Returned(page, refusal)) = response.extensions_mut().remove() {
                *again.uri_mut() = page;
                again.extensions_mut().insert(refusal);
                let page = next.run(again).await;
                response = if page.status() == response.status() { page } else { response };
            }
            response
        };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn sign_in(desk: &Desk, request: &Request) -> Option<String> {
    let query = request.uri().query().filter(|_| request.uri().path() == "/")?;
    gate::sign_in(desk, peer(request).ip(), Fields::parse(query.as_bytes()).get("key")?)
}

/// A request whose sender is unknown counts as one from the hall.
fn peer(request: &Request) -> SocketAddr {
    let known = request.extensions().get::<ConnectInfo<SocketAddr>>();
    known.map_or(([0, 0, 0, 0], 0).into(), |info| info.0)
}

async fn answer(desk: Arc<Desk>, route: Route, mut request: Request) -> Response {
    let params = request.extract_parts::<RawPathParams>().await.ok();
    let (returned, headers) = (request.extensions_mut().remove::<Refusal>(), request.headers());
    let query = Fields::parse(request.uri().query().unwrap_or_default().as_bytes());
    let mut visit = Visit {
        role: gate::role(&desk, peer(&request).ip(), headers),
        language: gate::language(headers).unwrap_or_else(|| desk.site.language()),
        edition: desk.edition.borrow().clone(),
        path: request.uri().path().to_owned(),
        fields: query.clone(),
        query,
        headers: headers.clone(),
        desk: Arc::clone(&desk),
    };
    let board = params.iter().flatten().find(|&(name, _)| name == "board");
    if !is_allowed(&visit, route.access, board.map(|(_, number)| number)) {
        return keep_out(&visit, request.method());
    }
    let is_form = route.method == Method::POST;
    let mut read = Ok(());
    if is_form {
        read = request::read_form(&desk, request, route.most_megabytes, &mut visit.fields).await;
    }
    params.iter().flatten().for_each(|(name, value)| visit.fields.set(name, value));

    let _turn = match (route.access, is_form) {
        (Access::Anyone, _) if visit.path.starts_with("/site") => Some(desk.site.turn.lock().await),
        (_, true) => Some(desk.turn.lock().await),
        _ => None,
    };
    let handling = tokio::task::spawn_blocking(move || {
        if route.access != Access::Anyone {
            visit.edition = visit.desk.look_for_changes();
        }
        match is_form {
            true => take_form(&visit, &route, read),
            false => show(&visit, &route, returned.as_ref()),
        }
    });
    handling.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn is_allowed(visit: &Visit, access: Access, board: Option<&str>) -> bool {
    let role = &visit.role;
    let covers = |number: &str| {
        number.parse().map_or(visit.is_chief(), |number| role.covers_board(BoardNumber(number)))
    };
    let is_of_a_tournament = visit.path.starts_with("/tournament-");
    role.access() >= access
        && (!is_of_a_tournament
            || visit.tournament_id().map_or(visit.is_chief(), |id| role.covers(id)))
        && board.is_none_or(covers)
}

fn keep_out(visit: &Visit, method: &Method) -> Response {
    if visit.role == Role::Anyone
        && visit.path == "/"
        && visit.query.0.is_empty()
        && method == Method::GET
    {
        return Redirect::to("/site/").into_response();
    }
    let (title, advice) = match visit.role {
        Role::Anyone => (msg!("desk-no-key"), msg!("desk-no-key-hint")),
        _ => (msg!("desk-not-allowed"), msg!("desk-not-allowed-hint")),
    };
    let page = Page::new("closed.html", title).with("advice", &visit.say(&advice));
    (StatusCode::FORBIDDEN, frame::html(visit, page, None)).into_response()
}

fn show(visit: &Visit, route: &Route, returned: Option<&Refusal>) -> Response {
    let reply = (route.handler)(visit).and_then(|reply| finish(visit, reply, returned));
    reply.unwrap_or_else(|error| problem(visit, &Refusal::of_page(&error, visit)))
}

/// A form that has changed the event is not run again: it gets the answer that it got before.
fn take_form(visit: &Visit, route: &Route, read: Result<()>) -> Response {
    let desk = &visit.desk;
    let mut fields = visit.fields.clone();
    fields.remove("_again");
    let author = visit.role.author().map(|author| author.code());
    let key = FxBuildHasher.hash_one((author, &visit.path, &fields.0)).to_string();
    if let Some(address) = fields.get("_once").and_then(|_| desk.answered.get(&key)) {
        return Redirect::to(&address).into_response();
    }
    let outcome = read.and_then(|()| check_page(visit)).and_then(|()| (route.handler)(visit));
    let has_changed = desk.look_for_changes() != visit.edition;
    let response = match outcome.and_then(|reply| finish(visit, reply, None)) {
        Ok(response) => response,
        Err(error) => {
            let refusal = Refusal::new(&error, visit);
            let mut response = problem(visit, &refusal);
            if let Some(page) = sender(visit).and_then(|page| page.parse().ok()) {
                response.extensions_mut().insert(Returned(page, refusal));
            }
            return response;
        }
    };
    if let Some(address) = gate::text(response.headers(), &header::LOCATION).filter(|_| has_changed)
    {
        desk.answered.keep(key, address.to_owned(), 1);
    }
    response
}

/// Refuses a form from a page of another event, and one sent again to a desk that has forgotten
/// whether it came the first time.
fn check_page(visit: &Visit) -> Result<()> {
    let Some((run, edition)) = visit.fields.get("_once").and_then(|once| once.split_once('.'))
    else {
        return Ok(());
    };
    if edition.split('.').next() != Some(&visit.edition.event) {
        return Err(Error::stale(msg!("desk-other-event")));
    }
    if visit.fields.get("_again").is_some() && run != visit.desk.run.to_string() {
        return Err(Error::stale(msg!("desk-restarted")));
    }
    Ok(())
}

fn finish(visit: &Visit, reply: Reply, refusal: Option<&Refusal>) -> Result<Response> {
    match reply {
        Reply::Page(page) => finish(visit, frame::draw(visit, page, refusal)?, refusal),
        Reply::Other(response) => Ok(response),
        Reply::Remembering(cookie) => {
            Ok(([(header::SET_COOKIE, cookie)], finish(visit, Reply::back(), None)?)
                .into_response())
        }
        Reply::Onward(address, confirmation) => {
            let mut address = address.or_else(|| sender(visit)).unwrap_or_else(|| "/".into());
            if let Some(confirmation) = confirmation {
                let token = Key::random().as_str()[..12].to_owned();
                address = format!(
                    "{address}{}said={token}",
                    if address.contains('?') { '&' } else { '?' }
                );
                visit.desk.confirmations.keep(token, confirmation, 1);
            }
            Ok(Redirect::to(&address).into_response())
        }
    }
}

fn problem(visit: &Visit, refusal: &Refusal) -> Response {
    frame::html(visit, Page::new("problem.html", msg!("desk-problem")), Some(refusal))
}

/// The address of the page that sent a form, without its last confirmation.
fn sender(visit: &Visit) -> Option<String> {
    let page = visit.fields.get("_page").or(gate::text(&visit.headers, &header::REFERER));
    let page: Uri = page?.parse().ok()?;
    let mut query = Fields::parse(page.query().unwrap_or_default().as_bytes());
    query.remove("said");
    let path = format!("/{}", page.path().trim_start_matches(['/', '\\']));
    Some(if query.0.is_empty() { path } else { format!("{path}?{}", query.encoded()) })
}
