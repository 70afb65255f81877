### Dares.

command-dare = Esconde un secreto y da un día para descubrirlo
title-dare = Reto
button-dare = Reto
button-make-dare = Lanzar un reto
button-take-dare = Aceptar el reto
button-resume-dare = Continuar el reto
button-close-dare = Cerrar el reto
button-refresh-dare = Actualizar
button-dare-link = Enlace
button-dare-back = Devolver el reto
button-my-attempt = Mi partida
button-dare-table = Ver el ranking

dare-form = El secreto de tu reto
dare-rules = Esconde un número. Durante un día, cada persona tiene una oportunidad, en privado, de descubrirlo con el menor número de intentos.
dare-secret-field = Tu secreto, sin cifras repetidas
dare-submit = Esconder y crear enlace
dare-back-title = Devuélvele el reto a { $rival }
dare-back-rules = Esconde un número. { $rival } verá tu reto entre sus partidas y tendrá un día para descubrirlo. También puedes enviar el enlace a otras personas.
dare-made = Tu secreto es **{ $secret }**. Ahora publico tu reto en este canal, y mantendré su ranking al día.
dare-own-closed = Tu reto de { $digits } cifras se cerró { $when }
dare-link = Cualquiera que tenga este enlace puede ver el ranking del reto.
dare-link-web = Cualquiera que tenga este enlace puede aceptar el reto y ver su ranking.
dare-pass-on = Envía este enlace a quienes quieras retar

dare-title = 🎯 { $maker } te reta a descubrir un secreto de { $digits } cifras.
dare-title-back = 🎯 { $maker } le devuelve el reto a { $rival }, con un secreto de { $digits } cifras. Cualquiera puede participar.
dare-title-closed = 🎯 Reto de { $digits } cifras lanzado por { $maker }
dare-title-own = 🎯 Tu reto de { $digits } cifras
dare-may-be-stale = Aquí no siempre puedo mantener este mensaje al día. Pulsa **Actualizar** para ver lo último.
dare-open = Cada persona tiene una oportunidad, en privado, y el primer puesto es para quien necesite menos intentos. El reto se cierra { $when }.
dare-closing = El reto está cerrado. Su secreto se revelará cuando todos terminen, a más tardar { $when }.
dare-revealed = El reto terminó. El secreto era **{ $secret }**.
dare-best =
    🏆 Mejor resultado: { $players }, con { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }.
dare-uncracked = Nadie descubrió el secreto.
dare-par =
    El algoritmo necesita { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }.
dare-table = Participantes: { $count }
dare-row-under-way = `…` { $player } · en curso
dare-row-out-of-time = `–` { $player } · sin terminar
dare-more-rows = y { $count } más

dare-attempt = 🎯 Reto de { $maker }
dare-attempt-unnamed = 🎯 Reto
dare-prompt = Descubre las { $digits } cifras distintas. Solo tú ves tus intentos, y tienes una sola oportunidad.
dare-deadline = Tu tiempo se acaba { $when }, o antes si se adelanta el cierre del reto.
dare-deadline-closed = El reto está cerrado, y tu tiempo se acaba { $when }.
dare-out-of-time = El reto se acabó antes de que terminaras.
dare-cracked =
    🎉 ¡Descubriste el secreto en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }!
dare-rank-so-far = Por ahora vas en el puesto { $rank } de { $count }.
dare-rank = Quedaste en el puesto { $rank } de { $count }.
dare-out-of-calls = Agotaste tus { $calls } intentos, así que tu partida termina aquí.
dare-gave-up = Te rendiste en este reto.
dare-keep-quiet = No reveles el secreto: puede que otros sigan jugando.
dare-share = Reto de Numer0n ({ $digits } cifras): { $calls }

refusal-dare-limit = Tienes { $count } retos abiertos, que es el límite. Cierra uno o espera a que alguno termine.
refusal-dare-alone = Aquí no hay nadie más que pueda aceptar un reto. Lánzalo en un servidor o en un chat con amigos.
refusal-dare-own = Ya conoces este secreto, así que no puedes aceptar tu propio reto. Espera a los demás o acepta uno de los suyos.
refusal-dare-used = Ya usaste tu oportunidad en este reto, o el reto es tuyo. Acepta otro o lanza uno.
refusal-dare-closed = Este reto está cerrado. Lanza el tuyo con `/numeron dare`.
refusal-dare-closed-foreign = Este reto está cerrado. Cuando se revele su secreto, podrás empezar otro con **Lanzar un reto**, en su mensaje.
refusal-dare-closed-web = Este reto está cerrado. Puedes lanzar el tuyo desde la página de inicio.
refusal-dare-guest = Este reto se lanzó en Discord, así que los invitados no pueden aceptarlo. Pulsa **Aceptar el reto** en su canal.
refusal-dare-maker-only = Solo quien lanzó el reto puede cerrarlo. Se cierra automáticamente al cabo de un día.
refusal-dare-elsewhere = Tienes la partida de un reto abierta en otro lugar. Puedes seguirla aquí.
web-dare-secret = Escribe un secreto con la cantidad de cifras que elegiste, sin repetir ninguna.
refusal-during-dare = Mientras juegas un reto no puedes pedir consejos ni revisar las partidas en solitario jugadas desde que lo empezaste. Primero termínalo o ríndete.
