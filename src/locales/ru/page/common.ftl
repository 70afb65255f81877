### Words that several pages of the web board use.

page-loading = Секунду…
page-closed = Недоступно
page-try-again = Повторить
page-home = Главная
page-close = Закрыть
page-cancel = Отмена
page-more = Ещё
page-language = Язык
page-light = Светлая тема
page-dark = Тёмная тема
page-copy = Копировать
page-copied = Скопировано.
page-copy-by-hand = Текст выделен. Скопируйте его через меню браузера.
page-stream = Вид для стрима
page-sound-on = Включить звук
page-sound-off = Выключить звук
page-offline = Нет связи. Подключаемся…
page-offline-clock = Время идёт.
page-offline-queued = Ход отправится, когда появится связь.
