### Training. The words of the problems themselves are in another file.

command-train = Resolva problemas curtos do seu nível, em particular
option-theme = Treine só um tipo de problema
option-name-theme = theme

training-title = Treino · { $theme }
training-title-run = Maratona, problema { $number } · { $theme }
training-mixed = Todos os temas
training-run = Maratona
training-mode = O que treinar
training-small-print = -# { $text }
training-unrated = Sua primeira resposta gera um rating que só você vê
training-rating =
    Rating { $rating } · { $solved } { $solved ->
        [1] resolvido
       *[other] resolvidos
    }
training-due =
    { $count } { $count ->
        [1] erro
       *[other] erros
    } para refazer
training-best-run = Melhor maratona: { $best }
training-from-game = Você errou neste ponto em uma partida sua, { $when }. Esta tentativa não vale rating.
training-from-miss = Você errou este problema { $when }. Esta tentativa não vale rating.
training-run-rules = Os problemas vão ficando mais difíceis até o seu primeiro erro. A maratona não vale rating.

training-right = ✅ **{ $attempt } está certo.**
training-wrong = ❌ **{ $attempt } não está certo.**
training-given-up = **Você pediu a solução,** o que conta como erro.
training-solution = Solução
training-rating-change = Rating: { $rating } ({ $change })
training-mistake-cleared = Você corrigiu esse erro, então este problema não volta mais.
training-returns =
    Este problema volta em { $days ->
        [1] um dia
       *[other] { $days } dias
    }.
training-run-on = Você já resolveu { $score } sem errar. Seu recorde é { $best }.
training-run-over = Fim da maratona. Você resolveu **{ $score }** sem errar, e seu recorde é { $best }.
training-share = Maratona do Numer0n: { $score } sem errar (recorde: { $best })

button-answer = Responder
button-give-up-problem = Ver a solução
button-new-run = Nova maratona
button-try-run = Tentar a maratona
training-form = Sua resposta
training-form-number = { $digits } dígitos diferentes
training-form-option = Sua escolha, como está escrita no botão

training-type-number = Digite sua resposta, `solution` para desistir ou `quit` para sair.
training-type-option = Digite `solution` para desistir, `quit` para sair ou uma destas opções: { $options }
training-type-next = Aperte Enter para o próximo problema ou digite `quit` para sair.

refusal-training-answered = Esse problema já foi respondido, então nada foi contado. `/numeron train` mostra o seu problema atual.
refusal-training-answered-web = Esse problema já foi respondido, então nada foi contado.
refusal-training-option = Essa não é uma das opções deste problema, então nada foi contado. Escolha uma das que aparecem.
refusal-training-target = O TARGET precisa de um dígito, como em `target 3`. Nada foi contado.
refusal-training-shared = Você já compartilhou esta maratona. Comece outra em `/numeron train`.
refusal-training-old-run = Você só pode compartilhar a sua última maratona. Comece outra em `/numeron train`.
