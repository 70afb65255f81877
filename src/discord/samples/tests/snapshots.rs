//! The English and Japanese samples, compared with `snapshots/<language>/<group>.snap`.

use strum::VariantArray;

use super::problems::Problems;
use crate::{
    chat::samples::{self, Group},
    discord::sample_text,
    service::Language,
};

#[test]
fn the_samples_read_as_their_snapshots() {
    for language in [Language::English, Language::Japanese] {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(format!("snapshots/{language}"));
        settings.set_prepend_module_to_snapshot(false);
        // The longest screens repeat the others' words, for thousands of lines.
        for &group in Group::VARIANTS.iter().filter(|&&group| group != Group::Longest) {
            let text =
                String::from_iter(samples::of_group(language, group).iter().map(sample_text));
            let name = group.to_string();
            settings.bind(|| insta::assert_snapshot!(name.as_str(), text, &name));
        }
    }
}

#[test]
fn no_two_samples_of_a_group_share_a_name() {
    let mut problems = Problems::default();
    for &group in Group::VARIANTS {
        problems.subject = group.to_string();
        let samples = samples::of_group(Language::English, group);
        problems.distinct("the name", samples.iter().map(|sample| sample.name.as_str()));
    }
    problems.assert_none();
}
