### Those who share a host's powers.

command-tournament-cohost = Orga : ajouter ou retirer un co-orga
option-cohost = Le coorganisateur
option-cohost-remove = Le retirer
option-name-remove = remove

cohosts = Coorganisateurs : { $players }
cohosts-none = Il n'y a plus de coorganisateur.
cohosts-changed-by = 🤝 { $by } a modifié les coorganisateurs du tournoi **{ $name }**.
cohost-appointed = { $player } coorganise maintenant **{ $name }**, et peut utiliser toutes les commandes de l'organisateur sauf celle-ci. Pour annuler, répète la commande avec `remove:True`.

refusal-cohost-not-in-charge = Seuls l'organisateur ({ $host }) et les modérateurs peuvent choisir les coorganisateurs. Demande à l'un d'eux.
refusal-cohost-is-host = { $player } organise déjà ce tournoi. Indique quelqu'un d'autre.
refusal-cohost-already = { $player } coorganise déjà ce tournoi. Ajoute `remove:True` pour lui retirer ce rôle.
refusal-cohost-not-one = { $player } ne coorganise pas ce tournoi. `/tournament standings` liste les coorganisateurs.
refusal-cohost-too-many = Un tournoi peut avoir { $count } coorganisateurs. Retires-en un d'abord, avec `remove:True`.
