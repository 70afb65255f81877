//! Finds the licence files and the notices in a crate's sources.

use std::{fs, path::Path};

use spdx::LicenseId;

use crate::{
    packages::Package,
    policy::{self, Choice},
};

/// How the path of a licence's text starts, in lower case.
const LICENCE_PREFIXES: [&str; 3] = ["license", "licence", "unlicense"];
/// How the name of another notice starts.
const NOTICE_PREFIXES: [&str; 3] = ["copying", "copyright", "notice"];
/// Nothing in these folders of a crate is linked.
const UNLINKED_FOLDERS: [&str; 3] = ["benches", "examples", "tests"];

/// A text that must go with the binary.
pub struct Notice {
    /// Whose text it is, and where it was found.
    pub source: String,
    pub text: String,
}

/// Returns a crate's notices, with those of what it bundles, and without the licences that we
/// decline. A crate that ships no licence file gets the standard text.
pub fn notices(package: &Package, choice: &Choice) -> Vec<Notice> {
    let mut paths = files_under(package.folder(), "");
    paths.retain(|path| is_notice(path));
    paths.retain(|path| !choice.declined.iter().any(|&licence| is_text_of(path, licence)));
    paths.sort();
    let mut notices = Vec::from_iter(paths.iter().map(|path| {
        let source = format!("{package}: {path}");
        let text = fs::read_to_string(package.folder().join(path)).expect(&source);
        Notice { source, text }
    }));
    if !paths.iter().any(|path| is_own_licence(path)) {
        notices.extend(choice.taken.iter().map(|&licence| standard_notice(package, licence)));
    }
    notices
}

fn standard_notice(package: &Package, licence: LicenseId) -> Notice {
    let authors = match package.authors.as_slice() {
        [] => format!("the authors of {}", package.repository.as_ref().unwrap_or(&package.name)),
        authors => authors.join(", "),
    };
    let source = format!("{package}, by {authors}: the standard text of {}", licence.name);
    Notice { source, text: licence.text().into() }
}

/// Lists the files in a subfolder, which is empty or ends in `/`. The paths start at `root`, and have
/// `/` on every system.
fn files_under(root: &Path, subfolder: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in root.join(subfolder).read_dir().unwrap().map(Result::unwrap) {
        let path = format!("{subfolder}{}", entry.file_name().display());
        if !entry.path().is_dir() {
            paths.push(path);
        } else if !UNLINKED_FOLDERS.contains(&path.as_str()) {
            paths.extend(files_under(root, &format!("{path}/")));
        }
    }
    paths
}

fn is_notice(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap().to_lowercase();
    let mut prefixes = LICENCE_PREFIXES.iter().chain(&NOTICE_PREFIXES);
    !name.ends_with(".rs")
        && (is_own_licence(path) || prefixes.any(|prefix| name.starts_with(prefix)))
}

/// Whether the file is a licence of the crate itself, such as `LICENSE-MIT` or `LICENSES/MIT.txt`.
fn is_own_licence(path: &str) -> bool {
    LICENCE_PREFIXES.iter().any(|prefix| path.to_lowercase().starts_with(prefix))
}

/// Whether the file is the crate's own copy of this licence, as far as its name tells.
fn is_text_of(path: &str, licence: LicenseId) -> bool {
    let family = match licence.name {
        "BSL-1.0" => "boost".into(),
        name => name.split('-').next().unwrap().to_lowercase(),
    };
    // A version may follow the family, as in `LICENSE-GPLv2`.
    let names_family = |word: &str| word == family || word.starts_with(&format!("{family}v"));
    is_own_licence(path) && path.to_lowercase().split(['-', '_', '.', '/']).any(names_family)
}

/// Returns the notices of a crate by Ada that has these files.
fn example_notices(license: &str, paths: &[&str]) -> Vec<Notice> {
    let folder = tempfile::tempdir().unwrap();
    for path in paths.iter().map(|path| folder.path().join(path)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "text").unwrap();
    }
    let package = Package {
        manifest_path: folder.path().join("Cargo.toml"),
        authors: vec!["Ada".into()],
        ..Package::example(license)
    };
    notices(&package, &policy::choose(&package).unwrap())
}

#[test]
fn bundled_notices_are_kept_and_declined_licences_are_left_out() {
    let kept = ["LICENSE-MIT", "NOTICE", "fonts/LICENSE-APACHE"];
    let others = ["LICENSE-APACHE", "LICENSE-GPLv2", "src/license.rs", "tests/LICENSE"];
    let notices = example_notices("Apache-2.0 OR MIT OR GPL-2.0", &[&kept[..], &others].concat());
    let sources = Vec::from_iter(notices.into_iter().map(|notice| notice.source));
    assert_eq!(sources, kept.map(|path| format!("example 1.0.0: {path}")));
}

#[test]
fn a_crate_without_a_licence_file_gets_its_authors_and_the_standard_text() {
    let notices = example_notices("MIT", &["README.md"]);
    assert_eq!(notices.len(), 1);
    assert_eq!(notices[0].source, "example 1.0.0, by Ada: the standard text of MIT");
    assert!(notices[0].text.contains("Permission is hereby granted"));
}
