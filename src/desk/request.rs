//! Reading a request's form and files, within the limits of its route.

use std::time::Duration;

use axum::RequestExt;
use axum::body::Body;
use axum::extract::{Multipart, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;

use super::access::Key;
use super::fields::{Fields, Upload};
use super::gate;
use super::state::Desk;
use crate::error::{Error, Result};
use crate::text::msg;

/// A client that takes longer to send its form is too slow to wait for.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_FIELDS: usize = 60_000;

/// Adds the form's fields as far as they can be read, so that a refusal can give them back.
pub async fn read_form(
    desk: &Desk,
    request: Request,
    most_megabytes: u64,
    fields: &mut Fields,
) -> Result<()> {
    let too_large = || {
        Error::too_large(msg!("desk-upload-too-large", limit = most_megabytes))
            .hint(msg!("disk-too-large-hint"))
    };
    let broken = |status| match status {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Error::invalid(msg!("desk-form-unreadable")),
    };
    let kind = gate::text(request.headers(), &CONTENT_TYPE).unwrap_or_default();
    let has_files = kind.starts_with("multipart/form-data");
    let reading = async {
        if has_files {
            return read_parts(desk, request, fields).await;
        }
        let bytes =
            request.extract::<axum::body::Bytes, _>().await.map_err(|refused| refused.status())?;
        fields.0.extend(Fields::parse(&bytes).0);
        Ok(())
    };
    let outcome = tokio::time::timeout(PATIENCE, reading).await;
    outcome.unwrap_or(Err(StatusCode::REQUEST_TIMEOUT)).map_err(broken)?;
    if fields.0.len() > MOST_FIELDS {
        fields.0.clear();
        return Err(too_large());
    }
    Ok(())
}

async fn read_parts(
    desk: &Desk,
    request: Request<Body>,
    fields: &mut Fields,
) -> Result<(), StatusCode> {
    let mut parts: Multipart = request.extract().await.map_err(|_| StatusCode::BAD_REQUEST)?;
    while let Some(part) = parts.next_field().await.map_err(|error| error.status())? {
        let field = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(|error| error.status())?;
        let value = match file_name {
            None => String::from_utf8_lossy(&bytes).into_owned(),
            Some(name) if name.is_empty() => continue,
            Some(name) => {
                let (token, weight) = (Key::random().as_str().to_owned(), bytes.len() + 1024);
                desk.uploads.keep(token.clone(), Upload { name, bytes }, weight);
                token
            }
        };
        fields.0.push((field, value));
    }
    Ok(())
}
