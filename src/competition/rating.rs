//! Glicko-2 ratings that allow for the edge of calling first.

use jiff::SignedDuration;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::rules::{BySeat, Seat};

/// Within [`PAIR_WINDOW`], only this many duels of one pair in one server are rated.
pub const PAIR_LIMIT: u32 = 3;
pub const PAIR_WINDOW: SignedDuration = SignedDuration::from_hours(24);

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seat::{Guest, Host};

    #[test]
    fn equals_who_score_as_their_seats_predict_keep_their_ratings() {
        let settled = BySeat::from_fn(|_| Rating { deviation: 50.0, ..Rating::default() });
        let gain = |winner| {
            Rating::after_duel(settled, Host, 2.0 / 3.0, winner).map(|it| it.points - 1500.0)
        };
        let (won, lost) = (gain(Some(Host)), gain(Some(Guest)));
        assert!(won.host > 0.0 && (2.0 * won.host + lost.host).abs() < 0.1, "{won:?} {lost:?}");
        assert!((won.host + won.guest).abs() < 1e-6 && gain(None).guest > 0.0);
    }
}
