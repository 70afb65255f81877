### The search for an opponent.

command-find = Busca rival en cualquier servidor, MD o navegador
option-queue = Moderadores: si desde aquí se puede buscar rival fuera
option-name-queue = queue
queue-on = sí
queue-off = no
queue-setting = Buscar rivales fuera del servidor: { $state }

queue-find = Buscar rival
queue-stop = Dejar de buscar
queue-practice = Practicar mientras tanto
queue-again = Buscar de nuevo
queue-find-slow = Buscar partida lenta

queue-any-quick-clock = hasta 10 minutos por jugada
queue-looking = 🔎 **Buscando rival:** { $terms }
queue-alone = Ahora mismo no hay nadie más esperando.
queue-others =
    { $count ->
        [one] Hay 1 persona más esperando, con reglas compatibles con las tuyas.
       *[other] Hay { $count } personas más esperando, { $fitting } de ellas con reglas compatibles con las tuyas.
    }
queue-others-unfit =
    { $count ->
        [one] Hay 1 persona más esperando, pero con otras reglas.
       *[other] Hay { $count } personas más esperando, pero con otras reglas.
    }
queue-held = Faltaste a varias partidas esta semana, así que empezaré a buscarte rival { $when }.
queue-until = La búsqueda termina { $when }.
queue-here = Te mencionaré aquí cuando empiece tu partida.
queue-in-dms = Puede que para entonces ya no pueda escribir aquí, así que tu partida será por MD conmigo.
queue-dm-if-nobody = Si no encuentro a nadie, te avisaré por MD.
queue-name = Tu rival y su canal verán tu nombre, **{ $name }**, tus jugadas y, si la partida cuenta para el rating, también tu rating.
queue-stopped = Ya no estás buscando rival.
queue-matched = Ya tienes rival, y tu partida está en marcha.
queue-expired-quick = No apareció ningún rival en diez minutos, así que tu búsqueda terminó. Puedes buscar una partida lenta, con un día por jugada. Esa búsqueda dura tres días.
queue-expired = No apareció ningún rival en tres días, así que tu búsqueda terminó.
queue-turned-off = Un moderador desactivó la búsqueda de rivales en el servidor donde la pediste, así que tu búsqueda terminó.

queue-dm-again = Si vuelves a buscar desde aquí, tu partida será en estos MD.
queue-dm-matched = 🔔 **Ya tienes rival** para tu búsqueda en la web ({ $terms }). Tu partida está en marcha y te espera en el tablero web.
queue-dm-no-turns = No aviso en cada turno, así que mira el tablero todos los días.

refusal-queue-turned-off = Los moderadores desactivaron la búsqueda de rivales en este servidor. Usa `/numeron find` por MD conmigo.
refusal-queue-cannot-speak-later = No soy miembro aquí, así que no podría avisarte de un rival dentro de unos días. Usa `/numeron find` por MD conmigo, o elige menos tiempo por jugada.
refusal-queue-in-quick-duel = Estás en un duelo rápido. Termínalo primero o busca una partida lenta con `clock:1 día`.

queue-about = Juega contra otra persona, de Discord o de la web. Verá tu nombre.
queue-web-quick = Deja esta pestaña abierta. Tu partida se abrirá aquí automáticamente, aunque estés practicando.
queue-web-slow = Puedes cerrar esta pestaña. El bot te enviará un MD en Discord cuando termine la búsqueda, si aceptas sus MD. Tu partida estará en la página de inicio.
queue-web-slow-guest = Los invitados no reciben avisos fuera de este sitio. Si cierras esta pestaña, mira a diario la página de inicio en este navegador: una partida solo te espera un día.
queue-web-in-chat = Empezaste esta búsqueda en Discord, así que tu partida también será allí.
queue-to-game = Ir a tu partida
queue-label-clock = Tiempo por jugada
queue-label-digits = Cifras
queue-label-items = Objetos
queue-label-any = Da igual
queue-label-quick = Hasta 10 min
queue-digits = { $digits }
queue-items-all = Todos
queue-items-none = Ninguno
queue-items-draft = Selección
page-find = Buscar rival
page-find-note = Juega contra otra persona, ahora o durante varios días
page-queue-found = Ya tienes rival. Tu partida está en la página de inicio.
