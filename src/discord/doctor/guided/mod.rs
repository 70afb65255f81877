//! The checks that need a person: the doctor asks the operator for a command, a press or a DM, reads
//! it with the bot's parser, and answers it in one of the ways in which the bot answers.

mod inbox;
mod run;
mod steps;

pub use inbox::Guidance;
pub use run::run;
pub use steps::Prerequisites;
