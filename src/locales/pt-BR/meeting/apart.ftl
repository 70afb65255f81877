### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 Apostas certas: { $right } de { $total }.
button-apart-duel = O duelo
refusal-which-board = Você tem mais de uma partida aqui. Escolha uma e use os botões abaixo do tabuleiro dela:
refusal-abort-apart-duel = Este duelo veio de `/numeron find` e não pertence a nenhum servidor, então você não pode encerrá-lo. Quem está jogando pode abandonar. Se você me impedir de escrever aqui, o duelo continua na DM dessa pessoa.
