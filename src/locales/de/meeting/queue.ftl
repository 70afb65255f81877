### The search for an opponent.

command-find = Finde einen Gegner: auf Servern, per DM oder im Web
option-queue = Mods: ob man von hier aus anderswo Gegner suchen darf
option-name-queue = queue
queue-on = an
queue-off = aus
queue-setting = Serverübergreifende Gegnersuche: { $state }

queue-find = Gegner suchen
queue-stop = Suche beenden
queue-practice = Solange üben
queue-again = Erneut suchen
queue-find-slow = Langsames Duell suchen

queue-any-quick-clock = bis zu 10 Minuten pro Zug
queue-looking = 🔎 **Gegnersuche läuft:** { $terms }
queue-alone = Gerade wartet sonst niemand.
queue-others =
    { $count ->
        [one] 1 weitere Person wartet, und ihre Regeln passen zu deinen.
       *[other] { $count } weitere Personen warten, { $fitting } davon mit Regeln, die zu deinen passen.
    }
queue-others-unfit =
    { $count ->
        [one] 1 weitere Person wartet, aber auf eine Partie mit anderen Regeln.
       *[other] { $count } weitere Personen warten, aber auf eine Partie mit anderen Regeln.
    }
queue-held = Du hast diese Woche mehrere Partien verpasst, deshalb beginne ich erst { $when } mit der Suche.
queue-until = Die Suche endet { $when }.
queue-here = Ich pinge dich hier, sobald deine Partie beginnt.
queue-in-dms = Vielleicht kann ich dann hier nicht mehr schreiben, deshalb läuft deine Partie per DM mit mir.
queue-dm-if-nobody = Findet sich niemand, sage ich dir per DM Bescheid.
queue-name = Dein Gegner und alle in seinem Kanal sehen deinen Anzeigenamen **{ $name }**, deine Züge und bei einer gewerteten Partie deine Wertung.
queue-stopped = Deine Gegnersuche ist beendet.
queue-matched = Gegner gefunden! Deine Partie hat begonnen.
queue-expired-quick = In zehn Minuten hat sich kein Gegner gefunden, deine Suche ist beendet. Du kannst stattdessen ein langsames Duell mit einem Tag pro Zug suchen. Diese Suche läuft drei Tage.
queue-expired = In drei Tagen hat sich kein Gegner gefunden, deine Suche ist beendet.
queue-turned-off = Auf dem Server, auf dem du gesucht hast, hat ein Mod die Gegnersuche ausgeschaltet. Deine Suche ist damit beendet.

queue-dm-again = Suchst du von hier aus erneut, läuft deine Partie in diesen DMs.
queue-dm-matched = 🔔 **Gegner gefunden** für deine Suche im Web ({ $terms }). Deine Partie hat begonnen und wartet auf dem Web-Brett auf dich.
queue-dm-no-turns = Ich melde mich nicht bei jedem Zug, schau also täglich aufs Brett.

refusal-queue-turned-off = Die Mods dieses Servers haben die Gegnersuche hier ausgeschaltet. Nutze `/numeron find` in deinen DMs mit mir.
refusal-queue-cannot-speak-later = Ich bin hier kein Mitglied und könnte dir in ein paar Tagen keinen Gegner mehr melden. Nutze `/numeron find` in deinen DMs mit mir oder wähle eine kürzere Bedenkzeit.
refusal-queue-in-quick-duel = Du spielst gerade ein schnelles Duell. Beende es erst oder such mit `clock:1d` („1 Tag“) ein langsames.

queue-about = Spiel gegen einen Menschen aus Discord oder dem Web. Dein Gegner sieht deinen Anzeigenamen.
queue-web-quick = Lass diesen Tab offen. Deine Partie öffnet sich hier von selbst, auch während du übst.
queue-web-slow = Du kannst diesen Tab schließen. Endet die Suche, schickt dir der Bot auf Discord eine DM, sofern du sie zulässt. Deine Partie findest du dann auf der Startseite.
queue-web-slow-guest = Als Gast bekommst du außerhalb dieser Seite keine Nachricht. Wenn du den Tab schließt, schau täglich in diesem Browser auf die Startseite: Eine Partie wartet nur einen Tag auf dich.
queue-web-in-chat = Du hast diese Suche in Discord gestartet, also läuft auch deine Partie dort.
queue-to-game = Zu deiner Partie
queue-label-clock = Zeit pro Zug
queue-label-digits = Ziffern
queue-label-items = Items
queue-label-any = Egal
queue-label-quick = Bis 10 Min.
queue-digits = { $digits }
queue-items-all = Alle
queue-items-none = Keine
queue-items-draft = Draft
page-find = Gegner suchen
page-find-note = Spiel gegen einen Menschen, sofort oder über Tage
page-queue-found = Gegner gefunden! Deine Partie steht auf der Startseite.
