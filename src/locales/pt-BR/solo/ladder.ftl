### The ladder.

ladder-name = Escalada
ladder-heading = 🪜 **Escalada** · { $summary }
ladder-summary = { $won }/{ $stages } fases vencidas · ★ { $stars }/{ $most }
ladder-stage = Fase { $number }: { $who }
ladder-title = Fase { $number }: { $host } × { $guest } como { $who }
ladder-title-web = Fase { $number }: { $host } × { $guest }
ladder-lesson = 💡 **{ $topic }.** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **A mania:** { $habit }
ladder-you-first = você começa
ladder-bot-first = { $who } começa
ladder-first = Nesta fase, quem começa é { $player }.
ladder-your-items = Você tem { $items }
ladder-star-rule = ★ Ganhe. ★ Ganhe com até { $par } palpites. ★ Dê no máximo um palpite já descartado pelas suas pistas. Com dica ou Assistente, não há estrelas.
ladder-stars = Vencida, com { $count } de 3 estrelas
ladder-locked = Bloqueada
ladder-play = Jogar
ladder-next = Próxima fase
ladder-again = Tentar de novo
ladder-pick = Escolher outra fase
ladder-won = **Fase { $number } vencida: { $stars }**
ladder-missed-careful = ☆ Suas pistas já tinham descartado { $count } dos seus palpites. Esta estrela só permite um.
ladder-missed-quick = ☆ Você precisou de { $calls } palpites. Esta estrela permite no máximo { $par }.
ladder-missed-all = ☆ Para receber estrelas, ganhe sem dica e sem Assistente.
ladder-completed = 🏆 Essa era a última fase. Você chegou ao topo da Escalada!
refusal-stage-locked = Você ainda não desbloqueou essa fase. `/numeron ladder` mostra qual é a sua próxima.
refusal-stage-locked-web = Você ainda não desbloqueou essa fase. Vença as anteriores primeiro.

stage-1-name = 🐹 Hamu
stage-1-topic = EAT e BITE
stage-1-lesson = EAT é um dígito certo na posição certa. BITE é um dígito certo em outra posição.
stage-1-rumour = Hamu é pequeno e gosta de coisas pequenas.
stage-1-habit = Hamu só esconde dígitos de 0 a 4. Deixe os de 5 a 9 fora dos seus palpites.
stage-1-hello = Meu número cabe nas minhas bochechas!
stage-1-won = Ganhei! Mereço uma sementinha?
stage-1-lost = Iic! Você espiou minhas bochechas!

stage-2-name = 🐰 Mimi
stage-2-topic = HIGH&LOW
stage-2-lesson = Mostra quais posições têm dígito de 5 a 9 e quais têm de 0 a 4. Você ainda dá o palpite no mesmo turno.
stage-2-rumour = Mimi só pula morro acima.
stage-2-habit = Os dígitos de Mimi sempre crescem da esquerda para a direita, como em 258. Sabendo os dígitos, você sabe a ordem.
stage-2-hello = Pula, pula, mais alto!
stage-2-won = Cheguei primeiro ao alto do morro!
stage-2-lost = Ah! Você já estava me esperando lá em cima.

stage-3-name = 🐢 Kame
stage-3-topic = SLASH
stage-3-lesson = Mostra o maior dígito menos o menor. Um 2 indica três dígitos seguidos, como 4, 5 e 6.
stage-3-rumour = Kame detesta tudo o que não vale nada.
stage-3-habit = Kame nunca esconde um 0. Deixe-o fora dos seus palpites. Se o SLASH der 8, há um 1 e um 9.
stage-3-hello = Sem pressa. Todo passo tem seu valor.
stage-3-won = Devagar se vai ao longe, viu?
stage-3-lost = Nossa, como essa juventude é ligeira.

stage-4-name = 🐞 Ten
stage-4-topic = TARGET
stage-4-lesson = Escolha um dígito e veja onde ele está, se estiver no segredo.
stage-4-rumour = Ten tem um dígito da sorte: o número de pintas nas costas da joaninha.
stage-4-habit = O segredo de Ten sempre tem um 7. Use TARGET no 7 e você descobre a posição dele.
stage-4-hello = Hoje estou com sorte. Como sempre!
stage-4-won = Que sorte a minha, de novo!
stage-4-lost = Minha sorte estava dando na vista?

stage-5-name = 🐱 Tama
stage-5-topic = Jogar em segundo
stage-5-lesson = Você está um palpite atrás, então aproveite cada pista. Os palpites do oponente também podem ser pistas.
stage-5-rumour = Tama sempre brinca primeiro com os próprios brinquedos.
stage-5-habit = O primeiro palpite de Tama tem os dígitos do segredo dela, em outra ordem. Sobram cinco números para testar.
stage-5-hello = Gatos primeiro. É a regra.
stage-5-won = Naturalmente. Agora, minha comida.
stage-5-lost = Eu deixei. Estava com sono.

