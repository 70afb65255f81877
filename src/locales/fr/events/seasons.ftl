### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Enchaîner automatiquement sur la saison suivante
season-period-weekly = chaque semaine
season-period-monthly = chaque mois
season-period-quarterly = chaque trimestre

season-followed = 🌱 Une nouvelle saison commence : **{ $name }** ! Tout le monde repart de 0.
season-ends-weekly = Elle se termine { $when }, puis une nouvelle commencera chaque semaine.
season-ends-monthly = Elle se termine { $when }, puis une nouvelle commencera chaque mois.
season-ends-quarterly = Elle se termine { $when }, puis une nouvelle commencera tous les trois mois.
season-series-ended = Aucune nouvelle saison ne commencera automatiquement. Pour en lancer une, utilise `/season start`.
season-series-idle = Personne n'a joué pendant les { $count } dernières saisons, donc aucune autre ne commence. Un modérateur peut en ouvrir une avec `/season start`.

season-places-scoring = 🏅 Un tournoi rapporte des points de saison s'il a été créé par un modérateur ou par quelqu'un qui a le rôle d'organisateur, et s'il réunit au moins { $count } joueurs. Pour chaque joueur ou équipe en lice, le vainqueur reçoit 3 points, le deuxième 2 et le troisième 1.
season-places-offered = 🏅 Pendant une saison, le podium gagne des points de saison s'il y a au moins { $count } joueurs.
season-places-earned = 🏅 Points pour la saison **{ $name }** : { $points }
season-places-too-few = Ce tournoi ne rapporte pas de points de saison, car il a réuni moins de { $count } joueurs.
