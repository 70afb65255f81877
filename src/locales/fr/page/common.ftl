### Words that several pages of the web board use.

page-loading = Un instant…
page-closed = Indisponible
page-try-again = Réessayer
page-home = Accueil
page-close = Fermer
page-cancel = Annuler
page-more = Plus
page-language = Langue
page-light = Thème clair
page-dark = Thème sombre
page-copy = Copier
page-copied = Copié.
page-copy-by-hand = C'est sélectionné. Copie-le avec le menu de ton navigateur.
page-stream = Mode stream
page-sound-on = Activer le son
page-sound-off = Couper le son
page-offline = Hors ligne. Reconnexion…
page-offline-clock = Le chrono tourne toujours.
page-offline-queued = Ton coup partira à ton retour.
