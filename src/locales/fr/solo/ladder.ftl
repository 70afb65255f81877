### The ladder.

ladder-name = Ascension
ladder-heading = 🪜 **Ascension** · { $summary }
ladder-summary = { $won }/{ $stages } étapes gagnées · ★ { $stars }/{ $most }
ladder-stage = Étape { $number } : { $who }
ladder-title = Étape { $number } : { $host } vs { $guest }, alias { $who }
ladder-title-web = Étape { $number } : { $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }.** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **Sa manie :** { $habit }
ladder-you-first = tu commences
ladder-bot-first = { $who } commence
ladder-first = À cette étape, c'est { $player } qui commence.
ladder-your-items = Tu as { $items }
ladder-star-rule = ★ Gagne. ★ Gagne en { $par } essais au plus. ★ Ne propose pas plus d'un nombre déjà exclu par tes indices. Avec un conseil ou l'Assistant, pas d'étoile.
ladder-stars = Gagnée, étoiles : { $count } sur 3
ladder-locked = Verrouillée
ladder-play = Jouer
ladder-next = Étape suivante
ladder-again = Réessayer
ladder-pick = Choisir une autre étape
ladder-won = **Étape { $number } gagnée : { $stars }**
ladder-missed-careful = ☆ Tes indices excluaient déjà { $count } de tes essais. Cette étoile n'en tolère qu'un.
ladder-missed-quick = ☆ Il t'a fallu { $calls } essais. Cette étoile en permet { $par } au plus.
ladder-missed-all = ☆ Pour obtenir des étoiles, gagne sans conseil ni Assistant.
ladder-completed = 🏆 C'était la dernière étape. Te voilà au sommet !
refusal-stage-locked = Tu n'as pas encore débloqué cette étape. `/numeron ladder` te montre la prochaine.
refusal-stage-locked-web = Tu n'as pas encore débloqué cette étape. Gagne d'abord les précédentes.

stage-1-name = 🐹 Hamu
stage-1-topic = EAT et BITE
stage-1-lesson = EAT, c'est un bon chiffre bien placé. BITE, c'est un bon chiffre mal placé.
stage-1-rumour = Hamu est petit, et il aime ce qui est petit.
stage-1-habit = Hamu ne cache que des chiffres de 0 à 4. Inutile de proposer ceux de 5 à 9.
stage-1-hello = Mon nombre tient dans mes joues !
stage-1-won = J'ai gagné ! J'ai droit à une graine ?
stage-1-lost = Couic ! Tu as regardé dans mes joues !

stage-2-name = 🐰 Mimi
stage-2-topic = HIGH&LOW
stage-2-lesson = Il montre les positions HIGH (5–9) et LOW (0–4), sans te coûter ton essai.
stage-2-rumour = Mimi ne bondit que vers le haut de la colline.
stage-2-habit = Les chiffres de Mimi montent toujours de gauche à droite, comme dans 258. Si tu as les chiffres, tu as leur ordre.
stage-2-hello = Hop, hop, toujours plus haut !
stage-2-won = Première en haut de la colline !
stage-2-lost = Oh ! Tu m'attendais au sommet.

stage-3-name = 🐢 Kame
stage-3-topic = SLASH
stage-3-lesson = Il donne le plus grand chiffre moins le plus petit. Un 2 signale trois chiffres qui se suivent, comme 4, 5 et 6.
stage-3-rumour = Kame déteste tout ce qui ne vaut rien.
stage-3-habit = Kame ne cache jamais de 0. Inutile de le proposer, et un SLASH de 8 signale un 1 et un 9.
stage-3-hello = Rien ne presse. Chaque pas a sa valeur.
stage-3-won = Rien ne sert de courir, vois-tu.
stage-3-lost = Ma foi, que la jeunesse va vite.

stage-4-name = 🐞 Ten
stage-4-topic = TARGET
stage-4-lesson = Choisis un chiffre : tu sauras s'il est là, et où.
stage-4-rumour = Ten a un chiffre porte-bonheur : le nombre de points sur le dos d'une coccinelle.
stage-4-habit = Le secret de Ten contient toujours un 7. Joue TARGET sur le 7 pour connaître sa position.
stage-4-hello = C'est mon jour de chance. Comme tous les jours !
stage-4-won = Quelle veine, encore une fois !
stage-4-lost = Mon porte-bonheur se voyait ?

stage-5-name = 🐱 Tama
stage-5-topic = Jouer en second
stage-5-lesson = Tu as un essai de retard, alors exploite chaque indice. Les essais adverses peuvent aussi te renseigner.
stage-5-rumour = Tama commence toujours par ses propres jouets.
stage-5-habit = Le premier essai de Tama reprend les chiffres de son propre secret, dans un autre ordre. Il ne reste que cinq nombres à tenter.
stage-5-hello = Les chats d'abord. C'est la règle.
stage-5-won = Évidemment. Maintenant, nourris-moi.
stage-5-lost = Je t'ai laissé gagner. J'avais sommeil.

