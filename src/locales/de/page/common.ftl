### Words that several pages of the web board use.

page-loading = Einen Moment …
page-closed = Nicht verfügbar
page-try-again = Noch einmal
page-home = Startseite
page-close = Schließen
page-cancel = Abbrechen
page-more = Mehr
page-language = Sprache
page-light = Helles Design
page-dark = Dunkles Design
page-copy = Kopieren
page-copied = Kopiert.
page-copy-by-hand = Der Text ist markiert. Kopiere ihn über das Browsermenü.
page-stream = Stream-Ansicht
page-sound-on = Ton einschalten
page-sound-off = Ton ausschalten
page-offline = Offline. Verbinde neu …
page-offline-clock = Die Bedenkzeit läuft weiter.
page-offline-queued = Dein Zug wird gesendet, sobald du online bist.
