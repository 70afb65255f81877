### Changing a tournament.

command-tournament-edit = Host: Name, Start, Modus oder Regeln ändern. Anmeldungen bleiben
option-edit-name = Der neue Name
option-edit-format = Der Turniermodus
option-edit-starts = Neue Startzeit, z. B. 21:00 oder in 30 Min. Mit „keine“ startest du selbst
option-edit-break = Pause zwischen Runden, z. B. 5 Min, 1 Woche oder „keine“
option-edit-length = Arena: Gesamtdauer, z. B. 45 Min
option-edit-teams = Teamnamen mit Kommas, ihre Anzahl oder „keine“

edited = Du hast **{ $name }** geändert. Alle Anmeldungen bleiben bestehen.
edited-by = ✏️ { $by } hat **{ $name }** geändert.
rescheduled-by = ⏰ { $by } hat den Termin von **{ $name }** geändert.
edited-start = Neuer Start: { $when }
edited-no-start = Es gibt keine feste Startzeit mehr. Es geht los, sobald der Host das Turnier startet.
edited-check-in = Die bisherigen Check-ins verfallen. Kurz vor dem Start pinge ich alle zum Check-in.
edited-next-round = Die nächste Runde beginnt nun { $when }.
edited-break-over = Die Pause ist vorbei.
edited-name = Name: { $name }
edited-format = Modus: { $system }
edited-terms = Regeln: { $terms }
edited-rounds = Runden: { $rounds }
edited-no-rounds = Runden: so viele, wie der Modus braucht
edited-length = Dauer: { $length }
edited-no-length = Dauer: bis die letzte Runde gespielt ist
edited-break = Pause zwischen den Runden: { $length }
edited-no-break = Pause zwischen den Runden: keine
edited-teams = Teams: { $teams }. Die Anmeldung zeigt, wer wo spielt. Über ihr Menü kannst du wechseln.
edited-no-teams = Teams: keine, alle spielen für sich
edited-zone = Ich lese deine Zeitangabe in der Zeitzone `{ $zone }`.
edited-no-ping = Ich habe alle schon wegen { $count } Terminänderungen gepingt, deshalb melde ich diese ohne Ping.
called-off = 🛑 **{ $name }** ist abgesagt.

zone-offer = **Nicht deine Zeitzone?** Wähle deine, dann korrigiere ich die Startzeit.
zone-offer-server = { zone-offer } Sie gilt dann auch für diesen Server.
start-zones-asia = Weitere Zeitzonen: Asien und Ozeanien
start-zones-europe = Weitere Zeitzonen: Europa und Afrika
start-zones-america = Weitere Zeitzonen: Amerika
zone-chosen = Zeitangaben für **{ $name }** lese ich jetzt in der Zeitzone `{ $zone }`.
zone-chosen-server = Zeitzone: `{ $zone }`, für **{ $name }** und für diesen Server.

duration-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
duration-hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
duration-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
duration-seconds =
    { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }
duration-both = { $first } { $second }

refusal-edit-nothing-named = Gib an, was sich ändern soll, etwa `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = Das Turnier ist schon so eingestellt. Es hat sich nichts geändert.
refusal-edit-fixed = Das Turnier hat begonnen, also stehen Start, Modus, Regeln und Teams fest. Ändern kannst du noch `name`, `break` und `repeat`, im Schweizer System `rounds` und in der Arena `length`.
refusal-edit-start-passed = Diese Startzeit ist schon vorbei. Leg mit `/tournament edit` eine spätere fest.
refusal-edit-postponed = Der Start wurde nach Beginn des Check-ins schon { $count }-mal verschoben. Wähle einen Start in den nächsten { $minutes } Minuten oder nutze `/tournament start` oder `/tournament cancel`.
refusal-edit-rounds = `rounds` schließt die schon gespielten Runden ein, und keine Paarung darf sich wiederholen. Wähle einen Wert von { $least } bis { $most }.
refusal-edit-length = `length` zählt ab dem Start, und die Arena läuft schon seit { $minutes } Min. Wähle eine längere Dauer.
refusal-past-without-zone = Dieser Server hat keine Zeitzone, und in meiner ist dieser Zeitpunkt schon vorbei. Wähle einen späteren oder schreib etwa `in 3 Std`. Mods können die Zeitzone mit `/numeron settings` festlegen.
