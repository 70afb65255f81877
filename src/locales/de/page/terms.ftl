### The form for a new game's options.

page-digits = Ziffern
page-digit-count = { $digits } Ziffern
page-items = Items
page-items-all = Alle Items
page-items-draft = Drei wählen
page-items-none = Keine Items
page-games = Partien im Match
page-best-of = Best of { $games }
page-clock = Zeit pro Zug
page-clock-half_minute = 30 Sek.
page-clock-minute = 1 Min.
page-clock-ten_minutes = 10 Min.
page-clock-day = 1 Tag
page-fair = Fairer Start
page-fair-note = Gleicht den Startvorteil aus: kein Item im ersten Zug, oder ein Extra-Item oder Ausgleichszug für die andere Seite.
page-reply = Ausgleichszug
page-reply-note = Trifft der Startspieler, darf der Gegner noch ausgleichen.
