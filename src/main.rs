mod cli;
mod rules;
mod solver;

fn main() {}
