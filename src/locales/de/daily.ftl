### The daily puzzle.

daily-title = Tagesrätsel vom { $date }
daily-title-earlier = Früheres Tagesrätsel vom { $date }
daily-prompt = Finde die 3 verschiedenen Ziffern von heute. Nur du siehst das hier, und du hast nur einen Anlauf.
daily-prompt-earlier = Dieses frühere Rätsel hast du noch nicht beendet. Finde seine 3 verschiedenen Ziffern oder gib auf. Danach kannst du das heutige starten.
daily-par =
    Par: { $par } (Versuche des Solvers) · Serie: { $streak } { $streak ->
        [one] Tag
       *[other] Tage
    }
daily-next = Das nächste Rätsel kommt { $when }.
daily-ready = Das heutige Rätsel wartet auf dich.
daily-share-title = Zum Kopieren und Teilen
daily-share = Numer0n { $date }: { $calls } (Par { $par })
daily-table = Heute auf diesem Server: { $count } Spieler
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [one] Versuch
       *[other] Versuche
    }
daily-row-unsolved = `–` { $player } · nicht gelöst
button-play-today = Heutiges Rätsel

daily-distribution = Deine Versuche
daily-totals = Gespielt { $played } · Gelöst { $solved } · Beste Serie { $best }
daily-played = Gespielt
daily-solved = Gelöst
daily-streak = Serie
daily-best-streak = Beste Serie
daily-today = Heute

button-archive = Archiv
daily-title-archived = Aus dem Archiv: Tagesrätsel vom { $date }
daily-prompt-archived = Finde die 3 verschiedenen Ziffern dieses Tages. Nur du siehst das hier, und es zählt nicht für deine Serie.
daily-par-archived = Par: { $par } (Versuche des Solvers) · Frühere Tage zählen nicht für deine Serie.
daily-share-archived = Numer0n { $date } (Archiv): { $calls } (Par { $par })
archive-range = 🗓️ **Archiv**, { $first } bis { $last }
archive-note = Frühere Tage zählen nicht für Serien oder Ranglisten. Startest du einen, gibst du jeden anderen früheren Tag auf, den du noch nicht beendet hast.
archive-pick = Wähle einen Tag
archive-newer = Neuere
archive-older = Ältere
archive-closed = Gesperrt, solange noch jemand daran rätselt
archive-unsolved = Noch nicht gelöst
archive-under-way = Angefangen
archive-solved =
    Mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    } gelöst
archive-solved-later =
    Nachträglich mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    } gelöst
refusal-not-in-archive = Dieser Tag ist noch nicht im Archiv oder noch gesperrt. Er wird frei, sobald er in allen Zeitzonen vorbei ist und alle fertig sind. Wähle einen anderen Tag.
refusal-archive-elsewhere = Dein Rätsel aus dem Archiv ist woanders geöffnet. Drück **Archiv**, um hier weiterzuspielen.

button-reminder = Erinnerung
button-remind = Erinnere mich
button-stop-reminding = Nicht mehr erinnern
button-keep-reminding = Weiter erinnern
reminder-dm = 📅 Das heutige Numer0n-Rätsel wartet auf dich.
reminder-streak = Löse es und verlängere deine { $streak }-Tage-Serie.
reminder-last = Du hast eine Woche lang nicht gespielt, deshalb ist das die letzte Erinnerung.
reminder-on = 🔔 Deine Erinnerung ist **an**, um **{ $hour }** ({ $zone }). Die nächste kommt { $when }.
reminder-off = 🔕 Deine Erinnerung ist **aus**.
reminder-ignored = 🔕 Deine Erinnerung wurde **gestoppt**, weil du das Tagesrätsel eine Woche lang nicht gespielt hast.
reminder-closed = 🔕 Deine Erinnerung wurde **gestoppt**, weil Discord die DM abgelehnt hat. Erlaube DMs von diesem Bot, bevor du sie neu einstellst.
reminder-offer = Wähle eine Uhrzeit. Hast du das Tagesrätsel bis dahin noch nicht gespielt, schicke ich dir eine DM.
reminder-rules = Die Erinnerung kommt als DM auf Discord, und nur an Tagen, an denen du noch nicht gespielt hast. Spielst du eine Woche lang nicht, hört sie auf.
reminder-zone = In { $zone } ist es jetzt { $time }. Zeigt deine Uhr etwas anderes, wähle eine Stadt in deiner Nähe.
reminder-hour = Uhrzeit auf diesem Gerät
reminder-hours = Erinnere mich um …
reminder-zones-asia = Zeitzone: Asien und Ozeanien
reminder-zones-europe = Zeitzone: Europa und Afrika
reminder-zones-america = Zeitzone: Amerika
web-unknown-zone = Die Zeitzone dieses Geräts ist hier unbekannt. Stell die Erinnerung stattdessen in Discord ein, über `/numeron play`.
