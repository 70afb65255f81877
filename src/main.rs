mod app;
mod cli;
mod id;
mod language;
mod present;
mod rules;
mod solver;
mod store;

fn main() -> anyhow::Result<()> {
    cli::run()
}
