### The daily puzzle.

daily-title = Enigma do dia { $date }
daily-title-earlier = Enigma pendente do dia { $date }
daily-prompt = Descubra os 3 dígitos diferentes de hoje. Só você vê isto, e há uma única tentativa.
daily-prompt-earlier = Você não terminou este enigma de outro dia. Descubra os 3 dígitos diferentes ou desista. Depois, dá para começar o de hoje.
daily-par =
    Meta: { $par } (palpites do solucionador) · Sequência: { $streak } { $streak ->
        [1] dia
       *[other] dias
    }
daily-next = O próximo enigma sai { $when }.
daily-ready = O enigma de hoje já saiu.
daily-share-title = Copie para compartilhar em outro lugar
daily-share = Numer0n { $date }: { $calls } (meta: { $par })
daily-table =
    Hoje neste servidor: { $count } { $count ->
        [1] jogador
       *[other] jogadores
    }
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }
daily-row-unsolved = `–` { $player } · não resolveu
button-play-today = Jogar o de hoje

daily-distribution = Seus palpites
daily-totals = Jogados: { $played } · Resolvidos: { $solved } · Maior sequência: { $best }
daily-played = Jogados
daily-solved = Resolvidos
daily-streak = Sequência
daily-best-streak = Recorde
daily-today = Hoje

button-archive = Arquivo
daily-title-archived = Do arquivo: enigma do dia { $date }
daily-prompt-archived = Descubra os 3 dígitos diferentes daquele dia. Só você vê isto, e não conta para a sua sequência.
daily-par-archived = Meta: { $par } (palpites do solucionador) · Dias anteriores não contam para a sua sequência.
daily-share-archived = Numer0n { $date } (arquivo): { $calls } (meta: { $par })
archive-range = 🗓️ **Arquivo**, de { $first } a { $last }
archive-note = Dias anteriores não contam para sequências nem rankings. Ao começar um, você desiste de qualquer outro dia anterior que não tenha terminado.
archive-pick = Escolha um dia para jogar
archive-newer = Mais recentes
archive-older = Mais antigos
archive-closed = Bloqueado enquanto alguém ainda joga
archive-unsolved = Ainda não resolvido
archive-under-way = Em andamento
archive-solved =
    Resolvido com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }
archive-solved-later =
    Resolvido depois, com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }
refusal-not-in-archive = Esse dia ainda não está no arquivo ou está bloqueado. Um dia só é liberado quando acaba em todos os fusos e todo mundo termina de jogar. Escolha outro.
refusal-archive-elsewhere = Seu enigma do arquivo está aberto em outro lugar. Aperte **Arquivo** para continuar aqui.

button-reminder = Lembrete
button-remind = Ativar lembrete
button-stop-reminding = Desativar lembrete
button-keep-reminding = Manter lembrete
reminder-dm = 📅 O enigma de hoje do Numer0n está esperando por você.
reminder-streak =
    Resolva para aumentar sua sequência de { $streak } { $streak ->
        [1] dia
       *[other] dias
    }.
reminder-last = Faz uma semana que você não joga, então este é o último lembrete.
reminder-on = 🔔 Seu lembrete está **ativado** para **{ $hour }** ({ $zone }). O próximo chega { $when }.
reminder-off = 🔕 Seu lembrete está **desativado**.
reminder-ignored = 🔕 Seu lembrete **parou**, porque você ficou uma semana sem jogar o enigma do dia.
reminder-closed = 🔕 Seu lembrete **parou**, porque o Discord recusou a DM. Permita DMs deste bot antes de ativá-lo de novo.
reminder-offer = Escolha um horário, e eu mando uma DM nos dias em que você ainda não tiver jogado o enigma do dia.
reminder-rules = O lembrete é uma DM no Discord, enviada só nos dias em que você ainda não jogou. Ele para se você ficar uma semana sem jogar.
reminder-zone = Hora atual em { $zone }: { $time }. Se o seu relógio marca outra, escolha uma cidade perto de você.
reminder-hour = Horário, no relógio deste dispositivo
reminder-hours = Lembrar às…
reminder-zones-asia = Fuso horário: Ásia e Oceania
reminder-zones-europe = Fuso horário: Europa e África
reminder-zones-america = Fuso horário: Américas
web-unknown-zone = O fuso horário deste dispositivo não foi reconhecido. Ative o lembrete pelo Discord, em `/numeron play`.
