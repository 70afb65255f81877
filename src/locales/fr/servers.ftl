### A server's settings, seasons and feed.

language-auto = celle de la personne qui lance la partie
settings =
    Règles par défaut des duels : { $terms }
    Langue des messages publics : { $language }

server-settings =
    Duels classés : { $rated }
    Fuseau horaire : { $zone }
    Salon d'actus : { $feed }
    Rôle du champion : { $role }
    Qui peut organiser : { $hosts }
    -# Pour limiter mes commandes à un salon, va dans Paramètres du serveur → Intégrations.
setting-none = —
setting-no-zone = celui du bot
rated-all = tous
rated-own = seulement ceux aux règles par défaut ci-dessus
hosts-everyone = tout le monde
hosts-moderators = les modérateurs
hosts-role = les modérateurs et { $role }

refusal-feed = Tu ne peux pas écrire toi-même dans ce salon, donc il ne peut pas servir de salon d'actus. Choisis-en un où tu peux écrire.
refusal-role-powers = Ce rôle a des permissions, et personne ne devrait en obtenir en gagnant une partie. Choisis un rôle sans permissions.
refusal-role-automatic = Discord attribue ce rôle automatiquement. Crée un nouveau rôle sans permissions, et choisis-le.
refusal-role-above-moderator = Tu ne peux pas attribuer ce rôle toi-même. Il te faut la permission Gérer les rôles, et un rôle placé au-dessus.
refusal-role-above-bot = Ce rôle est au-dessus du mien, donc je ne peux pas l'attribuer. Glisse-le sous le mien dans Paramètres du serveur → Rôles.
refusal-role-unchecked = Je n'ai pas pu lire les rôles de ce serveur, donc rien n'a changé. Réessaie dans un instant.

season-began = 🌱 { $by } a ouvert la saison **{ $name }** !
season-scoring = En duel classé, une victoire rapporte 3 points et un nul 1 point. Le duel ne rapporte rien si le perdant a abandonné ou laissé expirer son chrono avant son premier essai.
season-ends = Elle se termine { $when }.
season-won = 👑 La saison **{ $name }** est terminée, et le titre revient à { $champion } !
season-unwon = La saison **{ $name }** est terminée. Personne n'y a joué de duel classé.
season-running = **{ $name }**, en cours depuis le { $from }.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = Points · victoires–nuls–défaites
heading-seasons = Saisons
hall-of-fame = 🏛 **Palmarès**
feed-opened = 📣 J'annoncerai ici les tournois à venir, et les résultats des tournois et des saisons. Chaque matin à 8 h, j'y publierai aussi le classement de l'énigme du jour.
morning = ☀️ Bonjour ! L'énigme du jour est prête.
morning-streak =
    { $streak ->
        [0] Personne ici n'a résolu l'énigme d'hier. Lance une nouvelle série !
        [one] 🔥 Série du serveur : **{ $streak }** jour
       *[other] 🔥 Série du serveur : **{ $streak }** jours
    }
morning-table =
    { $date } : { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }

refusal-season-running = Une saison est déjà en cours. Termine-la d'abord avec `/season end`.
refusal-no-season = Cette saison n'existe pas ici. Un modérateur peut en ouvrir une avec `/season start`.
