//! Private forms.

use super::{Press, Voice, voice::say};
use crate::{
    chat::{Form, Which},
    model::Table,
};

#[derive(Clone, Debug)]
pub struct FormScreen {
    pub title: String,
    pub submit: Press,
    /// Each field's key and label. The keys are the options of the matching command.
    pub fields: Vec<(&'static str, String)>,
}

impl Voice {
    pub fn form(self, form: Form, table: &Table) -> FormScreen {
        let digits = table.scene.format.digits();
        let which = match form {
            Form::Secret => Which::Game(table.id),
            _ => Which::Turn(table.id, table.scene.progress),
        };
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
