### Players who come late, or not at all.

status-latecomers = Il est encore temps de **Participer**.
status-latecomers-web = Il est encore temps de participer sur Discord.
joined-next-round = Tu joues à partir de la prochaine ronde. Je te mentionnerai dans un fil quand ta partie sera prête.
added-by = 🚪 { $by } a ajouté { $player } au tournoi **{ $name }**.
paired-late = 🔀 **{ $name }** : { $latecomer } arrive en cours de route, et affronte { $opponent } dans cette ronde.

began-dropped-join = Tu peux encore t'inscrire avec **Participer**.
began-dropped-ask = Si tu es là maintenant, demande à l'organisateur de t'ajouter avec `/tournament add` avant la fin de la ronde 1.
not-checked-in = Check-in manquant : { $players }
players-and-more = { $players } et { $count } de plus

began-fewer-rounds = Il y a si peu de joueurs que tous se seront affrontés après la ronde { $rounds } sur { $promised }. Le tournoi s'arrêtera là, sauf nouvelles inscriptions.
ended-early-too-few = Le tournoi s'est arrêté après la ronde { $rounds } sur { $promised }, faute d'adversaires.
ended-early-no-pairing = Le tournoi s'est arrêté après la ronde { $rounds } sur { $promised }, car une ronde de plus aurait imposé de répéter une rencontre ou une exemption.

set-up-warning-draft = ⏱ { $players } Choisis tes jokers ci-dessus, sinon tu perds cette partie { $when }.
set-up-warning-secret = ⏱ { $players } Choisis ton secret ci-dessus, sinon tu perds cette partie { $when }.
set-up-warned = ⏱ Rappel envoyé à : { $players }

decider = ⚔️ **C'est la partie décisive.** Le premier qui trouve a gagné. Le second joueur n'a pas de dernier tour.
decider-level = Personne n'a trouvé dans la partie décisive : la rencontre revient à { $winner }, qui jouait en second.

refusal-second-half = Ce système suisse est dans sa seconde moitié, donc tu ne peux plus t'inscrire toi-même. L'organisateur pourra peut-être encore t'ajouter avec `/tournament add`.
refusal-arena-time-up = Le temps de cette arène est écoulé, et il ne reste que ses dernières parties. Tu peux les regarder dans ses fils.
refusal-not-a-member = C'est un bot, ou quelqu'un qui n'est pas sur ce serveur. Choisis une personne dans la liste des membres.
refusal-add-already-in = { $player } participe déjà à ce tournoi. `/tournament standings` liste tous les participants.
refusal-add-left = { $player } a choisi de quitter ce tournoi, donc tu ne peux pas l'ajouter. Cette personne peut appuyer sur **Participer** tant que les inscriptions sont ouvertes.
refusal-add-removed = Après son exclusion, { $player } ne peut pas revenir dans ce tournoi, mais pourra participer au prochain.
refusal-add-knockout = Le tableau n'a pas de place pour { $player }. En élimination directe, on n'entre que pendant la ronde 1, face à un joueur exempté. Pour annuler un forfait, utilise `/tournament result`.
refusal-add-league = { $player } ne pourrait plus affronter tout le monde. En championnat, on n'entre que pendant la ronde 1 : propose-lui de participer au prochain.
refusal-add-show = Les poules sont déjà formées, donc impossible d'ajouter { $player }. Propose-lui de participer au prochain tournoi.
refusal-add-no-game-left = Il ne reste aucune partie pour { $player } dans ce tournoi. Propose-lui de participer au prochain.
