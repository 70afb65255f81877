### The words that I recognise when somebody types them. They are never shown.
###
### Each message is a list with commas between, or a lone - if the language has no such word. Case and
### spaces do not matter, and the longest match is taken. List each inflected form, and the spelling
### without accents too. What is typed must consist wholly of these words and of numbers, or it is
### refused. English and Japanese times are understood in every language.

## Single words.

# Asks me to choose the secret. The first word is the one that other messages quote.
typed-random = random
typed-help = help, rules
# Removes a tournament's start, break or teams. The first word is the one that other messages quote.
typed-none = none, no, off

## A length of time: numbers, each followed by its unit. No word may be in two of these lists.

# Stands before or after a length, and makes it a wait from now.
typed-wait = in, from now
# Stands for the number 1.
typed-one = a, an, one
typed-seconds = second, seconds
typed-minutes = minute, minutes
typed-hours = hour, hours
typed-days = day, days
typed-weeks = week, weeks
typed-months = month, months

## A day and a time of day, in any order. No word may be in two of the lists from here on.

typed-today = today
# Today, in the night that follows. Leave out a phrase that is just a word for today and one for the evening.
typed-tonight = tonight
typed-tomorrow = tomorrow
typed-day-after-tomorrow = day after tomorrow
typed-monday = monday
typed-tuesday = tuesday
typed-wednesday = wednesday
typed-thursday = thursday
typed-friday = friday
typed-saturday = saturday
typed-sunday = sunday
# A month's name stands before or after the number of its day.
typed-january = january
typed-february = february
typed-march = march
typed-april = april
typed-may = may
typed-june = june
typed-july = july
typed-august = august
typed-september = september
typed-october = october
typed-november = november
typed-december = december
# Each mark follows a number, as in 2027年1月9日 20時30分, or in 20h30 and 20 Uhr.
typed-year-mark = -
typed-month-mark = -
typed-day-mark = -
typed-hour-mark = o'clock
typed-minute-mark = -
# Follows the hour's mark, and means 30 minutes past. Leave it out where it would mean 30 minutes to.
typed-half = -
# Parts of the day. After an evening word 4 and 5 are in the afternoon. After a night word they are
# refused, so a word for both the evening and the small hours is a night word.
typed-morning = in the morning
typed-afternoon = in the afternoon
typed-evening = in the evening
typed-night = at night
# The hours around noon, after which 11 means 11:00, and 1 means 13:00.
typed-midday = -
# Stands before an hour, and never before the day of a month.
typed-at = at
# Words that are skipped. Never list one that changes the day, such as "next".
typed-filler = on, of, the
# Phrases from the parts of the day above that show that the number before them is an hour, and not a day
# of the month, as Spanish "de la noche" does. Write a space in place of a full stop.
typed-after-hour = -
# Words or phrases with two meanings. A time with one of them is refused, even if it reads as English.
typed-ambiguous = -

## Time zones. The cities that zones are named after are known already, in each language's own spelling.

# Other names of zones, each as name=zone.
typed-zones = -
