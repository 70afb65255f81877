### Changing a tournament.

command-tournament-edit = Orga : changer nom, début, format ou règles, en gardant les inscrits
option-edit-name = Son nouveau nom
option-edit-format = Le format du tournoi
option-edit-starts = Nouveau début, ex. 21:00 ou dans 30 min. « aucun » pour lancer toi-même
option-edit-break = Pause entre les rondes, ex. 5 min, 1 semaine ou « aucun »
option-edit-length = Arène : sa durée totale, ex. 45 min
option-edit-teams = Noms d'équipes séparés par des virgules, leur nombre, ou « aucun »

edited = Tu as modifié **{ $name }**. Toutes les inscriptions sont conservées.
edited-by = ✏️ { $by } a modifié **{ $name }**.
rescheduled-by = ⏰ { $by } a changé l'horaire du tournoi **{ $name }**.
edited-start = Nouveau début : { $when }
edited-no-start = Le tournoi n'a plus d'horaire fixe, et commencera quand l'organisateur le lancera.
edited-check-in = Les check-ins déjà faits sont annulés. Je mentionnerai tout le monde pour un nouveau check-in un peu avant le début.
edited-next-round = Nouvel horaire de la prochaine ronde : { $when }.
edited-break-over = La pause est terminée.
edited-name = Nom : { $name }
edited-format = Format : { $system }
edited-terms = Règles : { $terms }
edited-rounds = Rondes : { $rounds }
edited-no-rounds = Rondes : autant que le format en demande
edited-length = Durée : { $length }
edited-no-length = Durée : jusqu'à la fin de la dernière ronde
edited-break = Pause entre les rondes : { $length }
edited-no-break = Pause entre les rondes : aucune
edited-teams = Équipes : { $teams }. Le message d'inscription montre leur composition, et son menu permet d'en changer.
edited-no-teams = Équipes : aucune, c'est chacun pour soi
edited-zone = J'ai lu ton horaire dans le fuseau `{ $zone }`.
edited-no-ping = J'ai déjà mentionné les joueurs pour { $count } changements d'horaire, donc j'annonce celui-ci sans mention.
called-off = 🛑 Le tournoi **{ $name }** est annulé.

zone-offer = **Ce n'est pas ton fuseau horaire ?** Choisis le tien, et je corrigerai l'heure de début.
zone-offer-server = { zone-offer } Il deviendra aussi le fuseau de ce serveur.
start-zones-asia = Autres fuseaux : Asie et Océanie
start-zones-europe = Autres fuseaux : Europe et Afrique
start-zones-america = Autres fuseaux : Amériques
zone-chosen = Je lis désormais les horaires du tournoi **{ $name }** dans le fuseau `{ $zone }`.
zone-chosen-server = Fuseau horaire : `{ $zone }`, pour **{ $name }** et pour ce serveur.

duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
duration-both = { $first } { $second }

refusal-edit-nothing-named = Précise ce qu'il faut changer, comme dans `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = Le tournoi a déjà ces réglages, donc rien n'a changé.
refusal-edit-fixed = Le tournoi a commencé : son début, son format, ses règles et ses équipes sont figés. Tu peux encore changer `name`, `break`, `repeat`, ainsi que `rounds` en système suisse et `length` en arène.
refusal-edit-start-passed = Cette heure de début est passée. Fixes-en une plus tardive avec `/tournament edit`.
refusal-edit-postponed = Le début a déjà été reporté { $count } fois après l'ouverture du check-in. Choisis un début d'ici { $minutes } minutes, ou utilise `/tournament start` ou `/tournament cancel`.
refusal-edit-rounds = `rounds` inclut les rondes déjà jouées, et deux joueurs ne peuvent pas s'affronter deux fois. Choisis entre { $least } et { $most }.
refusal-edit-length = `length` se compte depuis le début, et l'arène dure déjà depuis { $minutes } min. Choisis une durée plus longue.
refusal-past-without-zone = Ce serveur n'a pas de fuseau horaire, et dans le mien, cet horaire est passé. Choisis un moment plus tardif, ou tape un délai comme `dans 3h`. Un modérateur peut régler le fuseau dans `/numeron settings`.
