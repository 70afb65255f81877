//! Ids, moments, names and JSON as SQLite's values.

use std::num::{NonZeroU32, NonZeroU64};

use jiff::Timestamp;
pub use sqlx::types::Json;
use sqlx::{
    Database, Decode, Encode, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use crate::model::{
    EventId, GameId, GuildId, MessageId, Name, NoticeId, PlayerId, RoleId, RoomId, SeasonId,
    TournamentId, UserId,
};

pub trait Column: Sized {
    fn bits(self) -> i64;
    fn from_bits(bits: i64) -> Option<Self>;
}

/// A visitor's id is negated. Discord's ids reach that range in the 22nd century.
impl Column for PlayerId {
    fn bits(self) -> i64 {
        match self {
            Self::Discord(user) => user.0.get().cast_signed(),
            Self::Visitor(number) => -i64::from(number.get()),
        }
    }

    fn from_bits(bits: i64) -> Option<Self> {
        match u32::try_from(bits.saturating_neg()) {
            Ok(number) => NonZeroU32::new(number).map(Self::Visitor),
            Err(_) => NonZeroU64::new(bits.cast_unsigned()).map(UserId).map(Self::Discord),
        }
    }
}

/// SQLite's integers are signed, so an id keeps its bits and not its sign.
macro_rules! plain_ids {
    ($($id:ty),*) => {$(
        impl Column for $id {
            fn bits(self) -> i64 {
                self.0.get().cast_signed()
            }

            fn from_bits(bits: i64) -> Option<Self> {
                NonZeroU64::new(bits.cast_unsigned()).map(Self)
            }
        }
    )*};
}

macro_rules! integer_columns {
    ($($id:ty),*) => {$(
        impl Type<Sqlite> for $id {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $id {
            fn encode_by_ref(
                &self,
                arguments: &mut <Sqlite as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.bits(), arguments)
            }
        }

        impl Decode<'_, Sqlite> for $id {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(Self::from_bits(Decode::<Sqlite>::decode(value)?).ok_or("an id is 0")?)
            }
        }
    )*};
}

plain_ids!(EventId, GameId, GuildId, MessageId, NoticeId, RoleId, RoomId, SeasonId, TournamentId);
integer_columns!(
    EventId,
    GameId,
    GuildId,
    MessageId,
    NoticeId,
    PlayerId,
    RoleId,
    RoomId,
    SeasonId,
    TournamentId
);

/// A column of Unix milliseconds.
pub fn moment(millis: i64) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}

impl Type<Sqlite> for Name {
    fn type_info() -> SqliteTypeInfo {
        <str as Type<Sqlite>>::type_info()
    }
}

impl Decode<'_, Sqlite> for Name {
    fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(Self::new(Decode::<Sqlite>::decode(value)?).ok_or("a name is empty")?)
    }
}
