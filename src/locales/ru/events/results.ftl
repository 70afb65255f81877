### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = Название турнира в этом канале, если нужен не последний
button-confirm-result = Подтвердить
button-undo-result = Отменить

result-set = Готово. **{ $name }**, { $result }
result-was = Прежний результат: { $result }
result-undone = Готово. Этот результат отменён.
result-restored = Снова в силе: { $result }
result-replayed = Эту встречу сыграют заново: { $result }
result-confirm = ⚠️ Эта партия идёт прямо сейчас: { $pairing }
result-confirm-win = Нажмите **Подтвердить**, чтобы остановить её. Победу получит { $winner }.
result-confirm-draw = Нажмите **Подтвердить**, чтобы остановить её и засчитать ничью.
result-confirm-earlier = Вы имели в виду партию прошлого тура? Тогда повторите команду с `round:{ $round }`.

result-undone-by = ↩️ { $by } отменяет результат в турнире **{ $name }**.
result-awarded = ⚖️ { $by } решает исход партии: победу получает { $winner }.
result-awarded-draw = ⚖️ { $by } засчитывает в этой партии ничью.
result-pairing-dropped = ⚖️ { $by } меняет один из прежних результатов, поэтому { $host } и { $guest } получат пары заново. Если у вас будет новая партия, я вас позову.
tournament-game-overruled = { $title }: партия остановлена, потому что был задан или изменён результат.
podium-corrected = ⚖️ Результат исправлен, и это объявление заменяет прежнее.
tournament-goes-on = ⚖️ Турнир **{ $name }** всё же не окончен: осталась несыгранная встреча. До неё чемпиона нет.
season-champion-corrected = ⚖️ Результат турнира исправлен, и это объявление заменяет прежнее.

refusal-result-called-off = Этот турнир отменён, и его результаты изменить нельзя. Создайте новый через `/tournament create`.
refusal-result-unknown-name = Турнира с таким названием в этом канале не было. Напишите его так, как на пьедестале, или уберите `name`, чтобы выбрать последний.
refusal-result-unchanged = В туре { $round } у этого игрока и так такой результат, поэтому ничего не изменилось. Для другой партии укажите её `round`.
refusal-result-unconfirmed = Эта партия идёт прямо сейчас. Чтобы остановить её, введите `/tournament result` и нажмите **Подтвердить**.
refusal-result-stale-confirm = Эта партия уже не идёт, поэтому я ничего не менял. Загляните в `/tournament standings` и, если нужно, повторите `/tournament result`.
refusal-result-stale-undo = Этот результат уже отменили или изменили. Теперь поменять его можно через `/tournament result`.
refusal-result-next-game = Этот результат изменить нельзя: уже началась партия, которая от него зависит. В следующий раз задержите новый тур через `/tournament pause`.
refusal-result-later-round = Этот результат изменить нельзя: одну из встреч пришлось бы сыграть заново, а уже начался более поздний тур. В следующий раз задержите его через `/tournament pause`.
refusal-result-bracket-final = Этот турнир закончился больше суток назад, и его сетку уже не изменить. Её покажет `/tournament standings`.
refusal-result-cannot-go-on = Тогда осталась бы несыгранная встреча, а продолжить турнир нельзя: он закончился больше суток назад или в канале уже есть новый. Но результат его последних партий ещё можно изменить через `/tournament result`.
