### Names of players, levels and rules, and the titles of games.
###
### The player is addressed as "você". A secret is never a "senha", so that no DM seems to ask for a password.
### Portuguese `one` also matches 0, so counts select on [1]. Decimals use [one]: "0,9 palpite".
###
### secret = segredo, digit = dígito, number = número, place = posição, card = carta, call = (dar um) palpite,
### reply = resposta, clue = pista, possible number = número possível, hit = acerto, acertar,
### turn = turno (whose turn: vez), move = jogada, item = item, defence = defesa, bluff = blefe, draft = draft,
### fair start = início justo, last turn = último turno, clock = tempo, rules = regras, board = tabuleiro,
### web board = site, notes = Notas, seal = lacre
### game = partida, duel = duelo (amistoso, rápido, lento), match = série, opponent = oponente,
### invitation = convite, to challenge = convidar, practice = prática, level = nível, puzzle = enigma,
### daily puzzle = enigma do dia, archive = arquivo, streak = sequência, par = meta, dare = desafio,
### attempt = tentativa, search = busca, guest = visitante, tie = empate, resign = abandonar, give up = desistir,
### back out = sair da partida, concede = entregar a série, cancel = cancelar, rating = rating,
### leaderboard = ranking, record = histórico, predict = apostar
### hint = dica, Assist = Assistente, review = revisão, grade = avaliação, solver = solucionador, skill = precisão,
### retry = refazer, training = treino, problem = problema, answer = resposta, solution = solução,
### streak run = maratona, ladder = Escalada, stage = fase, habit = mania
### tournament = torneio, cup = copa, host = organizador, co-host = coorganizador, moderator = moderador,
### sign-up = inscrições, check-in = check-in, round = rodada, pairing = confronto, bye = folga, walkover = W.O.,
### leave = sair, withdrawn = fora do torneio, remove = remover, standings = classificação, title = título,
### series = circuito (each tournament: edição), season = temporada, feed = mural, thread = tópico, role = cargo

name-player = Jogador
name-bot = Bot
name-anyone = qualquer pessoa
name-forgotten = ex-participante
name-puzzle = Enigma
character-easy = 🐣 Piyo
character-normal = 🦊 Kon
character-hard = 🐺 Jin
character-master = 🦉 Sensei
level-easy = fácil
level-normal = normal
level-hard = difícil
level-master = mestre
clock-30s = 30 segundos
clock-1m = 1 minuto
clock-10m = 10 minutos
clock-1d = 1 dia
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-embed = Inserir links
thread-name = Duelo de Numer0n
title-duel = { $host } × { $guest }
title-practice = Prática: { $host } × { $guest } como { $who } ({ $level })
title-puzzle = Enigma para { $host }
title-numbered = Enigma nº { $number } para { $host }
title-daily = Enigma do dia
title-in = { $title } em { $channel }
terms-digits = { $digits } dígitos
terms-items-all = todos os itens
terms-items-none = sem itens
terms-items-draft = draft de itens
terms-reply = último turno para o segundo jogador
terms-fair = início justo
terms-best-of = melhor de { $games }
terms-clock = { $clock } por jogada

permission-threads = Criar tópicos públicos
permission-attach = Anexar arquivos
permission-roles = Gerenciar cargos

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label }: { $value }
