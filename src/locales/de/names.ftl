### Names of players, levels and rules, and the titles of games.
###
### The player is addressed as "du".
### secret = Geheimzahl, digit = Ziffer, number = Zahl, place = Stelle, card = Karte
### call = Versuch (verb: raten), reply = Antwort, clue = Hinweis, possible number = mögliche Zahl
### hit = Volltreffer (verb: treffen), turn and move = Zug, item = Item, defence = Abwehr, bluff = Bluff
### draft = Draft, fair start = fairer Start, last turn = Ausgleichszug, clock = Bedenkzeit, rules = Regeln
### board = Brett, web board = Web-Brett, notes = Notizen, seal = Siegel
### game = Partie, duel = Duell (Freundschaftsduell; langsam, schnell), match = Match, opponent = Gegner
### invitation = Einladung, to challenge = herausfordern, practice = Übung, level = Stärke
### puzzle = Rätsel, daily puzzle = Tagesrätsel, archive = Archiv, streak = Serie, par = Par
### dare = Kopfnuss, to dare back = kontern, attempt = Anlauf, search = Suche, guest = Gast
### tie = Unentschieden (Remis where room is short), resign and give up = aufgeben, back out = aussteigen, concede = das Match aufgeben
### cancel = abbrechen (a game), absagen (a tournament), zurückziehen (an invitation)
### rating = Wertung, leaderboard = Bestenliste, record = Bilanz
### hint = Tipp, Assist = Assistent, review = Auswertung, grade = Note, solver = Solver, coach = Coach
### skill = Können, retry = Wiederholung, rematch = Revanche, training = Training, problem = Aufgabe
### answer = Lösung, solution = Lösungsweg, streak run = Serienlauf
### ladder = Aufstieg, stage = Stufe, habit = Marotte
### tournament = Turnier, format = Modus, cup = Cup, host = Host, co-host = Co-Host, moderator = Mod
### sign-up = Anmeldung, check-in = Check-in, round = Runde, pairing = Paarung, bye = Freilos
### walkover = kampfloser Sieg, leave = verlassen (before the start: abmelden), withdrawn = ausgeschieden, remove = entfernen
### standings = Tabelle, title = Titel, series = Reihe, season = Saison, feed = Feed
### "ist am Zug" (to call) and "gewinnt" (wins) are fixed phrases, which no other message of the chat uses.

name-player = Spieler
name-bot = Bot
name-anyone = Unbekannt
name-forgotten = Ex-Spieler
name-puzzle = Rätsel
character-easy = 🐣 Piyo
character-normal = 🦊 Kon
character-hard = 🐺 Jin
character-master = 🦉 Sensei
level-easy = leicht
level-normal = normal
level-hard = schwer
level-master = Meister
clock-30s = 30 Sekunden
clock-1m = 1 Minute
clock-10m = 10 Minuten
clock-1d = 1 Tag
permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-embed = Links einbetten
thread-name = Numer0n-Duell
title-duel = { $host } gegen { $guest }
title-practice = Übung: { $host } gegen { $guest } als { $who } ({ $level })
title-puzzle = Rätsel für { $host }
title-numbered = Rätsel Nr. { $number } für { $host }
title-daily = Tagesrätsel
title-in = { $title } in { $channel }
terms-digits = { $digits } Ziffern
terms-items-all = alle Items
terms-items-none = keine Items
terms-items-draft = Item-Draft
terms-reply = mit Ausgleichszug
terms-fair = fairer Start
terms-best-of = Best of { $games }
terms-clock = { $clock } pro Zug

permission-threads = Öffentliche Threads erstellen
permission-attach = Dateien anhängen
permission-roles = Rollen verwalten

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label }: { $value }
