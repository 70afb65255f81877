### The ladder. Each stage has a character's `name`, the `topic` that it brings in with its
### `lesson`, a `rumour` that hints at the character's `habit`, and what the character says when the
### game begins (`hello`), when it has `won` and when it has `lost`.

ladder-name = Ladder
ladder-heading = 🪜 **Ladder** · { $summary }
# $won of $stages stages, and $stars of $most stars.
ladder-summary = { $won }/{ $stages } stages won · ★ { $stars }/{ $most }
# $who is a character's name.
ladder-stage = Stage { $number }: { $who }
# $host is the player. $guest is the bot, which plays the character $who.
ladder-title = Stage { $number }: { $host } vs { $guest } as { $who }
ladder-title-web = Stage { $number }: { $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }.** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **The habit:** { $habit }
# This and the next end a list of the stage's rules.
ladder-you-first = you go first
ladder-bot-first = { $who } goes first
ladder-first = In this stage { $player } goes first.
ladder-your-items = You hold { $items }
# How to earn each of the three stars. $par is 3 to 5.
ladder-star-rule = ★ Win. ★ Win within { $par } calls. ★ Make at most one call that your clues have ruled out. With a hint or Assist you get no stars.
ladder-stars = Won, with { $count } of 3 stars
ladder-locked = Locked
# A button, as are the next two.
ladder-play = Play
ladder-next = Next stage
ladder-again = Try again
ladder-pick = Choose another stage
# $stars is a row of stars, such as ★★☆.
ladder-won = **Stage { $number } won: { $stars }**
# The ladder-missed-* messages say why a star was not earned. $count and $calls are above 1.
ladder-missed-careful = ☆ Your clues had already ruled out { $count } of your calls. This star allows only one such call.
ladder-missed-quick = ☆ You needed { $calls } calls. This star allows at most { $par }.
ladder-missed-all = ☆ To earn stars, win without a hint or Assist.
ladder-completed = 🏆 That was the last stage. The ladder is complete!
refusal-stage-locked = You have not unlocked that stage yet. `/numeron ladder` shows your next one.
refusal-stage-locked-web = You have not unlocked that stage yet. Win the stages before it first.

## The characters are the animals of their emoji. A rumour must hint at the habit without stating it.

stage-1-name = 🐹 Hamu
stage-1-topic = EAT and BITE
stage-1-lesson = EAT is a right digit in the right place. BITE is a right digit in another place.
stage-1-rumour = Hamu is small, and likes small things.
stage-1-habit = Hamu hides only the digits 0 to 4. Leave 5 to 9 out of your calls.
stage-1-hello = My number fits in my cheeks!
stage-1-won = I won! Do I get a seed?
stage-1-lost = Squeak! You looked in my cheeks!

stage-2-name = 🐰 Mimi
stage-2-topic = HIGH&LOW
stage-2-lesson = It shows which places are 5–9 and which are 0–4. You still call in the same turn.
stage-2-rumour = Mimi only ever hops uphill.
stage-2-habit = Mimi's digits always rise from left to right, as in 258. Once you know the digits, you know their order.
stage-2-hello = Hop, hop, higher!
stage-2-won = Top of the hill, and I got here first!
stage-2-lost = Oh! You were waiting at the top.

stage-3-name = 🐢 Kame
stage-3-topic = SLASH
stage-3-lesson = It gives the largest digit minus the smallest. A 2 means three digits in a row, such as 4, 5 and 6.
# Hints at the digit 0.
stage-3-rumour = Kame hates anything that is worth nothing.
stage-3-habit = Kame never hides a 0. Leave it out of your calls, and a SLASH of 8 means a 1 and a 9.
stage-3-hello = No hurry. Every step is worth something.
stage-3-won = Slow and steady, you see.
stage-3-lost = My, you young ones are quick.

# "Ten" is from the Japanese for ladybird, and is not the number.
stage-4-name = 🐞 Ten
stage-4-topic = TARGET
stage-4-lesson = Name a digit, and learn its place or that it is absent.
# Hints at the digit 7.
stage-4-rumour = Ten has a lucky digit: the number of spots on a ladybird's back.
stage-4-habit = Ten's secret always has a 7. Use TARGET on 7, and you learn its place.
stage-4-hello = I feel lucky today. I always do!
stage-4-won = Lucky me, again!
stage-4-lost = Was my luck showing?

