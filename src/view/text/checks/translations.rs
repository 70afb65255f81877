//! Every language has the messages that English has, and each of them is sound.

use std::{collections::BTreeSet, sync::LazyLock};

use icu_plurals::{PluralCategory, PluralRules};
use regex_lite::Regex;
use strum::VariantArray;

use super::messages::{Messages, Parts};
use crate::{rules::Item, service::Language};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each line names the language and the key.
fn problems(language: Language, own: &Messages, english: &Messages) -> Vec<String> {
    let needed = categories_of_whole_numbers(language);
    let missing = english.keys().filter(|key| !own.has(key));
    let mut found = Vec::from_iter(missing.map(|key| format!("{language} {key}: is missing")));
    for key in own.keys() {
        if !english.has(key) {
            found.push(format!("{language} {key}: English has no such message"));
            continue;
        }
        let (parts, original) = (own.parts(key), english.parts(key));
        let mut faults =
            [unresolved(&parts), unbalanced(&parts), plurals(&parts, &needed)].concat();
        if !Messages::is_for_input(key) {
            faults.extend(variables(&parts, &original));
            faults.extend(named_variants(&parts, &original));
            faults.extend(lost_terms(&parts, &original, english));
        }
        found.extend(faults.iter().map(|fault| format!("{language} {key}: {fault}")));
    }
    found
}

fn unresolved(parts: &Parts) -> Vec<String> {
    parts.unresolved.iter().map(|name| format!("cannot resolve {name}")).collect()
}

/// No mark spans two lines.
fn unbalanced(parts: &Parts) -> Vec<String> {
    let is_unbalanced =
        |line: &&str| ["**", "`"].iter().any(|mark| line.matches(mark).count() % 2 == 1);
    let lines = parts.texts.iter().flat_map(|text| text.lines()).filter(is_unbalanced);
    lines.map(|line| format!("a mark is not closed in {line:?}")).collect()
}

/// French, Spanish and Portuguese have a further category for whole millions, which nothing counts to.
fn categories_of_whole_numbers(language: Language) -> BTreeSet<&'static str> {
    let rules = PluralRules::try_new_cardinal(language.identifier().into()).unwrap();
    let name = |category| match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    };
    (0..=1000_u32).map(|number| name(rules.category_for(number))).collect()
}

/// A selector that names a plural category names just those that the language has. `other` alone is
/// no such category, since it is also the usual name of the default variant.
fn plurals(parts: &Parts, needed: &BTreeSet<&str>) -> Vec<String> {
    let needed = BTreeSet::from_iter(needed.iter().copied().filter(|&name| name != "other"));
    let fault = |(variable, variants): &(String, BTreeSet<String>)| {
        let is_named = |name: &&str| *name != "other" && variants.contains(*name);
        let named = BTreeSet::from_iter(PLURAL_CATEGORIES.into_iter().filter(is_named));
        (!named.is_empty() && named != needed).then(|| {
            format!("${variable} has the forms {named:?}, and the language has {needed:?}")
        })
    };
    parts.selectors.iter().filter_map(fault).collect()
}

/// The variants that are selected by a word or an exact number, other than 1 for the singular.
fn variants_with_own_meaning(parts: &Parts) -> impl Iterator<Item = (&str, &str)> {
    let all = parts.selectors.iter().flat_map(|(variable, variants)| {
        variants.iter().map(move |variant| (variable.as_str(), variant.as_str()))
    });
    all.filter(|(_, variant)| *variant != "1" && !PLURAL_CATEGORIES.contains(variant))
}

/// A translation may leave out a variable that English uses only to choose a plural form.
fn variables(own: &Parts, english: &Parts) -> Vec<String> {
    fn all(parts: &Parts) -> BTreeSet<&str> {
        let selected = parts.selectors.iter().map(|(variable, _)| variable);
        parts.written.iter().chain(selected).map(String::as_str).collect()
    }
    let (used, given) = (all(own), all(english));
    let required = english.written.iter().map(String::as_str);
    let required = required.chain(variants_with_own_meaning(english).map(|(variable, _)| variable));
    let lost = BTreeSet::from_iter(required.filter(|variable| !used.contains(variable)));
    let unknown = used.difference(&given).map(|variable| format!("English has no ${variable}"));
    unknown.chain(lost.iter().map(|variable| format!("lacks ${variable}"))).collect()
}

