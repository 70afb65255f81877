### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **Notizen** · { $title }
notes-own-turn = Du bist dran.
notes-their-turn = Dein Gegner ist dran. Du kannst schon deinen nächsten Versuch vorbereiten.
notes-pick = Dein Gegner hat DOUBLE eingesetzt. Wähle in der Nachricht zur Partie eine Stelle.
notes-over = Die Partie ist vorbei.
notes-call = Dein Versuch: **`{ $slots }`**
notes-repeated = ⚠️ Diese Zahl hast du schon geraten: `{ $clue }`
notes-assist-paused = Der Assistent ist gesperrt, bis du dein Duell, deine Kopfnuss oder dein Tagesrätsel beendet hast.
notes-row =
    { $place ->
        [0] Zahl
       *[other] #{ $place }
    }
notes-key = `O` dabei · `x` nicht dabei
notes-key-assist = `O` dabei · `x` nicht dabei · `-` unmöglich
pen-call = Tasten: Versuch eingeben
pen-in =
    { $place ->
        [0] Markieren: in der Geheimzahl
       *[other] Markieren: an Stelle { $place }
    }
pen-out =
    { $place ->
        [0] Markieren: nicht in der Geheimzahl
       *[other] Markieren: nicht an Stelle { $place }
    }
