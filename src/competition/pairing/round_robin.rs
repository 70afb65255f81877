//! Round robins: the single group of a league, and the groups of a show.

use crate::{
    competition::{Contest, Side, standings},
    rules::BySeat,
};

/// Returns how many rounds a round robin of this many sides takes.
pub fn rounds(sides: usize) -> u32 {
    sides.next_multiple_of(2).saturating_sub(1) as u32
}

pub fn rounds_of(groups: &[Vec<Side>]) -> u32 {
    groups.iter().map(|group| rounds(group.len())).max().unwrap_or_default()
}

/// Returns the sides that meet in the next round, or `None` after the last round. The side in the
/// host's seat calls first.
pub fn pairs(contest: &Contest) -> Option<Vec<BySeat<Side>>> {
    let has_latecomers = contest.sides().len() > contest.punctual_sides();
    let groups =
        if has_latecomers { vec![order_with_latecomers(contest)] } else { contest.groups() };
    let round = Some(contest.round()).filter(|&round| round < rounds_of(&groups))?;
    Some(groups.iter().flat_map(|group| circle(group, round)).collect())
}

/// Orders a league's sides so that the circle's first round is the one that was played. A latecomer
/// enters only in round 1, so the circle's other rounds then hold exactly the meetings that are missing.
fn order_with_latecomers(contest: &Contest) -> Vec<Side> {
    let sides = contest.sides();
    let places = Vec::from_iter((0..sides.len()).map(Side));
    let met = contest.meetings_in(1).iter().filter_map(|meeting| {
        let one = meeting.sides.host.or(meeting.sides.guest)?;
        Some((one, meeting.opponent_of(one)?))
    });
    let mut order = vec![None; sides.len()];
    for (places, (one, other)) in circle(&places, 0).zip(met) {
        (order[places.host.0], order[places.guest.0]) = (Some(one), Some(other));
    }
    let mut sat_out = sides.iter().copied().filter(|&side| !order.contains(&Some(side)));
    order.iter().filter_map(|side| side.or_else(|| sat_out.next())).collect()
}

/// Pairs one round of a group, counted from 0, by the circle method. The rounds are ordered so that
/// the top two seeds meet last. In a group of odd size, one side sits out each round.
fn circle(group: &[Side], round: u32) -> impl Iterator<Item = BySeat<Side>> {
    let (count, round) = (rounds(group.len()) as usize, round as usize);
    // Two places meet when they add up to `sum`, modulo `count`. The place that would meet itself
    // meets the last place instead.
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

/// Returns the sides that go on to a show's knockout, best first: the best active side of each
/// group, or the best two if there is only one group.
pub fn finalists(contest: &Contest) -> Vec<Side> {
    let mut places = vec![0; contest.groups().len()];
    let each = if places.len() == 1 { 2 } else { 1 };
    let mut rows = standings(contest);
    rows.retain(|row| {
        contest.is_active(row.side) && {
            places[row.group] += 1;
            places[row.group] <= each
        }
    });
    rows.into_iter().map(|row| row.side).collect()
}
