//! Deleting messages and threads. Each function returns Discord's answer, or `None` if there is
//! nothing with that id.

use serde_json::Value;

use super::World;

impl World {
    pub(super) fn delete_message(&mut self, channel: u64, id: u64) -> Option<Value> {
        let messages = self.messages.get_mut(&channel)?;
        messages.remove(messages.iter().position(|message| message.id == id)?);
        Some(Value::Null)
    }

    pub(super) fn delete_thread(&mut self, id: u64) -> Option<Value> {
        self.messages.remove(&id);
        self.thread_list.remove(&id)
    }
}
