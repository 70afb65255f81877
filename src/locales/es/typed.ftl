### The words that I recognise when somebody types them. They are never shown.

typed-random = azar, al azar, aleatorio, aleatoria
typed-help = ayuda, reglas, instrucciones
typed-none = ninguno, ninguna, no, nada, quitar, desactivar

typed-wait = en, dentro de
typed-one = un, una, uno
typed-seconds = segundo, segundos, seg, segs, s
# The entries that end in "y" join two units, as in "1 hora y 30 minutos".
typed-minutes = minuto, minutos, min, mins, m, minuto y, minutos y, min y
typed-hours = hora, horas, h, hr, hrs, hs, hora y, horas y, h y
typed-days = día, días, dia, dias, d, día y, días y, dia y, dias y
typed-weeks = semana, semanas, sem, semana y, semanas y
typed-months = mes, meses, mes y, meses y

typed-today = hoy
typed-tonight = esta noche
typed-tomorrow = mañana, manana
typed-day-after-tomorrow = pasado mañana, pasado manana
typed-monday = lunes, lun
typed-tuesday = martes
typed-wednesday = miércoles, miercoles, mié, mie, miérc, mierc
typed-thursday = jueves, jue
typed-friday = viernes, vie
typed-saturday = sábado, sabado, sáb, sab
typed-sunday = domingo, dom
typed-january = enero, ene
typed-february = febrero, feb
typed-march = marzo, mzo
typed-april = abril, abr
typed-may = mayo, may
typed-june = junio, jun
typed-july = julio, jul
typed-august = agosto, ago
typed-september = septiembre, setiembre, sep, sept, set
typed-october = octubre, oct
typed-november = noviembre, nov
typed-december = diciembre, dic
typed-year-mark = -
typed-month-mark = -
typed-day-mark = º, .º, °, ro, ero
# "y" stands between the hour and its minutes, as in "8 y media" and "8 y 15".
typed-hour-mark = h, hs, hr, hrs, hora, horas, en punto, y, horas y
typed-minute-mark = minuto, minutos, min
typed-half = media
# "mañana" is the morning only after "la".
typed-morning =
    de la mañana, por la mañana, en la mañana, a la mañana, la mañana,
    de la manana, por la manana, en la manana, a la manana, la manana,
    de la madrugada, por la madrugada, en la madrugada, madrugada, am, a.m., a.m
typed-afternoon = de la tarde, por la tarde, en la tarde, esta tarde, tarde, pm, p.m., p.m
typed-evening = -
typed-night = de la noche, por la noche, en la noche, noche
typed-midday = mediodía, mediodia
typed-at = la, las
typed-filler = a, al, el, de, del, este, para
typed-after-hour = am, pm, a m, p m, de la mañana, de la manana, de la tarde, de la noche, de la madrugada
# "mar" is short for both martes and marzo.
typed-ambiguous = mar

typed-zones =
    España=Europe/Madrid, Espana=Europe/Madrid, hora peninsular=Europe/Madrid, Barcelona=Europe/Madrid,
    Sevilla=Europe/Madrid, Bilbao=Europe/Madrid, Zaragoza=Europe/Madrid, Málaga=Europe/Madrid, Malaga=Europe/Madrid,
    Canarias=Atlantic/Canary, Islas Canarias=Atlantic/Canary, Tenerife=Atlantic/Canary,
    CDMX=America/Mexico_City, Ciudad de Mexico=America/Mexico_City, Puebla=America/Mexico_City,
    Colombia=America/Bogota, Medellín=America/Bogota, Medellin=America/Bogota, Cali=America/Bogota,
    Barranquilla=America/Bogota, Perú=America/Lima, Peru=America/Lima, Arequipa=America/Lima,
    Argentina=America/Argentina/Buenos_Aires, CABA=America/Argentina/Buenos_Aires,
    Chile=America/Santiago, Santiago de Chile=America/Santiago, Valparaíso=America/Santiago,
    Valparaiso=America/Santiago, Venezuela=America/Caracas, Maracaibo=America/Caracas,
    Ecuador=America/Guayaquil, Quito=America/Guayaquil, Bolivia=America/La_Paz, Cochabamba=America/La_Paz,
    Paraguay=America/Asuncion, Uruguay=America/Montevideo, Honduras=America/Tegucigalpa,
    Nicaragua=America/Managua, San Salvador=America/El_Salvador,
    República Dominicana=America/Santo_Domingo, Republica Dominicana=America/Santo_Domingo,
    Guinea Ecuatorial=Africa/Malabo, Miami=America/New_York
