//! Asks cargo for the dependencies.

use std::{
    collections::BTreeSet,
    fmt,
    path::{Path, PathBuf},
    process::Command,
};

use serde::Deserialize;

/// The notices cover a binary that is built for any of these.
const TARGETS: [&str; 9] = [
    "aarch64-apple-darwin",
    "aarch64-pc-windows-msvc",
    "aarch64-unknown-linux-gnu",
    "aarch64-unknown-linux-musl",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
    "x86_64-unknown-linux-musl",
];

/// A crate, as `cargo metadata` describes it.
#[derive(Default, Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub license: Option<String>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap()
    }

    /// Makes up the crate `example 1.0.0`.
    pub fn example(license: &str) -> Self {
        let (name, version) = ("example".into(), "1.0.0".into());
        Self { name, version, license: Some(license.into()), ..Self::default() }
    }
}

impl fmt::Display for Package {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.name, self.version)
    }
}

/// Returns every dependency, also those of the build and the tests, sorted by name.
pub fn dependencies() -> Vec<Package> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let json = cargo(&["metadata", "--format-version=1"]);
    let Metadata { mut packages } = serde_json::from_str(&json).unwrap();
    packages.retain(|package| package.name != env!("CARGO_PKG_NAME"));
    packages.sort_by_key(Package::to_string);
    packages
}

/// Returns the dependencies that are linked into the binary, sorted by name. `cargo metadata` cannot
/// tell which those are, because it also turns on the features that only the tests use.
pub fn linked() -> Vec<Package> {
    let mut args = vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}"];
    args.extend(TARGETS.iter().flat_map(|target| ["--target", target]));
    let tree = cargo(&args);
    // A line starts like `anyhow v1.0.105`.
    let linked = BTreeSet::from_iter(tree.lines().filter_map(|line| {
        let (name, rest) = line.split_once(" v")?;
        Some((name, rest.split(' ').next()?))
    }));
    let mut packages = dependencies();
    packages.retain(|package| linked.contains(&(package.name.as_str(), package.version.as_str())));
    assert_eq!(packages.len() + 1, linked.len(), "every crate but our own is a dependency");
    packages
}

fn cargo(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO"))
        .args(args)
        .args(["--locked", "--color=never"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
