### The table of a game under way.

page-you = você
page-wins = Vitórias
page-face-down = virada para baixo
page-exposed = revelada ao oponente
page-calls = Palpites até agora
page-own-calls = Seus palpites
page-their-calls = Palpites de { $name }
page-left =
    { $left ->
        [1] resta { $left }
       *[other] restam { $left }
    }
page-chance = Chance de vitória
page-hush = Quem assiste não vê os segredos, só quantos números restam. Não conte aos jogadores.
page-to-my-seat = Ir para minha partida
page-back = Apostar em { $name }
page-waiting-for = Aguardando { $name }…
page-drafting = Escolha dos itens em andamento
page-draft-prompt = Escolha seus três itens
page-draft-how = Cada um funciona uma vez. Não vale juntar SLASH e HIGH&LOW.
page-draft-confirm = Pegar estes ({ $count }/3)
page-hiding = Escolha dos segredos em andamento
page-hide-prompt = Esconda { $digits } dígitos diferentes
page-hide = Esconder
page-random = { button-random }
page-own-turn = Sua vez
page-own-twice = Sua vez: dois palpites!
page-own-last = Último turno! Acerte para empatar
page-own-pick = DOUBLE! Escolha uma carta
page-their-turn = Vez de { $name }
page-their-twice = { $name } dá dois palpites
page-their-last = Último turno de { $name }
page-their-pick = { $name } escolhe uma carta para ver
page-puzzle-prompt = Descubra o segredo
page-keys = Teclas
page-keypad = Dígitos
page-spelt = Seu número
page-erase = Apagar
page-call = Palpite
page-called-before = Palpite repetido:
page-place = Posição { $place }
page-pick-how = { $name } ganha dois palpites e tem que mostrar uma carta. Qual?
page-item-double = { item-double }
page-item-highlow = { item-highlow }
page-item-target = { item-target }
page-item-slash = { item-slash }
page-item-shuffle = { item-shuffle }
page-item-change = { item-change }
page-spent = Já usado
page-item-wait = Use na sua vez, antes do palpite.
page-item-held = Início justo: sem item no turno de abertura. Dê seu palpite.
page-item-one = Só um item por turno. Agora dê seu palpite.
page-use = Usar { $item }
page-use-bluff = Blefar com { $item }
page-shuffle-how = Toque em duas cartas para trocá-las de lugar.
page-change-how = Toque na carta que quer trocar.
page-notes = { button-notes }
page-notes-key = Um toque: ✕ não tem. Dois: ○ tem
page-place-short = { $place }ª
page-any = geral
page-anywhere = em qualquer posição
page-mark-in = marcado como presente
page-mark-out = marcado como ausente
page-mark-impossible = impossível
page-mark-open = sem marca
page-clear-marks = { button-clear-marks }
page-assist = { button-assist }
page-assist-left =
    { $left ->
        [1] Assistente: resta { $left }
       *[other] Assistente: restam { $left }
    }
page-hint = { button-hint }
page-hint-reveal = { button-reveal }
page-seal = Lacre do bot
page-mask = Ocultar minhas cartas (para lives)
page-mask-pointer = Quem assiste pode seguir o mouse, então use o teclado para os dígitos.
page-peek = Segure para espiar
page-digit-wanted = Escolha o novo dígito.
page-digit-chosen = Dígito escolhido.
page-digit-unfit = Esse dígito não pode ficar aí.
page-watch-link = Link para espectadores
page-resign = { button-resign }
page-resign-warning = Conta como derrota.
page-give-up = { button-give-up }
page-give-up-warning = O enigma termina, e você vê o segredo.
page-leave = Sair da partida
page-leave-warning = A partida não começou, então ninguém perde. Em um torneio, você perde e fica fora dele.
page-concede = { button-concede-now }
page-concede-warning = Sair agora entrega a série inteira ao oponente.
page-by-you = Você
page-sending = Enviando…
page-pick-confirm = Revelar
page-notes-place = Posição a marcar
page-undo = Desfazer
