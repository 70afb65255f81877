### Changing a tournament.

command-tournament-edit = Organização: mude nome, início, formato ou regras sem perder inscrições
option-edit-name = Novo nome
option-edit-format = Como se formam os confrontos
option-edit-starts = Novo início, como 21:00 ou em 30min. Digite nenhum para começar manualmente
option-edit-break = Intervalo entre rodadas, como 5min, 1 semana ou nenhum
option-edit-length = Arena: duração total, como 45min
option-edit-teams = Nomes das equipes, com vírgulas, quantas são, ou nenhum

edited = Você alterou o torneio **{ $name }**. Todas as inscrições continuam valendo.
edited-by = ✏️ { $by } alterou o torneio **{ $name }**.
rescheduled-by = ⏰ { $by } mudou o horário do torneio **{ $name }**.
edited-start = Novo início: { $when }
edited-no-start = Agora não há horário marcado: começa quando a organização der a largada.
edited-check-in = Os check-ins já feitos foram apagados. Eu chamo todo mundo para o check-in um pouco antes do início.
edited-next-round = A próxima rodada agora começa { $when }.
edited-break-over = O intervalo acabou.
edited-name = Nome: { $name }
edited-format = Formato: { $system }
edited-terms = Regras: { $terms }
edited-rounds = Rodadas: { $rounds }
edited-no-rounds = Rodadas: quantas o formato pedir
edited-length = Duração: { $length }
edited-no-length = Duração: até o fim da última rodada
edited-break = Intervalo entre rodadas: { $length }
edited-no-break = Intervalo entre rodadas: nenhum
edited-teams = Equipes: { $teams }. A mensagem de inscrições mostra quem está em cada uma, e dá para trocar pelo menu.
edited-no-teams = Equipes: nenhuma, é cada um por si
edited-zone = Considerei o horário no fuso `{ $zone }`.
edited-no-ping = Os jogadores já foram mencionados em { $count } mudanças de horário, então anuncio esta sem menção.
called-off = 🛑 O torneio **{ $name }** foi cancelado.

zone-offer = **Seu fuso horário é outro?** Escolha o seu, e eu corrijo o horário de início.
zone-offer-server = { zone-offer } Ele também passa a ser o fuso do servidor.
start-zones-asia = Mais fusos: Ásia e Oceania
start-zones-europe = Mais fusos: Europa e África
start-zones-america = Mais fusos: Américas
zone-chosen = Os horários do torneio **{ $name }** agora seguem o fuso `{ $zone }`.
zone-chosen-server = Fuso horário: `{ $zone }`, para o torneio **{ $name }** e para este servidor.

duration-days =
    { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }
duration-hours =
    { $count ->
        [1] 1 hora
       *[other] { $count } horas
    }
duration-minutes =
    { $count ->
        [1] 1 minuto
       *[other] { $count } minutos
    }
duration-seconds =
    { $count ->
        [1] 1 segundo
       *[other] { $count } segundos
    }
duration-both = { $first } e { $second }

refusal-edit-nothing-named = Diga o que mudar, como em `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = O torneio já está configurado assim, então nada mudou.
refusal-edit-fixed = O torneio já começou, então início, formato, regras e equipes não mudam mais. Você ainda pode alterar `name`, `break`, `repeat`, `rounds` (no suíço) e `length` (na arena).
refusal-edit-start-passed = Esse horário de início já passou. Marque outro com `/tournament edit`.
refusal-edit-postponed = O início já foi adiado { $count } vezes depois de aberto o check-in. Marque para daqui a no máximo { $minutes } minutos ou use `/tournament start` ou `/tournament cancel`.
refusal-edit-rounds = `rounds` inclui as rodadas já jogadas, e nenhum confronto pode se repetir. Escolha de { $least } a { $most }.
refusal-edit-length = `length` conta desde o início, e a arena já dura { $minutes } min. Escolha uma duração maior.
refusal-past-without-zone = Este servidor não tem fuso horário definido, e no meu esse horário já passou. Escolha um mais adiante ou digite um prazo, como `em 3h`. A moderação pode definir o fuso em `/numeron settings`.
