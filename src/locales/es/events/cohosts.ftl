### Those who share a host's powers.

command-tournament-cohost = Organizador: añadir o quitar un coorganizador
option-cohost = El coorganizador
option-cohost-remove = Quitar a este coorganizador
option-name-remove = remove

cohosts = Coorganizadores: { $players }
cohosts-none = Ya no tiene coorganizadores.
cohosts-changed-by = 🤝 { $by } cambió los coorganizadores de **{ $name }**.
cohost-appointed = { $player } ahora coorganiza **{ $name }** y puede usar todos los comandos de organizador, salvo este. Para deshacerlo, repite el comando con `remove:True`.

refusal-cohost-not-in-charge = Solo { $host }, que organiza el torneo, o un moderador pueden elegir coorganizadores. Pídeselo a alguno.
refusal-cohost-is-host = { $player } ya organiza este torneo. Elige a otra persona.
refusal-cohost-already = { $player } ya coorganiza este torneo. Añade `remove:True` para que deje de hacerlo.
refusal-cohost-not-one = { $player } no coorganiza este torneo. `/tournament standings` muestra quiénes lo hacen.
refusal-cohost-too-many = Un torneo admite hasta { $count } coorganizadores. Quita primero a uno con `remove:True`.
