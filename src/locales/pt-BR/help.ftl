### The help pages and the tutorial.

help = **Numer0n**: descubra o número secreto do oponente antes que ele descubra o seu.
help-start-title = Resumo
help-start =
    Cada um esconde 3 dígitos diferentes, e vocês se revezam tentando adivinhar. Cada chute é um **palpite**.
    • **EAT**: dígito certo na posição certa.
    • **BITE**: dígito certo em outra posição.
    Contra `253`, o palpite `123` dá 1EAT (o 3) e 1BITE (o 2).
    { help-also-known }
    Primeira vez? O **Tutorial** leva dois minutos. Em **Início** (`/numeron play`) estão todos os modos de jogo. Para jogar com um amigo, digite `/numeron challenge`.
help-also-known = Talvez você conheça este jogo como Jogo da Senha ou Touros e Vacas: EAT é o touro (pino preto), e BITE é a vaca (pino branco).
greeting = Olá! Vamos jogar?
help-privacy = Privacidade: { $url }
help-rules-title = Regras
help-rules =
    Cada jogador esconde 3 dígitos diferentes (ou 4, ou 5), e o primeiro pode ser 0. Vocês se revezam tentando adivinhar o segredo um do outro. Cada chute é um **palpite**.
    • **EAT**: dígito certo na posição certa.
    • **BITE**: dígito certo em outra posição.
    Se o segredo é `253`, o palpite `123` dá 1EAT (o 3) e 1BITE (o 2). Ganha quem acertar primeiro o segredo inteiro.
help-items-title = Itens
help-items =
    Cada item pode ser usado uma vez, antes do palpite, e só um por turno. Nos exemplos, o segredo é `739`.
    `/item highlow`: quais posições são HIGH (5–9) ou LOW (0–4). Aqui, HIGH LOW HIGH.
    `/item slash`: o maior dígito menos o menor. Aqui, 6.
    `/item target 3`: onde esse dígito está, se estiver. Aqui, na posição 2.
    `/item double`: dois palpites neste turno. Antes, o oponente escolhe uma posição e vê o seu dígito nela.
    `/item shuffle 397`: muda a ordem do seu segredo.
    `/item change 1 8`: troca seu dígito da posição 1 por 8. A troca é de LOW por LOW ou de HIGH por HIGH, e o oponente só fica sabendo a posição e se ela é HIGH ou LOW.
    Com SHUFFLE e CHANGE, você pode deixar o segredo como está. Isso é um blefe, e o oponente vê a mesma mensagem.
help-duels-title = Duelos
help-duels =
    `/numeron challenge` convida um amigo, e `/numeron open` convida qualquer pessoa. `/numeron find` busca um oponente em qualquer servidor. Escolha seu segredo por DM ou em **Digitar segredo** e depois use **Dar palpite**, **Notas** ou `/call`. Se o seu tempo acabar, você perde.
    Em **Notas**, você marca dígitos sem ninguém ver e digita palpites. Para os espectadores, há o botão **Assistir**.
    Começar é uma grande vantagem. O **Início justo** (`fair:true`) equilibra: quem começa não usa item no primeiro turno. No draft, o segundo jogador ainda ganha um quarto item e, com 4 dígitos, esse item substitui a restrição. Sem itens, o segundo tem um último turno para empatar, como em `reply:true`.
    `best_of` cria uma série de várias partidas. Com `items:draft`, cada um escolhe três itens.
    `/numeron dare` esconde um segredo, e os outros têm um dia para descobrir.
    `/numeron board` mostra a partida de novo, e `/numeron resign` a abandona.
help-solo-title = Solo
help-solo =
    `/numeron play`: sua tela inicial, com seu progresso e o **Treino** (problemas curtos).
    `/practice`: um duelo contra Piyo (fácil), Kon (normal), Jin (difícil) ou Sensei (mestre).
    `/numeron ladder`: derrote doze personagens, um após o outro. Cada um tem uma mania para você descobrir.
    `/numeron puzzle`: descubra meu segredo. Se você escolher um número de enigma, seus amigos podem tentar o mesmo.
    `/numeron daily`: um segredo por dia, igual para todos, jogado em particular. Depois, dá para jogar os dias anteriores ou criar um lembrete.
    Na prática e nos enigmas, **Dica** dá um conselho e depois a melhor jogada. O Assistente, em **Notas**, risca os dígitos impossíveis.
    Tudo isso também funciona na minha DM, onde basta mandar um número para dar um palpite.
