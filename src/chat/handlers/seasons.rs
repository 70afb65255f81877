//! Commands about a server's seasons.

use super::request::Request;
use crate::{
    chat::{
        Problem, SeasonCommand, SeasonReply,
        input::{
            self,
            when::{BareDate, TypedMoment},
        },
    },
    service::{ServerRefusal, common::zone},
};

pub async fn run(
    &Request { app, caller, origin }: &Request<'_>,
    command: SeasonCommand,
) -> Result<SeasonReply, Problem> {
    let moderating = || caller.moderating(origin.room, origin.moderator);
    Ok(match command {
        SeasonCommand::Start { name, ends, repeat } => {
            let moderator = moderating()?;
            let now = app.local_time(origin.room).await?;
            let ends = ends
                .map(|text| {
                    TypedMoment::read(&text, origin.language)?.after(&now, BareDate::EndOfDay)
                })
                .transpose()?;
            let season = app.seasons.start(moderator, input::name(&name)?, ends, repeat).await?;
            SeasonReply::Started(season, ends.map(|_| zone::display_name(now.time_zone())))
        }
        SeasonCommand::End => SeasonReply::Ended(app.seasons.end(moderating()?).await?),
        SeasonCommand::Standings(id, page) => {
            let guild = origin.room.server().ok_or(Problem::refused(ServerRefusal::ServerOnly))?;
            SeasonReply::Standings(app.seasons.standings(guild, id, page).await?)
        }
        SeasonCommand::History(page) => {
            SeasonReply::History(app.seasons.history(origin.room).await?, page)
        }
    })
}
