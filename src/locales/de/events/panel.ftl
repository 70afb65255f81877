### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **Einstellungen.** Geh die Menüs von oben nach unten durch. Jede Auswahl gilt sofort.
panel-events =
    Wöchentlicher Cup: { $cup }
    Saison: { $season }
panel-cup-changes = -# Im Kanal des Cups änderst du ihn mit `/tournament edit` und stoppst ihn mit `/tournament cancel`.

panel-zone = Zeitzone wählen
panel-zone-chosen = Zeitzone: { $zone }
panel-more-zones = Andere Zeitzone …
panel-zone-lists = Wähle eine Stadt, in der es so spät ist wie bei euch.
panel-back = Zurück
panel-feed = Kanal für den Feed wählen
panel-language = Sprache wählen
panel-language-chosen = Sprache: { $language }
panel-no-language = Je nachdem, wer die Partie startet
panel-cup = Hier einen wöchentlichen Cup eröffnen ({ $zone })
panel-season = Saison starten
panel-season-weekly = Jede Woche eine neue Saison
panel-season-monthly = Jeden Monat eine neue Saison
panel-season-quarterly = Alle drei Monate eine neue Saison
panel-season-name = Saison #

panel-cup-day-1 = Montags um { $time }
panel-cup-day-2 = Dienstags um { $time }
panel-cup-day-3 = Mittwochs um { $time }
panel-cup-day-4 = Donnerstags um { $time }
panel-cup-day-5 = Freitags um { $time }
panel-cup-day-6 = Samstags um { $time }
panel-cup-day-7 = Sonntags um { $time }
panel-cup-name-1 = Montags-Cup
panel-cup-name-2 = Dienstags-Cup
panel-cup-name-3 = Mittwochs-Cup
panel-cup-name-4 = Donnerstags-Cup
panel-cup-name-5 = Freitags-Cup
panel-cup-name-6 = Samstags-Cup
panel-cup-name-7 = Sonntags-Cup
