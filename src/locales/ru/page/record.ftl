### A player's record on the web board.

page-record-of = Статистика: { $name }
page-rating = Рейтинг здесь
page-streak = Серия дней
page-mean-calls = Попыток на секрет из { $digits } цифр
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Победы
page-winner = Победитель
page-drawn = Ничьи
page-lost = Поражения
page-titles = Титулы
page-past-games = { stats-recent }
page-no-games = Законченных партий пока нет. Начните первую на главной странице.
