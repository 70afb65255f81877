### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **Réglages.** Parcours les menus de haut en bas. Chaque choix s'applique aussitôt.
panel-events =
    Coupe hebdomadaire : { $cup }
    Saison : { $season }
panel-cup-changes = -# Dans son salon, `/tournament edit` modifie la coupe, et `/tournament cancel` l'arrête.

panel-zone = Choisir le fuseau horaire
panel-zone-chosen = Fuseau horaire : { $zone }
panel-more-zones = Un autre fuseau…
panel-zone-lists = Choisis une ville qui est à l'heure de ton serveur.
panel-back = Retour
panel-feed = Choisir le salon d'actus
panel-language = Choisir la langue
panel-language-chosen = Langue : { $language }
panel-no-language = Celle de la personne qui lance la partie
panel-cup = Ouvrir une coupe hebdomadaire ici ({ $zone })
panel-season = Lancer une saison
panel-season-weekly = Une nouvelle saison chaque semaine
panel-season-monthly = Une nouvelle saison chaque mois
panel-season-quarterly = Une nouvelle saison tous les trois mois
panel-season-name = Saison #

panel-cup-day-1 = Le lundi à { $time }
panel-cup-day-2 = Le mardi à { $time }
panel-cup-day-3 = Le mercredi à { $time }
panel-cup-day-4 = Le jeudi à { $time }
panel-cup-day-5 = Le vendredi à { $time }
panel-cup-day-6 = Le samedi à { $time }
panel-cup-day-7 = Le dimanche à { $time }
panel-cup-name-1 = Coupe du lundi
panel-cup-name-2 = Coupe du mardi
panel-cup-name-3 = Coupe du mercredi
panel-cup-name-4 = Coupe du jeudi
panel-cup-name-5 = Coupe du vendredi
panel-cup-name-6 = Coupe du samedi
panel-cup-name-7 = Coupe du dimanche
