//! The ids of the buttons that confirm and undo a tournament's result, which all begin with `result`.

use crate::{
    chat::layout::ResultPress,
    competition::{PairingNo, Verdict},
    service::{TournamentId, tournaments::RulingNo},
};

pub fn write(tournament: TournamentId, press: ResultPress) -> String {
    match press {
        ResultPress::Confirm(pairing, verdict, game) => {
            let winner = verdict.winner().map_or("draw", <&str>::from);
            format!("result:confirm:{tournament}:{}:{winner}:{game}", pairing.0)
        }
        ResultPress::Undo(ruling) => format!("result:undo:{tournament}:{}", ruling.0),
    }
}

pub fn read(id: &str) -> Option<(TournamentId, ResultPress)> {
    let (tournament, press) = match Vec::from_iter(id.split(':').skip(1))[..] {
        ["confirm", tournament, pairing, winner, game] => {
            let verdict = match winner {
                "draw" => Verdict::Drawn,
                seat => Verdict::Won(seat.parse().ok()?),
            };
            let pairing = PairingNo(pairing.parse().ok()?);
            (tournament, ResultPress::Confirm(pairing, verdict, game.parse().ok()?))
        }
        ["undo", tournament, ruling] => {
            (tournament, ResultPress::Undo(RulingNo(ruling.parse().ok()?)))
        }
        _ => return None,
    };
    Some((tournament.parse().ok()?, press))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_id_is_read() {
        let ids = "result:confirm:17:0:host:18 result:confirm:17:3:guest:18 \
                   result:confirm:17:3:draw:18 result:undo:17:2";
        for id in ids.split(' ') {
            assert_eq!(read(id).map(|(tournament, press)| write(tournament, press)).unwrap(), id);
        }
    }
}
