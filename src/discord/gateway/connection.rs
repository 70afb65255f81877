//! What every shard of this process needs in order to connect.

use std::sync::Arc;

use secrecy::SecretString;
use serde::Deserialize;

use super::identify_limit::{IdentifyLimiter, SessionStartLimit};
use crate::service::App;

/// Discord's answer to Get Gateway Bot, which says how the bot should connect.
#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionStartLimit,
}

pub struct Gateway {
    pub url: String,
    pub token: SecretString,
    pub identifies: IdentifyLimiter,
    /// `None` for `numeron doctor`, which opens no database and so is in no cluster.
    pub app: Option<Arc<App>>,
}

impl Gateway {
    /// Whether another process of the cluster would take over this process's shards.
    pub fn has_successor(&self) -> bool {
        let Some(app) = &self.app else { return false };
        let cluster = app.leases.status().borrow().cluster.clone();
        let own = app.leases.process();
        cluster.processes.iter().any(|&(process, roles)| roles.chat && Some(process) != own)
    }

    /// In a cluster, waits until this process has next renewed its leases.
    pub async fn wait_for_lease_renewal(&self) {
        if let Some(app) = self.app.as_ref().filter(|app| app.is_in_a_cluster()) {
            let _ = app.leases.status().changed().await;
        }
    }
}
