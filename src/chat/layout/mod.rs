//! The parts that a chat message is made of, before a front end renders them.

mod context;
mod controls;
mod daily_press;
mod dare_press;
mod press;
mod queue_press;
mod result_press;
mod screen;
mod setup_press;
mod training_press;

pub use context::{ScreenContext, WebOffer};
pub use controls::{Button, ChannelMenu, Choice, Field, FormScreen, Menu, Row, Tone};
pub use daily_press::DailyPress;
pub use dare_press::DarePress;
pub use press::AcrossBotPress;
pub use press::LadderPress;
pub use press::Press;
pub use queue_press::QueuePress;
pub use result_press::ResultPress;
pub use screen::{File, Fold, Panel, Screen};
pub use setup_press::SetupPress;
pub use training_press::TrainingPress;
