//! The ids of a dare's controls, which all begin with `dare`.

use crate::{
    chat::{DareForm, layout::DarePress},
    rules::Digits,
};

pub fn write(press: DarePress) -> String {
    let form = |verb, DareForm { digits, answering }| match answering {
        Some(dare) => format!("dare:{verb}:{}:{dare}", digits.count()),
        None => format!("dare:{verb}:{}", digits.count()),
    };
    match press {
        DarePress::Ask(asked) => form("ask", asked),
        DarePress::Submit(asked) => form("submit", asked),
        DarePress::Act(dare, action) => format!("dare:{action}:{dare}"),
        DarePress::TakeListed(dare) => format!("dare:listed:take:{dare}"),
        DarePress::LinkListed(dare) => format!("dare:listed:link:{dare}"),
        DarePress::Resume(game) => format!("dare:resume:{game}"),
        DarePress::Share(game) => format!("dare:share:{game}"),
    }
}

pub fn read(id: &str) -> Option<DarePress> {
    let form = |digits: &str, rest: &[&str]| {
        let answering = rest.first().map(|dare| dare.parse()).transpose().ok()?;
        Some(DareForm { digits: Digits::new(digits.parse().ok()?)?, answering })
    };
    Some(match Vec::from_iter(id.split(':').skip(1))[..] {
        ["ask", digits, ref rest @ ..] => DarePress::Ask(form(digits, rest)?),
        ["submit", digits, ref rest @ ..] => DarePress::Submit(form(digits, rest)?),
        ["listed", "take", dare] => DarePress::TakeListed(dare.parse().ok()?),
        ["listed", "link", dare] => DarePress::LinkListed(dare.parse().ok()?),
        ["resume", game] => DarePress::Resume(game.parse().ok()?),
        ["share", game] => DarePress::Share(game.parse().ok()?),
        [action, dare] => DarePress::Act(dare.parse().ok()?, action.parse().ok()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_id_is_read() {
        let ids = "dare:ask:3 dare:ask:5:17 dare:submit:4 dare:submit:3:17 dare:take:17 \
                   dare:close:17 dare:refresh:17 dare:link:17 dare:resume:17 dare:share:17 \
                   dare:listed:take:17 dare:listed:link:17";
        for id in ids.split(' ') {
            assert_eq!(read(id).map(write).as_deref(), Some(id));
        }
    }
}
