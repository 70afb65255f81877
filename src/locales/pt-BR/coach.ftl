### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [1] Só **1** número ainda é possível.
       *[other] **{ $count }** números ainda são possíveis.
    }
hint-best = Melhor jogada: { $best }
hint-absent = Fora do segredo: `{ $digits }`
hint-present = No segredo, com certeza: `{ $digits }`
hint-probe = Este número não pode ser o segredo, mas a resposta dele é a que mais ajuda nos próximos palpites.
hint-defend =
    Para mim, só { $theirs ->
        [1] resta { $theirs } número possível
       *[other] restam { $theirs } números possíveis
    }, então defenda seu segredo primeiro.
nudge-open = 💡 Ainda não há pistas, então chute qualquer número.
nudge-sure = 💡 Suas pistas deixam só um dígito para cada posição. Confira uma por uma.
nudge-fit = 💡 Tente um número que bata com todas as pistas: ele pode ser o segredo.
nudge-probe = 💡 Não tente acertar ainda. Você descobre mais com um número que não pode ser o segredo.
nudge-ask = 💡 Um dos seus itens revelaria muita coisa, e você ainda dá o palpite depois.
nudge-strike = 💡 Agora vale a pena mostrar um dígito seu em troca de dois palpites seguidos.
nudge-defend =
    💡 Olhe os meus palpites. Para mim, só { $theirs ->
        [1] resta { $theirs } número possível
       *[other] restam { $theirs } números possíveis
    }.
nudge-pick = 💡 Escolha a posição sobre a qual você menos sabe.
hint-marked = Você usou uma dica, então esta partida não conta no seu histórico.
hint-marked-terminal = Esta partida fica marcada como jogada com dica.

review = **Revisão** · { $title }
review-versus = { $host } × { $guest }
review-worst = 🎯 **Sua jogada para estudar** é a nº { $number }, { $played }. { $why }
review-worst-terminal = **Sua jogada para estudar** é a nº { $number }, { $played }. { $why }
review-worst-of = 🎯 **A jogada para estudar** é a nº { $number }, { $played }, de { $player }. { $why }
review-sound = ✨ **Mandou bem.** Você sempre fez a melhor escolha, ou quase.
review-sound-terminal = **Mandou bem.** Você sempre fez a melhor escolha, ou quase.
review-sound-of = ✨ { $player } sempre fez a melhor escolha, ou quase.
review-bold-hit = ✨ **Valeu o risco.** Sua única escolha duvidosa foi o palpite que acertou.
review-bold-hit-terminal = **Valeu o risco.** Sua única escolha duvidosa foi o palpite que acertou.
review-bold-hit-of = ✨ A única escolha duvidosa de { $player } foi o palpite que acertou.
review-no-choice = ✨ **Nada a lamentar.** Você nunca teve que escolher entre jogadas melhores e piores.
review-no-choice-terminal = **Nada a lamentar.** Você nunca teve que escolher entre jogadas melhores e piores.
review-no-choice-of = ✨ { $player } nunca teve que escolher entre jogadas melhores e piores.
review-brief = { $player }: precisão **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] teve sorte
        [bad] teve azar
       *[even] nem sorte nem azar
    }
review-all-moves = Todas as jogadas
review-retry-from = Refazer desde a jogada { $number }
review-lesson = 💡 **Para a próxima:** { $lesson }
review-lesson-terminal = **Para a próxima:** { $lesson }
review-lesson-for = 💡 **Para { $player }:** { $lesson }
review-summary =
    { $player }: precisão **{ $skill }**/100 em { $count ->
        [1] uma escolha real
       *[other] { $count } escolhas reais
    }, { $luck }.
review-unjudged = { $player }: sem escolhas reais para medir a precisão, { $luck }.
review-luck =
    { $luck ->
        [good] e a sorte poupou { $swing } { $swing ->
            [one] palpite
           *[other] palpites
        }
        [bad] e o azar custou { $swing } { $swing ->
            [one] palpite
           *[other] palpites
        }
       *[even] e a sorte pesou pouco
    }
review-luck-duel =
    { $luck ->
        [good] e a sorte aumentou a chance de vitória em { $swing } pontos
        [bad] e o azar reduziu a chance de vitória em { $swing } pontos
       *[even] e a sorte pesou pouco
    }
review-key = -# A precisão mostra se você escolheu bem, diante do que sabia. É a média dos pontos ao lado das avaliações. Quem sempre tenta um número que bate com as pistas faz cerca de 60 a 70. A sorte mostra quanto as respostas ajudaram.
review-key-duel = -# A precisão mostra se você escolheu bem, diante do que sabia. É a média dos pontos ao lado das avaliações. Quem sempre tenta um número que bate com as pistas faz cerca de 60 a 70. As porcentagens são as chances de vitória se os dois lados jogarem no nível mestre.
review-set-up = Antes da primeira jogada
review-draft-sound = { $hand } é um bom draft.
review-draft-weak =
    { $hand } é um draft fraco. Com **{ $best }**, a chance de vitória sobe { $lead } { $lead ->
        [1] ponto
       *[other] pontos
    }.
review-hideout =
    `{ $secret }` { $cover ->
        [good] estava bem protegido contra { $items }. A chance de vitória fica cerca de { $lead } { $lead ->
            [1] ponto
           *[other] pontos
        } acima da média.
        [bad] era fácil de achar com { $items }. A chance de vitória fica cerca de { $lead } { $lead ->
            [1] ponto
           *[other] pontos
        } abaixo da média.
       *[even] era um segredo mediano contra { $items }.
    }
review-hideout-counts =
    { $verdict } As respostas deixam { $left } { $left ->
        [1] número possível
       *[other] números possíveis
    }, contra { $usual } de um segredo típico.
