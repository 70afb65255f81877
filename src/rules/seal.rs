//! Proof that the bot's secret was fixed in advance.

use std::fmt;

use sha2::{Digest as _, Sha256};

use super::Secret;

/// Random bits that keep a digest from being matched against every possible secret. Until the
/// game ends it is as secret as the secret, so its `Debug` shows nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Salt(pub u128);

impl fmt::Debug for Salt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Salt(..)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seal {
    pub secret: Secret,
    pub salt: Salt,
}

impl Seal {
    /// The text that is hashed: the secret, a colon and the salt in hexadecimal.
    pub fn opening(self) -> String {
        format!("{}:{:032x}", self.secret.expose(), self.salt.0)
    }

    pub fn digest(self) -> Digest {
        Digest(Sha256::digest(self.opening()).into())
    }
}

/// The SHA-256 of a seal's opening, which may be shown at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest([u8; 32]);

impl Digest {
    /// Its first 64 bits, which fit on a phone's line.
    pub fn short(self) -> String {
        hex::encode(&self.0[..8])
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}
