### Names of players, levels and rules, and the titles of games.
###
### Neutral Spanish, for Latin America and Spain. The player is «tú», never «vosotros», and the bot is «yo».
### No adjective or participle agrees with a player. In Picas y Fijas, EAT is a fija and BITE a pica.
### secret = secreto, digit = cifra, number = número, place = posición, card = carta, call = intento (probar),
### reply = respuesta, clue = pista, possible number = número posible, hit = acierto (acertar), turn = turno,
### move = jugada, item = objeto, defence = defensa, bluff = finta, draft = selección, fair start = inicio justo,
### last turn = último turno, clock = tiempo (reloj), rules = reglas, board = tablero, notes = notas, seal = sello,
### game = partida, duel = duelo (amistoso, lento, rápido), match = serie, opponent = rival, invitation = invitación,
### challenge = desafiar, practice = práctica, level = nivel, puzzle = acertijo, daily puzzle = acertijo diario,
### archive = archivo, streak = racha, par = par, dare = reto, attempt = oportunidad (partida, once begun),
### search = búsqueda, guest = invitado, tie = empate, resign and give up = rendirse, back out = salir,
### concede = ceder, cancel = cancelar, rating = rating, across the bot = global, leaderboard = ranking,
### record = historial, hint = consejo, Assist = Asistente, review = revisión, grade = calificación,
### solver = algoritmo, skill = precisión, retry = rejugar, training = entrenamiento, problem = problema,
### answer = respuesta, solution = solución, streak run = maratón, ladder = escalera, stage = etapa, habit = manía,
### tournament = torneo, format = formato (eliminatoria, suizo, liga, arena, concurso de TV), cup = copa,
### host = organizador, co-host = coorganizador, moderator = moderador, sign-up = inscripción,
### check-in = confirmar asistencia, round = ronda, pairing = cruce, bye = ronda libre, break = descanso,
### walkover = victoria por ausencia, leave = darse de baja (dejar el torneo, once begun),
### withdrawn = baja (fuera del torneo), remove = expulsar,
### standings = clasificación, title = título, series = ciclo, season = temporada, feed = canal de novedades,
### thread = hilo, DM = MD, ping = mencionar, Activity = actividad.

name-player = Jugador
name-bot = Bot
name-anyone = cualquiera
name-forgotten = un exjugador
name-puzzle = Acertijo
character-easy = 🐣 Piyo
character-normal = 🦊 Kon
character-hard = 🐺 Jin
character-master = 🦉 Sensei
level-easy = fácil
level-normal = normal
level-hard = difícil
level-master = maestro
clock-30s = 30 segundos
clock-1m = 1 minuto
clock-10m = 10 minutos
clock-1d = 1 día
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-embed = Insertar enlaces
thread-name = Duelo de Numer0n
title-duel = { $host } vs. { $guest }
title-practice = Práctica: { $host } vs. { $guest } como { $who } ({ $level })
title-puzzle = Acertijo para { $host }
title-numbered = Acertijo n.º { $number } para { $host }
title-daily = Acertijo diario
title-in = { $title } en { $channel }
terms-digits = { $digits } cifras
terms-items-all = todos los objetos
terms-items-none = sin objetos
terms-items-draft = selección de objetos
terms-reply = último turno para el segundo jugador
terms-fair = inicio justo
terms-best-of = al mejor de { $games }
terms-clock = { $clock } por jugada

permission-threads = Crear hilos públicos
permission-attach = Adjuntar archivos
permission-roles = Gestionar roles

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label }: { $value }
