### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [one] Solo queda **1** número posible.
       *[other] Quedan **{ $count }** números posibles.
    }
hint-best = Mejor jugada: { $best }
hint-absent = Cifras descartadas: `{ $digits }`
hint-present = Cifras seguras: `{ $digits }`
hint-probe = Este número no puede ser el secreto, pero su respuesta es la que más te ayudará en los próximos intentos.
hint-defend =
    Solo me { $theirs ->
        [one] queda { $theirs } número posible
       *[other] quedan { $theirs } números posibles
    }, así que defiende primero tu secreto.
nudge-open = 💡 Aún no se sabe nada, así que prueba cualquier número.
nudge-sure = 💡 Tus pistas dejan una sola cifra para cada posición. Repásalas una por una.
nudge-fit = 💡 Prueba un número que encaje con todas las pistas: puede que aciertes.
nudge-probe = 💡 No busques acertar todavía. Averiguarás más con un número que no pueda ser el secreto.
nudge-ask = 💡 Uno de tus objetos te diría mucho, y después aún tendrías tu intento.
nudge-strike = 💡 Ahora vale la pena mostrar una de tus cifras a cambio de dos intentos seguidos.
nudge-defend =
    💡 Mira mis intentos. Solo me { $theirs ->
        [one] queda { $theirs } número posible
       *[other] quedan { $theirs } números posibles
    }.
nudge-pick = 💡 Elige la posición de la que menos sepas.
hint-marked = Usaste un consejo, así que esta partida no cuenta en tu historial.
hint-marked-terminal = Esta partida queda marcada como jugada con consejos.

review = **Revisión** · { $title }
review-versus = { $host } vs. { $guest }
review-worst = 🎯 **Tu jugada a mejorar** es la n.º { $number }, { $played }. { $why }
review-worst-terminal = **Tu jugada a mejorar** es la n.º { $number }, { $played }. { $why }
review-worst-of = 🎯 **La jugada a mejorar** es la n.º { $number }, { $played }, de { $player }. { $why }
review-sound = ✨ **Bien jugado.** Siempre elegiste lo mejor, o casi.
review-sound-terminal = **Bien jugado.** Siempre elegiste lo mejor, o casi.
review-sound-of = ✨ { $player } siempre eligió lo mejor, o casi.
review-bold-hit = ✨ **Arriesgaste y salió bien.** Tu única decisión dudosa fue el intento con el que acertaste.
review-bold-hit-terminal = **Arriesgaste y salió bien.** Tu única decisión dudosa fue el intento con el que acertaste.
review-bold-hit-of = ✨ La única decisión dudosa de { $player } fue el intento con el que acertó.
review-no-choice = ✨ **Nada que lamentar.** Nunca tuviste que elegir entre jugadas mejores y peores.
review-no-choice-terminal = **Nada que lamentar.** Nunca tuviste que elegir entre jugadas mejores y peores.
review-no-choice-of = ✨ { $player } nunca tuvo que elegir entre jugadas mejores y peores.
review-brief = { $player }: precisión **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] buena suerte
        [bad] mala suerte
       *[even] suerte normal
    }
review-all-moves = Todas las jugadas
review-retry-from = Rejugar desde jugada { $number }
review-lesson = 💡 **Para la próxima:** { $lesson }
review-lesson-terminal = **Para la próxima:** { $lesson }
review-lesson-for = 💡 **Para { $player }:** { $lesson }
review-summary =
    { $player }: precisión **{ $skill }**/100 en { $count ->
        [one] una decisión real
       *[other] { $count } decisiones reales
    }; { $luck }.
review-unjudged = { $player }: sin decisiones reales con las que medir la precisión; { $luck }.
review-luck =
    { $luck ->
        [good] la buena suerte le ahorró { $swing } intentos
        [bad] la mala suerte le costó { $swing } intentos
       *[even] la suerte apenas influyó
    }
