### The analysis board.

page-clues = Pistas
page-in-hand = Objetos disponibles
page-add-clue = Añadir una pista
page-add = Añadir
page-remove = Quitar
page-digit = Cifra
page-which-place = Posición
page-absent = No está
page-spread = Mayor menos menor
page-misfit = Ningún secreto encaja con la pista { $number } y las anteriores. Revísalas o quita una.
page-best-moves = Mejores jugadas
page-move = Jugada
page-calls-to-go = Promedio de intentos
page-heat = Probabilidad de cada cifra en cada posición, en porcentaje
page-show-all = Ver todos ({ $count })
page-show-fewer = Ver menos
page-no-fit = Ningún número encaja
page-clue-call = Intento
