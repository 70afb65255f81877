### The web board's home page and the Activity's lobby.

page-tagline = Descubra o número antes que descubram o seu.
page-about = Um duelo de dedução: esconda um número e descubra primeiro o do oponente, com as pistas de cada palpite.
page-example = Contra 253, o palpite 123 dá
page-lesson-link = Primeira vez? Aprenda em 2 min
page-hello = Vamos lá, { $name }?
page-your-games = Suas partidas
page-listed-due = Sua vez
page-listed-waiting = Aguardando
page-listed-invited = Convite para você
page-listed-open = Convite
page-listed-watch = Assistir
page-practice = Prática
page-practice-note = Um duelo contra o bot. O segredo dele é lacrado, então não há trapaça.
page-practice-start = Praticar
page-opponent = Oponente
page-rival-easy = Piyo
page-rival-normal = Kon
page-rival-hard = Jin
page-rival-master = Sensei
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Jogar com um amigo
page-friend-note = Mande um link. Basta ter um navegador.
page-friend-replaces = Seu convite ainda está aberto. Novas regras substituem o convite e o link.
page-friend-start = Criar convite
page-dares = { title-dare }
page-dares-note = Esconda um segredo para seus amigos.
page-daily = { title-daily }
page-daily-note = Um segredo por dia, uma só tentativa. De quantos palpites você precisa?
page-daily-start = Jogar o de hoje
page-daily-under-way =
    { $calls ->
        [0] Sua tentativa começou e aguarda o primeiro palpite.
        [1] Tentativa em andamento, com { $calls } palpite até agora.
       *[other] Tentativa em andamento, com { $calls } palpites até agora.
    }
page-daily-solved =
    { $calls ->
        [1] Hoje você resolveu com { $calls } palpite.
       *[other] Hoje você resolveu com { $calls } palpites.
    }
page-daily-unsolved = A tentativa de hoje acabou.
page-daily-continue = Continuar
page-daily-result = Ver seu resultado
page-daily-more = Sequência e arquivo
page-to-training = { home-training-name }
page-puzzle = Enigma
page-puzzle-note = É só descobrir o segredo. Com um número, seus amigos podem tentar o mesmo.
page-puzzle-number = Número (opcional)
page-puzzle-start = Começar enigma
page-lesson = { button-tutorial }
page-lesson-note = As regras e os seis itens, passo a passo
page-record = Seu histórico
page-record-note = Partidas anteriores, revisões e seus dados
page-analysis = Análise
page-analysis-note = Informe as pistas e veja os números que restam e as melhores jogadas
page-lobby = Neste canal
page-lobby-rated = Os duelos daqui são anunciados no canal e valem rating neste servidor.
page-lobby-unrated = Os duelos daqui são amistosos, sem rating.
page-lobby-empty = Ninguém mais entrou na Atividade ainda.
page-challenge = Convidar
page-challenge-anyone = Convite aberto
page-playing = Jogando
page-own-terms = Escolher as regras
