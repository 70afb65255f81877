### Training. The words of the problems themselves are in another file.

command-train = Resuelve problemas cortos de tu nivel, en privado
option-theme = Entrenar un solo tipo de problema
option-name-theme = theme

training-title = Entrenamiento · { $theme }
training-title-run = Maratón, problema { $number } · { $theme }
training-mixed = Todos los temas
training-run = Maratón
training-mode = Qué entrenar
training-small-print = -# { $text }
training-unrated = Tu primera respuesta te da un rating privado
training-rating =
    Rating { $rating } · { $solved } { $solved ->
        [one] resuelto
       *[other] resueltos
    }
training-due =
    { $count } { $count ->
        [one] error
       *[other] errores
    } por repasar
training-best-run = Mejor maratón: { $best }
training-from-game = Aquí te equivocaste en una partida, { $when }. Este repaso no cuenta para el rating.
training-from-miss = Fallaste este problema { $when }. Este repaso no cuenta para el rating.
training-run-rules = Los problemas se complican hasta que falles uno. El maratón no cuenta para el rating.

training-right = ✅ **{ $attempt } es correcto.**
training-wrong = ❌ **{ $attempt } no es correcto.**
training-given-up = **Pediste la solución,** y eso cuenta como error.
training-solution = Solución
training-rating-change = Rating: { $rating } ({ $change })
training-mistake-cleared = Ya corregiste ese error, así que este problema no volverá.
training-returns =
    Este problema volverá en { $days ->
        [one] un día
       *[other] { $days } días
    }.
training-run-on = Llevas { $score } sin fallar. Tu récord es { $best }.
training-run-over = Fin del maratón. Resolviste **{ $score }** sin fallar, y tu récord es { $best }.
training-share = Maratón de Numer0n: { $score } sin fallar (récord: { $best })

button-answer = Responder
button-give-up-problem = Ver la solución
button-new-run = Nuevo maratón
button-try-run = Jugar un maratón
training-form = Tu respuesta
training-form-number = { $digits } cifras distintas
training-form-option = Tu elección, tal como aparece en su botón

training-type-number = Escribe tu respuesta, `solution` para rendirte o `quit` para salir.
training-type-option = Escribe `solution` para rendirte, `quit` para salir o una de estas opciones: { $options }
training-type-next = Pulsa Enter para ver el siguiente problema, o escribe `quit` para salir.

refusal-training-answered = Ese problema ya está respondido, así que esto no cuenta. `/numeron train` muestra el que te toca.
refusal-training-answered-web = Ese problema ya está respondido, así que esto no cuenta.
refusal-training-option = Esa no es una de las opciones de este problema, así que no cuenta. Elige una de las que aparecen.
refusal-training-target = TARGET necesita una cifra, como en `target 3`. Esta respuesta no cuenta.
refusal-training-shared = Ya compartiste este maratón. Empieza otro con `/numeron train`.
refusal-training-old-run = Solo puedes compartir tu último maratón. Empieza otro con `/numeron train`.
