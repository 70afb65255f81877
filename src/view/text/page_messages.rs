//! The messages whose keys begin with `page-`, in the form in which the browser fills them in.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

use super::catalogue::{Bundle, Catalogue};
use crate::service::Language;

/// A message in which each argument stands as `{$name}`.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum PageMessage {
    Text(String),
    Plural {
        /// The argument whose value selects the variant.
        select: String,
        /// The whole message for each number or CLDR plural category. `other` is always present.
        variants: BTreeMap<String, String>,
    },
}

/// Every page message, by its key without `page-`.
pub fn page_messages(language: Language) -> BTreeMap<&'static str, PageMessage> {
    let catalogue = Catalogue::of(language);
    let message = |key: &'static str| {
        let name = key.strip_prefix("page-")?;
        let (bundle, pattern) = catalogue.find(key)?;
        let whole = || PageMessage::Text(template(bundle, pattern));
        Some((name, plural(bundle, pattern).unwrap_or_else(whole)))
    };
    catalogue.keys().filter_map(message).collect()
}

/// Writes the message out once for each variant of its selector. `None` if it has no selector.
fn plural(bundle: &Bundle, pattern: &Pattern<&str>) -> Option<PageMessage> {
    pattern.elements.iter().enumerate().find_map(|(index, element)| {
        let PatternElement::Placeable { expression } = element else { return None };
        let Expression::Select { selector, variants: choices } = expression else { return None };
        let InlineExpression::VariableReference { id } = selector else { return None };
        let mut variants = BTreeMap::new();
        for choice in choices {
            let mut whole = pattern.clone();
            whole.elements.splice(index..=index, choice.value.elements.clone());
            let text = template(bundle, &whole);
            if choice.default {
                variants.entry("other".into()).or_insert_with(|| text.clone());
            }
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                choice.key;
            variants.insert(key.into(), text);
        }
        Some(PageMessage::Plural { select: id.name.into(), variants })
    })
}

/// Formats a message without arguments, which makes Fluent write each as `{$name}`.
fn template(bundle: &Bundle, pattern: &Pattern<&str>) -> String {
    bundle.format_pattern(pattern, None, &mut Vec::new()).into()
}
