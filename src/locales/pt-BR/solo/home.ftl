### The home screen.

button-home = Início
button-puzzle = Enigma
button-open-challenge = Convite aberto
button-own-stats = Histórico
home-title = **O que você quer jogar?**
home-welcome = **Boas-vindas ao Numer0n**, o jogo de descobrir um número secreto pelas pistas. O **Tutorial** leva dois minutos.
home-daily = 📅 **Enigma do dia**: { $status }
home-daily-ready = Disponível
home-daily-under-way = Em andamento
home-daily-solved =
    Resolvido com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }
home-daily-unsolved = Não resolvido hoje
home-streak = Sequência: { $streak } (recorde: { $best })
home-training-name = Treino
home-training = 🧩 **Treino**: { $status }
home-training-new = Problemas curtos que ensinam a deduzir
home-training-rating = Rating { $rating }
home-training-due =
    { $count } { $count ->
        [1] erro
       *[other] erros
    } para refazer
home-training-start = Treinar
home-ladder = 🪜 **{ ladder-name }**: { $status }
home-ladder-new = Doze oponentes, cada um com uma mania a descobrir
home-ladder-start = Escolher fase
home-achievements = 🏅 **Conquistas**: { $earned } de { $total }
