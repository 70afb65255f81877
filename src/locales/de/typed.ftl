### The words that I recognise when somebody types them. They are never shown.

typed-random = zufall, zufällig, zufaellig, zufallig, zufallszahl
typed-help = hilfe, regeln, spielregeln, anleitung
typed-none = keine, kein, keiner, keins, keinen, nein, ohne, aus

typed-wait = in, ab jetzt, ab sofort, von jetzt an
typed-one = ein, eine, einer, einem, einen
typed-seconds = sekunde, sekunden, sek, sek., s
typed-minutes = minute, minuten, min, min., m
typed-hours = stunde, stunden, std, std., h
typed-days = tag, tage, tagen, d
typed-weeks = woche, wochen, wo, wo., w
typed-months = monat, monate, monaten

typed-today = heute, heut
typed-tonight = heute nacht, heut nacht
typed-tomorrow = morgen
typed-day-after-tomorrow = übermorgen, uebermorgen, ubermorgen
typed-monday = montag, montags, mo, mo.
typed-tuesday = dienstag, dienstags, di, di.
typed-wednesday = mittwoch, mittwochs, mi, mi.
typed-thursday = donnerstag, donnerstags, do, do.
typed-friday = freitag, freitags, fr, fr.
typed-saturday = samstag, samstags, sonnabend, sonnabends, sa, sa.
typed-sunday = sonntag, sonntags, so, so.
typed-january = januar, jänner, jaenner, janner, jan, jan., jän, jän.
typed-february = februar, feber, feb, feb., febr, febr.
typed-march = märz, maerz, marz, mär, mär., mrz, mrz.
typed-april = april, apr, apr.
typed-may = mai
typed-june = juni, jun, jun.
typed-july = juli, jul, jul.
typed-august = august, aug, aug.
typed-september = september, sep, sep., sept, sept.
typed-october = oktober, okt, okt.
typed-november = november, nov, nov.
typed-december = dezember, dez, dez.
typed-year-mark = -
typed-month-mark = -
typed-day-mark = -
typed-hour-mark = uhr
typed-minute-mark = -
typed-half = -
typed-morning = morgens, früh, frueh, fruh, in der früh, in der frueh, in der fruh, vormittag, vormittags
typed-afternoon = nachmittag, nachmittags
typed-evening = abend, abends
typed-night = nacht, nachts, in der nacht
typed-midday = mittag, mittags
typed-at = um, ab, gegen, punkt
typed-filler = am, der, den, dem
typed-after-hour = -
# "so" is short for Sonntag, and also means "roughly".
typed-ambiguous = so um, so gegen, so ab

typed-zones = deutschland=Europe/Berlin, deutsche zeit=Europe/Berlin, mez=Europe/Berlin, mesz=Europe/Berlin, hamburg=Europe/Berlin, münchen=Europe/Berlin, muenchen=Europe/Berlin, munchen=Europe/Berlin, köln=Europe/Berlin, koeln=Europe/Berlin, koln=Europe/Berlin, österreich=Europe/Vienna, oesterreich=Europe/Vienna, osterreich=Europe/Vienna, wien=Europe/Vienna, schweiz=Europe/Zurich, zürich=Europe/Zurich, zuerich=Europe/Zurich, bern=Europe/Zurich, genf=Europe/Zurich, liechtenstein=Europe/Vaduz, luxemburg=Europe/Luxembourg, brüssel=Europe/Brussels, bruessel=Europe/Brussels, rom=Europe/Rome, prag=Europe/Prague, warschau=Europe/Warsaw, kopenhagen=Europe/Copenhagen, lissabon=Europe/Lisbon, athen=Europe/Athens, moskau=Europe/Moscow, kairo=Africa/Cairo, tokio=Asia/Tokyo, peking=Asia/Shanghai, singapur=Asia/Singapore