review-pick = escolheu a posição { $place } no DOUBLE e viu um { $digit }
review-moves = Jogada a jogada
review-attack = possíveis: { $before } → { $after }
review-defence = possíveis para o oponente: { $before } → { $after }
review-hit = acerto (possíveis: { $before })
review-answer =
    { $luck ->
        [good] sorte
       *[bad] azar
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ tanto fazia
grade-best = ★ a melhor
grade-good = ✓ boa
grade-loose = △ imprecisa
grade-missed = ◇ chance perdida
grade-mistake = ✗ erro
grade-points = { $grade } ({ $points })
source-call =
    { $number ->
        [1] o primeiro palpite
        [2] o segundo palpite
        [3] o terceiro palpite
        [4] o quarto palpite
        [5] o quinto palpite
        [6] o sexto palpite
       *[other] o { $number }º palpite
    }
source-double = o dígito mostrado no DOUBLE
source-together = { $others } e { $last } em conjunto
why-sure = Só { $best } ainda era possível.
why-idle = A resposta já era conhecida, então a jogada não trouxe pista nova. { $best } era melhor.
why-ruled-out = O dígito { $digit } já tinha sido descartado com { $source }. { $best } era melhor.
why-contradicts = Não tinha como acertar, pois não bate com { $source }. { $best } era melhor.
why-worst =
    No pior caso, deixa { $was } { $was ->
        [1] número possível
       *[other] números possíveis
    }, enquanto { $best } deixa { $then }.
why-mean =
    Em média, deixa { $was } { $was ->
        [one] número possível
       *[other] números possíveis
    }, enquanto { $best } deixa { $then }.
why-likelier = Tinha { $was }% de chance de acertar, e { $best } tinha { $then }%.
why-unasked = Usar { $best } antes reduziria os números possíveis de { $was } para { $then }, em média, sem gastar palpite.
why-wasted = Este item reduz os números possíveis de { $was } para { $then }, em média, e ajudaria mais depois. { $best } era melhor.
why-strike =
    Com { $left } { $left ->
        [1] número possível
       *[other] números possíveis
    }, era hora de usar { $best } e dar dois palpites.
why-hasty =
    Com { $left } { $left ->
        [1] número possível
       *[other] números possíveis
    }, não compensava mostrar um dígito por dois palpites. { $best } era melhor.
why-cornered =
    O oponente só tinha { $left } { $left ->
        [1] número possível
       *[other] números possíveis
    }, então era hora de se defender com { $best }.
why-timid =
    O oponente ainda tinha { $left } { $left ->
        [1] número possível
       *[other] números possíveis
    }, então era cedo para se defender. { $best } era melhor.
why-blur =
    Deixa o oponente com { $was ->
        [1] um só número, como antes
       *[other] { $was } números
    }, enquanto { $best } deixa { $then }.
why-chance =
    Com { $best }, a chance de vitória subiria { $lead } { $lead ->
        [1] ponto
       *[other] pontos
    }.
why-sooner = Em média, { $best } chega mais rápido ao segredo.
moral-clues = Antes de cada palpite, confira se ele bate com as pistas anteriores. Em **Notas**, você pode marcar os dígitos descartados.
moral-clues-terminal = Antes de cada palpite, confira se ele bate com as pistas anteriores.
moral-splitting = Escolha uma jogada que divida os números possíveis em grupos pequenos e parecidos. Assim, qualquer resposta descarta muitos deles.
moral-hitting = Quando dois palpites revelam quase o mesmo, escolha o que tem mais chance de acertar.
moral-asking = HIGH&LOW, SLASH e TARGET não gastam palpite, e a partida é curta. Antes de cada palpite, veja se algum deles ajuda.
moral-saving-items = Cada item só funciona uma vez. Guarde-o para um turno em que ele revele mais.
moral-doubling = Use o DOUBLE assim que dois palpites puderem bastar para o acerto, ou quando o oponente estiver prestes a acertar.
moral-saving-double = O DOUBLE mostra um dígito seu. Guarde esse item para quando dois palpites puderem bastar, ou o oponente estiver prestes a acertar.
moral-defending = Fique de olho no oponente e use SHUFFLE ou CHANGE antes que ele possa acertar. Item guardado não salva ninguém.
moral-saving-defences = SHUFFLE e CHANGE ajudam pouco enquanto o oponente sabe pouco. Guarde-os até restarem poucos números possíveis para ele.
moral-choosing-defences = Escolha a defesa (e a posição, no CHANGE) que deixe o oponente com mais números.
moral-looking-ahead = Quando as jogadas parecerem igualmente boas, pense no que você poderia fazer depois de cada uma.
moral-hiding = Escolha um segredo sobre o qual os itens do oponente revelem pouco.
moral-drafting = Algumas combinações de itens ganham mais do que outras.
moral-with-detail = { $moral } { $detail }
hiding-advice = Contra { $items }, { $rule }.
hiding-one-class = use só dígitos HIGH ou só dígitos LOW
hiding-even-mix = use { $count } HIGH e { $count } LOW
hiding-mix = use { $fewer } HIGH e { $more } LOW, ou o contrário
hiding-spread = deixe uma diferença de { $spread } entre o maior dígito e o menor
hiding-spreads = deixe uma diferença de { $least } a { $most } entre o maior dígito e o menor
hiding-both = { $mix }, e { $spread }
drafting-advice = Com estas regras, experimente { $best }.
retry = 🔁 { $player } refaz a partida desde a jogada { $number }. As pistas são as mesmas, mas escolhi meu segredo de novo entre os números que batem com elas.
retry-terminal = Você refaz a partida desde a jogada { $number }. As pistas são as mesmas, mas escolhi meu segredo de novo entre os números que batem com elas.
retried = Esta partida foi refeita, então não conta no histórico.
