//! End-to-end tests, which run the real binary against the fake Discord of `tests/loopback`.
#![cfg(unix)]

mod cluster;
mod competition;
mod discord;
mod doctor;
mod games;
#[path = "../loopback/mod.rs"]
mod loopback;
mod meeting;
mod operating;
mod persistence;
mod privacy;
mod soak;
mod solo;
mod web;

/// Whether `code` stands in `text` by itself, and not inside an id or a hash.
fn holds(text: &str, code: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == code)
}

/// Lists every number of this many distinct digits, in ascending order.
fn codes(digits: usize) -> impl Iterator<Item = String> {
    let distinct = |code: &String| code.chars().all(|digit| code.matches(digit).count() == 1);
    (0..10_u32.pow(digits as u32)).map(move |number| format!("{number:0digits$}")).filter(distinct)
}

/// Returns the text that announces this call against this secret.
fn verdict(secret: &str, call: &str) -> String {
    let eat = secret.chars().zip(call.chars()).filter(|(a, b)| a == b).count();
    let shared = call.chars().filter(|&digit| secret.contains(digit)).count();
    format!("{call} → {eat}EAT {}BITE", shared - eat)
}
