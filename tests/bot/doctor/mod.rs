//! `numeron doctor --channel`: a good run, a run with each check broken, and the guided steps.

mod broken;
mod guided;
mod harness;
mod unattended;
