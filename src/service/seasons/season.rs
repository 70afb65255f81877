//! A server's seasons, and the titles that players hold.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::rollover::Rollover;
use crate::{
    rules::Seat,
    service::{GuildId, Language, Name, Player, RoomId, SeasonId, players::Tally},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: SeasonId,
    pub guild: GuildId,
    /// The channel where the season was started, and where its end is announced.
    pub room: RoomId,
    pub language: Language,
    pub name: Name,
    pub began: Timestamp,
    /// When the season is due to end by itself, if ever.
    pub ends: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    /// `None` if no season is to follow this one by itself.
    pub rollover: Option<Rollover>,
    /// This is `None` until the season has ended, and stays so if nobody played.
    pub champion: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonRow {
    pub player: Player,
    pub points: u32,
    /// The part of `points` that comes from places in tournaments.
    pub place_points: u32,
    pub tally: Tally,
}

impl Season {
    /// The points that these results are worth in a season's table.
    pub fn points(result: Tally) -> u32 {
        3 * result.wins + result.draws
    }

    /// Whether the season has ended, and its series with it, because nobody plays.
    pub fn stopped_its_series(&self) -> bool {
        let stops = |rollover: Rollover| rollover.next(self.champion.is_some()).is_none();
        self.ended.is_some() && self.rollover.is_some_and(stops)
    }
}

/// How a game, or a tournament's pairing, ended for one of its players. It is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

impl GameResult {
    pub fn of(seat: Seat, winner: Option<Seat>) -> Self {
        match winner {
            Some(winner) if winner == seat => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }

    pub fn tally(self) -> Tally {
        let [wins, losses, draws] =
            [Self::Win, Self::Loss, Self::Draw].map(|one| u32::from(self == one));
        Tally { wins, losses, draws }
    }

    /// What the games of a pairing count as, once a host has ruled that the pairing ended as `self`.
    ///
    /// Games that add up to the ruling count as they were played. If they add up to its opposite,
    /// wins and losses change places. If they are level, or the ruling is a draw, each counts as the
    /// ruling. No game is ever added, so a ruling cannot give points for nothing.
    pub fn recount(self, played: &[Self]) -> Vec<Self> {
        let count = |wanted: Self| played.iter().filter(|&&result| result == wanted).count();
        let overall = match count(Self::Win).cmp(&count(Self::Loss)) {
            Ordering::Greater => Self::Win,
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
        };
        let counted = |&result: &Self| match result {
            _ if overall == self => result,
            _ if overall == Self::Draw || self == Self::Draw => self,
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
        };
        played.iter().map(counted).collect()
    }
}

/// A tournament or a season that a player has won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub name: Name,
    pub is_season: bool,
    pub at: Timestamp,
}

#[cfg(test)]
mod tests {
    use super::GameResult::{Draw, Loss, Win};

    #[test]
    fn a_pairings_games_are_recounted_to_add_up_to_the_ruling() {
        assert_eq!(Win.recount(&[Win, Loss, Win]), [Win, Loss, Win]);
        assert_eq!(Loss.recount(&[Win, Draw, Loss, Win]), [Loss, Draw, Win, Loss]);
        assert_eq!(Draw.recount(&[Win, Win]), [Draw, Draw]);
        assert_eq!(Win.recount(&[Draw]), [Win]);
        assert_eq!(Win.recount(&[]), []);
    }
}
