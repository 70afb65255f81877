### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = El nombre de un torneo anterior del canal, si no es el último
button-confirm-result = Confirmar
button-undo-result = Deshacer

result-set = Hecho. **{ $name }**, { $result }
result-was = El resultado anterior era: { $result }
result-undone = Hecho. Ese resultado queda anulado.
result-restored = Vuelve a contar este resultado: { $result }
result-replayed = Este cruce se volverá a jugar: { $result }
result-confirm = ⚠️ Esta partida se está jugando ahora mismo: { $pairing }
result-confirm-win = Pulsa **Confirmar** para detenerla y darle la victoria a { $winner }.
result-confirm-draw = Pulsa **Confirmar** para detenerla y darla por empatada.
result-confirm-earlier = ¿Te referías a la partida de la ronda anterior? Entonces repite el comando con `round:{ $round }`.

result-undone-by = ↩️ { $by } anuló un resultado en **{ $name }**.
result-awarded = ⚖️ { $by } le dio la victoria en esta partida a { $winner }.
result-awarded-draw = ⚖️ { $by } dio esta partida por empatada.
result-pairing-dropped = ⚖️ { $by } cambió un resultado anterior, así que se rehacen los cruces de { $host } y { $guest }. Te mencionaré si tienes una partida nueva.
tournament-game-overruled = { $title }: esta partida se detuvo porque se fijó o se cambió un resultado.
podium-corrected = ⚖️ Se corrigió un resultado, así que este anuncio sustituye al anterior.
tournament-goes-on = ⚖️ Resulta que **{ $name }** no ha terminado: falta jugar un cruce. Hasta entonces no hay campeón.
season-champion-corrected = ⚖️ Se corrigió un resultado de un torneo, así que este anuncio sustituye al anterior.

refusal-result-called-off = Ese torneo se canceló, así que sus resultados no se pueden cambiar. `/tournament create` abre otro.
refusal-result-unknown-name = En este canal no ha habido ningún torneo con ese nombre. Escríbelo como aparece en su podio, o quita `name` para usar el más reciente.
refusal-result-unchanged = Ese ya es el resultado de su partida de la ronda { $round }, así que no cambió nada. Para otra partida, indica su ronda con `round`.
refusal-result-unconfirmed = Esa partida se está jugando ahora mismo. Usa `/tournament result` y pulsa **Confirmar** para detenerla.
refusal-result-stale-confirm = Esa partida ya no está en curso, así que no cambié nada. Mira `/tournament standings` y, si aún quieres, vuelve a usar `/tournament result`.
refusal-result-stale-undo = Ese resultado ya se anuló o se cambió. Para cambiarlo ahora, usa `/tournament result`.
refusal-result-next-game = Ese resultado no se puede cambiar, porque ya empezó una partida posterior que depende de él. La próxima vez, usa `/tournament pause` para retrasar la siguiente ronda.
refusal-result-later-round = Ese resultado no se puede cambiar: habría que volver a jugar un cruce, pero ya empezó una ronda posterior. La próxima vez, usa `/tournament pause` para retrasar la siguiente ronda.
refusal-result-bracket-final = Ese torneo terminó hace más de un día, así que su cuadro no se puede cambiar. Puedes verlo con `/tournament standings`.
refusal-result-cannot-go-on = Eso dejaría un cruce por jugar, pero el torneo no puede continuar: terminó hace más de un día o ya hay otro más reciente en este canal. Aún puedes dar otro resultado a sus últimas partidas con `/tournament result`.
