//! Players, rooms and records: the plain data that the store keeps and the app works on.

mod alarm;
mod daily;
mod history;
mod id;
mod language;
mod notice;
mod pad;
mod player;
mod record;
mod room;
mod series;
mod settings;
mod speech;
mod table;

pub use alarm::{Alarm, Errand};
pub use daily::{Daily, DailyRow};
pub use history::{
    Leaderboard, Mean, RatedPlayer, RatingBasis, SkillSample, Standing, Stats, Tally,
};
pub use id::{EventId, GameId, GuildId, MessageId, NoticeId, RoomId, UserId};
pub use language::Language;
pub use notice::{Destination, Notice, Topic};
pub use pad::{Mark, Pad, Pen, Stroke};
pub use player::{Player, PlayerId};
pub use record::{Hold, Prediction, Record};
pub use room::{Room, RoomKind, Speech};
pub use series::{Score, Series};
pub use settings::{Preferences, Settings, SettingsChange};
pub use speech::{Guise, Shown, Token};
pub use table::{Rated, SeatView, Table};
