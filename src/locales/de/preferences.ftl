### A player's preferences, and deleting their data.

option-secret_dm = Ob ich auch per DM nach deiner Geheimzahl frage
option-name-secret_dm = secret_dm
button-secret_dm-off = DM ausschalten
button-secret_dm-on = DM einschalten
preferences-secret_dm-on = Braucht eine Partie auf einem Server deine Geheimzahl, frage ich im Kanal und zusätzlich **per DM**. Bei Turnierpartien frage ich nur im Thread.
preferences-secret_dm-off = Ich schicke dir **keine DM**, um nach der Geheimzahl zu fragen. Drück im Kanal **Geheimzahl eingeben** oder schick sie mir trotzdem per DM.
option-own-language = Die Sprache, in der ich mit dir schreibe
preferences-language-auto = Sprache: **wie in Discord**
preferences-language-chosen = Sprache: **{ $language }**
preferences-language-menu = Wähle deine Sprache
preferences-language-menu-auto = Wie in Discord
forget-confirm =
    Damit gibst du deine laufenden Partien auf und verlässt deine Turniere. Deine Wertungen, Titel, Serie, Einstellungen und Solo-Partien werden auf allen Servern gelöscht. Deine Gegner behalten ihre Bilanz, ohne deinen Namen.
    Das lässt sich nicht rückgängig machen. Verwirf diese Nachricht, um deine Daten zu behalten.
forgotten = Deine Daten sind gelöscht. Nachrichten, die schon auf Discord stehen, bleiben dort.
