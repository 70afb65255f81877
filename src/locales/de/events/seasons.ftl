### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Danach automatisch die nächste Saison starten
season-period-weekly = wöchentlich
season-period-monthly = monatlich
season-period-quarterly = vierteljährlich

season-followed = 🌱 Eine neue Saison hat begonnen: **{ $name }**! Alle starten bei 0 Punkten.
season-ends-weekly = Sie endet { $when }, danach beginnt jede Woche eine neue.
season-ends-monthly = Sie endet { $when }, danach beginnt jeden Monat eine neue.
season-ends-quarterly = Sie endet { $when }, danach beginnt alle drei Monate eine neue.
season-series-ended = Es beginnt keine neue Saison von selbst. Mit `/season start` eröffnest du eine.
season-series-idle = In den letzten { $count } Saisons hat niemand gespielt, deshalb beginnt keine neue. Mods können mit `/season start` eine eröffnen.

season-places-scoring = 🏅 Ein Turnier bringt Saisonpunkte, wenn ein Mod oder jemand mit der Host-Rolle es erstellt hat und mindestens { $count } Personen mitspielen. Pro Person oder Team im Turnier bekommt der erste Platz 3 Punkte, der zweite 2 und der dritte 1.
season-places-offered = 🏅 Während einer Saison gibt es für die ersten drei Plätze Saisonpunkte, wenn mindestens { $count } Personen mitspielen.
season-places-earned = 🏅 Saisonpunkte für **{ $name }**: { $points }
season-places-too-few = Dieses Turnier bringt keine Saisonpunkte, weil weniger als { $count } Personen mitgespielt haben.
