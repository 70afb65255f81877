### The analysis board.

page-clues = Улики
page-in-hand = Доступные предметы
page-add-clue = Добавить улику
page-add = Добавить
page-remove = Убрать
page-digit = Цифра
page-which-place = Позиция
page-absent = Цифры нет
page-spread = Наибольшая минус наименьшая
page-misfit = С уликой { $number } и предыдущими не сходится ни один секрет. Проверьте их или уберите одну.
page-best-moves = Лучшие ходы
page-move = Ход
page-calls-to-go = Попыток в среднем
page-heat = Вероятность каждой цифры на каждой позиции, %
page-show-all = Показать все ({ $count })
page-show-fewer = Свернуть
page-no-fit = Вариантов нет
page-clue-call = Попытка
