//! Glicko-2 ratings that allow for the edge of calling first.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{BySeat, Seat};

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 1500.0, deviation: 350.0, volatility: 0.06 }
    }
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// Both ratings after one duel, each computed from the two old ones.
    ///
    /// `first_score` is what `first` scores on average against an equal. That seat is rated as
    /// if it were stronger by the points that would give it this score.
    pub fn after_duel(
        before: BySeat<Self>,
        first: Seat,
        first_score: f64,
        winner: Option<Seat>,
    ) -> BySeat<Self> {
        let edge = 400.0 * (first_score / (1.0 - first_score)).log10();
        let bonus = BySeat::from_fn(|seat| if seat == first { edge } else { 0.0 });
        let BySeat { host, guest } = BySeat::from_fn(|seat| {
            let Self { points, deviation, volatility } = before[seat];
            Glicko2Rating { rating: points + bonus[seat], deviation, volatility }
        });
        let outcome = match winner {
            Some(Seat::Host) => Outcomes::WIN,
            Some(Seat::Guest) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (host, guest) = glicko2(&host, &guest, &outcome, &Glicko2Config::new());
        let after = BySeat { host, guest };
        BySeat::from_fn(|seat| {
            let Glicko2Rating { rating, deviation, volatility } = after[seat];
            Self { points: rating - bonus[seat], deviation, volatility }
        })
    }
}
