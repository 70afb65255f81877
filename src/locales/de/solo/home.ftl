### The home screen.

button-home = Hauptmenü
button-puzzle = Rätsel
button-open-challenge = Offenes Duell
button-own-stats = Bilanz
home-title = **Was möchtest du spielen?**
home-welcome = **Willkommen bei Numer0n!** Hier kommst du mit Hinweisen einer Geheimzahl auf die Spur. Das **Tutorial** dauert zwei Minuten.
home-daily = 📅 **Tagesrätsel**: { $status }
home-daily-ready = Wartet auf dich
home-daily-under-way = Angefangen
home-daily-solved =
    Mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    } gelöst
home-daily-unsolved = Heute nicht gelöst
home-streak = Serie { $streak } (Rekord { $best })
home-training-name = Training
home-training = 🧩 **Training**: { $status }
home-training-new = Lerne kombinieren, mit kurzen Aufgaben
home-training-rating = Wertung { $rating }
home-training-due = { $count } Fehler zum Nacharbeiten
home-training-start = Trainieren
home-ladder = 🪜 **{ ladder-name }**: { $status }
home-ladder-new = Zwölf Gegner, zwölf Marotten zum Durchschauen
home-ladder-start = Stufe wählen
home-achievements = 🏅 **Erfolge**: { $earned } von { $total }
