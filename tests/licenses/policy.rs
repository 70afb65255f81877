//! Decides which licences a dependency may have.

use spdx::{Expression, LicenseId, Licensee, ParseMode};

use crate::packages::Package;

/// Licences that ask for no more than a notice. Where a crate offers a choice, the earliest is taken.
const ACCEPTED: [&str; 9] = [
    "MIT",
    "Apache-2.0",
    "ISC",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "Zlib",
    "BSL-1.0",
    "Unicode-3.0",
    "CDLA-Permissive-2.0",
];

/// Older crates write `MIT/Apache-2.0` and `GPL-2.0`. A misspelt name is not guessed.
const SYNTAX: ParseMode = ParseMode { allow_imprecise_license_names: false, ..ParseMode::LAX };

/// A crate's licences, split by whether we use the crate under them.
#[derive(Debug)]
pub struct Choice {
    pub taken: Vec<LicenseId>,
    pub declined: Vec<LicenseId>,
}

/// Chooses accepted licences that satisfy the crate's terms. The error names the crate.
pub fn choose(package: &Package) -> Result<Choice, String> {
    let declared = package.license.as_ref().ok_or(format!("{package} declares no licence"))?;
    let expression = Expression::parse_mode(declared, SYNTAX)
        .map_err(|error| format!("{package} has an unknown licence:\n{error}"))?;
    let accepted = ACCEPTED.map(|name| Licensee::parse(name).unwrap());
    let needed = expression
        .minimized_requirements(&accepted)
        .map_err(|_| format!("{package} is under {declared}, which {} does not accept", file!()))?;
    let offered = expression.requirements().filter_map(|offer| offer.req.license.id());
    let taken = Vec::from_iter(needed.iter().filter_map(|need| need.license.id()));
    let declined = offered.filter(|licence| !taken.contains(licence)).collect();
    Ok(Choice { taken, declined })
}

#[test]
fn copyleft_and_unknown_licences_are_refused_with_the_name_of_the_crate() {
    let refused = [
        "GPL-2.0",
        "GPL-3.0-or-later",
        "AGPL-3.0-only",
        "LGPL-2.1+",
        "MIT AND GPL-2.0-only",
        "GPL-3.0-only OR AGPL-3.0-only",
        "LicenseRef-Proprietary",
        "Homemade-1.0",
        "",
    ];
    let undeclared = Package { license: None, ..Package::example("") };
    for package in refused.map(Package::example).iter().chain([&undeclared]) {
        let refusal = choose(package).unwrap_err();
        assert!(refusal.starts_with("example 1.0.0 "), "{refusal}");
    }
}

#[test]
fn one_accepted_alternative_is_enough() {
    for (declared, expected) in [
        ("MIT OR GPL-2.0", &["MIT"][..]),
        ("GPL-2.0-only OR Apache-2.0", &["Apache-2.0"]),
        ("Apache-2.0/MIT", &["MIT"]),
        ("(Apache-2.0 OR MIT) AND BSD-3-Clause", &["MIT", "BSD-3-Clause"]),
    ] {
        let Choice { taken, .. } = choose(&Package::example(declared)).unwrap();
        assert_eq!(Vec::from_iter(taken.iter().map(|licence| licence.name)), expected);
    }
}
