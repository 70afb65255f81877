### Dares.

command-dare = Cacher un secret, que les autres ont un jour pour trouver
title-dare = Défi
button-dare = Défi
button-make-dare = Lancer un défi
button-take-dare = Relever le défi
button-resume-dare = Reprendre le défi
button-close-dare = Clore le défi
button-refresh-dare = Actualiser
button-dare-link = Lien
button-dare-back = Défier en retour
button-my-attempt = Ma tentative
button-dare-table = Voir le classement

dare-form = Le secret de ton défi
dare-rules = Cache un nombre. Pendant un jour, les autres ont chacun une tentative, en privé, pour le trouver en un minimum d'essais.
dare-secret-field = Ton secret, sans chiffre en double
dare-submit = Cacher et obtenir un lien
dare-back-title = Défier { $rival } en retour
dare-back-rules = Cache un nombre. { $rival } verra ton défi dans ses parties, et aura un jour pour le relever. Tu peux aussi envoyer le lien à d'autres.
dare-made = Ton secret est **{ $secret }**. Je publie ton défi dans ce salon, et je tiendrai son classement à jour.
dare-own-closed = Ton défi à { $digits } chiffres a pris fin { $when }
dare-link = Toute personne qui a ce lien peut voir le classement du défi.
dare-link-web = Toute personne qui a ce lien peut relever le défi et voir son classement.
dare-pass-on = Envoie ce lien aux personnes que tu défies

dare-title = 🎯 { $maker } te met au défi de trouver un secret à { $digits } chiffres.
dare-title-back = 🎯 { $maker } défie { $rival } en retour, avec un secret à { $digits } chiffres. Tout le monde peut essayer.
dare-title-closed = 🎯 Un défi à { $digits } chiffres lancé par { $maker }
dare-title-own = 🎯 Ton défi à { $digits } chiffres
dare-may-be-stale = Ici, je ne peux pas toujours mettre ce message à jour. **Actualiser** affiche la dernière version.
dare-open = Chacun a une tentative, en privé. Moins il te faut d'essais, plus tu montes au classement. Le défi prend fin { $when }.
dare-closing = Le défi est clos. Son secret sera révélé quand tout le monde aura fini, { $when } au plus tard.
dare-revealed = Le défi est terminé. Le secret était **{ $secret }**.
dare-best =
    🏆 Meilleur score : { $players }, en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }.
dare-uncracked = Personne n'a trouvé le secret.
dare-par =
    Le solveur trouve en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }.
dare-table = Tentatives : { $count }
dare-row-under-way = `…` { $player } · en cours
dare-row-out-of-time = `–` { $player } · pas terminé
dare-more-rows = et { $count } de plus

dare-attempt = 🎯 Défi lancé par { $maker }
dare-attempt-unnamed = 🎯 Défi
dare-prompt = Trouve les { $digits } chiffres différents. Personne d'autre ne voit tes essais, et tu n'as qu'une tentative.
dare-deadline = Ta tentative prend fin { $when }, ou plus tôt si le défi est clos avant l'heure.
dare-deadline-closed = Le défi est clos, et ta tentative prend fin { $when }.
dare-out-of-time = Le défi s'est terminé avant que tu aies fini.
dare-cracked =
    🎉 Tu as trouvé le secret en { $calls } { $calls ->
        [one] essai
       *[other] essais
    } !
dare-rank-so-far = Pour l'instant, tu es n° { $rank } sur { $count }.
dare-rank = Tu termines n° { $rank } sur { $count }.
dare-out-of-calls = Tu as épuisé tes { $calls } essais : ta tentative est terminée.
dare-gave-up = Tu as renoncé à ce défi.
dare-keep-quiet = Garde le secret pour toi : d'autres cherchent peut-être encore.
dare-share = Défi Numer0n ({ $digits } chiffres) : { $calls }

refusal-dare-limit = Tu as { $count } défis ouverts, soit le maximum. Mets fin à l'un d'eux, ou attends qu'il se termine.
refusal-dare-alone = Il n'y a personne d'autre ici pour relever un défi. Lance-le sur un serveur ou dans une conversation entre amis.
refusal-dare-own = Tu connais ce secret, donc tu ne peux pas relever ton propre défi. Attends les autres, ou relève un des leurs.
refusal-dare-used = Tu as déjà utilisé ta tentative pour ce défi, ou c'est le tien. Tu peux en relever un autre, ou en lancer un.
refusal-dare-closed = Ce défi est clos. Lance le tien avec `/numeron dare`.
refusal-dare-closed-foreign = Ce défi est clos. Une fois son secret révélé, **Lancer un défi**, sur son message, en ouvre un autre.
refusal-dare-closed-web = Ce défi est clos. Tu peux lancer le tien depuis l'accueil.
refusal-dare-guest = Ce défi a été lancé sur Discord, donc les invités ne peuvent pas le relever. Appuie sur **Relever le défi** dans son salon.
refusal-dare-maker-only = Seule la personne qui a lancé un défi peut le clore. Il prend fin tout seul au bout d'un jour.
refusal-dare-elsewhere = Ta tentative à un défi est ouverte ailleurs. Tu peux la continuer ici.
web-dare-secret = Tape un secret de la longueur choisie, sans chiffre en double.
refusal-during-dare = Pendant que tu relèves un défi, tu n'as ni conseils ni débrief des parties solo jouées depuis le début de ta tentative. Termine-la d'abord, ou renonce.
