//! Which team each player is on after the teams have changed.

use crate::{
    competition::{Presence, Side},
    service::{Name, tournaments::tournament::Tournament},
};

/// Each entrant's side under the `new` teams. A team that stays or is renamed keeps its players.
/// Everyone else goes to the smallest team, in their order of signing up.
pub fn sides_under(tournament: &Tournament, new: &[Name]) -> Vec<Side> {
    let entries = &tournament.contest.entries;
    if new.is_empty() {
        return (0..entries.len()).map(Side).collect();
    }
    let successors = successors(&tournament.info.plan.teams, new);
    let kept = |side: Side| successors.get(side.0).copied().flatten();
    let mut sizes = vec![0_usize; new.len()];
    let present = entries.iter().filter(|entry| entry.presence == Presence::In);
    for team in present.filter_map(|entry| kept(entry.side)) {
        sizes[team] += 1;
    }
    let mut sides = Vec::new();
    for entry in entries {
        let team = kept(entry.side).unwrap_or_else(|| {
            let smallest = (0..new.len()).min_by_key(|&team| sizes[team]).unwrap_or_default();
            sizes[smallest] += usize::from(entry.presence == Presence::In);
            smallest
        });
        sides.push(Side(team));
    }
    sides
}

/// For each old team, the index of the new one with its name. Names that are gone are matched with
/// names that are new, in order, as far as there are any.
fn successors(old: &[Name], new: &[Name]) -> Vec<Option<usize>> {
    let mut added = (0..new.len()).filter(|&index| !old.contains(&new[index]));
    let successor = |team| new.iter().position(|other| other == team).or_else(|| added.next());
    old.iter().map(successor).collect()
}
