//! The options that a host names, and the plan that comes of them.

use jiff::{SignedDuration, Timestamp};

use crate::{
    competition::System,
    rules::{Items, Terms},
    service::{
        Name, TournamentRefusal,
        tournaments::{
            info::{TournamentPlan, TypedStart},
            repeat::{RegularStart, Repeat, Series},
        },
    },
};

/// Whatever is `None` here stays as it is. `Some(None)` removes a break or a start, and an empty list
/// removes the teams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanChange {
    pub system: Option<System>,
    pub terms: Terms,
    pub rounds: Option<u32>,
    pub length: Option<SignedDuration>,
    pub rest: Option<Option<SignedDuration>>,
    pub teams: Option<Vec<Name>>,
    pub starts: Option<Option<Timestamp>>,
    /// The words for `starts`. They count only together with it.
    pub typed_start: Option<TypedStart>,
    pub repeat: Option<Option<Repeat>>,
    /// A zone's stored name.
    pub zone: Option<String>,
}

impl PlanChange {
    /// The plan of a new tournament, which has yet to be [completed](TournamentPlan::completed).
    pub fn new_plan(self) -> TournamentPlan {
        self.laid_over(&TournamentPlan::default())
    }

    /// The completed plan after this change. A term keeps its value unless this change names it or
    /// alters where its default comes from, so later changes to the server's defaults do not leak in.
    pub(super) fn applied_to(
        &self,
        old: &TournamentPlan,
        server_defaults: Terms,
    ) -> Result<TournamentPlan, TournamentRefusal> {
        let new = self.clone().laid_over(old).completed(server_defaults)?;
        let (was_suitable, is_suitable) = (old.suitable_terms(), new.suitable_terms());
        let mut terms = overlaid(self.terms, old.terms);
        if was_suitable.items != is_suitable.items {
            terms.items = new.terms.items;
        }
        if was_suitable.clock != is_suitable.clock {
            terms.clock = new.terms.clock;
        }
        if terms.fair != old.terms.fair {
            terms.reply = new.terms.reply;
        }
        Ok(TournamentPlan { terms, ..new })
    }

    /// Like [`Self::applied_to`], but no default follows the change, because games have been played.
    pub(super) fn applied_to_running(
        &self,
        old: &TournamentPlan,
    ) -> Result<TournamentPlan, TournamentRefusal> {
        let new = self.applied_to(old, Terms::default())?;
        Ok(TournamentPlan { terms: overlaid(self.terms, old.terms), ..new })
    }

    /// The host's earlier choices that fit the system, with those of this change on top.
    fn laid_over(self, old: &TournamentPlan) -> TournamentPlan {
        let system = self.system.unwrap_or(old.system);
        let series = Series { regular_start: self.regular_start(old), ..old.series };
        let mut named = named_terms(old);
        named.items = named.items.filter(|&items| system != System::Show || items == Items::Draft);
        TournamentPlan {
            system,
            terms: overlaid(self.terms, named),
            named_terms: None,
            rounds: self.rounds.or(old.rounds.filter(|_| system == System::Swiss)),
            length: self.length.or(old.length.filter(|_| system == System::Arena)),
            rest: self.rest.unwrap_or(old.rest.filter(|_| system != System::Arena)),
            official: old.official,
            teams: self.teams.unwrap_or_else(|| old.teams.clone()),
            starts: self.starts.unwrap_or(old.starts),
            typed_start: match self.starts {
                Some(_) => self.typed_start,
                None => old.typed_start.clone(),
            },
            repeat: self.repeat.unwrap_or(old.repeat),
            series,
            zone: self.zone.or_else(|| old.zone.clone()),
        }
    }

    /// A new start moves only one tournament of a series. The whole series counts from this one's
    /// start if the change names `repeat`, or if the start moves because its zone was wrong.
    fn regular_start(&self, old: &TournamentPlan) -> Option<RegularStart> {
        match self.starts {
            _ if self.repeat.is_some() => None,
            None => old.series.regular_start,
            Some(_) if old.repeat.is_none() || self.zone.is_some() => None,
            Some(_) => old.series.regular_start.or(old.starts.map(RegularStart::first)),
        }
    }
}

/// Unlike [`Terms::or`], this keeps the reply when the fair start is named.
fn overlaid(top: Terms, below: Terms) -> Terms {
    Terms { reply: top.reply.or(below.reply), ..top.or(below) }
}

/// Where the plan does not say which terms its host named, that is all but its format's defaults.
fn named_terms(plan: &TournamentPlan) -> Terms {
    let (terms, suitable) = (plan.terms, plan.suitable_terms());
    plan.named_terms.unwrap_or(Terms {
        items: terms.items.filter(|_| terms.items != suitable.items),
        clock: terms.clock.filter(|_| terms.clock != suitable.clock),
        ..terms
    })
}
