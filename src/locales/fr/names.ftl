### Names of players, levels and rules, and the titles of games.
###
### Form of address: tu. The bot says je. No word agrees with a player's gender, and no name follows de or que.
### A no-break space stands before : ; ! ? % and inside « », except in backticks, told-* and noted-*.
### secret = secret, digit = chiffre, number = nombre, place = position, card = carte
### call = essai, to call = proposer, reply = réponse, clue = indice, possible number = nombre possible
### hit = trouver, essai gagnant; turn = tour, move = coup, item = joker, defence = défense, bluff = bluff
### draft = draft, fair start = départ équitable, last turn = dernier tour, clock = chrono, rules = règles
### board = plateau, notes = notes, seal = sceau, game = partie, duel = duel (amical, lent, rapide), match = match
### opponent = adversaire, invitation = invitation, to challenge = inviter en duel, practice = contre le bot
### level = niveau, puzzle = énigme, daily puzzle = énigme du jour, archive = archives, streak = série, par = objectif
### dare = défi, attempt = tentative, search = recherche, guest = invité, tie = nul, égalité
### resign = abandonner, give up = renoncer, back out = se désister, concede = concéder, cancel = annuler
### rating = cote, rated = classé, leaderboard and standings = classement, record = bilan
### hint = conseil, Assist = Assistant, review = débrief, grade = appréciation, solver = solveur, skill = précision
### retry = reprise, rejouer; training = entraînement, problem = problème, streak run = survie
### ladder = Ascension, stage = étape, habit = manie, achievement = succès
### tournament = tournoi, cup = coupe, host = organisateur, co-host = coorganisateur, moderator = modérateur
### sign-up = inscriptions, check-in = check-in, round = ronde, pairing = rencontre, bye = exemption
### walkover = forfait, leave = quitter, withdrawn = hors tournoi, remove = exclure, title = titre
### series = cycle, season = saison, feed = salon d'actus

name-player = Joueur
name-bot = Bot
name-anyone = n'importe qui
name-forgotten = un ancien joueur
name-puzzle = Énigme
character-easy = 🐣 Piyo
character-normal = 🦊 Kon
character-hard = 🐺 Jin
character-master = 🦉 Sensei
level-easy = facile
level-normal = normal
level-hard = difficile
level-master = maître
clock-30s = 30 secondes
clock-1m = 1 minute
clock-10m = 10 minutes
clock-1d = 1 jour
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-embed = Intégrer des liens
thread-name = Duel de Numer0n
title-duel = { $host } vs { $guest }
title-practice = Contre le bot : { $host } vs { $guest }, alias { $who } ({ $level })
title-puzzle = Énigme pour { $host }
title-numbered = Énigme n° { $number } pour { $host }
title-daily = Énigme du jour
title-in = { $title } dans { $channel }
terms-digits = { $digits } chiffres
terms-items-all = tous les jokers
terms-items-none = sans joker
terms-items-draft = jokers en draft
terms-reply = dernier tour pour le second joueur
terms-fair = départ équitable
terms-best-of = au meilleur des { $games }
terms-clock = { $clock } par coup

permission-threads = Créer des fils publics
permission-attach = Joindre des fichiers
permission-roles = Gérer les rôles

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label } : { $value }
