### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = Le nom d'un ancien tournoi du salon, si ce n'est pas le dernier
button-confirm-result = Confirmer
button-undo-result = Annuler

result-set = C'est fait. **{ $name }**, { $result }
result-was = Résultat précédent : { $result }
result-undone = C'est fait. Ce résultat est annulé.
result-restored = Ce résultat compte de nouveau : { $result }
result-replayed = Cette rencontre sera rejouée : { $result }
result-confirm = ⚠️ Cette partie se joue en ce moment : { $pairing }
result-confirm-win = Appuie sur **Confirmer** pour l'arrêter et donner la victoire à { $winner }.
result-confirm-draw = Appuie sur **Confirmer** pour l'arrêter et la déclarer nulle.
result-confirm-earlier = Tu pensais à la partie de la ronde précédente ? Alors retape la commande avec `round:{ $round }`.

result-undone-by = ↩️ { $by } a annulé un résultat du tournoi **{ $name }**.
result-awarded = ⚖️ { $by } a donné la victoire à { $winner }.
result-awarded-draw = ⚖️ { $by } a déclaré le nul pour cette partie.
result-pairing-dropped = ⚖️ { $by } a modifié un résultat antérieur, donc l'appariement est à refaire pour { $host } et { $guest }. Je vous mentionnerai si vous avez une nouvelle partie.
tournament-game-overruled = { $title } : cette partie a été arrêtée, car un résultat a été fixé ou modifié.
podium-corrected = ⚖️ Un résultat a été corrigé : ceci remplace l'annonce précédente.
tournament-goes-on = ⚖️ Finalement, le tournoi **{ $name }** n'est pas terminé : il reste une rencontre à jouer. D'ici là, il n'a pas de vainqueur.
season-champion-corrected = ⚖️ Un résultat de tournoi a été corrigé : ceci remplace l'annonce précédente.

refusal-result-called-off = Ce tournoi a été annulé, donc ses résultats ne peuvent plus changer. `/tournament create` en ouvre un autre.
refusal-result-unknown-name = Aucun tournoi de ce salon n'a porté ce nom. Tape-le comme sur son podium, ou retire `name` pour viser le plus récent.
refusal-result-unchanged = C'est déjà le résultat de sa partie de la ronde { $round }, donc rien n'a changé. Pour une autre partie, précise `round`.
refusal-result-unconfirmed = Cette partie se joue en ce moment. Utilise `/tournament result`, et appuie sur **Confirmer** pour l'arrêter.
refusal-result-stale-confirm = Cette partie n'est plus en cours, donc je n'ai rien changé. Regarde `/tournament standings`, et relance `/tournament result` si besoin.
refusal-result-stale-undo = Ce résultat a été annulé ou modifié entre-temps. Pour le changer maintenant, utilise `/tournament result`.
refusal-result-next-game = Ce résultat ne peut plus changer, car une partie qui en dépend a commencé. La prochaine fois, utilise `/tournament pause` pour retarder la ronde suivante.
refusal-result-later-round = Ce résultat ne peut plus changer. Il faudrait rejouer une rencontre, mais une autre ronde a déjà commencé. La prochaine fois, utilise `/tournament pause` pour retarder la ronde suivante.
refusal-result-bracket-final = Ce tournoi est terminé depuis plus d'un jour, donc son tableau ne peut plus changer. `/tournament standings` l'affiche.
refusal-result-cannot-go-on = Il resterait une rencontre à jouer, mais le tournoi ne peut pas reprendre : il est terminé depuis plus d'un jour, ou ce salon en a un plus récent. Tu peux encore changer le résultat de ses dernières parties avec `/tournament result`.