stage-6-name = 🦀 Kani
stage-6-topic = DOUBLE
stage-6-lesson = Deux essais dans le même tour, mais tu montres un de tes chiffres. Attends qu'il reste peu de nombres.
stage-6-rumour = À elles deux, les pinces gauche et droite de Kani font toujours le même poids.
stage-6-habit = Le premier et le dernier chiffre de Kani font toujours 9 à eux deux, comme dans 247. Trouve l'un, et tu as l'autre.
stage-6-hello = Deux pinces, deux essais. Clic, clac !
stage-6-won = Cette partie est pour moi. Clic, clac !
stage-6-lost = Je me suis fait pincer.

stage-7-name = 🐗 Uri
stage-7-topic = SHUFFLE
stage-7-lesson = Mélange ton secret, et ton adversaire devra retrouver les positions.
stage-7-rumour = Uri n'a jamais rien gardé pour plus tard.
stage-7-habit = Uri joue un joker à chaque tour, jusqu'au dernier. Garde SHUFFLE pour quand il approche du but : cela efface ce que ses jokers lui ont appris sur tes positions.
stage-7-hello = Chargez ! Tout, tout de suite !
stage-7-won = Droit au but !
stage-7-lost = Je n'ai pas pu freiner à temps…

stage-8-name = 🦝 Ponta
stage-8-topic = Le bluff
stage-8-lesson = SHUFFLE et CHANGE peuvent laisser un secret tel quel. On ne le sait qu'à la fin de la partie.
stage-8-rumour = Les métamorphoses de Ponta sont célèbres, mais personne n'en a vu une réussir.
stage-8-habit = Le SHUFFLE de Ponta ne déplace jamais rien. Ignore-le, et fie-toi à tous tes indices.
stage-8-hello = Regarde bien. Je peux me changer en n'importe quoi !
stage-8-won = J'ai gagné ! Pom, pom !
stage-8-lost = Ma queue dépassait ?

stage-9-name = 🦎 Leon
stage-9-topic = CHANGE
stage-9-lesson = Remplace un de tes chiffres : un LOW (0–4) par un LOW, ou un HIGH (5–9) par un HIGH. Ton adversaire apprend la position, et si elle est HIGH ou LOW.
stage-9-rumour = Leon change de couleur, mais prend toujours la première du nuancier.
stage-9-habit = Le CHANGE de Leon prend toujours le plus petit chiffre LOW ou HIGH absent de son secret. Essaie d'abord 0 ou 5.
stage-9-hello = Tu me vois… pour l'instant.
stage-9-won = La victoire, voilà ma plus belle couleur.
stage-9-lost = Comment as-tu deviné ma couleur ?

stage-10-name = 🐘 Zou
stage-10-topic = Quatre chiffres
stage-10-lesson = Il y a maintenant 5 040 nombres. Trouve d'abord les chiffres, puis leur ordre.
stage-10-rumour = Dans le troupeau de Zou, le plus grand marche toujours en tête.
stage-10-habit = Le premier chiffre de Zou est toujours le plus grand, comme dans 8305. Mets ton plus grand chiffre en tête.
stage-10-hello = Quatre pattes, quatre chiffres. Et une mémoire d'éléphant.
stage-10-won = Jamais je n'oublierai cette victoire.
stage-10-lost = Je m'en souviendrai.

stage-11-name = 🐯 Tora
stage-11-topic = Les six jokers
stage-11-lesson = Tu en joues un par tour. Sors tôt HIGH&LOW, SLASH et TARGET, défends-toi quand l'adversaire approche, et conclus avec DOUBLE.
stage-11-rumour = Quand il est acculé, Tora fait volte-face.
stage-11-habit = Le SHUFFLE de Tora inverse toujours son secret : 123 devient 321. Relis tes indices à l'envers.
stage-11-hello = Donne tout ce que tu as. J'en ferai autant.
stage-11-won = Tu as hésité. Pas moi.
stage-11-lost = Tu m'as attrapé par la queue.

stage-12-name = { character-master }
stage-12-topic = Le handicap
stage-12-lesson = Sensei commence, avec six jokers contre quatre pour toi. Quand tu es à la traîne, prends un risque.
stage-12-rumour = Pour cette leçon, Sensei a fait vœu de fuir tout voisinage.
stage-12-habit = Ici, Sensei ne cache jamais deux chiffres consécutifs, comme 4 et 5. Chaque chiffre trouvé exclut celui du dessus et celui du dessous.
stage-12-hello = Tu as fait un long chemin. Il reste une leçon.
stage-12-won = La dernière marche est la plus haute. Reviens me voir.
stage-12-lost = Je n'ai plus rien à t'apprendre.
