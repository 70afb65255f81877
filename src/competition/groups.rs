//! Round robins: a league's one group, and the groups of a show.

use super::{Contest, Side, System};
use crate::rules::BySeat;

const GROUP_SIZE: usize = 4;
/// Up to this many are one group, whose top two play the final.
const ONE_GROUP: usize = 5;

impl Contest {
    /// The seeds are dealt out back and forth, so that the groups are about as strong.
    pub(super) fn groups(&self) -> Vec<Vec<Side>> {
        let sides = self.sides();
        if self.system != System::Show || sides.len() <= ONE_GROUP {
            return vec![sides];
        }
        let count = sides.len().div_ceil(GROUP_SIZE);
        let mut groups = vec![Vec::new(); count];
        for (side, group) in sides.into_iter().zip((0..count).chain((0..count).rev()).cycle()) {
            groups[group].push(side);
        }
        groups
    }
}

pub fn rounds(sides: usize) -> u32 {
    sides.next_multiple_of(2).saturating_sub(1) as u32
}

pub fn rounds_of(groups: &[Vec<Side>]) -> u32 {
    groups.iter().map(|group| rounds(group.len())).max().unwrap_or_default()
}

/// Who meets in the next round, with the first call in the host's seat. `None` after the last.
pub fn pairs(contest: &Contest) -> Option<Vec<BySeat<Side>>> {
    let groups = contest.groups();
    let round = Some(contest.round()).filter(|&round| round < rounds_of(&groups))?;
    Some(groups.iter().flat_map(|group| circle(group, round)).collect())
}

/// The circle method, turned so that the top two seeds meet last. In an odd group one side rests.
fn circle(group: &[Side], round: u32) -> impl Iterator<Item = BySeat<Side>> {
    let (count, round) = (rounds(group.len()) as usize, round as usize);
    // Two places meet when they add up to this. Whoever would meet themselves meets the last.
    let sum = round + 2;
    let partner = move |place: usize| match (sum + count - place) % count {
        same if same == place => count,
        other => other,
    };
    (0..count).filter(move |_| round < count).filter_map(move |place| {
        let other = Some(partner(place)).filter(|&other| place < other)?;
        let (host, guest) = if (place + other) % 2 == 1 { (place, other) } else { (other, place) };
        Some(BySeat { host: *group.get(host)?, guest: *group.get(guest)? })
    })
}

/// Each group's best side that is still in, the strongest first. A lone group gives two.
pub fn finalists(contest: &Contest) -> Vec<Side> {
    let mut places = vec![0; contest.groups().len()];
    let each = if places.len() == 1 { 2 } else { 1 };
    let mut lines = contest.standings();
    lines.retain(|line| {
        contest.is_active(line.side) && {
            places[line.group] += 1;
            places[line.group] <= each
        }
    });
    lines.into_iter().map(|line| line.side).collect()
}
