//! Describes which fields of a request's body Discord has refused, and why, without quoting their
//! values.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

/// The most fields that are listed. One mistake in the slash commands can make Discord refuse
/// hundreds of fields.
const MOST_LISTED: usize = 10;

/// Matches the explanations that are safe to log. Any other explanation may quote the refused
/// value, which may be a player's secret.
static WITHOUT_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let length = r"Must be (between \d+ and \d+|\d+ or (fewer|more)) in length";
    Regex::new(&format!(r"^({length}|This field is required)\.?$")).expect("the pattern is valid")
});

/// Lists the reasons in a refusal's `errors` object, each as `path.to.field: REASON_CODE`.
pub fn list(errors: &Value) -> Vec<String> {
    let mut reasons = Vec::new();
    collect(errors, &mut Vec::new(), &mut reasons);
    if reasons.len() > MOST_LISTED {
        let unlisted = reasons.split_off(MOST_LISTED).len();
        reasons.push(format!("and {unlisted} more"));
    }
    reasons
}

/// Joins the reasons of [`list`] into one line. Returns `None` if there are none.
pub fn describe(errors: &Value) -> Option<String> {
    let reasons = list(errors);
    (!reasons.is_empty()).then(|| reasons.join("; "))
}

/// Walks the `errors` object, which mirrors the request's body and has a list named `_errors` at
/// each refused field.
fn collect<'a>(errors: &'a Value, path: &mut Vec<&'a str>, reasons: &mut Vec<String>) {
    for (key, nested) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let field = if path.is_empty() { "body".into() } else { path.join(".") };
            let refusals = nested.as_array().into_iter().flatten();
            reasons.extend(refusals.map(|refusal| format!("{field}: {}", reason(refusal))));
        } else {
            path.push(key);
            collect(nested, path, reasons);
            path.pop();
        }
    }
}

fn reason(refusal: &Value) -> String {
    let code = refusal["code"].as_str().unwrap_or("no reason given");
    match refusal["message"].as_str().filter(|message| WITHOUT_VALUE.is_match(message)) {
        Some(message) => format!("{code} ({message})"),
        None => code.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refused(code: &str, message: &str) -> Value {
        json!({ "_errors": [{ "code": code, "message": message }] })
    }

    #[test]
    fn each_refused_field_is_named_with_its_reason_and_never_its_value() {
        let label = refused("BASE_TYPE_MAX_LENGTH", "Must be 80 or fewer in length.");
        let errors = json!({
            "components": { "0": { "components": { "2": { "label": label } } } },
            "content": refused("BASE_TYPE_MAX_LENGTH", "Must be 5 or fewer in length. Got 47205"),
            "nonce": refused("NUMBER_TYPE_COERCE", "Value \"47205\" is not int."),
        });
        assert_eq!(
            describe(&errors).unwrap(),
            "components.0.components.2.label: BASE_TYPE_MAX_LENGTH (Must be 80 or fewer in length.); \
             content: BASE_TYPE_MAX_LENGTH; nonce: NUMBER_TYPE_COERCE"
        );
    }

    #[test]
    fn the_whole_body_a_long_list_and_odd_shapes_are_described() {
        assert_eq!(describe(&refused("TOO_LARGE", "")).unwrap(), "body: TOO_LARGE");
        let many: Value = (10..35).map(|index| (index.to_string(), refused("BAD", ""))).collect();
        assert!(describe(&many).unwrap().ends_with("; 19: BAD; and 15 more"));
        for odd in [json!(null), json!("47205"), json!({ "content": { "_errors": "47205" } })] {
            assert_eq!(describe(&odd), None);
        }
    }
}
