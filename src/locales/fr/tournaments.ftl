### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = Élimination directe
system-swiss = Système suisse
system-league = Championnat
system-arena = Arène
system-show = Jeu télé
system-knockout-about = Une défaite, et c'est fini. Les exemptions éventuelles vont aux meilleures cotes.
system-swiss-about = Tout le monde joue chaque ronde, contre quelqu'un qui a le même score.
system-league-about = Chacun affronte tous les autres.
system-arena-about = Joue un maximum de parties, et arrive quand tu veux. Une victoire rapporte 2 points, ou 4 si tu as aussi gagné la précédente.
system-show-about = Des poules, puis une finale. Choisis trois jokers ci-dessous : chacun ne sert qu'une fois dans tout le tournoi.
team-name = Équipe #
tournament-thread-name = { $name } · table { $number }

button-join = Participer
button-leave-sign-up = Se désinscrire
button-leave-event = Quitter le tournoi
button-check-in = Je suis là
button-standings = Classement
button-best-game = Revoir la meilleure partie
menu-team = Rejoindre une équipe
menu-show = Participer avec tes trois jokers
tournament = 🏆 **{ $name }** · { $system } · organisé par { $host }
status-open = Appuie sur **Participer** pour jouer. Le tournoi commence quand l'organisateur tape `/tournament start`.
status-scheduled = Début : { $when }. Appuie sur **Participer**, et je te mentionnerai un peu avant pour le check-in.
status-check-in = Début : { $when }. Appuie sur **Je suis là** maintenant, sinon ce sera sans toi.
status-length = Durée : { $minutes } min.
status-planned-rounds = Rondes : { $rounds }
status-planned-break = Pause entre les rondes : { $length }
status-paused = ⏸ En pause. Les parties en cours continuent, mais aucune autre ne démarre.
status-arena = ▶ Les appariements s'arrêtent { $when }.
status-break = ☕ Prochaine ronde : { $when }.
status-round = ▶ Ronde { $round } sur { $rounds }
status-won = 🏁 Terminé. Vainqueur : { $champion }
status-unwon = 🏁 Terminé, sans vainqueur.
status-off = Le tournoi a été annulé.
heading-players = Joueurs
heading-standings = Classement
heading-swiss = Classement : points · points des adversaires
heading-swiss-web = { heading-standings }
heading-group = Poule { $group }
heading-playing = Parties en cours
nobody-yet = Personne pour l'instant
withdrawn-mark = hors tournoi
annulled-mark = a quitté tôt le tournoi, ses parties ne comptent pas
round-final = Finale
round-semi = Demi-finales
round-quarter = Quarts de finale
round-numbered = Ronde { $round }
meeting-bye = { $side } ne joue pas cette ronde (exemption)
meeting-match-score = { $host }–{ $guest } pour l'instant
meeting-walkover = { $winner } gagne par forfait : { $absent } n'a pas joué
meeting-no-show = Ni { $host } ni { $guest } n'ont joué : personne ne marque
meeting-opponent-gone = { $side } ne joue pas : { $absent } n'est plus dans le tournoi

created = Le tournoi **{ $name }** est ouvert. Je publie les inscriptions dans ce salon. Pour le lancer maintenant, utilise `/tournament start`.
time-read-as = J'ai lu ton horaire dans le fuseau `{ $zone }`, ce qui donne : { $when }. Les modérateurs peuvent régler le fuseau dans `/numeron settings`.
joined = Tu participes au tournoi **{ $name }**.
joined-team = Ton équipe : { $team }
joined-hand = Tes jokers : { $items }
joined-undrafted = Choisis tes trois jokers dans le menu des inscriptions, sinon je les tirerai au hasard.
joined-checked-in = ✅ Ton check-in est fait. Je te mentionnerai dans un fil quand ta partie sera prête.
joined-scheduled = Je te mentionnerai pour le check-in un peu avant le début.
joined-waiting = Je te mentionnerai dans un fil quand ta partie sera prête.
left-event = Tu as quitté le tournoi **{ $name }**.
order-done = C'est fait. Je l'annonce dans le salon.
exported = Voici les rencontres du tournoi **{ $name }**. Les tableurs arrondissent les longs identifiants : fie-toi aux noms, ou importe ces colonnes comme du texte.

reminder = ⏰ **{ $name }** · Début : { $when }. Appuie sur **Je suis là**, sinon ce sera sans toi.
began = 🎬 **{ $name }** commence ! Je te mentionnerai dans le fil de ta partie.
began-by = 🎬 { $by } a lancé **{ $name }** ! Je te mentionnerai dans le fil de ta partie.
began-dropped = Faute de check-in, le tournoi commence sans : { $players }
round-began = 🔔 **{ $name }** : { $round }
break-began = ☕ **{ $name }** fait une pause. Prochaine ronde : { $when }.
paused-by = ⏸ { $by } a mis **{ $name }** en pause. Les parties en cours continuent, mais aucune autre ne démarre.
resumed-by = ▶ { $by } a mis fin à la pause : **{ $name }** reprend.
removed-by = 🚪 { $by } a exclu { $player } du tournoi **{ $name }**.
ruled-by = ⚖️ { $by } a fixé un résultat du tournoi **{ $name }** : { $result }
cancelled-by = 🛑 { $by } a annulé **{ $name }**.
ended-too-few = 🛑 Le tournoi **{ $name }** est annulé : trop peu de joueurs ont fait leur check-in.
ended-abandoned = 🛑 Le tournoi **{ $name }** est annulé : il n'a pas été lancé dans les 30 jours.
ended-unwon = 🏁 Le tournoi **{ $name }** se termine sans vainqueur, car il ne restait personne pour disputer le titre.
title-taken = 🏆 { $champion } remporte le tournoi **{ $name }** !
title-team = { $team } ({ $members })
best-game = ⭐ Meilleure partie : { $host } contre { $guest }
best-game-close =
    { $count ->
        [1] Le camp perdant n'avait plus qu'un seul nombre possible !
       *[other] Le camp perdant avait encore { $count } nombres possibles.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Partie d'arène
       *[other] 🏆 Partie de tournoi, ronde { $round }
    }
