### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Globale Wertung zeigen, aus Partien über /numeron find
option-name-everywhere = everywhere
ratings-across-bot = Globale Wertung: { $changes }
unrated-guest = Nicht gewertet, weil ein Gast mitgespielt hat.
across-title = Globale Bestenliste
across-button = Bestenliste
across-own = Deine globale Wertung: **{ $points }**, Platz { $rank }
across-own-provisional = Deine globale Wertung: **{ $points }** (vorläufig), Platz { $rank }
across-unrated = Eine Wertung bekommst du hier nach einer Partie gegen jemanden, den der Bot für dich gefunden hat.
across-guest = Partien von Gästen werden nicht gewertet. Für eine Wertung spiel über Discord.
across-named = Alle, die diesen Bot nutzen, sehen dich hier als { $name }.
across-unnamed = Du erscheinst hier als „Anonym“. Wenn du deinen Namen zeigst, sehen alle, die diesen Bot nutzen, deinen Anzeigenamen.
across-agree = Namen zeigen
across-withdraw = Namen verbergen
across-anonymous = Anonym
across-you = { $name } (du)
across-empty = Noch hat niemand eine gewertete Partie.
across-player = Spieler
across-rating = Wertung
across-games = Partien

block-button = Blockieren
block-named = { $name } blockieren
block-undo = Freigeben
block-done = Du hast { $name } blockiert. Ihr werdet einander nie wieder zugeteilt, und die Person erfährt nichts davon.
blocks-title = Blockierte Spieler
blocks-rule = Wen du blockierst, bekommst du nie als Gegner zugeteilt, und die Person erfährt nichts davon. Du hast { $count } von höchstens { $limit } blockiert.
refusal-limit-blocks = Du hast { $count } Personen blockiert, mehr geht nicht. Gib in `/numeron games` unter **Blockierte Spieler** jemanden frei, um Platz zu schaffen.
refusal-limit-blocks-web = Du hast { $count } Personen blockiert, mehr geht nicht. Gib erst jemanden frei.
refusal-block-gone = Diese Person hat ihre Daten gelöscht. Ich weiß nicht mehr, wer sie war, und kann sie nicht blockieren.
