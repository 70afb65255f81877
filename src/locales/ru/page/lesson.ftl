### The tutorial on the web board.

page-lesson-progress = Пройдено шагов: { $done } из { $all }
page-lesson-own = Ваш секрет
page-lesson-tutor = Мой секрет
page-lesson-practise = Сыграть с Пиё
