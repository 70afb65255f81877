//! Reviews with made-up figures, since a real one takes the solver too long.

use std::sync::Arc;

use super::{basics::*, games::*};
use crate::{
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::solo::ReviewedGame,
    solver::play::{
        Better, DraftReview, Grade, Judgement, Reason, Review, Reviewed, SecretStrength, Source,
        Summary, Topic,
    },
};

/// Every reason for which a move is faulted.
pub fn reasons() -> [Reason; 15] {
    use Reason::*;
    [
        ItemDue(720, 101),
        DefenceDue(2),
        RuledOut(digit(7), Source::Call(2)),
        Worst(12, 5),
        Contradicts(Source::Item(Item::Slash)),
        Sure,
        Idle,
        Mean(7.26, 4.5),
        Likelier(10, 25),
        ItemTooEarly(6, 4),
        DoubleDue(3),
        DoubleTooEarly(120),
        DefenceTooEarly(210),
        WeakerDefence(1, 6),
        Contradicts(Source::Item(Item::Double)),
    ]
}

/// A review with every grade. Its faulted moves take these reasons, and have none once those run out.
pub fn duel_review(reasons: &[Reason]) -> Review {
    use Grade::*;
    let mut reasons = reasons.iter().copied();
    let steps = [
        (Host, "slash=6", (120, 720), (720, 120), 0.66, Best, 0.0),
        (Host, "793=1-2", (3, 720), (120, 3), 0.93, Loose, 0.47),
        (Guest, "shuffle", (6, 720), (3, 6), 0.88, Good, 0.0),
        (Guest, "014=0-0", (6, 210), (720, 210), 0.996, Missed, -0.5),
        (Host, "379=1-2", (3, 210), (6, 3), 0.9, Mistake, 0.0),
        (Guest, "256=2-0", (3, 9), (210, 9), 0.7, Loose, 0.2),
        (Host, "397=0-3", (2, 9), (3, 2), 0.6, Loose, 0.0),
        (Guest, "258=2-0", (2, 3), (9, 3), 0.6, Loose, 0.0),
        (Host, "739=3-0", (1, 3), (2, 1), 1.0, Forced, 0.4),
    ];
    let moves = steps.map(|(by, clue, (host, guest), (before, after), chance, grade, luck)| {
        let better = (grade > Good).then(|| better_move(reasons.next()));
        let credit = (grade == Best).then_some(100.0);
        Reviewed {
            entry: Entry { by, report: parsed(clue) },
            left: BySeat { host, guest },
            before,
            after,
            chance: Some(chance),
            bluffed: clue == "shuffle",
            judgement: Judgement { grade, credit, better },
            luck,
        }
    });
    let (secret, items) = (parsed("345"), parsed("highlow,slash"));
    let summary = |skill, luck, lesson, left, edge, better| Summary {
        skill,
        luck,
        lesson,
        secret_strength: Some(SecretStrength { secret, items, left, usual: 17, edge }),
        drafted: Some(DraftReview { hand: parsed("target,shuffle,change"), better }),
    };
    let better_hand = Some((parsed("double,slash,shuffle"), 0.15));
    let players = BySeat {
        host: summary(Some(88), 0.87, Some(Topic::Asking), 2, -0.2, better_hand),
        guest: summary(None, -0.3, None, 24, 0.04, None),
    };
    Review { opening: Some(0.69), moves: moves.into(), players }
}

/// The same moves as a puzzle's review, which has no chances to win, no draft and no secret.
pub fn puzzle_review(reasons: &[Reason]) -> Review {
    let Review { moves, players, .. } = duel_review(reasons);
    Review {
        opening: None,
        moves: moves.into_iter().map(|mv| Reviewed { chance: None, ..mv }).collect(),
        players: players.map(|summary| Summary { secret_strength: None, drafted: None, ..summary }),
    }
}

fn better_move(reason: Option<Reason>) -> Better {
    let mv = match reason {
        Some(Reason::ItemDue(..)) => Move::HighLow,
        Some(Reason::DoubleDue(_)) => Move::Double,
        Some(Reason::DefenceDue(_)) => Move::Shuffle(secret("253")),
        Some(Reason::WeakerDefence(..)) => Move::Change(place(2), digit(6)),
        _ => call("345"),
    };
    Better { mv, loss: 0.12, reason }
}

/// The review of a duel between Aki and Ben, as the player in `seat` or a spectator reads it.
pub fn reviewed(review: Review, seat: Option<Seat>) -> ReviewedGame {
    let game_view = SampleGame::begun(duel(Items::All)).shared();
    ReviewedGame { game_view, review: Arc::new(review), seat }
}
