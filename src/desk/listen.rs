//! The sockets, and the limits that keep the hall's phones from starving the chief.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustc_hash::FxHashMap;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::recent::locked;
use super::state::Desk;
use crate::error::{Error, Result};
use crate::text::msg;

/// Nine pits a side, and 81 stones to tie.
const USUAL_PORT: u16 = 9981;
const PORTS_TRIED: u16 = 50;
/// Connections from the hall, and from one phone. This computer's own are not counted among them.
const MOST_FROM_THE_HALL: usize = 700;
const MOST_FROM_A_PHONE: usize = 24;
/// A connection that sends no request for this long is closed.
const IDLE: Duration = Duration::from_secs(10);
/// An older connection gets no more requests, and as long again to finish the one that it has.
const LIFETIME: Duration = Duration::from_secs(120);
const LOOK_FOR_CHANGES: Duration = Duration::from_millis(200);
const LOOK_FOR_NETWORKS: Duration = Duration::from_secs(3);
/// The last page needs its style sheets before the desk stops.
const FAREWELL: Duration = Duration::from_millis(500);
/// Handlers that run at once. More would only wait for the event, and each holds memory.
const WORKERS: usize = 6;

/// The desk's socket on this computer.
pub struct Doors(std::net::TcpListener, u16);

/// How many connections each phone has open.
type Guests = Arc<Mutex<FxHashMap<IpAddr, usize>>>;

impl Doors {
    pub fn bind(named: Option<u16>) -> Result<Self> {
        let ports = named.map_or(USUAL_PORT..=USUAL_PORT + PORTS_TRIED, |port| port..=port);
        let addresses: Vec<SocketAddr> =
            ports.clone().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let bound = std::net::TcpListener::bind(&addresses[..]).and_then(|listener| {
            listener.set_nonblocking(true)?;
            listener.local_addr().map(|address| Self(listener, address.port()))
        });
        bound.map_err(|cause| cannot_listen(*ports.start(), &cause))
    }

    pub fn port(&self) -> u16 {
        self.1
    }

    pub fn serve(self, desk: &Arc<Desk>, router: Router) -> Result<()> {
        let failed = |cause| cannot_listen(desk.port, &cause);
        let watched = Arc::clone(desk);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(LOOK_FOR_CHANGES);
                watched.look_for_changes();
            }
        });
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.worker_threads(2).max_blocking_threads(WORKERS).enable_all();
        runtime.build().map_err(failed)?.block_on(async {
            let guests = Guests::default();
            let own = TcpListener::from_std(self.0).map_err(failed)?;
            tokio::spawn(accept(own, router.clone(), Arc::clone(&guests)));
            tokio::spawn(keep_hall(Arc::clone(desk), router, guests));
            let _ = desk.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
            sleep(FAREWELL).await;
            Ok(())
        })
    }
}

/// Listens on each of this computer's networks while the hall is open. They come and go, as when
/// a hotspot is turned on.
async fn keep_hall(desk: Arc<Desk>, router: Router, guests: Guests) {
    let mut doors: FxHashMap<IpAddr, JoinHandle<()>> = FxHashMap::default();
    let mut hall = desk.hall.subscribe();
    loop {
        let wanted = if hall.borrow_and_update().is_open { networks() } else { Vec::new() };
        for (_, door) in
            doors.extract_if(|address, _| !wanted.contains(address)).collect::<Vec<_>>()
        {
            door.abort();
            let _ = door.await;
        }
        for address in wanted {
            if !doors.contains_key(&address)
                && let Ok(listener) = TcpListener::bind((address, desk.port)).await
            {
                doors.insert(
                    address,
                    tokio::spawn(accept(listener, router.clone(), Arc::clone(&guests))),
                );
            }
        }
        let mut addresses: Vec<IpAddr> = doors.keys().copied().collect();
        addresses.sort_unstable_by(|a, b| b.cmp(a));
        desk.hall.send_if_modified(|hall| {
            std::mem::replace(&mut hall.addresses, addresses) != hall.addresses
        });
        let _ = timeout(LOOK_FOR_NETWORKS, hall.changed()).await;
    }
}

fn networks() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|found| !found.is_loopback() && !found.is_link_local());
    usable.map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).collect()
}

async fn accept(listener: TcpListener, router: Router, guests: Guests) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process is out of handles until some connection ends.
            sleep(LOOK_FOR_CHANGES).await;
            continue;
        };
        if let Some(ticket) = Ticket::for_peer(&guests, peer.ip()) {
            tokio::spawn(converse(stream, router.clone(), peer, ticket));
        }
    }
}

async fn converse(stream: TcpStream, router: Router, peer: SocketAddr, _ticket: Ticket) {
    let _ = stream.set_nodelay(true);
    let service = tower::Layer::layer(&Extension(ConnectInfo(peer)), router);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(64 << 10);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    let mut connection = std::pin::pin!(connection);
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LIFETIME, connection).await;
    }
}

/// One connection's place among the hall's. Dropping it frees the place.
struct Ticket(Option<(Guests, IpAddr)>);

impl Ticket {
    fn for_peer(guests: &Guests, peer: IpAddr) -> Option<Self> {
        if peer.is_loopback() {
            return Some(Self(None));
        }
        let mut open = locked(guests);
        let is_full = open.values().sum::<usize>() >= MOST_FROM_THE_HALL;
        if is_full || open.get(&peer).is_some_and(|&own| own >= MOST_FROM_A_PHONE) {
            return None;
        }
        *open.entry(peer).or_default() += 1;
        Some(Self(Some((Arc::clone(guests), peer))))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some((guests, peer)) = &self.0 {
            let mut open = locked(guests);
            open.entry(*peer).and_modify(|own| *own -= 1);
            open.retain(|_, own| *own > 0);
        }
    }
}

fn cannot_listen(port: u16, cause: &io::Error) -> Error {
    let message = match cause.kind() {
        ErrorKind::AddrInUse => msg!("desk-port-taken", port = port),
        _ => msg!("desk-cannot-listen", port = port, cause = cause.to_string()),
    };
    Error::refused(message).hint(msg!("desk-port-hint"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_hall_leaves_room_for_the_chief_and_one_phone_cannot_fill_it() {
        let guests = Guests::default();
        let phone =
            |number: usize| IpAddr::from([192, 0, (number / 250) as u8, (number % 250) as u8]);
        let ticket = |peer| Ticket::for_peer(&guests, peer);
        let greedy: Vec<_> = (0..100).filter_map(|_| ticket(phone(0))).collect();
        assert_eq!(greedy.len(), MOST_FROM_A_PHONE);
        let others: Vec<_> = (1..1000).filter_map(|number| ticket(phone(number))).collect();
        assert_eq!(greedy.len() + others.len(), MOST_FROM_THE_HALL);
        assert!(ticket(Ipv4Addr::LOCALHOST.into()).is_some());
        drop(others);
        assert!(ticket(phone(999)).is_some());
    }
}
