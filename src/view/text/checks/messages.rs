//! One language's messages as Fluent's syntax tree, and what each of them is made of.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

use crate::service::Language;

pub struct Messages(BTreeMap<String, Pattern<String>>);

/// What a message holds, together with the messages that it refers to.
#[derive(Default)]
pub struct Parts {
    /// The message once for each choice of variants, with `{}` in place of each variable.
    pub texts: Vec<String>,
    /// The variables whose values are written out.
    pub written: BTreeSet<String>,
    /// Each selector's variable, and the names and numbers of its variants.
    pub selectors: Vec<(String, BTreeSet<String>)>,
    pub references: BTreeSet<String>,
    /// The references that name no message, or that lead back to themselves.
    pub unresolved: BTreeSet<String>,
}

impl Messages {
    fn folder(language: Language) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/locales").join(language.to_string())
    }

    /// Reads the files on disk, so a change in them needs no new build.
    pub fn read(language: Language) -> Self {
        Self::parse(fluent_files(&Self::folder(language)))
    }

    /// Takes each file's name and text. Panics on a syntax error and on a key that is there twice.
    pub fn parse(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut messages = BTreeMap::new();
        for (file, text) in files {
            let resource = parser::parse(text.clone()).unwrap_or_else(|(_, errors)| {
                let line = text.as_bytes()[..errors[0].pos.start].split(|&byte| byte == b'\n');
                panic!("{file}, line {}: {}", line.count(), errors[0])
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let key = message.id.name;
                let pattern = message.value.unwrap_or_else(|| panic!("{file}: {key} has no text"));
                assert!(messages.insert(key.clone(), pattern).is_none(), "{file} repeats {key}");
            }
        }
        Self(messages)
    }

    /// Whether the message lists what people may type, in which each language has its own forms.
    pub fn is_for_input(key: &str) -> bool {
        key.starts_with("typed-")
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The key, and the keys of all the messages that go into this one.
    pub fn with_references(&self, key: &str) -> Vec<String> {
        self.parts(key).references.into_iter().chain([key.into()]).collect()
    }

    pub fn parts(&self, key: &str) -> Parts {
        let mut parts = Parts::default();
        parts.texts = self.walk_pattern(&self.0[key], &[key], &mut parts);
        parts
    }

    /// Returns the pattern's texts. `path` has the keys of the messages that are being walked.
    fn walk_pattern(
        &self,
        pattern: &Pattern<String>,
        path: &[&str],
        parts: &mut Parts,
    ) -> Vec<String> {
        let mut texts = vec![String::new()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => vec![value.clone()],
                PatternElement::Placeable { expression } => self.walk(expression, path, parts),
            };
            let continued =
                texts.iter().flat_map(|text| endings.iter().map(move |end| format!("{text}{end}")));
            texts = continued.collect();
        }
        texts
    }

    fn walk(
        &self,
        expression: &Expression<String>,
        path: &[&str],
        parts: &mut Parts,
    ) -> Vec<String> {
        use InlineExpression::*;
        match expression {
            Expression::Select { selector: VariableReference { id }, variants } => {
                let keys = variants.iter().map(|variant| match &variant.key {
                    VariantKey::Identifier { name } => name.clone(),
                    VariantKey::NumberLiteral { value } => value.clone(),
                });
                parts.selectors.push((id.name.clone(), keys.collect()));
                variants
                    .iter()
                    .flat_map(|variant| self.walk_pattern(&variant.value, path, parts))
                    .collect()
            }
            Expression::Inline(VariableReference { id }) => {
                parts.written.insert(id.name.clone());
                vec!["{}".into()]
            }
            Expression::Inline(StringLiteral { value } | NumberLiteral { value }) => {
                vec![value.clone()]
            }
            Expression::Inline(Placeable { expression }) => self.walk(expression, path, parts),
            Expression::Inline(MessageReference { id, attribute: None }) => {
                let key = id.name.as_str();
                let Some(pattern) = self.0.get(key).filter(|_| !path.contains(&key)) else {
                    parts.unresolved.insert(key.into());
                    return vec!["{}".into()];
                };
                parts.references.insert(key.into());
                self.walk_pattern(pattern, &[path, &[key]].concat(), parts)
            }
            // The program defines no functions, and the files have no terms and no attributes.
            other => {
                parts.unresolved.insert(format!("{other:?}"));
                vec!["{}".into()]
            }
        }
    }
}

fn fluent_files(path: &Path) -> Vec<(String, String)> {
    if path.extension().is_some_and(|extension| extension == "ftl") {
        return vec![(path.display().to_string(), fs::read_to_string(path).unwrap())];
    }
    let entries = fs::read_dir(path).into_iter().flatten();
    entries.flat_map(|entry| fluent_files(&entry.unwrap().path())).collect()
}
