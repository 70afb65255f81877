### A game from its invitation to its last move.

invited = ⚔️ Convite para um duelo de Numer0n: { $title }
invited-open = ⚔️ { $host } procura alguém para um duelo de Numer0n.
invited-rematch = ⚔️ Revanche, e agora é o outro lado que começa: { $title }
invitation = { $guest }, você aceita? O convite expira { $when }.
invitation-open = Qualquer pessoa pode aceitar. O convite expira { $when }.
moved-to-thread = Seu duelo tem um tópico só dele: { $channel }
drafting = Escolha três itens no menu. Não vale pegar HIGH&LOW e SLASH juntos. O oponente só vê seus itens depois que os dois escolherem.
drafting-terminal =
    Escolha três entre double, highlow, target, slash, shuffle e change, sem juntar highlow e slash.
    Por exemplo: `/draft double target shuffle`
extra-item-rule = Início justo: quem joga em segundo também ganha o primeiro destes itens que não tiver escolhido: { $a }, { $b }, { $c } ou { $d }.
extra-item-given = Início justo: { $player } também ganha { $item }.
drafted = { $player } tem { $items }
hand-set = Você escolheu { $items }. Todos os itens aparecem depois que os dois escolherem.
hand-set-terminal = Você escolheu { $items }.
hiding = **Escolha seu segredo:** { $digits } dígitos diferentes. Mande para mim por DM ou use um botão abaixo.
hiding-foreign = **Escolha seu segredo:** { $digits } dígitos diferentes. Use um botão abaixo. Só você vai ver seu segredo.
hiding-terminal = **Escolha seu segredo:** digite { $digits } dígitos diferentes ou `aleatório`. As regras estão em `/help`.
hiding-here = **Escolha seu segredo:** { $digits } dígitos diferentes. Mande aqui ou use um botão abaixo.
waiting-for = Aguardando { $player }.
set-up-ends = A partida será cancelada { $when } se os dois não estiverem prontos.
match-deadline = Prepare-se, ou você perde a série { $when }.
secret-request = Responda aqui com seu segredo: **{ $digits } dígitos diferentes**. Pode começar com 0.
secret-request-off = -# Para não receber mais estas DMs, use `/numeron preferences`.
secret-set = Seu segredo é **{ $secret }**.
secret-set-waiting = A partida começa em { $channel } assim que o oponente escolher o segredo.
secret-set-begun = A partida começou em { $channel }.
my-secret = Seu segredo é **{ $secret }**.
sealed = 🔒 O segredo do bot está lacrado: `{ $digest }`
seal-explained = **O bot não tem como trapacear.** Antes do seu primeiro palpite, ele mostra um lacre: o hash SHA-256 do segredo dele com um salt aleatório. A cada SHUFFLE ou CHANGE que usa, mostra um lacre novo. As mensagens da partida trazem os 16 primeiros caracteres de cada um.
seal-whole =
    Hash completo: `{ $digest }`
    Quando a partida acabar, este botão mostra como conferir.

told-target = TARGET { $digit } → posição { $place }
told-target-absent = TARGET { $digit } → ausente
told-double = DOUBLE → posição { $place } é { $digit }
told-change = CHANGE → posição { $place }, { $class }
noted-target = TARGET { $digit }: posição { $place }
noted-target-absent = TARGET { $digit }: ausente
noted-double = DOUBLE: pos. { $place } é { $digit }
noted-change = CHANGE: pos. { $place } { $class }
noted-their-shuffle = SHUFFLE do oponente
noted-their-change = CHANGE opon.: #{ $place } { $class }
advised-pick = Posição { $place }
advised-change = CHANGE da posição { $place } para { $digit }
advised-change-at = **CHANGE** na posição { $place }
advised-bluff = { $best } (blefe)
to-call = Vez de { $player } dar o palpite
to-call-twice = Vez de { $player }: dois palpites neste turno
to-call-fair = Vez de { $player } dar o palpite. Início justo: sem item neste turno.
to-pick = { $player }, escolha a posição que { $other } deve mostrar.
to-pick-terminal = { $player }, digite a posição que { $other } deve mostrar (1 é a da esquerda).
picking = { $player } escolhe a posição que { $other } deve mostrar.
last-turn = 🚨 **Último turno:** um acerto agora empata a partida.
clock-runs-out = ⏱ O tempo acaba { $when }.
warning = ⏱ { $player }, seu tempo acaba { $when }. Jogue, ou você perde a partida.
warned = ⏱ { $player } estava com pouco tempo.
late = { $text } (com atraso)
redirected = Não consigo escrever em { $channel }, então sua partida continua aqui. Use os botões abaixo.
redirected-result = Não consigo escrever em { $channel }, então o resultado vai aqui.
slowmode = ⚠️ O modo lento deste canal pode segurar um comando digitado até seu tempo acabar. Jogue pelos botões ou escolha mais tempo por jogada.
defended = Você usou { $item }. Seu segredo agora é **{ $secret }**.
bluffed = Você blefou com { $item }. Seu segredo continua sendo **{ $secret }**.
resign-confirm = Abandonar a partida? Conta como derrota. Para continuar jogando, ignore esta mensagem.
leave-confirm = Sair desta partida? Ela ainda não começou, então ninguém perde.
concede-confirm = Se sair agora, você perde a série inteira. Para continuar jogando, ignore esta mensagem.
give-up-confirm = Desistir e ver o segredo? Para continuar jogando, ignore esta mensagem.
resign-which = Você tem mais de uma partida aqui. Qual quer encerrar?
side = { $player } tenta descobrir o segredo de { $other }
side-empty = { $player } ainda não deu palpites
side-double = O DOUBLE mostrou que o segredo de { $other } tem um { $digit }.
items-left = Itens: { $items }
no-items = acabaram

watch = 👀 **Assistindo:** { $title }
watch-side =
    { $player } { $bar } { $count ->
        [1] resta **{ $count }**
       *[other] restam **{ $count }**
    }{ $backers ->
        [0] {""}
        [1] {" "}· { $backers } aposta
       *[other] {" "}· { $backers } apostas
    }
watch-odds = Chance de vitória: { $odds }
watch-predict = Quem vai ganhar? Você pode apostar até o terceiro palpite da partida.
watch-picked = Você apostou em { $player }.
watch-hush = -# Cada contagem mostra quantos números ainda batem com as pistas daquele jogador. Os jogadores não veem isso, então não conte para eles.
