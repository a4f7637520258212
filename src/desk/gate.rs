//! Who a request comes from, and whether it was meant for this desk.

use std::net::IpAddr;

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::access::Role;
use super::state::Desk;
use crate::text::{Coded, Language};

const ASSISTANT_COOKIE: &str = "toguz-assistant";
const LANGUAGE_COOKIE: &str = "toguz-language";

/// Another site can point a name of its own at this computer, so only its addresses will do.
pub fn is_own_host(desk: &Desk, headers: &HeaderMap) -> bool {
    let Some(host) = text(headers, &HOST).and_then(|host| host.parse::<Authority>().ok()) else {
        return false;
    };
    let is_ours = |ip: IpAddr| ip.is_loopback() || desk.hall.borrow().addresses.contains(&ip);
    host.host() == "localhost" || host.host().trim_matches(['[', ']']).parse().is_ok_and(is_ours)
}

/// A browser names the page that sent a form. A program names none.
pub fn is_own_origin(headers: &HeaderMap) -> bool {
    !headers.contains_key(ORIGIN)
        || text(headers, &ORIGIN).and_then(|origin| origin.strip_prefix("http://"))
            == text(headers, &HOST)
}

pub fn role(desk: &Desk, peer: IpAddr, headers: &HeaderMap) -> Role {
    let holder = |name: &str| cookie(headers, name).and_then(|key| holder_of(desk, peer, &key));
    holder(&chiefs_cookie(desk)).or_else(|| holder(ASSISTANT_COOKIE)).unwrap_or(Role::Anyone)
}

/// The cookie that a good key is exchanged for.
pub fn sign_in(desk: &Desk, peer: IpAddr, key: &str) -> Option<String> {
    Some(match holder_of(desk, peer, key)? {
        Role::Chief => lasting(&chiefs_cookie(desk), key),
        _ => lasting(ASSISTANT_COOKIE, key),
    })
}

/// The one that was chosen on the page, else the browser's first that toguz speaks.
pub fn language(headers: &HeaderMap) -> Option<Language> {
    let mut asked = text(headers, &ACCEPT_LANGUAGE).unwrap_or_default().split([',', ';']);
    cookie(headers, LANGUAGE_COOKIE)
        .and_then(|code| Language::from_code(&code))
        .or_else(|| asked.find_map(|tag| Language::of_locale(tag.trim())))
}

pub fn language_cookie(language: Language) -> String {
    lasting(LANGUAGE_COOKIE, language.code())
}

pub fn text<'h>(headers: &'h HeaderMap, name: &HeaderName) -> Option<&'h str> {
    headers.get(name)?.to_str().ok()
}

fn holder_of(desk: &Desk, peer: IpAddr, key: &str) -> Option<Role> {
    if desk.chiefs_key.is(key) {
        return peer.is_loopback().then_some(Role::Chief);
    }
    desk.assistants().into_iter().find(|assistant| assistant.key.is(key)).map(Role::Assistant)
}

/// Browsers share cookies between ports, and two desks may run at once.
fn chiefs_cookie(desk: &Desk) -> String {
    format!("toguz-chief-{}", desk.port)
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(COOKIE).into_iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

fn lasting(name: &str, value: &str) -> String {
    let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax);
    cookie.max_age(Duration::days(90)).to_string()
}
