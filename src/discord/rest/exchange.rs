//! The record of one request and its response. It holds no id, token or value, so that it can go
//! into a bug report.

use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::{LightMethod, Route};

pub struct Exchange {
    /// Such as `POST /channels/{id}/messages`.
    pub route: String,
    /// `None` if no response came.
    pub status: Option<StatusCode>,
    /// Discord's JSON error code.
    pub code: Option<u32>,
    pub refused_fields: Vec<String>,
    /// How many requests the route has left, and the time until it has all of them again.
    pub rate_limit: Option<(u32, Duration)>,
}

impl Exchange {
    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.is_success())
    }
}

pub fn route_template(method: LightMethod, route: Route<'_>) -> String {
    let url = route.path();
    let path = url.split_once("/api/v10/").map_or("", |(_, path)| path);
    let has_token = path.starts_with("webhooks/") || path.starts_with("interactions/");
    let segments = path.split('/').enumerate().map(|(index, segment)| match index {
        2 if has_token => "{token}",
        _ if segment.parse::<u64>().is_ok() => "{id}",
        _ => segment,
    });
    format!("{} /{}", method.reqwest_method(), Vec::from_iter(segments).join("/"))
}
