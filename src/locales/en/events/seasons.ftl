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

season-places-scoring = 🏅 In a tournament by a moderator or the host role where { $count } or more show up, places 1, 2 and 3 add 3, 2 and 1 points for each player or team in it.
season-places-offered = 🏅 During a season, the top three earn season points if at least { $count } players show up.
season-places-earned = 🏅 Season points in **{ $name }**: { $points }
season-places-too-few = The places earn no season points, because fewer than { $count } players showed up.
