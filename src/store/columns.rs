//! Ids as SQLite integers. These are signed, so an id keeps its bits and not its sign.

use std::num::NonZeroU64;

use sqlx::{
    Database, Decode, Encode, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use crate::id::{ChannelId, EventId, GameId, GuildId, MessageId, NoticeId, UserId};

/// An id as its column holds it.
pub fn bits(id: NonZeroU64) -> i64 {
    id.get().cast_signed()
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
                Encode::<Sqlite>::encode(bits(self.0), arguments)
            }
        }

        impl Decode<'_, Sqlite> for $id {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let bits = <i64 as Decode<Sqlite>>::decode(value)?.cast_unsigned();
                Ok(Self(NonZeroU64::try_from(bits)?))
            }
        }
    )*};
}

integer_columns!(ChannelId, EventId, GameId, GuildId, MessageId, NoticeId, UserId);
