### Those who share a host's powers.

command-tournament-cohost = Host: Co-Host ernennen oder entfernen
option-cohost = Der Co-Host
option-cohost-remove = Diesen Co-Host entfernen
option-name-remove = remove

cohosts = Co-Hosts: { $players }
cohosts-none = Es gibt jetzt keinen Co-Host mehr.
cohosts-changed-by = 🤝 { $by } hat die Co-Hosts von **{ $name }** geändert.
cohost-appointed = { $player } ist jetzt Co-Host von **{ $name }** und kann alle Host-Befehle außer diesem nutzen. Derselbe Befehl mit `remove:True` macht das rückgängig.

refusal-cohost-not-in-charge = Nur der Host ({ $host }) und Mods dürfen Co-Hosts bestimmen. Wende dich an sie.
refusal-cohost-is-host = { $player } ist schon Host dieses Turniers. Nenne jemand anderen.
refusal-cohost-already = { $player } ist schon Co-Host. Mit `remove:True` nimmst du das zurück.
refusal-cohost-not-one = { $player } ist nicht Co-Host. `/tournament standings` zeigt, wer es ist.
refusal-cohost-too-many = Ein Turnier kann höchstens { $count } Co-Hosts haben. Entferne erst einen mit `remove:True`.