review-luck-duel =
    { $luck ->
        [good] la buena suerte subió { $swing } puntos su probabilidad de ganar
        [bad] la mala suerte bajó { $swing } puntos su probabilidad de ganar
       *[even] la suerte apenas influyó
    }
review-key = -# La precisión mide lo bien que elegiste con lo que sabías. Es el promedio de los puntos que acompañan a las calificaciones. Probar siempre un número que encaje con las pistas da entre 60 y 70. La suerte mide lo útiles que fueron las respuestas.
review-key-duel = -# La precisión mide lo bien que elegiste con lo que sabías. Es el promedio de los puntos que acompañan a las calificaciones. Probar siempre un número que encaje con las pistas da entre 60 y 70. Los porcentajes son la probabilidad de ganar si ambos juegan a nivel maestro.
review-set-up = Antes de la primera jugada
review-draft-sound = { $hand } es una buena selección.
review-draft-weak =
    { $hand } es una selección débil. Con **{ $best }**, la probabilidad de ganar sube { $lead } { $lead ->
        [one] punto
       *[other] puntos
    }.
review-hideout =
    `{ $secret }` { $cover ->
        [good] estaba bien protegido contra { $items }. Con él, la probabilidad de ganar supera el promedio en { $lead ->
            [one] cerca de { $lead } punto
           *[other] unos { $lead } puntos
        }.
        [bad] era fácil de descubrir con { $items }. Con él, la probabilidad de ganar queda { $lead ->
            [one] cerca de { $lead } punto
           *[other] unos { $lead } puntos
        } por debajo del promedio.
       *[even] era un secreto normal contra { $items }.
    }
review-hideout-counts =
    { $verdict } Las respuestas dejan { $left } { $left ->
        [one] número posible
       *[other] números posibles
    }, frente a { $usual } con un secreto típico.
review-pick = eligió la posición { $place } en el DOUBLE y vio un { $digit }
review-moves = Jugada a jugada
review-attack = posibles: { $before } → { $after }
review-defence = posibles del rival: { $before } → { $after }
review-hit =
    { $before ->
        [one] acierto con { $before } posible
       *[other] acierto entre { $before } posibles
    }
