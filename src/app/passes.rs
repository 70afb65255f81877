//! Who a browser is: sign-in links, sessions and guests.

use std::sync::Arc;

use jiff::SignedDuration;
use rand::RngExt;

use super::{
    Caller, Refusal,
    referee::{MAX_TRIES, Referee},
};
use crate::{
    model::{Name, Pass, PlayerId, Room, SignIn},
    store::{Aside, StoreError, Write},
};

pub const LINK_LIFE: SignedDuration = SignedDuration::from_mins(10);
const SESSION_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Discord is asked only once where the player is, so its word is not relied on for long.
const ACTIVITY_LIFE: SignedDuration = SignedDuration::from_hours(6);
/// From the latest visit. Nobody could reach the guest's data after it, so that is deleted too.
const GUEST_LIFE: SignedDuration = SignedDuration::from_hours(180 * 24);
const RENEW_AFTER: SignedDuration = SignedDuration::from_hours(24);

pub struct Passes {
    pub(super) referee: Arc<Referee>,
}

impl Passes {
    /// For a link that signs the caller in, once.
    pub async fn link(&self, caller: &Caller) -> Result<Pass, Refusal> {
        let (pass, sign_in) = self.draw(caller.player, LINK_LIFE);
        self.referee.write(caller, [Write::SignIn(SignIn { once: true, ..sign_in })]).await?;
        Ok(pass)
    }

    /// Whom a link would sign in. To ask does not spend it.
    pub async fn addressee(&self, link: &Pass) -> Result<Option<PlayerId>, Refusal> {
        Ok(self.valid(link).await?.filter(|it| it.once).map(|it| it.player))
    }

    /// Exchanges a link for a session, unless it is spent or has expired.
    pub async fn redeem(&self, link: &Pass) -> Result<Option<Pass>, Refusal> {
        let Some(player) = self.addressee(link).await? else { return Ok(None) };
        let (pass, sign_in) = self.draw(player, SESSION_LIFE);
        let exchange = vec![Write::SignOut(link.hash()), Write::SignIn(sign_in)];
        match self.referee.enter(exchange, None).await {
            Err(StoreError::Conflict) => Ok(None),
            outcome => Ok(outcome.map(|()| Some(pass))?),
        }
    }

    /// A session for someone whom Discord has seen in the room.
    pub async fn vouch(&self, player: PlayerId, room: Room) -> Result<Pass, Refusal> {
        let (pass, sign_in) = self.draw(player, ACTIVITY_LIFE);
        let sign_in = SignIn { room: Some(room), ..sign_in };
        self.referee.enter(vec![Write::SignIn(sign_in)], None).await?;
        Ok(pass)
    }

    /// A new guest, and their session.
    pub async fn admit_guest(&self, name: Name) -> Result<Pass, Refusal> {
        for _ in 0..MAX_TRIES {
            let guest = PlayerId::Visitor(rand::rng().random());
            let (pass, sign_in) = self.draw(guest, GUEST_LIFE);
            let writes = vec![Write::Guest(guest, name.clone()), Write::SignIn(sign_in)];
            match self.referee.enter(writes, None).await {
                Err(StoreError::Conflict) => {}
                outcome => return Ok(outcome.map(|()| pass)?),
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// The session that the pass proves, if it still holds. A guest's begins anew with each visit.
    pub async fn session(&self, pass: &Pass) -> Result<Option<SignIn>, Refusal> {
        let mut session = self.valid(pass).await?.filter(|it| !it.once);
        let renewed = self.referee.calendar.time.wall() + GUEST_LIFE;
        if let Some(SignIn { player: PlayerId::Visitor(_), hash, expires, .. }) = &mut session
            && *expires + RENEW_AFTER < renewed
        {
            *expires = renewed;
            self.referee.store.commit_soon(vec![Write::Renew(*hash, renewed)]);
        }
        Ok(session)
    }

    pub fn has_expired(&self, sign_in: &SignIn) -> bool {
        sign_in.expires <= self.referee.calendar.time.wall()
    }

    pub async fn sign_out(&self, session: &SignIn) -> Result<(), Refusal> {
        let writes = vec![Write::SignOut(session.hash), Aside::SignedOut(session.player).into()];
        match self.referee.enter(writes, None).await {
            Ok(()) | Err(StoreError::Conflict) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub async fn guest_name(&self, guest: PlayerId) -> Result<Option<Name>, Refusal> {
        Ok(self.referee.store.guest_name(guest).await?)
    }

    async fn valid(&self, pass: &Pass) -> Result<Option<SignIn>, Refusal> {
        Ok(self.referee.store.sign_in(pass.hash()).await?.filter(|it| !self.has_expired(it)))
    }

    fn draw(&self, player: PlayerId, life: SignedDuration) -> (Pass, SignIn) {
        let pass = Pass::from(hex::encode(rand::rng().random::<[u8; 24]>()));
        let (hash, expires) = (pass.hash(), self.referee.calendar.time.wall() + life);
        (pass, SignIn { hash, player, once: false, expires, room: None })
    }
}
