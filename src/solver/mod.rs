//! What a player's view implies, and how to play from it. The solver never sees a secret that
//! the player it works for could not see.

pub mod knowledge;

pub mod search;

pub mod play;
