### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Begin the next season by itself when this one ends
# This and the next two are choices of the option `repeat`.
season-period-weekly = weekly
season-period-monthly = monthly
season-period-quarterly = quarterly

season-followed = 🌱 A new season has begun: **{ $name }**! Everyone starts at 0 points.
# $when is a relative time, such as "in 3 days".
season-ends-weekly = It ends { $when }, and then a new one begins every week.
season-ends-monthly = It ends { $when }, and then a new one begins every month.
season-ends-quarterly = It ends { $when }, and then a new one begins every three months.
season-series-ended = No new season will start automatically. To start one, use `/season start`.
season-series-idle = Nobody played in the last { $count } seasons, so no new one begins. A moderator can open one with `/season start`.

season-places-scoring = 🏅 A tournament gives season points if a moderator or someone with the host role created it, and at least { $count } players take part. The champion gets 3 points for each player or team in it, the runner-up 2, and the third 1.
season-places-offered = 🏅 During a season, the top three earn season points if at least { $count } players take part.
# $name is the season's name. $points lists the players with their points.
season-places-earned = 🏅 Season points in **{ $name }**: { $points }
season-places-too-few = This tournament gives no season points, because fewer than { $count } players took part.
