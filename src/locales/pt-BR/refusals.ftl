### Why a command changed nothing, and what to do instead.

refusal-stray = { $stray } não é um dígito. Tente de novo, só com dígitos de 0 a 9.
refusal-length =
    Isso tem { $found } { $found ->
        [1] dígito
       *[other] dígitos
    }, e esta partida pede { $digits }. Tente de novo.
refusal-repeats = O dígito { $digit } está repetido. Tente de novo, com todos diferentes.
refusal-not-a-digit = Escolha um só dígito, de 0 a 9.
refusal-no-game = Você não tem partida aqui. Comece uma com `/numeron challenge` ou `/practice`.
refusal-not-your-game = Você não está nessa partida. Comece a sua com `/practice` ou `/numeron challenge`.
refusal-not-your-game-foreign = Você não está nessa partida. Para começar a sua, abra meu perfil e adicione o app à sua conta.
refusal-stale = Esse botão ou formulário não vale mais. Use `/numeron board` para ver como está a partida.
refusal-stale-foreign = Esse botão ou formulário não vale mais. Use os da mensagem mais recente da partida.
refusal-outdated = Esse botão ou formulário não vale mais, porque a partida já avançou.
refusal-which-call = Você tem duas partidas aqui. Para qual delas é o palpite { $call }?
refusal-nobody-else = Não há mais ninguém aqui para um duelo. Use um servidor, ou adicione o app à sua conta e jogue na DM com um amigo. Aqui você pode jogar `/practice`.
refusal-replies-hidden = Neste servidor, só você vê minhas mensagens, então um oponente não veria suas jogadas. Peça à moderação para liberar **Usar aplicativos externos** ou jogue na DM com seu oponente. Os modos solo funcionam aqui.
refusal-server-only = Isso só funciona em um servidor que tenha o bot como membro. Aqui você pode jogar `/practice`, `/numeron puzzle` ou `/numeron daily`.
refusal-server-only-foreign = Isso só funciona em um servidor que tenha o bot como membro. Os duelos daqui são amistosos e não valem rating. `/numeron stats` mostra seu histórico.
refusal-self = Um duelo precisa de duas pessoas. Escolha um amigo ou jogue comigo em `/practice`.
refusal-bot = Outros bots não podem jogar. Escolha uma pessoa ou jogue comigo em `/practice`.
refusal-use-practice = Com prazer! Use `/practice` para jogar contra mim.
refusal-busy = Este canal já tem um duelo. Espere terminar ou use outro canal ou um tópico.
refusal-busy-foreign = Já há um duelo em andamento aqui. Espere terminar.
refusal-busy-thread = Este canal já tem um duelo. Espere terminar ou jogue em um novo tópico.
refusal-already-playing = Você já está em uma partida neste canal. Jogue até o fim, encerre com `/numeron resign` ou use outro canal.
refusal-already-playing-foreign = Você já está em uma partida aqui. Jogue até o fim ou aperte **Abandonar** no tabuleiro dela.
refusal-already-inviting = Seu convite neste canal ainda está aberto. Espere a resposta ou cancele com `/numeron resign`.
refusal-already-inviting-foreign = Seu convite aqui ainda está aberto. Espere a resposta ou aperte **Cancelar convite**.
refusal-elsewhere = Sua partida está em { $channel }, então jogue por lá: { $title }
refusal-in-another-chat = Sua partida está em outra conversa, então jogue por lá: { $title }
refusal-daily-elsewhere = Seu enigma do dia está aberto em outro lugar. Aperte **Enigma do dia** para continuar aqui.
refusal-unspelt = Seu palpite precisa de { $digits } dígitos. Digite-os primeiro nas teclas numéricas.
refusal-playing = **Assistir** é só para espectadores. Como você está jogando, use **Notas**.
refusal-predictions-closed = As apostas fecharam no terceiro palpite da partida. Aperte **Atualizar** para acompanhar.
refusal-host-only = Só quem convidou pode ativar o início justo. Peça antes de aceitar.
refusal-fair-start = Com o início justo, quem começa não pode usar item no primeiro turno. Dê seu palpite. Os itens ficam liberados no seu próximo turno.
refusal-not-invited = Este convite é para outra pessoa. Mande o seu com `/numeron challenge`.
refusal-not-invited-foreign = Este convite é para outra pessoa. Para mandar o seu, abra meu perfil e adicione o app à sua conta.
refusal-own-invitation = Foi você quem fez este convite. Espere a resposta ou aperte **Cancelar convite**.
refusal-opponent-gone = Seu oponente excluiu os próprios dados. Comece outra partida com `/numeron challenge`.
refusal-no-secret-yet = Você ainda não tem segredo. Aperte **Digitar segredo** ou **Aleatório** quando o jogo pedir.
refusal-no-secret-yet-terminal = Você ainda não tem segredo. Digite um quando o jogo pedir.
refusal-nothing-awaited = Nenhuma partida espera um número seu aqui, e um segredo já escolhido não pode ser trocado. Para jogar comigo aqui, use `/practice`.
refusal-which-game = Esse número serve para mais de uma partida, então ainda não o usei. Escolha a partida:
refusal-puzzle-number = O número do enigma é um inteiro de 1 a { $max }. Escolha um ou deixe em branco.
refusal-puzzle-length = Enigmas numerados têm 3 ou 4 dígitos. Para jogar com 5, deixe o número em branco.
refusal-daily-used = Você já jogou o enigma de hoje. Volte amanhã ou jogue `/numeron puzzle` agora.
refusal-no-hint-here = Não há dicas em duelos, desafios nem no enigma do dia. Peça em `/practice` ou `/numeron puzzle`.
refusal-during-duel = Durante um duelo rápido, você não pode pedir dicas nem revisar partidas solo jogadas depois do início dele. Termine o duelo primeiro.
refusal-during-daily = Com o enigma do dia em andamento, você não pode pedir dicas nem revisar partidas solo jogadas depois do início dele. Termine-o primeiro, em `/numeron daily`.
refusal-too-late = Seu tempo acabou antes de essa jogada chegar, e a partida terminou. Para jogar de novo, aperte **Revanche** no resultado.
refusal-outsider = Essa pessoa não está neste servidor e não teria como responder. Escolha um membro ou use `/numeron open`.
refusal-invisible = Há um caractere invisível aí no meio. Digite o número de novo, sem colar.
refusal-in-progress = Não dá para revisar uma partida em andamento. Termine-a primeiro.
refusal-nothing-to-review = Não há partida concluída com jogadas para revisar. Jogue uma com `/practice`.
refusal-still-thinking = Ainda estou cuidando do seu último pedido. Peça de novo depois que eu responder.
refusal-moderators-only = Isso exige a permissão Gerenciar servidor. Peça a alguém da moderação.
refusal-no-duel = Não há duelo em andamento neste canal. Use o comando onde o duelo está.
refusal-not-rated = { $player } não tem rating neste servidor. `/numeron leaderboard` mostra quem tem.
refusal-limit-commands = Você mandou mais de { $count } comandos em um minuto. Espere um pouco e tente de novo.
refusal-limit-invitations = Você mandou mais de { $count } convites em um minuto. Espere um pouco e tente de novo.
refusal-limit-games = Você já está em { $count } partidas. Termine ou abandone uma primeiro.
refusal-permissions = Estou sem estas permissões aqui: **{ $missing }**. Peça à moderação para liberar ou use outro canal.
refusal-no-thread = Não consegui criar um tópico. Abra um por conta própria e mande o convite por lá.
refusal-repeated = Recebi isso mais de uma vez, mas só contei uma. `/numeron board` mostra a partida.
refusal-unknown = Não conheço esse comando. `/numeron help` mostra o que sei fazer.
refusal-unknown-terminal = Não conheço esse comando. `/help` mostra o que você pode digitar.
refusal-storage = Desculpe, não consegui acessar meu banco de dados, então nada mudou. Tente de novo daqui a pouco.
refusal-unreadable = Não consigo fazer isso, porque um dado que guardei está corrompido. Peça a quem mantém este bot para rodar `numeron doctor`. As partidas de outros canais não são afetadas.
refusal-fault = Desculpe, algo deu errado do meu lado. Confira `/numeron board` e tente de novo.
refusal-not-accepted = O convite ainda não foi aceito. Quem o recebeu precisa apertar **Aceitar** primeiro.
refusal-still-drafting = Os itens ainda estão sendo escolhidos. Use o menu na mensagem da partida.
refusal-still-drafting-terminal = Escolha seus itens primeiro, como em `/draft double target shuffle`.
refusal-still-hiding = A partida começa quando os dois escolherem o segredo. Mande o seu por DM ou aperte **Digitar segredo**.
refusal-still-hiding-foreign = A partida começa quando os dois escolherem o segredo. Para escolher o seu, aperte **Digitar segredo**.
refusal-still-hiding-terminal = Escolha seu segredo primeiro: digite um número ou `aleatório`.
refusal-hand-set = Você já escolheu seus itens e não pode trocá-los. `/numeron board` mostra o próximo passo.
refusal-hand-set-foreign = Você já escolheu seus itens. A partida continua quando o oponente também escolher.
refusal-secret-set = Você já escolheu seu segredo e não pode escolher outro. Para vê-lo, aperte **Meu segredo**.
refusal-secret-set-terminal = Você já escolheu seu segredo e não pode escolher outro. Para vê-lo, digite `/secret`.
refusal-undraftable = Escolha exatamente três itens, sem juntar HIGH&LOW e SLASH.
refusal-puzzle-items = Em um enigma, você não tem itens nem segredo. Siga com o próximo palpite.
refusal-game-over = Essa partida já acabou. Comece outra com `/numeron challenge` ou `/practice`.
refusal-game-over-foreign = Essa partida já acabou. Se o resultado tiver o botão **Revanche**, aperte-o para jogar de novo.
refusal-not-your-turn = Não é sua vez. Espere a jogada do oponente.
refusal-awaiting-pick = Você usou DOUBLE, então primeiro o oponente escolhe qual dígito seu quer ver. Espere a escolha.
refusal-must-pick = O oponente usou DOUBLE. Aperte um botão de **Posição** para escolher o dígito que ele vai mostrar.
refusal-must-pick-terminal = O bot usou DOUBLE. Digite a posição que ele deve mostrar, como `1`.
refusal-nothing-to-pick = Você não precisa escolher uma posição agora. `/numeron board` mostra de quem é a vez.
refusal-one-item = Só vale um item por turno, antes do palpite. Agora dê seu palpite.
refusal-spent = Você já usou { $item }. Use outro item ou dê seu palpite.
refusal-never-held = Você não tem { $item } nesta partida. Se tiver algum item, ele aparece no tabuleiro.
refusal-game-length = Esta partida pede { $digits } dígitos. Tente de novo.
refusal-place = As posições vão de 1 a { $digits }, a partir da esquerda. Escolha uma delas.
refusal-not-a-reordering = O SHUFFLE mantém seus dígitos. Digite seu segredo em outra ordem, ou na mesma para blefar.
refusal-class =
    Essa posição tem um dígito { $class }, então o novo também precisa ser { $class ->
        [LOW] LOW: de 0 a 4
       *[HIGH] HIGH: de 5 a 9
    }.