stage-6-name = 🦀 Kani
stage-6-topic = DOUBLE
stage-6-lesson = Dê dois palpites no mesmo turno, mas mostre um dígito seu. Guarde esse item até restarem poucos números.
stage-6-rumour = Somadas, as garras esquerda e direita de Kani têm sempre o mesmo peso.
stage-6-habit = O primeiro e o último dígito de Kani sempre somam 9, como em 247. Achou um, achou o outro.
stage-6-hello = Duas garras, dois palpites. Tec, tec!
stage-6-won = Esta é minha. Tec, tec!
stage-6-lost = Você me pegou pelas duas garras.

stage-7-name = 🐗 Uri
stage-7-topic = SHUFFLE
stage-7-lesson = Mude a ordem do seu segredo, e o oponente terá que achar as posições de novo.
stage-7-rumour = Uri nunca guardou nada para depois.
stage-7-habit = Uri usa um item por turno até ficar sem nenhum. Guarde o SHUFFLE até Uri chegar perto. Assim, você desfaz o que os itens revelaram sobre as suas posições.
stage-7-hello = Atacar! Com tudo, e é pra já!
stage-7-won = Passei por cima!
stage-7-lost = Não consegui frear a tempo…

stage-8-name = 🦝 Ponta
stage-8-topic = Blefes
stage-8-lesson = SHUFFLE e CHANGE podem deixar o segredo como está. Ninguém fica sabendo até o fim da partida.
stage-8-rumour = As transformações de Ponta são famosas, mas ninguém nunca viu uma dar certo.
stage-8-habit = O SHUFFLE de Ponta nunca muda nada. Ignore-o e confie em todas as pistas anteriores.
stage-8-hello = Olhe bem. Eu viro qualquer coisa!
stage-8-won = Ganhei! Tum, tum na pança!
stage-8-lost = Deixei o rabo de fora?

stage-9-name = 🦎 Leon
stage-9-topic = CHANGE
stage-9-lesson = Troque um dígito seu: LOW (0–4) por LOW ou HIGH (5–9) por HIGH. O oponente fica sabendo a posição e se ela é HIGH ou LOW.
stage-9-rumour = Leon muda de cor, mas sempre pega a primeira da prateleira.
stage-9-habit = O CHANGE de Leon sempre pega o menor dígito LOW ou HIGH que o segredo não tinha. Teste primeiro o 0 ou o 5.
stage-9-hello = Está me vendo? Por enquanto.
stage-9-won = A cor da vitória me cai bem.
stage-9-lost = Como você soube a minha cor?

stage-10-name = 🐘 Zou
stage-10-topic = Quatro dígitos
stage-10-lesson = Agora são 5.040 números. Descubra primeiro os dígitos e depois a ordem.
stage-10-rumour = Na manada de Zou, o maior sempre vai na frente.
stage-10-habit = O primeiro dígito de Zou é sempre o maior, como em 8305. Comece seus palpites pelo maior dígito.
stage-10-hello = Quatro patas, quatro dígitos. Não esqueço nada.
stage-10-won = Jamais esquecerei esta vitória.
stage-10-lost = Desta eu vou me lembrar.

stage-11-name = 🐯 Tora
stage-11-topic = Os seis itens
stage-11-lesson = Vale um por turno. Use HIGH&LOW, SLASH e TARGET cedo, defenda-se quando o oponente chegar perto e finalize com DOUBLE.
stage-11-rumour = Quando fica sem saída, Tora dá meia-volta.
stage-11-habit = O SHUFFLE de Tora sempre inverte o segredo: 123 vira 321. Leia as pistas anteriores de trás para a frente.
stage-11-hello = Venha com tudo. Eu farei o mesmo.
stage-11-won = Você hesitou. Eu, não.
stage-11-lost = Você me pegou pela cauda.

stage-12-name = { character-master }
stage-12-topic = Em desvantagem
stage-12-lesson = Sensei começa, com seis itens contra os seus quatro. Quando estiver atrás, arrisque.
stage-12-rumour = Para esta lição, Sensei jurou ficar longe de todos os vizinhos.
stage-12-habit = Aqui, Sensei nunca esconde dois dígitos consecutivos, como 4 e 5. Cada dígito que você acha descarta o de cima e o de baixo.
stage-12-hello = Você subiu muito. Resta uma lição.
stage-12-won = O último degrau é o mais alto. Tente outra vez.
stage-12-lost = Não tenho mais nada a ensinar.
