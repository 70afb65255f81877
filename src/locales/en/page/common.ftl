### Words that several pages of the web board use. The browser fills in the messages of this folder,
### so each may have arguments and one selector on a number, but no emphasis.

page-loading = One moment…
page-closed = Unavailable
page-try-again = Try again
page-home = Home
page-close = Close
page-cancel = Cancel
page-more = More
# The button that opens the menu of languages, and that menu's title.
page-language = Language
page-light = Light theme
page-dark = Dark theme
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = It is selected. Copy it with your browser's own menu.
page-stream = Stream view
page-sound-on = Turn sound on
page-sound-off = Turn sound off
page-offline = Offline. Reconnecting…
page-offline-clock = The clock keeps running.
page-offline-queued = Your move is sent when you are back.
