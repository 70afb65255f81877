### A server's settings, seasons and feed.

language-auto = o de quem inicia a partida
settings =
    Regras padrão dos duelos: { $terms }
    Idioma das mensagens públicas: { $language }

server-settings =
    Valem rating: { $rated }
    Fuso horário: { $zone }
    Mural: { $feed }
    Cargo de campeão: { $role }
    Quem pode organizar: { $hosts }
    -# Para limitar meus comandos a um canal, vá em Configurações do servidor → Integrações.
setting-none = não há
setting-no-zone = o padrão do bot
rated-all = todos os duelos
rated-own = só os duelos com as regras padrão acima
hosts-everyone = todo mundo
hosts-moderators = moderadores
hosts-role = moderadores e { $role }

refusal-feed = Você não pode escrever nesse canal, então ele não pode ser o mural. Escolha um em que você possa.
refusal-role-powers = Esse cargo tem permissões, e ninguém deveria recebê-las por ganhar um jogo. Escolha um cargo sem permissões.
refusal-role-automatic = O Discord atribui esse cargo automaticamente. Crie um cargo sem permissões e escolha-o.
refusal-role-above-moderator = Você não pode atribuir esse cargo. Para isso, precisa da permissão Gerenciar cargos e de um cargo acima dele.
refusal-role-above-bot = Esse cargo está acima do meu, então não posso atribuí-lo. Arraste-o para baixo do meu em Configurações do servidor → Cargos.
refusal-role-unchecked = Não consegui ler os cargos deste servidor, então nada mudou. Tente de novo daqui a pouco.

season-began = 🌱 { $by } abriu a temporada **{ $name }**!
season-scoring = Em duelos valendo rating, a vitória dá 3 pontos e o empate dá 1. Não há pontos se quem perdeu abandonou ou ficou sem tempo antes de dar o primeiro palpite.
season-ends = Termina { $when }.
season-won = 👑 A temporada **{ $name }** terminou, e o título é de { $champion }!
season-unwon = A temporada **{ $name }** terminou sem nenhum duelo valendo rating.
season-running = **{ $name }**, em andamento desde { $from }.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = Pontos · vitórias–empates–derrotas
heading-seasons = Temporadas
hall-of-fame = 🏛 **Hall da fama**
feed-opened = 📣 Vou publicar aqui os próximos torneios e os resultados de torneios e temporadas. Toda manhã, às 8h, publico também o ranking do enigma do dia.
morning = ☀️ Bom dia! O enigma de hoje já saiu.
morning-streak =
    { $streak ->
        [0] Ninguém aqui resolveu o enigma de ontem. Comecem uma nova sequência!
        [1] 🔥 Sequência do servidor: **1** dia
       *[other] 🔥 Sequência do servidor: **{ $streak }** dias
    }
morning-table =
    { $date }: { $count } { $count ->
        [1] jogador
       *[other] jogadores
    }

refusal-season-running = Já há uma temporada em andamento. Encerre-a primeiro, com `/season end`.
refusal-no-season = Não encontrei essa temporada aqui. A moderação pode abrir uma com `/season start`.
