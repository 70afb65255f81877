### A player's preferences, and deleting their data.
###
### Each on/off preference needs six messages. Its command option has the description option-<name> and
### the name option-name-<name>. Its line on the screen is preferences-<name>-on or -off. Its
### button is button-<name>-on or -off.

option-secret_dm = Whether I ask for your secret by DM too
option-name-secret_dm = secret_dm
button-secret_dm-off = Turn the DM off
button-secret_dm-on = Turn the DM on
preferences-secret_dm-on = When a game in a server needs your secret, I ask you **by DM** as well as in the channel. A tournament's game asks only in its thread.
preferences-secret_dm-off = I send you **no DM** to ask for a secret. Press **Enter secret** in the channel, or send me your secret by DM anyway.
# Describes the option "language" of /numeron preferences. At most 100 characters.
option-own-language = The language that I use with you
# The screen's line about the language, when the player has chosen none.
preferences-language-auto = Language: **the same as Discord**
# The same line after a choice. $language is the language's own name for itself, such as "Deutsch".
preferences-language-chosen = Language: **{ $language }**
# The prompt of the menu of languages.
preferences-language-menu = Choose your language
# That menu's first choice, which follows the language of the player's Discord app.
preferences-language-menu-auto = Same as Discord
forget-confirm =
    This resigns your running games, takes you out of your tournaments, and deletes your ratings, titles, streak, preferences and solo games in every server. Your opponents keep their records, without your name.
    It cannot be undone. To keep your data, dismiss this message.
forgotten = Your data is deleted. Messages already posted on Discord stay where they are.
