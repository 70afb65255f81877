### The help pages and the tutorial.

help = **Numer0n**: descubre el número secreto de tu rival antes de que descubra el tuyo.
help-start-title = Resumen
help-start =
    Cada jugador esconde 3 cifras distintas y trata de adivinar las del otro, por turnos. Cada número que pruebas es un **intento**.
    • **EAT**: una cifra correcta en su posición.
    • **BITE**: una cifra correcta en otra posición.
    Contra `253`, el intento `123` da 1EAT (el 3) y 1BITE (el 2).
    { help-also-known }
    ¿Es tu primera vez? El **Tutorial** dura dos minutos. En **Inicio** (`/numeron play`) están todos los modos de juego. Para jugar con un amigo, escribe `/numeron challenge`.
help-also-known = Quizá conozcas este juego como Picas y Fijas: un EAT es una fija y un BITE es una pica.
greeting = ¡Hola! ¿Quieres jugar?
help-privacy = Privacidad: { $url }
help-rules-title = Reglas
help-rules =
    Cada jugador esconde un número de 3 cifras distintas (o 4, o 5), que puede empezar por 0. Por turnos, cada uno trata de adivinar el secreto del otro. Cada número que pruebas es un **intento**.
    • **EAT**: una cifra correcta en su posición.
    • **BITE**: una cifra correcta en otra posición.
    Si el secreto es `253`, el intento `123` da 1EAT (el 3) y 1BITE (el 2). Para ganar, acierta el secreto completo antes que tu rival.
help-items-title = Objetos
help-items =
    Puedes usar cada objeto una vez, antes de tu intento, y solo uno por turno. En los ejemplos, el secreto es `739`.
    `/item highlow`: qué posiciones son HIGH (5–9) y cuáles LOW (0–4). Aquí, HIGH LOW HIGH.
    `/item slash`: la cifra mayor menos la menor. Aquí, 6.
    `/item target 3`: dónde está esa cifra, si es que está. Aquí, en la posición 2.
    `/item double`: dos intentos en este turno. Antes, tu rival elige una posición y ve qué cifra tienes ahí.
    `/item shuffle 397`: reordena tu propio secreto.
    `/item change 1 8`: cambia tu cifra de la posición 1 por un 8. Se cambia LOW por LOW y HIGH por HIGH, y tu rival solo se entera de la posición y de si es HIGH o LOW.
    Con SHUFFLE y CHANGE puedes dejar tu secreto como está. Eso es una finta, y tu rival ve el mismo mensaje.
help-duels-title = Duelos
help-duels =
    `/numeron challenge` invita a un amigo, y `/numeron open`, a cualquiera. `/numeron find` busca rival en cualquier servidor. Envía tu secreto por MD o con **Elegir secreto**, y luego usa **Probar**, **Notas** o `/call`. Si se te acaba el tiempo, pierdes.
    Pulsa **Notas** para marcar cifras en privado y escribir tus intentos. Los espectadores pueden pulsar **Observar**.
    Jugar primero da mucha ventaja. El **Inicio justo** (`fair:true`) la compensa: quien empieza no usa objetos en su primer turno. Con selección de objetos, el segundo jugador recibe además un cuarto objeto, que con 4 cifras sustituye a esa prohibición. Sin objetos, el segundo tiene un último turno para empatar, como con `reply:true`.
    Con `best_of` se juega una serie de varias partidas. Con `items:selección de objetos`, cada jugador elige tres objetos.
    `/numeron dare` esconde un secreto, y los demás tienen un día para descubrirlo.
    `/numeron board` vuelve a mostrar la partida, y con `/numeron resign` te rindes.
help-solo-title = En solitario
help-solo =
    `/numeron play`: tu pantalla de inicio, con tu progreso y el **Entrenamiento** (problemas cortos).
    `/practice`: un duelo contra Piyo (fácil), Kon (normal), Jin (difícil) o Sensei (maestro).
    `/numeron ladder`: vence a doce personajes, uno tras otro. Cada uno tiene una manía que puedes descubrir.
    `/numeron puzzle`: descubre mi secreto. Si eliges un número de acertijo, tus amigos pueden jugar el mismo.
    `/numeron daily`: un secreto al día, igual para todos, que se juega en privado. Después puedes jugar los de días anteriores o activar un recordatorio.
    En las prácticas y los acertijos, **Consejo** te orienta y luego te da la mejor jugada. El Asistente, en **Notas**, tacha las cifras imposibles.
    Todo esto funciona también por MD conmigo, donde basta con enviar un número para probarlo.
