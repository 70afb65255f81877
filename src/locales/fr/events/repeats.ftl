### Tournaments that repeat, and the announcement of what is coming.

option-repeat = À la fin du tournoi, ouvrir le suivant, un jour ou une semaine après
option-name-repeat = repeat
choice-repeat-daily = daily (chaque jour)
choice-repeat-weekly = weekly (chaque semaine)
choice-repeat-off = off (jamais)
option-edit-repeat = Sa fréquence, à compter du début de celui-ci

button-run-again = Nouvelle édition
button-join-next = Participer au suivant
status-repeats-daily = 🔁 Ce tournoi revient chaque jour. Les inscriptions au suivant ouvrent à la fin de celui-ci.
status-repeats-weekly = 🔁 Ce tournoi revient chaque semaine. Les inscriptions au suivant ouvrent à la fin de celui-ci.
series-scheduled-daily = 🔁 Ce tournoi revient chaque jour à cette heure. Si une édition est déplacée ou retardée, les autres gardent leur horaire.
series-scheduled-weekly = 🔁 Ce tournoi revient chaque semaine, même jour, même heure. Si une édition est déplacée ou retardée, les autres gardent leur horaire.
series-unscheduled-daily = 🔁 Ce tournoi reviendra chaque jour, à l'heure où tu lances celui-ci.
series-unscheduled-weekly = 🔁 Ce tournoi reviendra chaque semaine, au jour et à l'heure où tu lances celui-ci.
series-ends = Le cycle s'arrête avec `/tournament edit repeat:off` ou `/tournament cancel`, ou après { $count } tournois de suite sans inscrit.
edited-repeat-daily = 🔁 Le tournoi revient chaque jour, à compter du début de celui-ci.
edited-repeat-weekly = 🔁 Le tournoi revient chaque semaine, à compter du début de celui-ci.
edited-no-repeat = Le tournoi ne se répète plus : celui-ci est le dernier.
edited-only-this-daily = 🔁 Seul ce tournoi est déplacé. Pour déplacer aussi les suivants, tape `/tournament edit repeat:daily`.
edited-only-this-weekly = 🔁 Seul ce tournoi est déplacé. Pour déplacer aussi les suivants, tape `/tournament edit repeat:weekly`.
series-next = 🔁 À suivre : **{ $name }**. Début : { $when }.
series-stopped = 🔁 Le cycle s'arrête aussi : aucun autre tournoi ne suivra.
series-stopped-unjoined = 🔁 Le cycle s'arrête ici, car personne ne s'est inscrit aux { $count } derniers tournois.
series-stopped-host-forgotten = 🔁 Le cycle s'arrête ici, car son organisateur a supprimé ses données.
series-stopped-host-not-allowed = 🔁 Le cycle s'arrête ici, car les droits d'organisation ont changé sur ce serveur.
series-resume = Pour reprendre le cycle, appuie sur **Nouvelle édition**.
again-opened = Le tournoi **{ $name }** est ouvert, et c'est toi qui l'organises. Je publie les inscriptions dans ce salon.
again-scheduled = Début : { $when }. Pour le lancer maintenant, utilise `/tournament start`.
again-unscheduled = Il commencera quand tu taperas `/tournament start`.
refusal-already-run-again = Ce tournoi a déjà eu une nouvelle édition. `/tournament standings` affiche le plus récent du salon.

upcoming-sign-up = 📣 Inscris-toi au tournoi **{ $name }** · { $system } · organisé par { $host }
upcoming-moved = 🕒 Le tournoi **{ $name }** change d'horaire.
upcoming-off = 🛑 Le tournoi **{ $name }** a été annulé.
upcoming-scheduled = Début : { $when }, dans { $channel }.
upcoming-unscheduled = Il se jouera dans { $channel }, dès que son organisateur le lancera.
upcoming-begun = Il a commencé dans { $channel }.
home-event = 🏆 **Prochain tournoi** : { $name }
home-event-entered = 🏆 **Prochain tournoi** : { $name } · ✅ Tu participes
refusal-join-in-its-channel = Le salon de ce tournoi n'est peut-être pas ouvert à tous, donc tu ne peux pas t'inscrire d'ici. Appuie sur **Participer** dans { $channel }.
