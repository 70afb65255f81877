### A player's preferences, and deleting their data.

option-secret_dm = Te demander aussi ton secret en MP
option-name-secret_dm = secret_dm
button-secret_dm-off = Désactiver le MP
button-secret_dm-on = Activer le MP
preferences-secret_dm-on = Quand une partie sur un serveur attend ton secret, je te le demande **en MP** et dans le salon. En tournoi, je ne le demande que dans le fil de la partie.
preferences-secret_dm-off = Je ne t'envoie **aucun MP** pour te demander un secret. Appuie sur **Saisir un secret** dans le salon, ou envoie-le-moi quand même en MP.
option-own-language = La langue que j'utilise avec toi
preferences-language-auto = Langue : **la même que Discord**
preferences-language-chosen = Langue : **{ $language }**
preferences-language-menu = Choisis ta langue
preferences-language-menu-auto = La même que Discord
forget-confirm =
    Tu vas abandonner tes parties en cours, quitter tes tournois et supprimer tes cotes, tes titres, ta série, tes préférences et tes parties solo sur tous les serveurs. Tes adversaires gardent leur bilan, sans ton nom.
    C'est irréversible. Pour garder tes données, ignore ce message.
forgotten = Tes données sont supprimées. Les messages déjà publiés sur Discord restent en place.
