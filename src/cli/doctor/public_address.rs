//! Checks that the board's public address leads to the board, for pages and for its WebSocket.
//!
//! If no board is running, the doctor listens in its place for a moment, and expects its own answer.

use std::{io::ErrorKind, net::SocketAddr, time::Duration};

use anyhow::{Result, ensure};
use axum::{Router, extract::WebSocketUpgrade, routing::get};
use reqwest::{Client, Url, header::ORIGIN};
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_tungstenite::{connect_async, tungstenite::client::IntoClientRequest};

use crate::discord::doctor::Failure;

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A route of the board, and the board's answer to it.
const PAGE: (&str, &str) = ("language/en-GB", "en");
const SOCKET: &str = "socket";

/// `address` is where the bot serves the board, if it does.
pub async fn check(url: &Url, address: Option<SocketAddr>) -> Result<String, Box<Failure>> {
    // Dropping the set ends the stand-in.
    let mut stand_in = JoinSet::new();
    let mut expected = PAGE.1.to_owned();
    if let Some(address) = address {
        match TcpListener::bind(address).await {
            Ok(listener) => {
                expected = rand::random::<u64>().to_string();
                stand_in.spawn(axum::serve(listener, routes(expected.clone())).into_future());
            }
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            Err(error) => {
                let advice = "Set NUMERON_WEB_ADDR to an address of this machine that this user may listen on.";
                return Err(
                    Failure::new("The board cannot listen on its address", advice).caused_by(error)
                );
            }
        }
    }
    within_time(fetch_page(url, &expected)).await.map_err(|error| {
        let advice = "Check NUMERON_PUBLIC_URL, its DNS name and certificate, and that your proxy \
                      forwards it to NUMERON_WEB_ADDR.";
        Failure::new("The public address does not lead to the board", advice)
            .caused_by(format!("{error:#}"))
    })?;
    within_time(open_socket(url)).await.map_err(|error| {
        let advice = "Make your proxy pass WebSocket upgrades and the Origin header on.";
        Failure::new("The board's WebSocket does not open at the public address", advice)
            .caused_by(error)
    })?;
    let target = if stand_in.is_empty() { "the running board" } else { "the board's port" };
    Ok(format!("{url} leads to {target}, for pages and for the WebSocket"))
}

fn routes(answer: String) -> Router {
    let upgrade = async |upgrade: WebSocketUpgrade| upgrade.on_upgrade(async |_| {});
    Router::new()
        .route(&format!("/{}", PAGE.0), get(answer))
        .route(&format!("/{SOCKET}"), get(upgrade))
}

async fn within_time(step: impl Future<Output = Result<()>>) -> Result<()> {
    timeout(TIME_LIMIT, step).await?
}

async fn fetch_page(url: &Url, expected: &str) -> Result<()> {
    let response = Client::builder().no_proxy().build()?.get(url.join(PAGE.0)?).send().await?;
    ensure!(response.error_for_status()?.text().await? == expected, "another server answers there");
    Ok(())
}

async fn open_socket(url: &Url) -> Result<()> {
    let mut request = url.join(SOCKET)?.as_str().replacen("http", "ws", 1).into_client_request()?;
    request.headers_mut().insert(ORIGIN, url.origin().ascii_serialization().parse()?);
    connect_async(request).await?;
    Ok(())
}
