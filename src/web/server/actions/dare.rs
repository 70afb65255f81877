//! Makes and closes dares.

use crate::{
    rules::{Code, Secret},
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
        web_games,
        wire::{AsString, DareRequest, ReplyBody},
    },
};

pub async fn change_dare(viewer: &Viewer, request: DareRequest) -> Result<ReplyBody, RequestError> {
    let (dares, caller) = (&viewer.server.app.dares, &viewer.caller()?);
    let dare = match request {
        DareRequest::Make { nonce, digits, secret, answering } => {
            let venue = web_games::venue_for(viewer.player().ok_or(WebRefusal::SignIn)?, &nonce);
            let code = Code::parse(&secret, digits).or(Err(WebRefusal::DareSecret))?;
            dares.make(caller, venue, Secret::new(code), answering.map(|dare| dare.0)).await?
        }
        DareRequest::Close { dare } => dares.close(caller, dare.0).await?,
    };
    Ok(ReplyBody::Dare(AsString(dare.id), dare.key))
}
