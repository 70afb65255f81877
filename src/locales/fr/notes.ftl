### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **Notes** · { $title }
notes-own-turn = À toi de jouer.
notes-their-turn = C'est au tour de ton adversaire. Tu peux préparer ton prochain essai.
notes-pick = Ton adversaire a utilisé DOUBLE. Choisis une position sur le message de la partie.
notes-over = La partie est terminée.
notes-call = Ton essai : **`{ $slots }`**
notes-repeated = ⚠️ Tu as déjà proposé ce nombre : `{ $clue }`
notes-assist-paused = L'Assistant est indisponible tant que tu n'as pas fini ton duel, ton défi ou ton énigme du jour.
notes-row =
    { $place ->
        [0] tout
       *[other] n°{ $place }
    }
notes-key = `O` présent · `x` absent
notes-key-assist = `O` présent · `x` absent · `-` impossible
pen-call = Touches : saisir un essai
pen-in =
    { $place ->
        [0] Marquer : dans le secret
       *[other] Marquer : en position { $place }
    }
pen-out =
    { $place ->
        [0] Marquer : pas dans le secret
       *[other] Marquer : pas en position { $place }
    }
