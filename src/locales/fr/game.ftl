### A game from its invitation to its last move.

invited = ⚔️ Un duel de Numer0n : { $title }
invited-open = ⚔️ { $host } cherche un adversaire au Numer0n.
invited-rematch = ⚔️ Une revanche, où c'est l'autre qui commence : { $title }
invitation = { $guest }, tu acceptes ? L'invitation expire { $when }.
invitation-open = Tout le monde peut accepter. L'invitation expire { $when }.
moved-to-thread = Ton duel a son propre fil : { $channel }
drafting = Choisis trois jokers dans le menu. HIGH&LOW et SLASH ne se cumulent pas. Ton adversaire verra tes jokers quand vous aurez choisi tous les deux.
drafting-terminal =
    Choisis trois jokers parmi double, highlow, target, slash, shuffle et change, sans cumuler highlow et slash.
    Par exemple : `/draft double target shuffle`
extra-item-rule = Départ équitable : le second joueur reçoit aussi le premier joker qui lui manque parmi { $a }, { $b }, { $c } et { $d }.
extra-item-given = Départ équitable : { $player } reçoit aussi { $item }.
drafted = { $player } a { $items }
hand-set = Tu as choisi { $items }. Les jokers seront dévoilés quand vous aurez choisi tous les deux.
hand-set-terminal = Tu as choisi { $items }.
hiding = **Choisis ton secret :** { $digits } chiffres différents. Envoie-le-moi en MP, ou utilise un bouton ci-dessous.
hiding-foreign = **Choisis ton secret :** { $digits } chiffres différents. Utilise un bouton ci-dessous. Personne d'autre ne le verra.
hiding-terminal = **Choisis ton secret :** tape { $digits } chiffres différents, ou `hasard`. Les règles sont dans `/help`.
hiding-here = **Choisis ton secret :** { $digits } chiffres différents. Envoie-le ici, ou utilise un bouton ci-dessous.
waiting-for = On attend { $player }.
set-up-ends = La partie sera annulée { $when } si les deux joueurs ne sont pas prêts.
match-deadline = Prépare-toi, sinon tu perds le match { $when }.
secret-request = Réponds ici avec ton secret : **{ $digits } chiffres différents**. Il peut commencer par 0.
secret-request-off = -# Pour ne plus recevoir ces MP, utilise `/numeron preferences`.
secret-set = Ton secret est **{ $secret }**.
secret-set-waiting = La partie commencera dans { $channel } dès que ton adversaire aura choisi son secret.
secret-set-begun = La partie a commencé dans { $channel }.
my-secret = Ton secret est **{ $secret }**.
sealed = 🔒 Le secret du bot est scellé : `{ $digest }`
seal-explained = **Le bot ne peut pas tricher.** Avant ton premier essai, il affiche un sceau : l'empreinte SHA-256 de son secret et d'un sel aléatoire. Il en affiche un nouveau après chacun de ses SHUFFLE et CHANGE. Les messages de la partie en montrent les 16 premiers caractères.
seal-whole =
    L'empreinte complète : `{ $digest }`
    Une fois la partie terminée, ce bouton explique comment la vérifier.

told-target = TARGET { $digit } → position { $place }
told-target-absent = TARGET { $digit } → absent
told-double = DOUBLE → { $digit } en position { $place }
told-change = CHANGE → position { $place }, { $class }
noted-target = TARGET { $digit }: pos. { $place }
noted-target-absent = TARGET { $digit }: absent
noted-double = DOUBLE: { $digit } en pos. { $place }
noted-change = CHANGE: pos. { $place } { $class }
noted-their-shuffle = son SHUFFLE
noted-their-change = son CHANGE: n°{ $place } { $class }
advised-pick = Position { $place }
advised-change = CHANGE avec un { $digit } en position { $place }
advised-change-at = **CHANGE** en position { $place }
advised-bluff = { $best } (bluff)
to-call = À { $player } de proposer
to-call-twice = À { $player } de proposer, deux fois ce tour-ci
to-call-fair = À { $player } de proposer. Départ équitable : pas de joker ce tour-ci.
to-pick = { $player }, { $other } doit te montrer un chiffre : choisis la position.
to-pick-terminal = { $player }, { $other } doit te montrer un chiffre : tape la position (1 est à gauche).
picking = { $other } doit montrer un chiffre, et { $player } choisit la position.
last-turn = 🚨 **Dernier tour :** il faut trouver maintenant pour égaliser.
clock-runs-out = ⏱ Le chrono expire { $when }.
warning = ⏱ { $player }, ton chrono expire { $when }. Joue, sinon tu perds la partie.
warned = ⏱ { $player } était à court de temps.
late = { $text } (en différé)
redirected = Je ne peux pas écrire dans { $channel }, donc ta partie continue ici. Utilise les boutons ci-dessous.
redirected-result = Je ne peux pas écrire dans { $channel }, alors voici le résultat.
slowmode = ⚠️ Le mode lent de ce salon peut bloquer une commande jusqu'à la fin de ton chrono. Joue avec les boutons, ou choisis un chrono plus long.
defended = Tu as utilisé { $item }. Ton secret est maintenant **{ $secret }**.
bluffed = Tu as bluffé avec { $item }. Ton secret est toujours **{ $secret }**.
resign-confirm = Abandonner cette partie ? Ce sera une défaite. Pour continuer à jouer, ignore ce message.
leave-confirm = Te désister ? La partie n'a pas commencé, donc personne ne perd.
concede-confirm = Si tu te désistes maintenant, tu perds tout le match. Pour continuer à jouer, ignore ce message.
give-up-confirm = Renoncer et voir le secret ? Pour continuer à jouer, ignore ce message.
resign-which = Tu as plusieurs parties ici. Laquelle veux-tu arrêter ?
side = { $player } cherche le secret caché par { $other }
side-empty = { $player } n'a encore rien proposé
side-double = DOUBLE a révélé un { $digit } chez { $other }.
items-left = Jokers : { $items }
no-items = épuisés

watch = 👀 **En direct** · { $title }
watch-side =
    { $player } { $bar } reste **{ $count }**{ $backers ->
        [0] {""}
        [one] {" "}· { $backers } pronostic
       *[other] {" "}· { $backers } pronostics
    }
watch-odds = Chances de gagner : { $odds }
watch-predict = Qui va gagner ? Les pronostics sont ouverts jusqu'au troisième essai de la partie.
watch-picked = Tu mises sur { $player }.
watch-hush = -# Chaque compteur indique combien de nombres collent encore aux indices du joueur. Les joueurs ne le voient pas, alors ne leur dis rien.
