### The web board's home page and the Activity's lobby.

page-tagline = Descubre su número antes de que descubra el tuyo.
page-about = Un duelo de deducción: esconde un número y usa las pistas de cada intento para descubrir antes el de tu rival.
page-example = Contra 253, el intento 123 da
page-lesson-link = ¿Primera vez? Aprende en 2 minutos
page-hello = ¿Jugamos, { $name }?
page-your-games = Tus partidas
page-listed-due = Te toca
page-listed-waiting = En espera
page-listed-invited = Te desafían
page-listed-open = Invitación
page-listed-watch = Observar
page-practice = Práctica
page-practice-note = Un duelo contra el bot. Su secreto va sellado, así que no puede hacer trampa.
page-practice-start = Practicar
page-opponent = Rival
page-rival-easy = Piyo
page-rival-normal = Kon
page-rival-hard = Jin
page-rival-master = Sensei
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Jugar con un amigo
page-friend-note = Envíale un enlace. Solo necesita un navegador.
page-friend-replaces = Tu invitación sigue abierta. Con reglas nuevas, cambian la invitación y su enlace.
page-friend-start = Crear invitación
page-dares = { title-dare }
page-dares-note = Esconde un secreto para tus amigos.
page-daily = { title-daily }
page-daily-note = Un secreto al día y una sola oportunidad. ¿Cuántos intentos te bastan?
page-daily-start = Jugar el de hoy
page-daily-under-way =
    { $calls ->
        [0] Ya empezaste, y falta tu primer intento.
        [one] Lo tienes a medias: llevas { $calls } intento.
       *[other] Lo tienes a medias: llevas { $calls } intentos.
    }
page-daily-solved =
    { $calls ->
        [one] Hoy lo resolviste en { $calls } intento.
       *[other] Hoy lo resolviste en { $calls } intentos.
    }
page-daily-unsolved = Ya usaste tu oportunidad de hoy.
page-daily-continue = Continuar
page-daily-result = Ver tu resultado
page-daily-more = Racha y archivo
page-to-training = { home-training-name }
page-puzzle = Acertijo
page-puzzle-note = Solo hay que descubrir el secreto. Con un número, tus amigos pueden jugar el mismo.
page-puzzle-number = Número (opcional)
page-puzzle-start = Empezar acertijo
page-lesson = { button-tutorial }
page-lesson-note = Las reglas y los seis objetos, paso a paso
page-record = Tu historial
page-record-note = Partidas anteriores, sus revisiones y tus datos
page-analysis = Análisis
page-analysis-note = Escribe pistas y mira los números posibles y las mejores jugadas
page-lobby = En este canal
page-lobby-rated = Estos duelos se anuncian en el canal y cuentan para el rating del servidor.
page-lobby-unrated = Estos duelos son amistosos, sin rating.
page-lobby-empty = Aún no hay nadie más en la actividad.
page-challenge = Desafiar
page-challenge-anyone = Desafío abierto
page-playing = Jugando
page-own-terms = Elegir yo las reglas
