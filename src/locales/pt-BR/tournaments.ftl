### Tournaments and their games.

system-knockout = Mata-mata
system-swiss = Suíço
system-league = Pontos corridos
system-arena = Arena
system-show = Show de TV
system-knockout-about = Perdeu, está fora. Se houver folgas, elas ficam com os maiores ratings.
system-swiss-about = Todos jogam todas as rodadas, contra alguém com a mesma pontuação.
system-league-about = Todos jogam contra todos.
system-arena-about = Jogue quantas partidas conseguir e entre quando quiser. A vitória dá 2 pontos, ou 4 se você também ganhou a partida anterior.
system-show-about = Fase de grupos e depois a final. Escolha três itens abaixo: cada um só funciona uma vez no torneio inteiro.
team-name = Equipe #
tournament-thread-name = { $name } · mesa { $number }

button-join = Participar
button-leave-sign-up = Cancelar inscrição
button-leave-event = Sair do torneio
button-check-in = Fazer check-in
button-standings = Classificação
button-best-game = Rever a melhor partida
menu-team = Entre em uma equipe
menu-show = Participe com seus três itens
tournament = 🏆 **{ $name }** · { $system } · organizado por { $host }
status-open = Aperte **Participar** para jogar. Começa quando a organização digitar `/tournament start`.
status-scheduled = Começa { $when }. Aperte **Participar**, e eu chamo você para o check-in um pouco antes.
status-check-in = Começa { $when }. Aperte **Fazer check-in** agora, ou você fica de fora.
status-length = Dura { $minutes } min.
status-planned-rounds = Rodadas: { $rounds }
status-planned-break = Intervalo entre rodadas: { $length }
status-paused = ⏸ Pausado. As partidas em andamento continuam, mas nenhuma nova começa.
status-arena = ▶ O prazo para novas partidas termina { $when }.
status-break = ☕ A próxima rodada começa { $when }.
status-round = ▶ Rodada { $round } de { $rounds }
status-won = 🏁 Encerrado. O título é de { $champion }!
status-unwon = 🏁 Encerrado, sem campeão.
status-off = O torneio foi cancelado.
heading-players = Jogadores
heading-standings = Classificação
heading-swiss = Classificação: pontos · pontos dos oponentes
heading-swiss-web = { heading-standings }
heading-group = Grupo { $group }
heading-playing = Jogando agora
nobody-yet = Ninguém ainda
withdrawn-mark = fora do torneio
annulled-mark = saiu cedo, então suas partidas não contam
round-final = Final
round-semi = Semifinais
round-quarter = Quartas de final
round-numbered = Rodada { $round }
meeting-bye = { $side } está de folga
meeting-match-score = { $host }–{ $guest } até agora
meeting-walkover = { $winner } ganha por W.O.: { $absent } não jogou
meeting-no-show = Nem { $host } nem { $guest } apareceram, então ninguém pontua
meeting-opponent-gone = { $side } fica sem partida: { $absent } saiu do torneio

created = O torneio **{ $name }** está aberto. Vou publicar as inscrições neste canal. Para começar agora, use `/tournament start`.
time-read-as = Considerei o horário no fuso `{ $zone }`, então fica para { $when }. A moderação pode definir o fuso em `/numeron settings`.
joined = Você está no torneio **{ $name }**.
joined-team = Sua equipe: { $team }
joined-hand = Seus itens: { $items }
joined-undrafted = Escolha seus três itens no menu das inscrições, ou eu sorteio por você.
joined-checked-in = ✅ Check-in feito. Eu chamo você em um tópico quando sua partida estiver pronta.
joined-scheduled = Eu chamo você para o check-in um pouco antes do início.
joined-waiting = Eu chamo você em um tópico quando sua partida estiver pronta.
left-event = Você saiu do torneio **{ $name }**.
order-done = Feito. Vou anunciar no canal.
exported = Aqui estão os confrontos do torneio **{ $name }**. Planilhas arredondam IDs longos, então use os nomes ou importe as colunas de ID como texto.

reminder = ⏰ **{ $name }** começa { $when }. Aperte **Fazer check-in**, ou você fica de fora.
began = 🎬 Começou o torneio **{ $name }**! Eu chamo você no tópico da sua partida.
began-by = 🎬 { $by } deu a largada no torneio **{ $name }**! Eu chamo você no tópico da sua partida.
began-dropped = De fora, por falta de check-in: { $players }
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ **{ $name }** entra em intervalo. A próxima rodada começa { $when }.
paused-by = ⏸ { $by } pausou o torneio **{ $name }**. As partidas em andamento continuam, mas nenhuma nova começa.
resumed-by = ▶ { $by } retomou o torneio **{ $name }**.
removed-by = 🚪 { $by } removeu { $player } do torneio **{ $name }**.
ruled-by = ⚖️ { $by } definiu um resultado no torneio **{ $name }**: { $result }
cancelled-by = 🛑 { $by } cancelou o torneio **{ $name }**.
ended-too-few = 🛑 O torneio **{ $name }** foi cancelado: pouca gente fez check-in.
ended-abandoned = 🛑 O torneio **{ $name }** foi cancelado: passou 30 dias sem começar.
ended-unwon = 🏁 O torneio **{ $name }** terminou sem campeão, porque não sobrou ninguém para disputar o título.
title-taken = 🏆 { $champion } leva o título do torneio **{ $name }**!
title-team = { $team } ({ $members })
best-game = ⭐ Melhor partida: { $host } contra { $guest }
best-game-close =
    { $count ->
        [1] Só restava um número possível para quem perdeu!
       *[other] Restavam { $count } números possíveis para quem perdeu.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Partida da arena
       *[other] 🏆 Partida de torneio, rodada { $round }
    }
