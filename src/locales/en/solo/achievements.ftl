### Achievements. Each has a name, and a goal that says how to earn it.

achievements = Achievements: { $earned } of { $total }
achievements-rule = -# Only games that you finish with a hit count. Games with a hint, retries, numbered puzzles and the archive do not count.
# A heading, as is the next.
achievements-held = Earned
achievements-open = Not earned yet
# $names lists achievements. In the next, $name is one, and $goal its goal.
achievements-earned = 🏅 { $player } earned { $names }
achievement-earned = 🏅 { $player } earned **{ $name }**: { $goal }
achievement-row = **{ $name }**: { $goal }
achievements-button = Achievements

## The names are playful, so use an idiom of your own language. The goals must be exact. "Outfoxed" and "Wolf
## tamer" refer to Kon the fox and Jin the wolf.

achievement-beat-normal = Outfoxed
achievement-beat-normal-goal = Beat the bot at normal or above.
achievement-beat-hard = Wolf tamer
achievement-beat-hard-goal = Beat the bot at hard or above.
achievement-beat-master = Top of the class
achievement-beat-master-goal = Beat the bot at master.
achievement-beat-person = Duellist
achievement-beat-person-goal = Beat a person.
achievement-upset = Giant killer
achievement-upset-goal = Beat someone rated at least 100 above you.
achievement-decider = Nerves of steel
achievement-decider-goal = Win a match in its deciding game.
achievement-proof = Proven
achievement-proof-goal = Narrow the possible numbers down to one, and hit with your next call.
achievement-consistent = By the book
achievement-consistent-goal = Hit after five or more calls that all fit your clues.
achievement-probe = The long way round
achievement-probe-goal = With three or more numbers left, tell them all apart with a call that cannot hit. Then hit.
achievement-quick-three = Three in three
achievement-quick-three-goal = Find a 3-digit secret within 3 calls.
achievement-quick-four = Four in four
achievement-quick-four-goal = Find a 4-digit secret within 4 calls.
achievement-quick-five = Five in five
achievement-quick-five-goal = Find a 5-digit secret within 5 calls.
achievement-daily-week = A perfect week
achievement-daily-week-goal = Solve the daily puzzle seven days in a row.
achievement-pinpoint = Pinpoint
achievement-pinpoint-goal = Narrow the possible numbers down to one with HIGH&LOW, SLASH or TARGET, and hit on that turn.
achievement-double-hit = One-two
achievement-double-hit-goal = Hit with the second call of a DOUBLE.
achievement-no-items = Bare hands
achievement-no-items-goal = Win with all your items unused, against someone who used one.
achievement-bluff = Poker face
achievement-bluff-goal = Bluff with SHUFFLE or CHANGE, see the opponent miss, and win.
achievement-escape = Great escape
achievement-escape-goal = Defend when the opponent has only one possible number left, and win.
achievement-seen-through = Nowhere to hide
achievement-seen-through-goal = Hit with your first call after the opponent's SHUFFLE or CHANGE.
achievement-close-race = Photo finish
achievement-close-race-goal = Win while the opponent has only one possible number left.
achievement-reply = The last word
achievement-reply-goal = Tie a game by hitting on your last turn, after your opponent has hit.
achievement-long-odds = Against all odds
achievement-long-odds-goal = Win from a turn at which your opponent has only one possible number left, and your best call has less than a 10% chance to hit.
