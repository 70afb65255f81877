### The analysis board.

page-clues = Hinweise
page-in-hand = Verfügbare Items
page-add-clue = Hinweis hinzufügen
page-add = OK
page-remove = Entfernen
page-digit = Ziffer
page-which-place = Stelle
page-absent = Nicht dabei
page-spread = Größte minus kleinste
page-misfit = Keine Geheimzahl passt zu Hinweis { $number } und denen davor. Prüfe sie oder entferne einen.
page-best-moves = Beste Züge
page-move = Zug
page-calls-to-go = Versuche im Schnitt
page-heat = Die Chance jeder Ziffer an jeder Stelle, in Prozent
page-show-all = Alle { $count } zeigen
page-show-fewer = Weniger zeigen
page-no-fit = Keine Zahl passt
page-clue-call = Versuch
