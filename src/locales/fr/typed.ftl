### The words that I recognise when somebody types them. They are never shown.

typed-random = hasard, au hasard, aléatoire, aleatoire
typed-help = aide, règles, regles, règle, regle
typed-none = aucun, aucune, non, sans, rien

# "d'ici" is left out, since "d'ici 20h" means "by 20:00".
typed-wait = dans, à partir de maintenant, a partir de maintenant
typed-one = un, une
typed-seconds = seconde, secondes, sec, secs, sec., s
typed-minutes = minute, minutes, min, mins, min., mn, m
typed-hours = heure, heures, h, hr, hrs
typed-days = jour, jours, journée, journées, journee, journees, j
typed-weeks = semaine, semaines, sem, sem.
typed-months = mois

typed-today = aujourd'hui, aujourd’hui, aujourdhui, auj, auj., ajd
typed-tonight = ce soir, cette nuit
typed-tomorrow = demain
typed-day-after-tomorrow = après-demain, apres-demain, après demain, apres demain
typed-monday = lundi, lun, lun.
typed-tuesday = mardi
typed-wednesday = mercredi, mer, mer.
typed-thursday = jeudi, jeu, jeu.
typed-friday = vendredi, ven, ven.
typed-saturday = samedi, sam, sam.
typed-sunday = dimanche, dim, dim.
typed-january = janvier, janv, janv., jan, jan.
typed-february = février, fevrier, févr, févr., fevr, fevr., fév, fév., fev, fev.
typed-march = mars
typed-april = avril, avr, avr.
typed-may = mai
typed-june = juin
typed-july = juillet, juil, juil., juill, juill.
typed-august = août, aout
typed-september = septembre, sept, sept., sep, sep.
typed-october = octobre, oct, oct.
typed-november = novembre, nov, nov.
typed-december = décembre, decembre, déc, déc., dec, dec.
typed-year-mark = -
typed-month-mark = -
typed-day-mark = er
typed-hour-mark = h, heure, heures
typed-minute-mark = min, mn, minute, minutes
typed-half = et demie, et demi
typed-morning = matin, du matin, au matin, du mat
typed-afternoon = après-midi, apres-midi, après midi, apres midi, aprèm, aprem, l'après-midi, l'apres-midi, l'après midi, l'apres midi
typed-evening = soir, du soir, au soir, en soirée, en soiree
typed-night = nuit, dans la nuit
typed-midday = du midi
typed-at = à, a, vers
typed-filler = le, la, de, ce, cet, pile
typed-after-hour = du matin, du soir
# "mar" is short for both mardi and mars.
typed-ambiguous = mar

typed-zones = france=Europe/Paris, heure de paris=Europe/Paris, heure française=Europe/Paris, heure francaise=Europe/Paris, lyon=Europe/Paris, marseille=Europe/Paris, belgique=Europe/Brussels, bruxelles=Europe/Brussels, suisse=Europe/Zurich, genève=Europe/Zurich, geneve=Europe/Zurich, berne=Europe/Zurich, lausanne=Europe/Zurich, québec=America/Toronto, quebec=America/Toronto, montréal=America/Toronto, haïti=America/Port-au-Prince, haiti=America/Port-au-Prince, guyane=America/Cayenne, la réunion=Indian/Reunion, la reunion=Indian/Reunion, réunion=Indian/Reunion, maurice=Indian/Mauritius, madagascar=Indian/Antananarivo, nouméa=Pacific/Noumea, nouvelle-calédonie=Pacific/Noumea, nouvelle-caledonie=Pacific/Noumea, papeete=Pacific/Tahiti, maroc=Africa/Casablanca, rabat=Africa/Casablanca, algérie=Africa/Algiers, algerie=Africa/Algiers, alger=Africa/Algiers, tunisie=Africa/Tunis, sénégal=Africa/Dakar, senegal=Africa/Dakar, côte d'ivoire=Africa/Abidjan, cote d'ivoire=Africa/Abidjan, cameroun=Africa/Douala, yaoundé=Africa/Douala, yaounde=Africa/Douala, le caire=Africa/Cairo, beyrouth=Asia/Beirut, londres=Europe/London, lisbonne=Europe/Lisbon, varsovie=Europe/Warsaw, athènes=Europe/Athens, athenes=Europe/Athens, moscou=Europe/Moscow, japon=Asia/Tokyo, séoul=Asia/Seoul, pékin=Asia/Shanghai, pekin=Asia/Shanghai, singapour=Asia/Singapore
