### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **Settings.** Go through the menus from the top. Each choice takes effect at once.
# $cup is the server's weekly tournament, and $season its season.
panel-events =
    Weekly cup: { $cup }
    Season: { $season }
panel-cup-changes = -# In that channel, `/tournament edit` changes the cup, and `/tournament cancel` stops it.

# From here on: the prompts and choices of menus.
panel-zone = Choose the time zone
panel-zone-chosen = Time zone: { $zone }
panel-more-zones = Another zone…
panel-zone-lists = Pick a city whose clock shows your server's time.
# A button: return to the settings.
panel-back = Back
panel-feed = Choose a channel for the feed
panel-language = Choose the language
panel-language-chosen = Language: { $language }
panel-no-language = The language of whoever starts the game
panel-cup = Open a weekly cup here ({ $zone })
panel-season = Start a season
panel-season-weekly = A new season every week
panel-season-monthly = A new season every month
panel-season-quarterly = A new season every three months
# The `#` stands for the season's number.
panel-season-name = Season #

## Monday is day 1.

panel-cup-day-1 = Mondays at { $time }
panel-cup-day-2 = Tuesdays at { $time }
panel-cup-day-3 = Wednesdays at { $time }
panel-cup-day-4 = Thursdays at { $time }
panel-cup-day-5 = Fridays at { $time }
panel-cup-day-6 = Saturdays at { $time }
panel-cup-day-7 = Sundays at { $time }
# The names that the weekly tournaments get.
panel-cup-name-1 = Monday cup
panel-cup-name-2 = Tuesday cup
panel-cup-name-3 = Wednesday cup
panel-cup-name-4 = Thursday cup
panel-cup-name-5 = Friday cup
panel-cup-name-6 = Saturday cup
panel-cup-name-7 = Sunday cup
