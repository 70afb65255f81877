//! The migrations are compiled in, so a change to one alone must bring about a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
