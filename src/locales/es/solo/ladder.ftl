### The ladder.

ladder-name = Escalera
ladder-heading = 🪜 **Escalera** · { $summary }
ladder-summary = { $won }/{ $stages } etapas superadas · ★ { $stars }/{ $most }
ladder-stage = Etapa { $number }: { $who }
ladder-title = Etapa { $number }: { $host } vs. { $guest } como { $who }
ladder-title-web = Etapa { $number }: { $host } vs. { $guest }
ladder-lesson = 💡 **{ $topic }.** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **Su manía:** { $habit }
ladder-you-first = empiezas tú
ladder-bot-first = empieza { $who }
ladder-first = En esta etapa empieza { $player }.
ladder-your-items = Tienes { $items }
ladder-star-rule = ★ Gana. ★ Gana en { $par } intentos o menos. ★ No pruebes más de un número ya descartado por tus pistas. Con consejos o con el Asistente no hay estrellas.
ladder-stars = Superada, con { $count } de 3 estrellas
ladder-locked = Bloqueada
ladder-play = Jugar
ladder-next = Siguiente etapa
ladder-again = Repetir etapa
ladder-pick = Elige otra etapa
ladder-won = **Etapa { $number } superada: { $stars }**
ladder-missed-careful = ☆ Tus pistas ya descartaban { $count } de tus intentos. Esta estrella solo permite uno así.
ladder-missed-quick = ☆ Necesitaste { $calls } intentos. Esta estrella permite { $par } como máximo.
ladder-missed-all = ☆ Para conseguir estrellas, gana sin consejos ni Asistente.
ladder-completed = 🏆 Esa era la última etapa. ¡Completaste la escalera!
refusal-stage-locked = Aún no has desbloqueado esa etapa. `/numeron ladder` muestra cuál te toca.
refusal-stage-locked-web = Aún no has desbloqueado esa etapa. Supera primero las anteriores.

stage-1-name = 🐹 Hamu
stage-1-topic = EAT y BITE
stage-1-lesson = EAT es una cifra correcta en su posición. BITE es una cifra correcta en otra posición.
stage-1-rumour = Hamu es pequeño, y le gustan las cosas pequeñas.
stage-1-habit = Hamu solo esconde cifras del 0 al 4. No uses las del 5 al 9 en tus intentos.
stage-1-hello = ¡Mi número me cabe en las mejillas!
stage-1-won = ¡Gané! ¿Me das una semilla?
stage-1-lost = ¡Iiih! ¡Miraste dentro de mis mejillas!

stage-2-name = 🐰 Mimi
stage-2-topic = HIGH&LOW
stage-2-lesson = Muestra qué posiciones son 5–9 y cuáles 0–4. Después haces tu intento en el mismo turno.
stage-2-rumour = Mimi solo salta cuesta arriba.
stage-2-habit = Las cifras de Mimi siempre suben de izquierda a derecha, como en 258. Si sabes las cifras, ya sabes su orden.
stage-2-hello = ¡Salto y salto, cada vez más alto!
stage-2-won = ¡La cima! ¡Y llegué antes que tú!
stage-2-lost = ¡Oh! Me esperabas en la cima.

stage-3-name = 🐢 Kame
stage-3-topic = SLASH
stage-3-lesson = Da la cifra mayor menos la menor. Un 2 indica tres cifras seguidas, como 4, 5 y 6.
stage-3-rumour = Kame detesta todo lo que no vale nada.
stage-3-habit = Kame nunca esconde un 0. No lo uses en tus intentos; además, un SLASH de 8 indica un 1 y un 9.
stage-3-hello = Sin prisa. Cada paso vale algo.
stage-3-won = Ya ves: despacio se llega lejos.
stage-3-lost = Vaya, cómo corre la juventud.

stage-4-name = 🐞 Ten
stage-4-topic = TARGET
stage-4-lesson = Elige una cifra y descubre si está y en qué posición.
stage-4-rumour = Ten tiene una cifra de la suerte: cuenta los puntos que lleva una mariquita en la espalda.
stage-4-habit = El secreto de Ten siempre tiene un 7. Usa TARGET con el 7 y sabrás su posición.
stage-4-hello = Hoy es mi día de suerte. ¡Como todos!
stage-4-won = ¡Qué suerte la mía, otra vez!
stage-4-lost = ¿Tanto se me notaba la suerte?

stage-5-name = 🐱 Tama
stage-5-topic = Cuando no empiezas tú
stage-5-lesson = Vas un intento por detrás, así que aprovecha cada pista. Los intentos de tu rival también pueden darte pistas.
stage-5-rumour = Tama siempre juega primero con sus propios juguetes.
stage-5-habit = El primer intento de Tama son las cifras de su propio secreto, en otro orden. Así solo quedan cinco números por probar.
stage-5-hello = Los gatos primero. Es la norma.
stage-5-won = Por supuesto. Ahora dame de comer.
stage-5-lost = Te dejé ganar. Tenía sueño.