refusal-digit-in-use = Seu segredo já tem esse dígito em outra posição. Escolha um que esteja livre ou mantenha o atual para blefar.

refusal-when-unreadable = Não entendi esse horário. Escreva assim: `20:00`, `em 30min`, `sábado às 20h` ou `2027-01-09 20:00`.
refusal-when-day-or-month = Essa data é ambígua: qualquer um dos números pode ser o mês. Escreva assim: `2027-01-09 20:00` ou `9 jan 20:00`.
refusal-when-am-or-pm = Esse horário é ambíguo: pode ser hoje mais tarde ou amanhã de manhã. Escreva assim: `20:00` ou `amanhã às 8 da manhã`.
refusal-when-clock-change = Esse horário é ambíguo, porque o horário de verão começa ou termina nessa noite. Escolha outra hora.
refusal-when-no-time = Faltou o horário. Acrescente um, como `20:00`.
refusal-when-past = Esse horário já passou no fuso deste servidor. Escolha um mais adiante.
refusal-when-too-far = Falta mais de um ano para essa data. Escolha uma mais próxima.
refusal-when-no-length = Não entendi essa duração. Escreva assim: `5min`, `1h30min` ou `1 semana`.
refusal-when-no-zone = Não conheço esse fuso horário. Escreva assim: `America/Sao_Paulo`, `Brasília` ou `UTC-3`.
refusal-when-abbreviation = Essa sigla pode indicar mais de um fuso horário. Informe uma cidade, como `Brasília` ou `Manaus`, ou escreva `UTC` ou uma diferença como `UTC-3`.