/// The program selects a variant such as `[good]` by that word, so the word is never translated.
fn named_variants(own: &Parts, english: &Parts) -> Vec<String> {
    let words = |parts| {
        let variants = variants_with_own_meaning(parts);
        BTreeSet::from_iter(variants.filter(|(_, variant)| variant.parse::<f64>().is_err()))
    };
    let (own, english) = (words(own), words(english));
    let fault = |(variable, variant): &(&str, &str)| {
        format!("only one of it and the English has the variant [{variant}] of ${variable}")
    };
    own.symmetric_difference(&english).map(fault).collect()
}

/// `EAT`, `BITE`, the items' names and the slash commands are the same in every language.
fn lost_terms(own: &Parts, original: &Parts, english: &Messages) -> Vec<String> {
    let (own, original) = (own.texts.join("\n"), original.texts.join("\n"));
    let items = Item::VARIANTS.iter().map(Item::to_string);
    let words = items.chain(["EAT".into(), "BITE".into()]).filter(|word| original.contains(word));
    let terms = BTreeSet::from_iter(words.chain(commands_in(&original, english)));
    terms.iter().filter(|term| !own.contains(*term)).map(|term| format!("lacks {term}")).collect()
}

/// Each command in the text, with its subcommand if it has one. The messages that describe the
/// commands tell which words those are.
fn commands_in(text: &str, english: &Messages) -> Vec<String> {
    static COMMAND: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\B/([a-z]+)(?: ([a-z]+))?").unwrap());
    let command = |found: regex_lite::Captures| {
        let (name, next) = (&found[1], found.get(2).map_or("", |word| word.as_str()));
        let subcommand = match name {
            "numeron" => format!("command-{next}"),
            "item" => format!("item-{next}"),
            _ => format!("command-{name}-{next}"),
        };
        let whole = if english.has(&subcommand) { found[0].into() } else { format!("/{name}") };
        english.has(&format!("command-{name}")).then_some(whole)
    };
    COMMAND.captures_iter(text).filter_map(command).collect()
}

#[test]
fn every_language_has_every_message_with_the_variables_and_terms_of_the_english() {
    let english = Messages::read(Language::English);
    let languages = Language::VARIANTS.iter().copied();
    let check = |language| problems(language, &Messages::read(language), &english);
    let found = Vec::from_iter(languages.flat_map(check));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn problems_of_russian(english: &str, russian: &str) -> Vec<String> {
    let commands = "command-numeron = a\ncommand-play = a\n";
    let parse = |text| Messages::parse([("test".into(), format!("{commands}{text}\n"))]);
    problems(Language::Russian, &parse(russian), &parse(english))
}

#[test]
fn a_translation_may_add_or_drop_a_plural_and_spell_out_a_reference() {
    for (english, russian) in [
        ("a = { $n } b", "a = { $n ->\n [one] { $n } c\n [few] { $n } d\n *[many] { $n } e\n }"),
        ("a = { $n ->\n [one] b\n *[other] { $n } c\n }", "a = { $n } d"),
        ("a = { $n ->\n [one] b\n *[other] c\n }", "a = d"),
        ("a = **{ b }**\nb = { $n } EAT", "a = { $n } EAT\nb = { $n } EAT"),
        ("a = Use /numeron now, and/or wait", "a = /numeron"),
    ] {
        assert_eq!(problems_of_russian(english, russian), [""; 0], "{russian}");
    }
}

#[test]
fn each_fault_of_a_translation_is_reported() {
    for (english, russian, expected) in [
        ("a = b", "", "is missing"),
        ("", "a = b", "English has no such message"),
        ("a = { $n }", "a = n", "lacks $n"),
        ("a = b", "a = { $n }", "English has no $n"),
        ("a = { $n ->\n [0] b\n *[other] c\n }", "a = c", "lacks $n"),
        ("a = b", "a = { c }", "cannot resolve c"),
        ("a = b", "a = { a }", "cannot resolve a"),
        ("a = b", "a = **b\n c**d**e**\n f", "a mark is not closed"),
        ("a = { $n }", "a = { $n ->\n [0] `b\n *[other] `c`\n }", "a mark is not closed"),
        ("a = { $n }", "a = { $n ->\n [one] b\n *[other] c\n }", "$n has the forms"),
        ("a = { $n ->\n [good] b\n *[other] c\n }", "a = { $n ->\n *[other] c\n }", "[good]"),
        ("a = 1EAT", "a = 1 бык", "lacks EAT"),
        ("a = SLASH", "a = Slash", "lacks SLASH"),
        ("a = `/numeron play`", "a = `/numeron играть`", "lacks /numeron play"),
    ] {
        let found = problems_of_russian(english, russian);
        let is_reported = |line: &String| line.starts_with("ru a: ") && line.contains(expected);
        assert!(!found.is_empty() && found.iter().all(is_reported), "{russian}: {found:?}");
    }
}
