### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Begin the next season by itself when this one ends
season-period-weekly = weekly
season-period-monthly = monthly
season-period-quarterly = quarterly

season-followed = 🌱 A new season has begun: **{ $name }**! Everyone starts at 0 points.
season-ends-weekly = It ends { $when }, and then a new one begins every week.
season-ends-monthly = It ends { $when }, and then a new one begins every month.
season-ends-quarterly = It ends { $when }, and then a new one begins every three months.
season-series-ended = No season will follow this one by itself. `/season start` opens a new series.
season-series-idle = That makes { $count } empty seasons in a row, so no new one begins. A moderator can open one with `/season start`.

season-places-scoring = 🏅 A tournament adds points if a moderator or the host role opened it, and { $count } or more show up. Its champion gets 3 times the number of players or teams, second place 2 times, and third place that number.
season-places-offered = 🏅 During a season, the top three earn season points if at least { $count } players show up.
season-places-earned = 🏅 Season points in **{ $name }**: { $points }
season-places-too-few = The places earn no season points, because fewer than { $count } players showed up.
