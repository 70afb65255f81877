### A player's preferences, and deleting their data.

option-secret_dm = Si te pido el secreto también por MD
option-name-secret_dm = secret_dm
button-secret_dm-off = Desactivar el MD
button-secret_dm-on = Activar el MD
preferences-secret_dm-on = Cuando una partida de un servidor necesita tu secreto, te lo pido **por MD** además de en el canal. En los torneos solo lo pido en el hilo de la partida.
preferences-secret_dm-off = **No te envío MD** para pedirte el secreto. Pulsa **Elegir secreto** en el canal o, si quieres, envíamelo por MD de todos modos.
option-own-language = El idioma en el que te hablo
preferences-language-auto = Idioma: **el mismo que en Discord**
preferences-language-chosen = Idioma: **{ $language }**
preferences-language-menu = Elige tu idioma
preferences-language-menu-auto = El mismo que en Discord
forget-confirm =
    Si continúas, te rindes en tus partidas en curso, sales de tus torneos y se borran tus ratings, títulos, racha, preferencias y partidas en solitario en todos los servidores. Tus rivales conservan su historial, sin tu nombre.
    No se puede deshacer. Para conservar tus datos, descarta este mensaje.
forgotten = Se borraron tus datos. Los mensajes ya publicados en Discord se quedan donde están.
