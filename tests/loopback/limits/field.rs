//! Walks a body and collects its refused fields. A path is built only when a field is refused,
//! because the benchmarks send thousands of bodies a second.

use std::{cell::RefCell, ops::RangeInclusive};

use serde_json::Value;

use super::refusal::{Problem, Refused};

/// Applies `rules` to the body, and refuses it if they have refused any field.
pub fn check(body: &Value, rules: impl FnOnce(&Field)) -> Result<(), Refused> {
    let problems = RefCell::default();
    rules(&Field { value: body, place: None, problems: &problems });
    let problems = problems.into_inner();
    if problems.is_empty() { Ok(()) } else { Err(Refused::Fields(problems)) }
}

#[derive(Clone, Copy)]
enum Key<'a> {
    Name(&'a str),
    Index(usize),
}

/// A value in a body. An absent or null field passes every check but [`Field::required`].
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: &'a Value,
    /// The field's parent and its key there. The body itself has none.
    place: Option<(&'a Field<'a>, Key<'a>)>,
    problems: &'a RefCell<Vec<Problem>>,
}

impl<'a> Field<'a> {
    pub fn get<'b>(&'b self, name: &'b str) -> Field<'b> {
        self.child(&self.value[name], Key::Name(name))
    }

    fn child<'b>(&'b self, value: &'b Value, key: Key<'b>) -> Field<'b> {
        Field { value, place: Some((self, key)), problems: self.problems }
    }

    pub fn items(&self) -> impl Iterator<Item = Field<'_>> {
        let items = list(self.value).iter().enumerate();
        items.map(|(index, item)| self.child(item, Key::Index(index)))
    }

    fn path(&self) -> Vec<String> {
        let Some((parent, key)) = self.place else { return Vec::new() };
        let mut path = parent.path();
        path.push(match key {
            Key::Name(name) => name.into(),
            Key::Index(index) => index.to_string(),
        });
        path
    }

    pub fn refuse(&self, code: &'static str, message: impl Into<String>) {
        let problem = Problem { path: self.path(), code, message: message.into() };
        self.problems.borrow_mut().push(problem);
    }

    pub fn require(&self, holds: bool, message: &str) {
        if !holds {
            self.refuse("INVALID", message);
        }
    }

    pub fn required(&self) -> &Self {
        if self.value.is_null() {
            self.refuse("BASE_TYPE_REQUIRED", "This field is required");
        }
        self
    }

    pub fn forbidden(&self) {
        self.require(!is_set(self.value), "Must not be set here.");
    }

    /// Converts the value, and refuses one of another type.
    fn typed<T>(&self, name: &str, convert: impl FnOnce(&'a Value) -> Option<T>) -> Option<T> {
        let converted = convert(self.value);
        if converted.is_none() && !self.value.is_null() {
            self.refuse("WRONG_TYPE", format!("Must be {name}."));
        }
        converted
    }

    pub fn object(&self) {
        self.typed("an object", Value::as_object);
    }

    pub fn boolean(&self) {
        self.typed("a boolean", Value::as_bool);
    }

    pub fn snowflake(&self) {
        self.typed("a snowflake", snowflake);
    }

    /// Requires a text with this many characters.
    pub fn text(&self, length: RangeInclusive<usize>) {
        if let Some(text) = self.typed("a string", Value::as_str) {
            self.length(text.chars().count(), length);
        }
    }

    /// Does the same as [`Self::text`], for a text that Discord trims first.
    pub fn trimmed_text(&self, length: RangeInclusive<usize>) {
        if self.typed("a string", Value::as_str).is_some() {
            self.length(trimmed_length(self.value), length);
        }
    }

    /// Requires a list with this many items.
    pub fn count(&self, length: RangeInclusive<usize>) {
        if let Some(items) = self.typed("a list", Value::as_array) {
            self.length(items.len(), length);
        }
    }

    fn length(&self, length: usize, allowed: RangeInclusive<usize>) {
        match (*allowed.start(), *allowed.end()) {
            _ if allowed.contains(&length) => {}
            (0, most) => {
                self.refuse("BASE_TYPE_MAX_LENGTH", format!("Must be {most} or fewer in length."));
            }
            (least, most) => self.refuse(
                "BASE_TYPE_BAD_LENGTH",
                format!("Must be between {least} and {most} in length."),
            ),
        }
    }

    pub fn integer(&self, allowed: RangeInclusive<i64>) {
        if self.typed("an integer", Value::as_i64).is_some_and(|value| !allowed.contains(&value)) {
            self.refuse("OUT_OF_RANGE", format!("Must be in {allowed:?}."));
        }
    }

    pub fn one_of<T: std::fmt::Debug>(&self, allowed: &[T])
    where
        Value: PartialEq<T>,
    {
        if !self.value.is_null() && !allowed.iter().any(|choice| *self.value == *choice) {
            self.refuse("BASE_TYPE_CHOICES", format!("Must be one of {allowed:?}."));
        }
    }

    /// Requires a bit set with no other bits than these.
    pub fn flags(&self, allowed: u64) {
        let flags = self.typed("a bit set", Value::as_u64).unwrap_or(0);
        self.require(flags & !allowed == 0, "Has a flag that is not allowed here.");
    }

    /// Refuses each item of this list that equals an earlier one.
    pub fn distinct(&self) {
        for (index, item) in self.items().enumerate() {
            item.require(!list(self.value)[..index].contains(item.value), "Must be unique.");
        }
    }

    /// Refuses the field `name` of each item of this list, if an earlier item has the same.
    pub fn distinct_by(&self, name: &str) {
        let values = Vec::from_iter(list(self.value).iter().map(|item| &item[name]));
        for (index, item) in self.items().enumerate() {
            item.get(name).require(!values[..index].contains(&values[index]), "Must be unique.");
        }
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether the value says anything. Libraries write `false` or `[]` for a field that is not in use.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

pub fn snowflake(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

pub fn trimmed_length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.trim().chars().count())
}
