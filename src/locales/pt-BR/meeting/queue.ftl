### The search for an opponent.

command-find = Busque um oponente em qualquer servidor, DM ou no site
option-queue = Moderação: se o pessoal daqui pode buscar oponentes de fora
option-name-queue = queue
queue-on = ativada
queue-off = desativada
queue-setting = Busca por oponentes de fora: { $state }

queue-find = Buscar oponente
queue-stop = Parar a busca
queue-practice = Praticar enquanto isso
queue-again = Buscar de novo
queue-find-slow = Buscar duelo lento

queue-any-quick-clock = até 10 minutos por jogada
queue-looking = 🔎 **Buscando oponente:** { $terms }
queue-alone = Não há mais ninguém na fila agora.
queue-others =
    { $count ->
        [1] Há mais 1 pessoa na fila, com regras compatíveis com as suas.
       *[other] Há mais { $count } pessoas na fila, { $fitting } delas com regras compatíveis com as suas.
    }
queue-others-unfit =
    { $count ->
        [1] Há mais 1 pessoa na fila, mas com outras regras.
       *[other] Há mais { $count } pessoas na fila, mas com outras regras.
    }
queue-held = Você faltou a várias partidas nesta semana, então só começo a buscar seu oponente { $when }.
queue-until = A busca termina { $when }.
queue-here = Eu chamo você aqui quando sua partida começar.
queue-in-dms = Até lá, talvez eu não consiga mais escrever aqui, então sua partida será na nossa DM.
queue-dm-if-nobody = Se eu não achar ninguém, aviso por DM.
queue-name = Seu oponente e o canal dele vão ver seu nome exibido, **{ $name }**, suas jogadas e, se a partida valer rating, seu rating.
queue-stopped = Você não está mais buscando oponente.
queue-matched = Achei um oponente, e sua partida começou.
queue-expired-quick = Não achei oponente em dez minutos, então sua busca terminou. Você pode buscar um duelo lento, com um dia por jogada. Essa busca dura três dias.
queue-expired = Não achei oponente em três dias, então sua busca terminou.
queue-turned-off = A moderação desativou a busca por oponentes no servidor onde você pediu, então sua busca terminou.

queue-dm-again = Se você buscar de novo por aqui, sua partida será nesta DM.
queue-dm-matched = 🔔 **Achei um oponente** para a sua busca no site ({ $terms }). A partida começou e espera por você lá.
queue-dm-no-turns = Eu não aviso a cada turno, então confira o tabuleiro todo dia.

refusal-queue-turned-off = A moderação desativou a busca por oponentes neste servidor. Use `/numeron find` na minha DM.
refusal-queue-cannot-speak-later = Não sou membro aqui, então não teria como avisar de um oponente daqui a dias. Use `/numeron find` na minha DM ou escolha menos tempo por jogada.
refusal-queue-in-quick-duel = Você está em um duelo rápido. Termine-o primeiro ou busque um duelo lento com `clock:1d`.

queue-about = Jogue contra outra pessoa, do Discord ou do site. Ela vai ver seu nome exibido.
queue-web-quick = Deixe esta aba aberta. Sua partida abre aqui automaticamente, mesmo se você estiver praticando.
queue-web-slow = Você pode fechar esta aba. Quando a busca terminar, o bot avisa no Discord, se você aceitar DMs dele. Sua partida vai estar na página inicial.
queue-web-slow-guest = Visitantes não recebem avisos fora deste site. Se fechar esta aba, confira a página inicial todo dia neste navegador: a partida só espera um dia por você.
queue-web-in-chat = Você começou esta busca no Discord, então sua partida também será lá.
queue-to-game = Ir para a partida
queue-label-clock = Tempo por jogada
queue-label-digits = Dígitos
queue-label-items = Itens
queue-label-any = Tanto faz
queue-label-quick = Até 10 min
queue-digits = { $digits }
queue-items-all = Todos
queue-items-none = Nenhum
queue-items-draft = Draft
page-find = Buscar oponente
page-find-note = Jogue com outra pessoa, agora ou ao longo de dias
page-queue-found = Oponente encontrado. Sua partida está na página inicial.
