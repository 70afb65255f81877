### A server's settings, seasons and feed.

language-auto = je nachdem, wer die Partie startet
settings =
    Standardregeln für Duelle: { $terms }
    Sprache öffentlicher Nachrichten: { $language }

server-settings =
    Gewertet: { $rated }
    Zeitzone: { $zone }
    Feed: { $feed }
    Champion-Rolle: { $role }
    Turniere erstellen dürfen: { $hosts }
    -# Unter Servereinstellungen → Integrationen kannst du meine Befehle auf einen Kanal beschränken.
setting-none = –
setting-no-zone = Standard des Bots
rated-all = jedes Duell
rated-own = nur Duelle mit den Standardregeln oben
hosts-everyone = alle
hosts-moderators = Mods
hosts-role = Mods und { $role }

refusal-feed = In diesem Kanal darfst du selbst nicht schreiben, also kann er nicht der Feed sein. Wähle einen, in dem du es darfst.
refusal-role-powers = Diese Rolle hat Berechtigungen, und die sollte niemand durch einen Sieg bekommen. Wähle eine Rolle ohne Berechtigungen.
refusal-role-automatic = Diese Rolle vergibt Discord automatisch. Erstell eine neue Rolle ohne Berechtigungen und wähle sie.
refusal-role-above-moderator = Diese Rolle darfst du selbst nicht vergeben. Dafür brauchst du die Berechtigung „Rollen verwalten“ und eine Rolle, die über ihr steht.
refusal-role-above-bot = Diese Rolle steht über meiner, deshalb kann ich sie nicht vergeben. Zieh sie in Servereinstellungen → Rollen unter meine.
refusal-role-unchecked = Ich konnte die Rollen dieses Servers nicht lesen. Es hat sich nichts geändert. Probier es gleich noch einmal.

season-began = 🌱 { $by } hat die Saison **{ $name }** eröffnet!
season-scoring = In gewerteten Duellen bringt ein Sieg 3 Punkte und ein Unentschieden 1. Keine Punkte gibt es, wenn jemand aufgibt oder die Zeit überschreitet, ohne vorher geraten zu haben.
season-ends = Sie endet { $when }.
season-won = 👑 Die Saison **{ $name }** ist vorbei. Champion ist { $champion }!
season-unwon = Die Saison **{ $name }** ist vorbei. Es gab darin kein gewertetes Duell.
season-running = **{ $name }** läuft seit dem { $from }.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = Punkte · Siege–Unentschieden–Niederlagen
heading-seasons = Saisons
hall-of-fame = 🏛 **Ruhmeshalle**
feed-opened = 📣 Hier kündige ich Turniere an und poste die Ergebnisse von Turnieren und Saisons. Jeden Morgen um 8 kommt die Rangliste des Tagesrätsels dazu.
morning = ☀️ Guten Morgen! Das neue Tagesrätsel ist da.
morning-streak =
    { $streak ->
        [0] Das gestrige Rätsel hat hier niemand gelöst. Startet eine neue Serie!
        [one] 🔥 Serie dieses Servers: **1** Tag
       *[other] 🔥 Serie dieses Servers: **{ $streak }** Tage
    }
morning-table = { $date }: { $count } Spieler

refusal-season-running = Es läuft schon eine Saison. Beende sie erst mit `/season end`.
refusal-no-season = So eine Saison gibt es hier nicht. Mods können mit `/season start` eine eröffnen.