stage-5-name = 🐱 Tama
stage-5-topic = Going second
stage-5-lesson = You are one call behind, so use every clue. Your opponent's calls can be clues too.
stage-5-rumour = Tama always plays with her own toys first.
stage-5-habit = Tama's first call is the digits of her own secret, in another order. That leaves five numbers to try.
stage-5-hello = Cats go first. That is the rule.
stage-5-won = Naturally. Now feed me.
stage-5-lost = I let you. I was sleepy.

stage-6-name = 🦀 Kani
stage-6-topic = DOUBLE
stage-6-lesson = Call twice in one turn, but show one of your digits. Keep it until few numbers are left.
stage-6-rumour = Kani's left and right claws always add up to the same weight.
stage-6-habit = Kani's first and last digits always add up to 9, as in 247. Find one, and you have the other.
stage-6-hello = Two claws, two calls. Snip, snip!
stage-6-won = This one is mine. Snip, snip!
stage-6-lost = You caught me by both claws.

stage-7-name = 🐗 Uri
stage-7-topic = SHUFFLE
stage-7-lesson = Reorder your secret, and your opponent must find the places again.
stage-7-rumour = Uri has never saved anything for later.
stage-7-habit = Uri uses an item every turn until none is left. Keep SHUFFLE until Uri is close. It then undoes what those items showed about your places.
stage-7-hello = Charge! Everything, right now!
stage-7-won = Straight through!
stage-7-lost = I couldn't stop in time…

# A tanuki, which changes shape in Japanese tales and drums on its belly.
stage-8-name = 🦝 Ponta
stage-8-topic = Bluffs
stage-8-lesson = SHUFFLE and CHANGE may leave a secret as it is. Nobody is told until the game ends.
stage-8-rumour = Ponta's transformations are famous, but nobody has seen one work.
stage-8-habit = Ponta's SHUFFLE never moves anything. Ignore it, and trust all your earlier clues.
stage-8-hello = Watch closely. I can turn into anything!
stage-8-won = I win! Pom, pom!
stage-8-lost = Was my tail sticking out?

stage-9-name = 🦎 Leon
stage-9-topic = CHANGE
stage-9-lesson = Replace one of your digits: LOW (0–4) with LOW, or HIGH (5–9) with HIGH. Your opponent learns the place, and whether it is HIGH or LOW.
stage-9-rumour = Leon changes colour, but always takes the first one on the shelf.
stage-9-habit = Leon's CHANGE always takes the smallest LOW or HIGH digit that the secret did not have. Try 0 or 5 first.
stage-9-hello = Now you see me.
stage-9-won = Victory is my best colour.
stage-9-lost = How did you know my colour?

stage-10-name = 🐘 Zou
stage-10-topic = Four digits
stage-10-lesson = There are 5,040 numbers now. Find the digits first, and then their order.
stage-10-rumour = In Zou's herd, the biggest always leads.
stage-10-habit = Zou's first digit is always the largest, as in 8305. Put your largest digit first.
stage-10-hello = Four feet, four digits. I forget nothing.
stage-10-won = I shall never forget this win.
stage-10-lost = This I shall remember.

stage-11-name = 🐯 Tora
stage-11-topic = All six items
stage-11-lesson = You may use one per turn. Use HIGH&LOW, SLASH and TARGET early, defend when your opponent is close, and finish with DOUBLE.
stage-11-rumour = When cornered, Tora turns right around.
stage-11-habit = Tora's SHUFFLE always reverses the secret, so 123 becomes 321. Read your earlier clues backwards.
stage-11-hello = Bring everything you have. I will.
stage-11-won = You hesitated. I did not.
stage-11-lost = You had me by the tail.

stage-12-name = { character-master }
stage-12-topic = The handicap
stage-12-lesson = Sensei goes first, with six items against your four. When you are behind, take a risk.
# "Neighbours" hints at digits that differ by 1.
stage-12-rumour = For this lesson, Sensei has vowed to keep away from all neighbours.
stage-12-habit = Here Sensei never hides two digits that differ by 1, such as 4 and 5. Each digit that you find rules out the digits above and below it.
stage-12-hello = You have climbed far. One lesson is left.
stage-12-won = The last step is the highest. Come again.
stage-12-lost = I have nothing more to teach you.
