//! Private forms.

use super::{Press, Voice, voice::say};
use crate::{
    chat::{Form, Which},
    rules::Digits,
};

#[derive(Clone, Debug)]
pub struct FormScreen {
    pub title: String,
    pub submit: Press,
    /// Each field's key and label. The keys are the options of the matching command.
    pub fields: Vec<(&'static str, String)>,
}

impl Voice {
    pub fn form(self, form: Form, which: Which, digits: Digits) -> FormScreen {
        let keys: &[&str] = match form {
            Form::Secret | Form::Call => &["number"],
            Form::Target => &["digit"],
            Form::Shuffle => &["order"],
            Form::Change => &["place", "digit"],
        };
        let name: &str = form.into();
        let field = |&key| (key, say!(self, format!("form-{name}-{key}"), digits = digits.count()));
        FormScreen {
            title: self.word(&format!("form-{name}")),
            submit: Press::Submit(form, which),
            fields: keys.iter().map(field).collect(),
        }
    }
}
