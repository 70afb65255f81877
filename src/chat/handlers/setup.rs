//! The settings panel.

use super::request::Request;
use crate::{
    chat::{Problem, SetupCommand, SetupReply},
    view::setup,
};

/// Makes the choice, if there is one, and answers with the panel as it then stands.
pub async fn run(
    &Request { app, caller, origin }: &Request<'_>,
    command: SetupCommand,
) -> Result<SetupReply, Problem> {
    let moderating = || caller.moderating(origin.room, origin.moderator);
    let more_zones = command == SetupCommand::MoreZones;
    match command {
        SetupCommand::Show | SetupCommand::MoreZones => {}
        SetupCommand::Change(defaults, settings) => {
            app.servers.settings(moderating()?, defaults, settings).await?;
        }
        SetupCommand::OpenCup(when) => {
            let name = |language| setup::cup_name(language, when.day);
            app.setup.open_weekly_cup(moderating()?, when, name).await?;
        }
        SetupCommand::StartSeasons(period) => {
            app.setup.start_seasons(moderating()?, period, setup::season_name).await?;
        }
    }
    Ok(SetupReply { state: app.setup.state(moderating()?).await?, more_zones })
}