help-more-title = Mais
help-more =
    `/numeron review`: veja o que dava para melhorar na sua última partida e tente de novo.
    `/numeron games`: veja suas partidas em andamento.
    `/numeron stats`, `/numeron leaderboard`: históricos e ratings.
    `/numeron preferences`: escolha seu idioma ou desative a DM que pede seu segredo.
    `/numeron forget`: exclua seus dados.
    Para a moderação: `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = O que digitar
help-typing =
    Digite um número quando o jogo pedir seu segredo, seu palpite ou a posição de um DOUBLE.
    `/hint` dá a melhor jogada, `/board` mostra a partida e `/secret` mostra seu segredo.
    `/resign` abandona a partida, e `/quit` ou Ctrl-D apenas sai.
unfinished = A partida ficou sem terminar.
retry-offer = Digite `retry` para voltar a uma jogada sua ou `rematch` para outra partida, ou aperte Enter para sair.
rematch-offer = Digite `rematch` para outra partida ou aperte Enter para sair.

help-events-title = Torneios
help-events =
    `/tournament create` abre um torneio: mata-mata, suíço, pontos corridos, arena ou show de TV. Os jogadores apertam **Participar**, e `/tournament start` dá a largada, a menos que haja um horário marcado em `starts`.
    Cada partida ganha um tópico, que menciona os jogadores. Escolha seu segredo a tempo, ou você fica fora do torneio.
    `/tournament standings` mostra a classificação, e `/tournament export` entrega os resultados em arquivos.
    Para quem organiza: `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove` e `cancel`.
    `/season standings` e `/season history` mostram as temporadas do servidor, que a moderação abre e encerra.

tutorial = 🎓 **Tutorial** { $step }/{ $steps }
tutorial-bite = Escondi **3 dígitos diferentes**. Para descobrir quais são, você dá palpites, e eu digo se chegou perto. Experimente!
tutorial-bite-learnt = **BITE** é um dígito certo na posição errada, como o pino branco do Jogo da Senha ou a vaca de Touros e Vacas. Ou seja, entre 1, 2 e 3, um está no meu segredo, mas não onde você colocou.
tutorial-eat = Agora teste outros três dígitos.
tutorial-eat-learnt = **EAT** é um dígito certo na posição certa, como o pino preto ou o touro. Entre 5, 6 e 7, um está exatamente onde você colocou.
tutorial-both = Agora teste dois dígitos desses palpites e um novo.
tutorial-both-learnt = Um EAT e dois BITE somam três: **meus dígitos são 5, 2 e 8**, e só um deles estava na posição certa.
tutorial-find = Agora é com você. Qual número bate com as três respostas?
tutorial-missed-learnt = Quase! Olhe de novo o `567`: só o 5 está no meu segredo, e ele deu EAT.
tutorial-find-learnt = 🎉 **3 EAT, você descobriu!** Isso é um **acerto**. Para ganhar um duelo, acerte antes do oponente.
tutorial-highlow = Agora, os seis **itens**. Cada um pode ser usado uma vez, antes do palpite, e só um por turno. Veja o que eles revelam sobre o meu segredo, 582.
tutorial-highlow-learnt = Ele mostra quais posições têm dígito alto (**H**IGH, 5–9) e quais têm dígito baixo (**L**OW, 0–4).
tutorial-slash = O SLASH mostra a distância entre os meus dígitos.
tutorial-slash-learnt = É o meu maior dígito menos o menor: 8 − 2.
tutorial-target = O TARGET pergunta por um dígito. Escolha qualquer um.
tutorial-target-learnt = Se o dígito está no segredo, você também descobre a posição.
tutorial-absent-learnt = Esse dígito não está no meu segredo. Se estivesse, você também saberia a posição.
tutorial-double = O seu segredo é **407**. O DOUBLE dá dois palpites seguidos, mas você tem que mostrar um dígito seu.
tutorial-double-learnt = O oponente escolhe uma posição e vê o seu dígito nela. Agora eu sei do seu 4.
tutorial-shuffle = Meu palpite é `470`, e estou chegando perto! Com o SHUFFLE, você pode mudar a ordem do seu **407**, ou só fingir.
tutorial-shuffle-learnt = Seu segredo agora é **{ $own }**. Eu só fico sabendo que você usou SHUFFLE.
tutorial-kept-learnt = Isso foi um **blefe**! Seu segredo continua sendo **{ $own }**, mas eu não tenho como saber se ele mudou.
tutorial-change = Neste passo, seu segredo é **407**. O CHANGE troca um dígito: HIGH por HIGH ou LOW por LOW. Também dá para blefar com ele.
tutorial-change-learnt = Seu segredo agora é **{ $own }**. Eu só fico sabendo a posição e que o dígito dela é HIGH.
tutorial-done = 🎓 **Pronto, o jogo é isso!**
tutorial-end = Enfrente 🐣 Piyo, tente o enigma do dia ou convide um amigo com `/numeron challenge`.