review-answer =
    { $luck ->
        [good] con suerte
       *[bad] sin suerte
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ nada que elegir
grade-best = ★ la mejor
grade-good = ✓ buena
grade-loose = △ imprecisa
grade-missed = ◇ ocasión perdida
grade-mistake = ✗ error
grade-points = { $grade } ({ $points })
source-call =
    { $number ->
        [1] el primer intento
        [2] el segundo intento
        [3] el tercer intento
        [4] el cuarto intento
        [5] el quinto intento
        [6] el sexto intento
       *[other] el intento n.º { $number }
    }
source-double = la cifra mostrada en el DOUBLE
source-together = { $others } y { $last } en conjunto
why-sure = El único número posible era { $best }.
why-idle = La respuesta ya se conocía, así que esta jugada no dio ninguna pista nueva. Era mejor { $best }.
why-ruled-out = El { $digit } ya estaba descartado por { $source }. Era mejor { $best }.
why-contradicts = No podía acertar, porque no encaja con { $source }. Era mejor { $best }.
why-worst =
    En el peor caso deja { $was } { $was ->
        [one] número posible
       *[other] números posibles
    }, mientras que { $best } deja { $then }.
why-mean = En promedio deja { $was } números posibles, mientras que { $best } deja { $then }.
why-likelier = Tenía un { $was }% de probabilidad de acertar, y { $best }, un { $then }%.
why-unasked = Usar antes { $best } habría reducido los números posibles de { $was } a { $then } en promedio, sin gastar ningún intento.
why-wasted = Este objeto reduce los números posibles de { $was } a { $then } en promedio, y habría ayudado más después. Era mejor { $best }.
why-strike =
    Con { $left } { $left ->
        [one] número posible
       *[other] números posibles
    }, era el momento de usar { $best } y tener dos intentos.
why-hasty =
    Con { $left } { $left ->
        [one] número posible
       *[other] números posibles
    }, no valía la pena mostrar una cifra por dos intentos. Era mejor { $best }.
why-cornered =
    Al rival solo le { $left ->
        [one] quedaba { $left } número posible
       *[other] quedaban { $left } números posibles
    }, así que era el momento de defenderse con { $best }.
why-timid =
    Al rival aún le { $left ->
        [one] quedaba { $left } número posible
       *[other] quedaban { $left } números posibles
    }, así que era pronto para defenderse. Era mejor { $best }.
why-blur =
    Le deja al rival { $was ->
        [one] un solo número, el mismo de antes
       *[other] { $was } números
    }, mientras que { $best } le deja { $then }.
why-chance =
    Con { $best }, la probabilidad de ganar era { $lead } { $lead ->
        [one] punto
       *[other] puntos
    } más alta.
why-sooner = En promedio, { $best } descubre antes el secreto.
moral-clues = Antes de cada intento, comprueba que encaja con tus pistas anteriores. En **Notas** puedes marcar las cifras descartadas.
moral-clues-terminal = Antes de cada intento, comprueba que encaja con tus pistas anteriores.
moral-splitting = Elige una jugada que reparta los números posibles en grupos pequeños y de tamaño parecido. Así, cualquier respuesta descarta muchos.
moral-hitting = Si dos intentos te dirían más o menos lo mismo, elige el que tenga más probabilidad de acertar.
moral-asking = HIGH&LOW, SLASH y TARGET no gastan intentos, y las partidas son cortas. Antes de cada intento, mira si alguno te ayudaría.
moral-saving-items = Cada objeto sirve una sola vez. Guárdalo para un turno en el que pueda decirte más.
moral-doubling = Usa DOUBLE en cuanto dos intentos puedan bastar para acertar, o cuando tu rival esté a punto de hacerlo.
moral-saving-double = DOUBLE le muestra a tu rival una de tus cifras. Guárdalo hasta que dos intentos puedan bastar para acertar, o tu rival esté a punto de hacerlo.
moral-defending = Vigila cuánto se acerca tu rival, y usa SHUFFLE o CHANGE antes de que pueda acertar. Un objeto sin usar no sirve de nada.
moral-saving-defences = SHUFFLE y CHANGE sirven de poco mientras tu rival sepa poco. Guárdalos hasta que le queden pocos números posibles.
moral-choosing-defences = Elige la defensa (y, con CHANGE, la posición) que le deje más números a tu rival.
moral-looking-ahead = Si varias jugadas parecen igual de buenas, piensa qué podrías hacer después de cada una.
moral-hiding = Elige un secreto del que los objetos de tu rival revelen poco.
moral-drafting = Algunas combinaciones de objetos ganan más que otras.
moral-with-detail = { $moral } { $detail }
hiding-advice = Contra { $items }, { $rule }.
hiding-one-class = usa solo cifras HIGH o solo cifras LOW
hiding-even-mix = usa { $count } HIGH y { $count } LOW
hiding-mix = usa { $fewer } HIGH y { $more } LOW, o al revés
hiding-spread = deja una diferencia de { $spread } entre la cifra mayor y la menor
hiding-spreads = deja una diferencia de { $least } a { $most } entre la cifra mayor y la menor
hiding-both = { $mix }, y { $spread }
drafting-advice = Con estas reglas, prueba { $best }.
retry = 🔁 { $player } vuelve a jugar desde la jugada { $number }. Las pistas son las mismas, pero volví a elegir mi secreto entre los números que encajan con ellas.
retry-terminal = Vuelves a jugar desde la jugada { $number }. Las pistas son las mismas, pero volví a elegir mi secreto entre los números que encajan con ellas.
retried = Es una partida rejugada, así que no cuenta en el historial.
