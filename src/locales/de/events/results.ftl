### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = Name eines früheren Turniers in diesem Kanal (sonst das neueste)
button-confirm-result = Bestätigen
button-undo-result = Rückgängig

result-set = Erledigt. **{ $name }**, { $result }
result-was = Das bisherige Ergebnis war: { $result }
result-undone = Erledigt. Das Ergebnis ist zurückgenommen.
result-restored = Dieses Ergebnis gilt wieder: { $result }
result-replayed = Diese Paarung wird neu gespielt: { $result }
result-confirm = ⚠️ Diese Partie läuft gerade: { $pairing }
result-confirm-win = Drück **Bestätigen**, um sie zu stoppen und als Sieg für { $winner } zu werten.
result-confirm-draw = Drück **Bestätigen**, um sie zu stoppen und als unentschieden zu werten.
result-confirm-earlier = Meinst du die Partie der vorigen Runde? Dann gib den Befehl noch einmal mit `round:{ $round }` ein.

result-undone-by = ↩️ { $by } hat bei **{ $name }** ein Ergebnis zurückgenommen.
result-awarded = ⚖️ { $by } hat diese Partie als Sieg für { $winner } gewertet.
result-awarded-draw = ⚖️ { $by } hat diese Partie als unentschieden gewertet.
result-pairing-dropped = ⚖️ { $by } hat ein früheres Ergebnis geändert, deshalb werden { $host } und { $guest } neu eingeteilt. Ich pinge euch, wenn ihr eine neue Partie habt.
tournament-game-overruled = { $title }: Diese Partie wurde gestoppt, weil ein Ergebnis eingetragen oder geändert wurde.
podium-corrected = ⚖️ Ein Ergebnis wurde korrigiert. Diese Meldung ersetzt die frühere.
tournament-goes-on = ⚖️ **{ $name }** ist doch noch nicht vorbei: Eine Paarung steht noch aus. Bis dahin gibt es keinen Champion.
season-champion-corrected = ⚖️ Ein Turnierergebnis wurde korrigiert. Diese Meldung ersetzt die frühere.

refusal-result-called-off = Dieses Turnier wurde abgesagt, seine Ergebnisse lassen sich nicht mehr ändern. `/tournament create` eröffnet ein neues.
refusal-result-unknown-name = In diesem Kanal gab es kein Turnier mit diesem Namen. Schreib ihn so, wie er über dem Siegerpodest steht, oder lass `name` weg, wenn du das neueste meinst.
refusal-result-unchanged = So lautet das Ergebnis dieser Partie in Runde { $round } bereits. Es hat sich nichts geändert. Für eine andere Partie gib `round` an.
refusal-result-unconfirmed = Diese Partie läuft gerade. Nutze `/tournament result` und drück **Bestätigen**, um sie zu stoppen.
refusal-result-stale-confirm = Diese Partie läuft nicht mehr, deshalb habe ich nichts geändert. Sieh dir `/tournament standings` an und nutze bei Bedarf noch einmal `/tournament result`.
refusal-result-stale-undo = Dieses Ergebnis wurde inzwischen zurückgenommen oder geändert. Mit `/tournament result` kannst du es neu eintragen.
refusal-result-next-game = Dieses Ergebnis lässt sich nicht mehr ändern, weil eine Partie begonnen hat, die davon abhängt. Beim nächsten Mal kannst du die folgende Runde mit `/tournament pause` aufhalten.
refusal-result-later-round = Dieses Ergebnis lässt sich nicht mehr ändern. Eine Paarung müsste neu gespielt werden, aber eine spätere Runde hat schon begonnen. Beim nächsten Mal kannst du die folgende Runde mit `/tournament pause` aufhalten.
refusal-result-bracket-final = Dieses Turnier ist seit mehr als einem Tag vorbei, sein Turnierbaum lässt sich nicht mehr ändern. `/tournament standings` zeigt ihn.
refusal-result-cannot-go-on = Dann stünde noch eine Paarung aus, aber das Turnier kann nicht weitergehen: Es ist seit mehr als einem Tag vorbei, oder in diesem Kanal gibt es ein neueres. Für seine letzten Partien kannst du mit `/tournament result` noch ein anderes Ergebnis eintragen.
