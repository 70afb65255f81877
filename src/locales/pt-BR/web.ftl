### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = Abrir no site
button-launch = Abrir no Discord
link-seat = 🃏 **Jogue esta partida no site.** Este link entra na sua conta, então não o passe para ninguém. Ele funciona uma vez e vale por { $minutes } minutos.
link-watch = 👀 **Assista a esta partida ao vivo.** O link não mostra nenhum segredo, e você pode compartilhar com quem quiser.
link-event = 📺 **Assista a este torneio ao vivo.** Você pode compartilhar o link com quem quiser ou mostrá-lo em uma live.
refusal-no-web = O site deste bot está desativado. A partida continua aqui no chat.
refusal-link-expired = Este link expirou 10 minutos após o fim da partida. Peça o link da revisão a um dos jogadores.
refusal-unshared = Essa partida acabou, e os jogadores não a compartilharam. Peça que compartilhem pela revisão.
refusal-withheld = Essa revisão fica indisponível até quem jogou terminar o duelo ou o enigma do dia. Tente mais tarde.

web-sign-in = Você ainda não entrou. Vá à página inicial para entrar.
web-no-guests = Visitantes não podem jogar aqui. Aperte **Abrir no site** em uma partida no Discord.
web-too-many-guests = Chegaram visitantes novos demais da sua rede. Tente de novo em alguns minutos.
web-too-many-tabs = Você está com este site aberto em abas demais. Feche algumas.
web-name = Escolha um nome com 1 a 24 caracteres visíveis.
web-link-spent = Este link já foi usado ou expirou. Você precisa de um novo.
web-unverified = O Discord não confirmou quem você é. Feche a Atividade e abra de novo.
web-discord-unreachable = O Discord não está respondendo agora. Tente de novo daqui a pouco.
web-cannot-post = O bot não pode escrever neste canal, então não dá para começar um duelo aqui. Fale com a moderação ou use outro canal.
web-no-such-page = Esta página não existe, ou você não tem acesso a ela. Confira se o link está completo.
web-no-such-game = Esta página não existe, ou você não tem acesso a ela. Confira se o link está completo. Se a partida é do Discord, aperte **Abrir no site** por lá.
web-malformed = Não foi possível ler isso. Recarregue a página e tente de novo.
web-too-many-clues = A análise aceita no máximo 30 pistas. Volte e remova algumas.
web-rematch-in-chat = Essa partida acabou faz um tempo, então peça a revanche no Discord.
refusal-not-your-game-web = Você não está nessa partida. Comece a sua na página inicial.
refusal-stale-web = A partida já tinha avançado, então nada foi feito. Olhe o tabuleiro e tente de novo.
refusal-predictions-closed-web = As apostas fecharam no terceiro palpite da partida. Aproveite o resto!
refusal-nobody-else-web = Essa pessoa não está mais aqui. Escolha outra ou faça um convite aberto.
refusal-self-web = Um duelo precisa de duas pessoas. Escolha um amigo ou pratique com o bot.
refusal-busy-web = Já há um duelo em andamento aqui. Assista ou espere terminar.
refusal-already-playing-web = Você já está em uma partida aqui. Termine-a primeiro: ela está na página inicial.
refusal-already-inviting-web = Seu convite aqui ainda está aberto. Espere a resposta ou cancele-o.
refusal-not-invited-web = Este convite é para outra pessoa. Mande o seu pela página inicial.
refusal-opponent-gone-web = Seu oponente excluiu os próprios dados. Comece outra partida na página inicial.
refusal-daily-used-web = Você já jogou o enigma de hoje. Volte amanhã ou jogue outro enigma agora.
refusal-no-hint-here-web = Não há dicas em duelos, desafios nem no enigma do dia. Peça na prática ou em um enigma comum.
refusal-during-duel-web = Isso fica indisponível enquanto você está em um duelo. Termine-o primeiro. Ele está na página inicial.
refusal-during-daily-web = Isso fica indisponível enquanto seu enigma do dia está em andamento. Termine-o primeiro. Ele está na página inicial.
refusal-nothing-to-review-web = Essa partida acabou antes da primeira jogada, então não há o que revisar.
refusal-repeated-web = Recebi isso mais de uma vez, mas só contei uma.
refusal-fault-web = Desculpe, algo deu errado do meu lado. Recarregue a página e tente de novo.
refusal-still-drafting-web = Os itens ainda estão sendo escolhidos. Escolha os seus ou espere o oponente.
refusal-still-hiding-web = A partida começa quando os dois escolherem o segredo. Escolha o seu ou espere o oponente.
refusal-hand-set-web = Você já escolheu seus itens. A partida continua quando o oponente também escolher.
refusal-secret-set-web = Você já escolheu seu segredo. Ele está nas suas cartas.
refusal-game-over-web = Essa partida já acabou. Comece outra na página inicial.
refusal-must-pick-web = O oponente usou DOUBLE. Escolha a carta que ele deve mostrar.
refusal-nothing-to-pick-web = Você não precisa escolher uma posição agora. O tabuleiro mostra de quem é a vez.

title-practice-web = { $host } × { $guest } ({ $level })
name-player-web = Jogador
won-hit-web = { $winner } descobriu o segredo.
won-resignation-web = { $loser } abandonou a partida.
won-timeout-web = O tempo de { $loser } acabou.
drawn-web = A partida terminou empatada.
vanished-web = A partida terminou sem resultado, porque o canal dela não existe mais ou está fechado para o bot.
solved-web =
    { $calls ->
        [1] { $player } acertou de primeira.
       *[other] { $player } acertou com { $calls } palpites.
    }
seal-explained-web = **O bot não tem como trapacear.** Antes do seu primeiro palpite, ele mostra um lacre: o hash SHA-256 do segredo dele com um salt aleatório. A cada SHUFFLE ou CHANGE que usa, mostra um lacre novo.
review-luck-web =
    { $luck ->
        [good] A sorte poupou { $swing } { $swing ->
            [one] palpite
           *[other] palpites
        }
        [bad] O azar custou { $swing } { $swing ->
            [one] palpite
           *[other] palpites
        }
       *[even] A sorte pesou pouco
    }
review-luck-duel-web =
    { $luck ->
        [good] A sorte aumentou a chance de vitória em { $swing } pontos
        [bad] O azar reduziu a chance de vitória em { $swing } pontos
       *[even] A sorte pesou pouco
    }
status-open-web = Inscrições abertas no Discord. Começa quando a organização der a largada.
status-scheduled-web = Inscrições abertas no Discord. Começa { $when }.
status-check-in-web = Check-in aberto no Discord. Começa { $when }.
system-show-about-web = Fase de grupos e depois a final. Cada item só funciona uma vez no torneio inteiro.

web-needs-javascript = Este jogo precisa de JavaScript. Ative-o no seu navegador.
