//! Which partitions a process should hold. Each process works that out for itself, from the same
//! stored status, so they agree without talking to each other.

use super::{
    partition::Partition,
    status::{ClusterStatus, PartitionStatus, Roles},
};

/// The partitions that the process has and may keep, and then free ones up to its share. The chat's
/// partitions are spread evenly, and the older processes take any that are left over. The web's
/// partition stays where it is, and a free one goes to the oldest process that serves the web.
///
/// No free partition is assigned twice, since a process reads its games before it takes the lease.
pub fn assigned_partitions(cluster: &ClusterStatus, process: i64) -> Vec<Partition> {
    let (web, chat): (Vec<_>, Vec<_>) =
        cluster.partitions.iter().partition(|status| status.partition == Partition::Web);
    let serving = |serves: fn(&Roles) -> bool| {
        let processes = cluster.processes.iter().filter(|(_, roles)| serves(roles));
        Vec::from_iter(processes.map(|&(id, _)| id))
    };
    let (web_servers, bots) = (serving(|roles| roles.web), serving(|roles| roles.chat));
    let chat_share = |rank| chat.len() / bots.len() + usize::from(rank < chat.len() % bots.len());
    [deal(&web, &web_servers, |_| 1, process), deal(&chat, &bots, chat_share, process)].concat()
}

/// Lets each of the `processes` in turn fill its `share` from its own partitions and then from the
/// free ones. Returns those of `process`.
fn deal(
    partitions: &[&PartitionStatus],
    processes: &[i64],
    share: impl Fn(usize) -> usize,
    process: i64,
) -> Vec<Partition> {
    let held_by = |holder| partitions.iter().filter(move |status| status.holder == holder);
    let mut free = held_by(None);
    for (rank, &id) in processes.iter().enumerate() {
        let own = held_by(Some(id)).chain(&mut free).take(share(rank));
        let own = Vec::from_iter(own.map(|status| status.partition));
        if id == process {
            return own;
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Uptime, tests::seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn two_rounds_spread_the_shards_evenly_and_a_third_moves_none(
            holders in prop::collection::vec(0..8_i64, 1..20),
            processes in 1..6_i64,
        ) {
            let of = holders.len() as u32;
            let status = |(id, holder)| PartitionStatus {
                partition: Partition::Rooms { id, of },
                holder: (holder < processes).then_some(holder),
                is_connected: false,
                has_session: false,
                uptime: Uptime::default(),
            };
            let mut cluster = ClusterStatus {
                processes: (0..processes).map(|id| (id, Roles { web: true, chat: true })).collect(),
                partitions: (0..).zip(holders).map(status).collect(),
            };
            let mut assigned = Vec::from_iter((0..processes).flat_map(|id| assigned_partitions(&cluster, id)));
            assigned.sort();
            prop_assert!(assigned.windows(2).all(|pair| pair[0] != pair[1]), "{assigned:?}");
            let mut rounds = Vec::new();
            for _ in 0..3 {
                for process in 0..processes {
                    let own = assigned_partitions(&cluster, process);
                    for status in &mut cluster.partitions {
                        let others = status.holder.filter(|&holder| holder != process);
                        status.holder = others.or(own.contains(&status.partition).then_some(process));
                    }
                }
                rounds.push(cluster.clone());
            }
            prop_assert_eq!(&rounds[1], &rounds[2]);
            let held = |process| cluster.partitions.iter().filter(|status| status.holder == Some(process)).count();
            prop_assert_eq!((0..processes).map(held).sum::<usize>(), of as usize);
            prop_assert!(held(0) - held(processes - 1) <= 1);
        }
    }
}
