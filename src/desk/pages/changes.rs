//! The stream that tells open pages of each change.

use std::convert::Infallible;
use std::time::Duration;

use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::{StreamExt, stream};

use crate::desk::page::Reply;
use crate::desk::visit::Visit;
use crate::error::Result;

/// A browser has about six connections to a host, so none is held for long. It asks again by itself.
const HELD: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_millis(250);

pub fn stream(visit: &Visit) -> Result<Reply> {
    let mut editions = visit.desk.edition.subscribe();
    editions.mark_changed();
    let events = stream::unfold(editions, |mut editions| async move {
        editions.changed().await.ok()?;
        let event = Event::default().retry(PAUSE).data(editions.borrow_and_update().to_string());
        Some((Ok::<_, Infallible>(event), editions))
    });
    Ok(Reply::Other(Sse::new(events.take_until(tokio::time::sleep(HELD))).into_response()))
}
