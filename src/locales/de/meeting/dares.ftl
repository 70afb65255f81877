### Dares.

command-dare = Versteck eine Zahl: Alle hier haben einen Tag zum Knacken
title-dare = Kopfnuss
button-dare = Kopfnuss
button-make-dare = Kopfnuss stellen
button-take-dare = Kopfnuss knacken
button-resume-dare = Weiterknobeln
button-close-dare = Kopfnuss schließen
button-refresh-dare = Aktualisieren
button-dare-link = Link
button-dare-back = Kontern
button-my-attempt = Mein Anlauf
button-dare-table = Zur Rangliste

dare-form = Die Geheimzahl deiner Kopfnuss
dare-rules = Versteck eine Zahl. Einen Tag lang haben alle anderen je einen privaten Anlauf, um sie mit möglichst wenigen Versuchen zu finden.
dare-secret-field = Deine Geheimzahl, keine Ziffer doppelt
dare-submit = Verstecken und Link holen
dare-back-title = Konter gegen { $rival }
dare-back-rules = Versteck eine Zahl. { $rival } sieht deine Kopfnuss bei den eigenen Partien und hat einen Tag, um sie zu knacken. Den Link kannst du auch anderen schicken.
dare-made = Deine Geheimzahl ist **{ $secret }**. Ich poste deine Kopfnuss in diesem Kanal und halte die Rangliste aktuell.
dare-own-closed = Deine { $digits }-stellige Kopfnuss wurde { $when } geschlossen
dare-link = Wer diesen Link hat, kann die Rangliste der Kopfnuss sehen.
dare-link-web = Wer diesen Link hat, kann mitknobeln und die Rangliste sehen.
dare-pass-on = Schick diesen Link allen, die mitknobeln sollen

dare-title = 🎯 Kopfnuss von { $maker }: Wer findet die { $digits }-stellige Geheimzahl?
dare-title-back = 🎯 { $maker } kontert die Kopfnuss von { $rival } mit einer { $digits }-stelligen Geheimzahl. Alle dürfen mitknobeln.
dare-title-closed = 🎯 Eine { $digits }-stellige Kopfnuss von { $maker }
dare-title-own = 🎯 Deine { $digits }-stellige Kopfnuss
dare-may-be-stale = Ich kann diese Nachricht hier nicht immer auf dem Laufenden halten. **Aktualisieren** zeigt den neuesten Stand.
dare-open = Alle haben einen privaten Anlauf. Wer die wenigsten Versuche braucht, liegt vorn. Die Kopfnuss wird { $when } geschlossen.
dare-closing = Die Kopfnuss ist geschlossen. Die Geheimzahl wird aufgedeckt, sobald alle fertig sind, spätestens { $when }.
dare-revealed = Die Kopfnuss ist vorbei. Die Geheimzahl war **{ $secret }**.
dare-best =
    🏆 Platz 1: { $players } mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    }.
dare-uncracked = Niemand hat die Geheimzahl gefunden.
dare-par =
    Der Solver braucht { $calls } { $calls ->
        [one] Versuch
       *[other] Versuche
    }.
dare-table = Anläufe: { $count }
dare-row-under-way = `…` { $player } · knobelt noch
dare-row-out-of-time = `–` { $player } · nicht beendet
dare-more-rows =
    und { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }

dare-attempt = 🎯 Kopfnuss von { $maker }
dare-attempt-unnamed = 🎯 Kopfnuss
dare-prompt = Finde die { $digits } verschiedenen Ziffern. Nur du siehst deine Versuche, und du hast nur einen Anlauf.
dare-deadline = Deine Zeit läuft { $when } ab, oder früher, falls die Kopfnuss vorzeitig geschlossen wird.
dare-deadline-closed = Die Kopfnuss ist geschlossen, und deine Zeit läuft { $when } ab.
dare-out-of-time = Die Kopfnuss war vorbei, bevor du fertig warst.
dare-cracked =
    🎉 Du hast die Geheimzahl mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    } gefunden!
dare-rank-so-far = Bisher liegst du auf Platz { $rank } von { $count }.
dare-rank = Du hast Platz { $rank } von { $count } erreicht.
dare-out-of-calls = Du hast alle { $calls } Versuche verbraucht. Dein Anlauf ist vorbei.
dare-gave-up = Du hast bei dieser Kopfnuss aufgegeben.
dare-keep-quiet = Behalte die Geheimzahl für dich: Vielleicht knobeln andere noch.
dare-share = Numer0n-Kopfnuss ({ $digits } Ziffern): { $calls }

refusal-dare-limit = Du hast { $count } offene Kopfnüsse, mehr geht nicht. Schließ eine oder warte, bis eine endet.
refusal-dare-alone = Hier ist sonst niemand, der eine Kopfnuss knacken könnte. Stell sie auf einem Server oder in einem Chat mit Freunden.
refusal-dare-own = Deine eigene Kopfnuss kannst du nicht knacken, du kennst ja die Geheimzahl. Warte auf die anderen oder knack eine ihrer Kopfnüsse.
refusal-dare-used = Du hattest schon deinen Anlauf bei dieser Kopfnuss, oder sie ist von dir. Nimm dir eine andere vor oder stell selbst eine.
refusal-dare-closed = Diese Kopfnuss ist geschlossen. Stell mit `/numeron dare` eine eigene.
refusal-dare-closed-foreign = Diese Kopfnuss ist geschlossen. Sobald die Geheimzahl aufgedeckt ist, startest du darunter mit **Kopfnuss stellen** eine neue.
refusal-dare-closed-web = Diese Kopfnuss ist geschlossen. Auf der Startseite kannst du eine eigene stellen.
refusal-dare-guest = Diese Kopfnuss wurde auf Discord gestellt, deshalb können Gäste nicht mitknobeln. Drück in ihrem Kanal **Kopfnuss knacken**.
refusal-dare-maker-only = Eine Kopfnuss kann nur schließen, wer sie gestellt hat. Nach einem Tag wird sie von selbst geschlossen.
refusal-dare-elsewhere = Dein Anlauf bei einer Kopfnuss ist woanders geöffnet. Du kannst hier weiterknobeln.
web-dare-secret = Gib eine Geheimzahl in der gewählten Länge ein, keine Ziffer doppelt.
refusal-during-dare = Solange du an einer Kopfnuss sitzt, bekommst du keine Tipps und keine Auswertung für Solo-Partien, die du seitdem gespielt hast. Beende erst deinen Anlauf oder gib auf.
