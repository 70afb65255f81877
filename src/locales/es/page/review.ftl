### A game's review on the web board.

page-review-of = Revisión: { $title }
page-replay = La partida paso a paso
page-previous = Jugada anterior
page-next = Jugada siguiente
page-move-of = Jugada { $step } de { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $left ->
        [one] A { $name } le queda { $left } número posible
       *[other] A { $name } le quedan { $left } números posibles
    }
page-bluff = finta
page-moves = { review-all-moves }
page-charts = Gráficos
page-chance-of = Probabilidad de que gane { $name }
page-numbers-left = { chart-title }
page-skill = Precisión
page-skill-note = Lo bien que eligió cada uno con lo que sabía: el promedio de los puntos de las calificaciones. Probar siempre un número que encaje da entre 60 y 70.
page-share = Compartir la partida
page-share-agree = Que la vea cualquiera con el enlace
page-share-private = Solo la ven sus jugadores hasta que todos acepten.
page-share-waiting = Tendrás el enlace cuando tu rival también acepte.
