### The analysis board.

page-clues = Indices
page-in-hand = Jokers disponibles
page-add-clue = Ajouter un indice
page-add = Ajouter
page-remove = Retirer
page-digit = Chiffre
page-which-place = Position
page-absent = Absent
page-spread = Plus grand moins plus petit
page-misfit = Aucun secret ne colle à l'indice { $number } et aux précédents. Vérifie-les, ou retires-en un.
page-best-moves = Meilleurs coups
page-move = Coup
page-calls-to-go = Essais en moyenne
page-heat = Probabilité de chaque chiffre à chaque position, en %
page-show-all = Voir les { $count }
page-show-fewer = Voir moins
page-no-fit = Aucun nombre possible
page-clue-call = Essai
