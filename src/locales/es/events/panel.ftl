### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **Ajustes.** Recorre los menús de arriba abajo. Cada cambio se aplica al instante.
panel-events =
    Copa semanal: { $cup }
    Temporada: { $season }
panel-cup-changes = -# En ese canal, `/tournament edit` modifica la copa y `/tournament cancel` le pone fin.

panel-zone = Elige la zona horaria
panel-zone-chosen = Zona horaria: { $zone }
panel-more-zones = Otra zona…
panel-zone-lists = Elige una ciudad que tenga la misma hora que tu servidor.
panel-back = Volver
panel-feed = Elige el canal de novedades
panel-language = Elige el idioma
panel-language-chosen = Idioma: { $language }
panel-no-language = El idioma de quien empieza la partida
panel-cup = Abre aquí una copa semanal ({ $zone })
panel-season = Abre una temporada
panel-season-weekly = Una temporada nueva cada semana
panel-season-monthly = Una temporada nueva cada mes
panel-season-quarterly = Una temporada nueva cada tres meses
panel-season-name = Temporada #

panel-cup-day-1 = Los lunes a las { $time }
panel-cup-day-2 = Los martes a las { $time }
panel-cup-day-3 = Los miércoles a las { $time }
panel-cup-day-4 = Los jueves a las { $time }
panel-cup-day-5 = Los viernes a las { $time }
panel-cup-day-6 = Los sábados a las { $time }
panel-cup-day-7 = Los domingos a las { $time }
panel-cup-name-1 = Copa de los lunes
panel-cup-name-2 = Copa de los martes
panel-cup-name-3 = Copa de los miércoles
panel-cup-name-4 = Copa de los jueves
panel-cup-name-5 = Copa de los viernes
panel-cup-name-6 = Copa de los sábados
panel-cup-name-7 = Copa de los domingos
