### Tournaments that repeat, and the announcement of what is coming.

option-repeat = Open the next one by itself when this one ends, for a day or a week later
option-name-repeat = repeat
choice-repeat-daily = daily
choice-repeat-weekly = weekly