tournament-game-deadline = Prépare-toi, sinon tu perds cette partie { $when } et tu sors du tournoi.
first-paired = 🎬 { $player } commence.
tournament-game-replayed = Il faut un vainqueur à cette rencontre : vous rejouez !
tournament-game-left = { $player } se désiste, et sort du tournoi. { $winner } gagne par forfait.
tournament-game-lapsed = { $absent } a laissé passer le délai, et sort du tournoi. { $winner } gagne par forfait.
tournament-game-lapsed-both = { $host } et { $guest } ont laissé passer le délai, et sortent du tournoi.
conceded-late-withdrawn = { $player } a laissé passer le délai, concède donc le match et sort du tournoi.
tournament-game-aborted = { $title } : cette partie est annulée. Si la rencontre n'est pas encore tranchée, elle sera rejouée.
tournament-game-stranded = { $title } : je n'ai pas pu joindre les joueurs pendant un jour, les deux sortent donc du tournoi.
forfeit-confirm = Te désister ? Ton adversaire gagnera par forfait, et tu sortiras du tournoi.
unrated-terms = Cette partie n'est pas classée, car ce serveur ne compte que les duels joués avec ses règles par défaut.

refusal-host-role = Ici, seuls les modérateurs et { $role } peuvent organiser des tournois. Demande à l'un d'eux.
refusal-host-moderators = Ici, seuls les modérateurs peuvent organiser des tournois. Demande à l'un d'eux.
refusal-channel-has-tournament = Il y a déjà un tournoi dans ce salon. Attends qu'il se termine, annule-le avec `/tournament cancel`, ou change de salon.
refusal-tournaments = Ce serveur a déjà { $count } tournois ouverts. Termine ou annule d'abord l'un d'eux.
refusal-misfit = Le format { $system } n'utilise pas `{ $option }`. Retire cette option, ou choisis un autre format.
refusal-no-tournament = Il n'y a pas de tournoi dans ce salon. Ouvres-en un avec `/tournament create`.
refusal-tournament-elsewhere = Il n'y a pas de tournoi dans ce salon. Il y en a un dans { $channel } : utilise la commande là-bas.
refusal-tournament-over = Ce tournoi est terminé. `/tournament standings` montre ses résultats, et `/tournament create` en ouvre un autre.
refusal-not-begun = Le tournoi n'a pas encore commencé. `/tournament start` le lance.
refusal-begun = Le tournoi a commencé, donc tu ne peux plus t'inscrire toi-même. L'organisateur pourra peut-être encore t'ajouter avec `/tournament add`.
refusal-running = Le tournoi est déjà en cours. `/tournament standings` affiche le classement.
refusal-paused = Le tournoi est déjà en pause. Pour le reprendre, utilise `/tournament resume`.
refusal-full = Le tournoi est complet, avec { $count } joueurs. Réessaie si une place se libère avant le début.
refusal-too-few = Il faut deux joueurs pour lancer un tournoi, dans des équipes différentes s'il y en a. Attends d'autres inscriptions.
refusal-not-entered = Tu ne participes pas à ce tournoi. `/tournament standings` indique si tu peux t'inscrire.
refusal-barred = Après ton exclusion, tu ne peux plus t'inscrire à ce tournoi. Tu peux toujours le regarder.
refusal-former-entrant = Tu participais à ce tournoi avant de supprimer tes données, et tu ne peux pas t'y réinscrire. Tu peux toujours le regarder.
refusal-choices-stand = Les équipes et les jokers ne peuvent plus changer une fois le tournoi commencé.
refusal-event-host = Seuls l'organisateur ({ $host }), les coorganisateurs et les modérateurs peuvent faire cela. Demande à l'un d'eux.
refusal-stranger = { $player } ne participe pas à ce tournoi. `/tournament standings` liste les participants.
refusal-no-pairing = Cette rencontre n'existe pas pour { $player }. `/tournament standings` liste les rencontres.
refusal-which-round = { $player } a deux parties : de laquelle parles-tu ? Ajoute `round:{ $finished }` pour corriger celle qui est terminée, ou `round:{ $running }` pour arrêter et trancher celle qui est en cours.
refusal-needs-winner = Il faut un vainqueur à cette rencontre. Retire `draw`.
refusal-no-threads-here = Un tournoi demande un salon textuel ordinaire, où je peux ouvrir des fils. Crée-le dans un tel salon.
refusal-name = Un nom doit faire de 1 à { $count } caractères. Essaies-en un autre.
refusal-teams = Indique de 2 à { $count } noms d'équipes différents, séparés par des virgules, comme `Rouge, Bleu`, ou simplement le nombre d'équipes.
