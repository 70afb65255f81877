//! Playing a duel to win: the opponents, hints and the review.
