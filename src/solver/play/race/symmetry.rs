//! Calls that are mirror images of each other on a set of secrets, of which one is enough.

use std::array;

use super::answers::{NUMBERS, Number, code};
use crate::rules::{Code, Digit};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

type Spelling = [usize; 3];

/// A renaming of the digits together with a reordering of the places. It changes no answer.
struct Mirror {
    digits: [usize; 10],
    places: [usize; 3],
}

impl Mirror {
    fn image(&self, spelling: Spelling) -> usize {
        value(self.places.map(|place| self.digits[spelling[place]]))
    }
}

/// At least one call from each class of mirror images.
pub fn distinct_calls(secrets: &[Number]) -> impl Iterator<Item = Number> + use<> {
    let mirrors = mirrors(secrets);
    (0..NUMBERS as Number).filter(move |&call| {
        let spelling = spell(code(call));
        mirrors.iter().all(|mirror| mirror.image(spelling) >= value(spelling))
    })
}

/// Some mirrors that map the set onto itself. Digits are paired by how often they stand in each
/// place, and each such guess is then checked, so a missed mirror only costs time.
fn mirrors(secrets: &[Number]) -> Vec<Mirror> {
    let spellings: Vec<_> = secrets.iter().map(|&secret| spell(code(secret))).collect();
    let (mut held, mut counts) = ([false; 1000], [[0_u16; 3]; 10]);
    for &spelling in &spellings {
        held[value(spelling)] = true;
        (0..3).for_each(|place| counts[spelling[place]][place] += 1);
    }
    let swaps = (0..10).filter_map(|digit| {
        let twin = (digit + 1..10).find(|&twin| counts[twin] == counts[digit])?;
        let mut digits = array::from_fn(|digit| digit);
        digits.swap(digit, twin);
        Some(Mirror { digits, places: ORDERS[0] })
    });
    let reorderings = ORDERS[1..].iter().filter_map(|&places| {
        let (mut digits, mut taken) = ([0; 10], [false; 10]);
        for (digit, count) in counts.iter().enumerate() {
            let wanted = places.map(|place| count[place]);
            digits[digit] = (0..10).find(|&to| !taken[to] && counts[to] == wanted)?;
            taken[digits[digit]] = true;
        }
        Some(Mirror { digits, places })
    });
    let holds = |mirror: &Mirror| spellings.iter().all(|&spelling| held[mirror.image(spelling)]);
    swaps.chain(reorderings).filter(holds).collect()
}

fn spell(code: Code) -> Spelling {
    let mut digits = code.iter().map(Digit::value);
    array::from_fn(|_| digits.next().map_or(0, usize::from))
}

fn value([hundreds, tens, units]: Spelling) -> usize {
    100 * hundreds + 10 * tens + units
}
