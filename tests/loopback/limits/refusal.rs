//! Discord's answer to a body that it does not accept.

use serde_json::{Value, json};

/// One refused field.
#[derive(Debug)]
pub struct Problem {
    /// The keys and indices that lead to the field. It is empty for the body as a whole.
    pub path: Vec<String>,
    /// The reason's name. Discord publishes no list of these, so only the common ones are its own.
    pub code: &'static str,
    pub message: String,
}

#[derive(Debug)]
pub enum Refused {
    Fields(Vec<Problem>),
    EmptyMessage,
    TooLarge,
    TooManyCommands,
}

impl Refused {
    pub fn status(&self) -> u16 {
        if matches!(self, Self::TooLarge) { 413 } else { 400 }
    }

    pub fn body(&self) -> Value {
        let (code, message) = match self {
            Self::Fields(_) => (50035, "Invalid Form Body"),
            Self::EmptyMessage => (50006, "The message is empty"),
            Self::TooLarge => (40005, "The request is too large"),
            Self::TooManyCommands => (30032, "There are too many commands"),
        };
        let mut body = json!({ "code": code, "message": message });
        for Problem { path, code, message } in self.problems() {
            let field = path.iter().fold(&mut body["errors"], |errors, key| &mut errors[key]);
            let reason = json!({ "code": code, "message": message });
            match &mut field["_errors"] {
                Value::Array(reasons) => reasons.push(reason),
                none => *none = json!([reason]),
            }
        }
        body
    }

    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Fields(problems) => problems,
            _ => &[],
        }
    }
}
