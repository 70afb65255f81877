### The home screen.

button-home = Inicio
button-puzzle = Acertijo
button-open-challenge = Desafío abierto
button-own-stats = Historial
home-title = **¿A qué quieres jugar?**
home-welcome = **Te doy la bienvenida a Numer0n**, el juego de descubrir un número secreto a partir de pistas. El **Tutorial** dura dos minutos.
home-daily = 📅 **Acertijo diario**: { $status }
home-daily-ready = Listo para jugar
home-daily-under-way = En curso
home-daily-solved =
    Resuelto en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }
home-daily-unsolved = Hoy quedó sin resolver
home-streak = Racha: { $streak } (récord: { $best })
home-training-name = Entrenamiento
home-training = 🧩 **Entrenamiento**: { $status }
home-training-new = Problemas cortos para aprender a deducir
home-training-rating = Rating { $rating }
home-training-due =
    { $count } { $count ->
        [one] error
       *[other] errores
    } por repasar
home-training-start = Entrenar
home-ladder = 🪜 **{ ladder-name }**: { $status }
home-ladder-new = Doce rivales, cada uno con una manía por descubrir
home-ladder-start = Elegir etapa
home-achievements = 🏅 **Logros**: { $earned } de { $total }
