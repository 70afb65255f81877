### Those who share a host's powers.

command-tournament-cohost = Organização: adicione ou remova um coorganizador
option-cohost = Coorganizador
option-cohost-remove = Remover da organização
option-name-remove = remove

cohosts = Coorganizadores: { $players }
cohosts-none = Agora não há coorganizadores.
cohosts-changed-by = 🤝 { $by } alterou os coorganizadores do torneio **{ $name }**.
cohost-appointed = { $player } agora coorganiza o torneio **{ $name }** e pode usar todos os comandos da organização, menos este. Para desfazer, repita o comando com `remove:True`.

refusal-cohost-not-in-charge = Só quem organiza ({ $host }) ou um moderador pode escolher coorganizadores. Peça a um deles.
refusal-cohost-is-host = { $player } já é quem organiza este torneio. Indique outra pessoa.
refusal-cohost-already = { $player } já coorganiza este torneio. Para desfazer isso, acrescente `remove:True`.
refusal-cohost-not-one = { $player } não está entre os coorganizadores. `/tournament standings` mostra quem está.
refusal-cohost-too-many = Um torneio pode ter até { $count } coorganizadores. Remova um primeiro, com `remove:True`.
