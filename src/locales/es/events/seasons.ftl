### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Abrir otra temporada automáticamente al terminar esta
season-period-weekly = cada semana
season-period-monthly = cada mes
season-period-quarterly = cada tres meses

season-followed = 🌱 ¡Empieza una nueva temporada: **{ $name }**! Todos parten de 0 puntos.
season-ends-weekly = Termina { $when }, y después empieza una nueva cada semana.
season-ends-monthly = Termina { $when }, y después empieza una nueva cada mes.
season-ends-quarterly = Termina { $when }, y después empieza una nueva cada tres meses.
season-series-ended = No empezará otra temporada automáticamente. Para abrir una, usa `/season start`.
season-series-idle = Nadie jugó en las últimas { $count } temporadas, así que no empieza otra. Un moderador puede abrir una con `/season start`.

season-places-scoring = 🏅 Un torneo da puntos de temporada si lo creó un moderador o alguien con el rol de organizador y participan al menos { $count } jugadores. Por cada jugador o equipo que participe, el primer puesto recibe 3 puntos; el segundo, 2; y el tercero, 1.
season-places-offered = 🏅 Durante una temporada, los tres primeros reciben puntos de temporada si participan al menos { $count } jugadores.
season-places-earned = 🏅 Puntos de temporada en **{ $name }**: { $points }
season-places-too-few = Este torneo no da puntos de temporada, porque participaron menos de { $count } jugadores.
