### The analysis board.

page-clues = Pistas
page-in-hand = Itens disponíveis
page-add-clue = Adicionar pista
page-add = Adicionar
page-remove = Remover
page-digit = Dígito
page-which-place = Posição
page-absent = Ausente
page-spread = Maior menos menor
page-misfit = Nenhum segredo bate com a pista { $number } e as anteriores. Confira ou remova uma.
page-best-moves = Melhores jogadas
page-move = Jogada
page-calls-to-go = Média de palpites até acertar
page-heat = Chance de cada dígito em cada posição, em %
page-show-all = Ver todos ({ $count })
page-show-fewer = Ver menos
page-no-fit = Nenhum número bate
page-clue-call = Palpite
