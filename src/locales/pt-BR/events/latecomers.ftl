### Players who come late, or not at all.

status-latecomers = Ainda dá tempo de **Participar**.
status-latecomers-web = Ainda dá tempo de participar pelo Discord.
joined-next-round = Você joga a partir da próxima rodada. Eu chamo você em um tópico quando sua partida estiver pronta.
added-by = 🚪 { $by } adicionou { $player } ao torneio **{ $name }**.
paired-late = 🔀 **{ $name }**: { $latecomer } chegou depois do início e enfrenta { $opponent } nesta rodada.

began-dropped-join = Ainda dá para entrar: aperte **Participar**.
began-dropped-ask = Se você chegou agora, peça à organização para adicionar você com `/tournament add` antes do fim da rodada 1.
not-checked-in = Sem check-in: { $players }
players-and-more = { $players } e mais { $count }

began-fewer-rounds = São tão poucos jogadores que todos já terão se enfrentado após { $rounds } das { $promised } rodadas. O torneio termina aí, a menos que entre mais gente.
ended-early-too-few = Terminou após { $rounds } das { $promised } rodadas, porque não havia mais quem enfrentar.
ended-early-no-pairing = Terminou após { $rounds } das { $promised } rodadas, porque outra rodada exigiria repetir um confronto ou dar uma segunda folga a alguém.

set-up-warning-draft = ⏱ { $players } Escolha seus itens acima, ou você perde esta partida { $when }.
set-up-warning-secret = ⏱ { $players } Escolha seu segredo acima, ou você perde esta partida { $when }.
set-up-warned = ⏱ Aviso para se preparar: { $players }

decider = ⚔️ **Esta é a partida decisiva.** Ganha quem acertar primeiro. Não há último turno para o segundo jogador.
decider-level = Ninguém acertou na partida decisiva, então o confronto fica com { $winner }, que jogou em segundo.

refusal-second-half = Este torneio suíço já está na segunda metade, então você não pode entrar por conta própria. Talvez a organização ainda consiga adicionar você com `/tournament add`.
refusal-arena-time-up = O tempo desta arena acabou, e só falta terminar as últimas partidas. Você pode assistir nos tópicos.
refusal-not-a-member = Você indicou um bot ou alguém que não está neste servidor. Escolha uma pessoa da lista de membros.
refusal-add-already-in = { $player } já está neste torneio. `/tournament standings` mostra todos os participantes.
refusal-add-left = { $player } decidiu sair deste torneio, então você não pode adicionar essa pessoa. Ela pode apertar **Participar** enquanto o torneio aceitar jogadores.
refusal-add-removed = Removeram { $player } deste torneio, e não é possível voltar. Essa pessoa pode participar do próximo.
refusal-add-knockout = Não há vaga na chave para { $player }. No mata-mata, só dá para entrar durante a rodada 1, contra alguém que esteja de folga. Para desfazer um W.O., use `/tournament result`.
refusal-add-league = { $player } já não teria como enfrentar todo mundo. Nos pontos corridos, só dá para entrar durante a rodada 1, então convide essa pessoa para o próximo torneio.
refusal-add-show = Os grupos já estão definidos, então não dá para adicionar { $player }. Convide essa pessoa para o próximo torneio.
refusal-add-no-game-left = Não sobrou partida para { $player } neste torneio. Convide essa pessoa para o próximo.