stage-6-name = 🦀 Kani
stage-6-topic = DOUBLE
stage-6-lesson = Haces dos intentos en un turno, pero muestras una de tus cifras. Guárdalo hasta que queden pocos números.
stage-6-rumour = La pinza izquierda y la derecha de Kani siempre suman el mismo peso.
stage-6-habit = La primera y la última cifra de Kani siempre suman 9, como en 247. Si descubres una, tienes la otra.
stage-6-hello = Dos pinzas, dos intentos. ¡Chas, chas!
stage-6-won = Esta es mía. ¡Chas, chas!
stage-6-lost = Me atrapaste por las dos pinzas.

stage-7-name = 🐗 Uri
stage-7-topic = SHUFFLE
stage-7-lesson = Reordena tu secreto, y tu rival tendrá que volver a buscar las posiciones.
stage-7-rumour = Uri jamás ha guardado nada para después.
stage-7-habit = Uri usa un objeto en cada turno hasta agotarlos. Guarda SHUFFLE hasta que se acerque: así anulas lo que esos objetos revelaron de tus posiciones.
stage-7-hello = ¡A la carga! ¡Con todo, y ya!
stage-7-won = ¡Directo y sin frenar!
stage-7-lost = No pude frenar a tiempo…

stage-8-name = 🦝 Ponta
stage-8-topic = Las fintas
stage-8-lesson = SHUFFLE y CHANGE pueden dejar un secreto como estaba. Nadie se entera hasta el final de la partida.
stage-8-rumour = Las transformaciones de Ponta son famosas, pero nadie ha visto que le salga una.
stage-8-habit = El SHUFFLE de Ponta nunca mueve nada. Ignóralo y confía en todas tus pistas anteriores.
stage-8-hello = Mira bien. ¡Puedo convertirme en lo que sea!
stage-8-won = ¡Gané! ¡Pom, pom!
stage-8-lost = ¿Se me veía la cola?

stage-9-name = 🦎 Leon
stage-9-topic = CHANGE
stage-9-lesson = Cambia una de tus cifras: LOW (0–4) por LOW, o HIGH (5–9) por HIGH. Tu rival se entera de la posición y de si es HIGH o LOW.
stage-9-rumour = Leon cambia de color, pero siempre elige el primero del estante.
stage-9-habit = El CHANGE de Leon siempre pone la cifra LOW o HIGH más baja que no tenía su secreto. Prueba primero el 0 o el 5.
stage-9-hello = Ahora me ves…
stage-9-won = La victoria es el color que mejor me queda.
stage-9-lost = ¿Cómo supiste mi color?

stage-10-name = 🐘 Zou
stage-10-topic = Cuatro cifras
stage-10-lesson = Ahora hay 5040 números. Descubre primero las cifras y luego su orden.
stage-10-rumour = En la manada de Zou, el más grande siempre va delante.
stage-10-habit = La primera cifra de Zou siempre es la mayor, como en 8305. Pon tu cifra mayor al principio.
stage-10-hello = Cuatro patas, cuatro cifras. Y no olvido nada.
stage-10-won = Jamás olvidaré esta victoria.
stage-10-lost = De esto me voy a acordar.

stage-11-name = 🐯 Tora
stage-11-topic = Los seis objetos
stage-11-lesson = Puedes usar uno por turno. Usa pronto HIGH&LOW, SLASH y TARGET, defiéndete cuando tu rival se acerque y remata con DOUBLE.
stage-11-rumour = Cuando no tiene salida, Tora da media vuelta.
stage-11-habit = El SHUFFLE de Tora siempre invierte el secreto: 123 pasa a ser 321. Lee tus pistas anteriores al revés.
stage-11-hello = Ven con todo. Yo haré lo mismo.
stage-11-won = Tú dudaste. Yo no.
stage-11-lost = Me tenías por la cola.

stage-12-name = { character-master }
stage-12-topic = La desventaja
stage-12-lesson = Empieza Sensei, con seis objetos contra tus cuatro. Cuando vayas por detrás, arriesga.
stage-12-rumour = Para esta lección, Sensei ha prometido alejarse de todos los vecinos.
stage-12-habit = Aquí Sensei nunca esconde dos cifras consecutivas, como 4 y 5. Cada cifra que descubres descarta la anterior y la siguiente.
stage-12-hello = Has subido muy alto. Queda una lección.
stage-12-won = El último peldaño es el más alto. Vuelve cuando quieras.
stage-12-lost = Ya no tengo nada que enseñarte.
