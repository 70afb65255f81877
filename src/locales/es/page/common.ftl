### Words that several pages of the web board use.

page-loading = Un momento…
page-closed = No disponible
page-try-again = Reintentar
page-home = Inicio
page-close = Cerrar
page-cancel = Cancelar
page-more = Más
page-language = Idioma
page-light = Tema claro
page-dark = Tema oscuro
page-copy = Copiar
page-copied = Copiado.
page-copy-by-hand = Está seleccionado. Cópialo con el menú del navegador.
page-stream = Vista para streams
page-sound-on = Activar sonido
page-sound-off = Silenciar
page-offline = Sin conexión. Reconectando…
page-offline-clock = El reloj sigue corriendo.
page-offline-queued = Tu jugada se enviará al reconectar.