help-more-title = Más
help-more =
    `/numeron review`: mira qué podrías haber hecho mejor en tu última partida, y vuelve a jugarla.
    `/numeron games`: tus partidas sin terminar.
    `/numeron stats`, `/numeron leaderboard`: historiales y ratings.
    `/numeron preferences`: elige tu idioma o desactiva el MD que te pide el secreto.
    `/numeron forget`: borra tus datos.
    Para moderadores: `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = Qué puedes escribir
help-typing =
    Escribe un número cuando el juego te pida tu secreto, tu intento o la posición para un DOUBLE.
    `/hint` te da la mejor jugada, `/board` muestra la partida y `/secret` muestra tu secreto.
    Con `/resign` te rindes, y con `/quit` o Ctrl-D sales sin más.
unfinished = La partida quedó sin terminar.
retry-offer = Escribe `retry` para rejugar desde una jugada tuya o `rematch` para otra partida, o pulsa Enter para salir.
rematch-offer = Escribe `rematch` para jugar otra partida, o pulsa Enter para salir.

help-events-title = Torneos
help-events =
    `/tournament create` abre un torneo: eliminatoria, suizo, liga, arena o concurso de TV. Los jugadores pulsan **Inscribirse**, y empieza con `/tournament start`, salvo que se fije una hora con `starts`.
    Cada partida tiene un hilo en el que menciono a sus jugadores. Elige tu secreto a tiempo o quedarás fuera del torneo.
    `/tournament standings` muestra la clasificación, y `/tournament export` da los resultados en archivos.
    Para quien lo organiza: `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove` y `cancel`.
    `/season standings` y `/season history` muestran las temporadas del servidor, que abren y cierran los moderadores.

tutorial = 🎓 **Tutorial** { $step }/{ $steps }
tutorial-bite = Tengo escondidas **3 cifras distintas**. Para descubrirlas, tú pruebas números y yo te digo cuánto te acercas con cada intento. ¡Prueba uno!
tutorial-bite-learnt = Un **BITE** es una cifra correcta en la posición equivocada, como una pica en Picas y Fijas. Así que el 1, el 2 o el 3 está en mi secreto, pero no donde lo pusiste.
tutorial-eat = Ahora prueba otras tres cifras.
tutorial-eat-learnt = Un **EAT** es una cifra correcta en su posición, como una fija. El 5, el 6 o el 7 está justo donde lo pusiste.
tutorial-both = Ahora prueba dos cifras de esos intentos y una nueva.
tutorial-both-learnt = Un EAT y dos BITE suman tres: **mis cifras son 5, 2 y 8**, y solo una estaba en su posición.
tutorial-find = Ahora dedúcelo. ¿Qué número encaja con las tres respuestas?
tutorial-missed-learnt = ¡Casi! Vuelve a mirar `567`: solo el 5 está en mi secreto, y fue un EAT.
tutorial-find-learnt = 🎉 **¡3 EAT, lo descubriste!** Eso es un **acierto**. Para ganar un duelo, acierta antes que tu rival.
tutorial-highlow = Vamos con los seis **objetos**. Puedes usar cada uno una vez, antes de tu intento, y solo uno por turno. Mira lo que te dicen de mi secreto, 582.
tutorial-highlow-learnt = Muestra qué posiciones son altas, **H** de HIGH (5–9), y cuáles bajas, **L** de LOW (0–4).
tutorial-slash = SLASH te dice cuánto se alejan mis cifras entre sí.
tutorial-slash-learnt = Da mi cifra mayor menos la menor: 8 − 2.
tutorial-target = TARGET pregunta por una cifra. Elige la que quieras.
tutorial-target-learnt = Si la cifra está, también descubres su posición.
tutorial-absent-learnt = Esa cifra no está en mi secreto. Si estuviera, sabrías también su posición.
tutorial-double = Tu secreto es **407**. DOUBLE te da dos intentos seguidos, pero tienes que mostrar una de tus cifras.
tutorial-double-learnt = Tu rival elige una posición y ve qué cifra tienes ahí. Ahora conozco tu 4.
tutorial-shuffle = Pruebo `470`, ¡y ya estoy cerca! Con SHUFFLE puedes reordenar tu **407**, o fingir que lo haces.
tutorial-shuffle-learnt = Ahora tu secreto es **{ $own }**. Yo solo sé que usaste SHUFFLE.
tutorial-kept-learnt = ¡Eso es una **finta**! Tu secreto sigue siendo **{ $own }**, pero yo no puedo saber si cambió.
tutorial-change = En este paso, tu secreto es **407**. CHANGE cambia una cifra: HIGH por HIGH o LOW por LOW. También sirve para hacer una finta.
tutorial-change-learnt = Ahora tu secreto es **{ $own }**. Yo solo sé la posición y que su cifra es HIGH.
tutorial-done = 🎓 **¡Ya sabes jugar!**
tutorial-end = Juega contra 🐣 Piyo, resuelve el acertijo de hoy o invita a un amigo con `/numeron challenge`.
