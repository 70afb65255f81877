### Setting, correcting and undoing a tournament's results.

option-result-name = Nome de um torneio anterior do canal, se não for o último
button-confirm-result = Confirmar
button-undo-result = Desfazer

result-set = Feito. **{ $name }**, { $result }
result-was = Resultado anterior: { $result }
result-undone = Pronto, o resultado foi desfeito.
result-restored = Este resultado volta a valer: { $result }
result-replayed = Este confronto será jogado de novo: { $result }
result-confirm = ⚠️ Esta partida está sendo jogada agora: { $pairing }
result-confirm-win = Aperte **Confirmar** para interrompê-la e dar a vitória a { $winner }.
result-confirm-draw = Aperte **Confirmar** para interrompê-la e declarar empate.
result-confirm-earlier = Era a partida da rodada anterior? Então digite o comando de novo com `round:{ $round }`.

result-undone-by = ↩️ { $by } desfez um resultado no torneio **{ $name }**.
result-awarded = ⚖️ { $by } deu a vitória nesta partida a { $winner }.
result-awarded-draw = ⚖️ { $by } declarou empate nesta partida.
result-pairing-dropped = ⚖️ { $by } alterou um resultado anterior, então o confronto de { $host } e { $guest } será redefinido. Se houver nova partida, eu chamo vocês.
tournament-game-overruled = { $title }: esta partida foi interrompida, porque um resultado foi definido ou alterado.
podium-corrected = ⚖️ Um resultado foi corrigido, então este anúncio substitui o anterior.
tournament-goes-on = ⚖️ O torneio **{ $name }** ainda não acabou: falta jogar um confronto. Até lá, não há campeão.
season-champion-corrected = ⚖️ Um resultado de torneio foi corrigido, então este anúncio substitui o anterior.

refusal-result-called-off = Esse torneio foi cancelado, então os resultados não podem ser alterados. `/tournament create` abre outro.
refusal-result-unknown-name = Este canal não teve nenhum torneio com esse nome. Digite-o como aparece no pódio ou tire `name` para usar o mais recente.
refusal-result-unchanged = Esse já é o resultado da partida da rodada { $round }, então nada mudou. Para outra partida, indique a rodada em `round`.
refusal-result-unconfirmed = Essa partida está sendo jogada agora. Use `/tournament result` e aperte **Confirmar** para interrompê-la.
refusal-result-stale-confirm = Essa partida não está mais em andamento, então não mudei nada. Veja `/tournament standings` e, se ainda quiser, use `/tournament result` de novo.
refusal-result-stale-undo = Esse resultado já foi desfeito ou alterado. Para mudá-lo agora, use `/tournament result`.
refusal-result-next-game = Esse resultado não pode ser alterado, porque já começou uma partida que depende dele. Da próxima vez, use `/tournament pause` para segurar a rodada seguinte.
refusal-result-later-round = Esse resultado não pode ser alterado. Um confronto teria que ser jogado de novo, mas outra rodada já começou. Da próxima vez, use `/tournament pause` para segurar a rodada seguinte.
refusal-result-bracket-final = Esse torneio terminou há mais de um dia, então a chave não pode ser alterada. Veja-a em `/tournament standings`.
refusal-result-cannot-go-on = Isso deixaria um confronto por jogar, mas o torneio não pode continuar: ele terminou há mais de um dia, ou o canal já tem outro mais novo. Você ainda pode dar outro resultado às últimas partidas com `/tournament result`.