tournament-game-deadline = Prepare-se, ou você perde esta partida { $when } e fica fora do torneio.
first-paired = 🎬 Quem começa é { $player }.
tournament-game-replayed = Este confronto precisa de um vencedor, então vocês jogam de novo!
tournament-game-left = { $player } saiu da partida e está fora do torneio. { $winner } ganha por W.O.
tournament-game-lapsed = { $absent } não se preparou a tempo e está fora do torneio. { $winner } ganha por W.O.
tournament-game-lapsed-both = Nem { $host } nem { $guest } se prepararam a tempo. Os dois estão fora do torneio.
conceded-late-withdrawn = { $player } não se preparou a tempo e, com isso, entrega a série e fica fora do torneio.
tournament-game-aborted = { $title }: esta partida foi cancelada. Se o confronto ainda estiver em aberto, ela será jogada de novo.
tournament-game-stranded = { $title }: fiquei um dia sem conseguir falar com os jogadores, então os dois estão fora do torneio.
forfeit-confirm = Sair da partida? Seu oponente ganha por W.O., e você fica fora do torneio.
unrated-terms = Esta partida não vale rating: neste servidor, só valem os duelos com as regras padrão.

refusal-host-role = Aqui, só moderadores e { $role } podem organizar torneios. Peça a um deles.
refusal-host-moderators = Aqui, só moderadores podem organizar torneios. Peça a um deles.
refusal-channel-has-tournament = Este canal já tem um torneio. Espere terminar, cancele com `/tournament cancel` ou use outro canal.
refusal-tournaments = Este servidor já tem { $count } torneios abertos. Termine ou cancele um primeiro.
refusal-misfit = O formato { $system } não usa `{ $option }`. Tire essa opção ou escolha outro formato.
refusal-no-tournament = Este canal não tem torneio. Abra um com `/tournament create`.
refusal-tournament-elsewhere = Este canal não tem torneio. Há um em { $channel }, então use o comando por lá.
refusal-tournament-over = Esse torneio já acabou. `/tournament standings` mostra como foi, e `/tournament create` abre outro.
refusal-not-begun = O torneio ainda não começou. `/tournament start` dá a largada.
refusal-begun = O torneio já começou, então você não pode entrar por conta própria. Talvez a organização ainda consiga adicionar você com `/tournament add`.
refusal-running = O torneio já está em andamento. `/tournament standings` mostra a classificação.
refusal-paused = O torneio já está pausado. Para continuar, use `/tournament resume`.
refusal-full = O torneio está lotado, com { $count } jogadores. Tente de novo se alguém sair antes do início.
refusal-too-few = Para começar, um torneio precisa de dois jogadores, de equipes diferentes se houver equipes. Espere mais gente entrar.
refusal-not-entered = Você não está neste torneio. `/tournament standings` mostra se ainda dá para entrar.
refusal-barred = Removeram você deste torneio, e não é possível voltar. Você ainda pode assistir.
refusal-former-entrant = Você estava neste torneio antes de excluir seus dados e não pode entrar uma segunda vez. Ainda dá para assistir.
refusal-choices-stand = Não dá para mudar de equipe nem de itens depois que o torneio começa.
refusal-event-host = Só quem organiza ({ $host }), um coorganizador ou um moderador pode fazer isso. Peça a um deles.
refusal-stranger = { $player } não está neste torneio. `/tournament standings` mostra quem está.
refusal-no-pairing = { $player } não tem esse confronto. `/tournament standings` mostra os confrontos.
refusal-which-round = Qual partida de { $player }? Acrescente `round:{ $finished }` para corrigir a que já acabou ou `round:{ $running }` para interromper e decidir a que está em andamento.
refusal-needs-winner = Esse confronto precisa de um vencedor. Tire a opção `draw`.
refusal-no-threads-here = Um torneio precisa de um canal de texto comum, onde eu possa abrir tópicos. Crie-o em um canal assim.
refusal-name = O nome precisa ter de 1 a { $count } caracteres. Tente outro.
refusal-teams = Informe de 2 a { $count } nomes de equipe diferentes, separados por vírgula, como `Vermelha, Azul`, ou só a quantidade de equipes.
