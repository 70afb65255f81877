### A game's review on the web board.

page-review-of = Revisão: { $title }
page-replay = Rever passo a passo
page-previous = Jogada anterior
page-next = Próxima jogada
page-move-of = Jogada { $step } de { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $left ->
        [1] Resta { $left } número para { $name } testar
       *[other] Restam { $left } números para { $name } testar
    }
page-bluff = blefe
page-moves = { review-all-moves }
page-charts = Gráficos
page-chance-of = Chance de vitória de { $name }
page-numbers-left = { chart-title }
page-skill = Precisão
page-skill-note = Mostra se cada um escolheu bem, diante do que sabia: é a média dos pontos ao lado das avaliações. Quem sempre tenta um número possível faz cerca de 60 a 70.
page-share = Compartilhar a partida
page-share-agree = Liberar para quem tiver o link
page-share-private = Só os jogadores podem ver, até que todos concordem.
page-share-waiting = O link aparece quando o oponente também concordar.
