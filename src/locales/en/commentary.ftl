### Remarks on moves, and the lines of the bot's characters. A character's line must be true
### whatever its secret is, and whatever a defence did.

first-by-toss = 🪙 The coin is tossed, and { $player } goes first!
first-in-turn = 🔁 This time { $player } goes first.
# The remark-* messages comment on a move. $other is a player's name.
remark-hit = A hit! But { $other } gets one last turn.
remark-one-away = Just one digit off!
remark-all-digits = All the digits are right, but their order is not!
# A player used SHUFFLE or CHANGE when the opponent was about to hit.
remark-brink = A defence at the last moment! Did the secret really change?
remark-shown = That digit is from the secret of { $other }, who gets two calls in return.
# $who is a character's name, and $line one of the lines below.
talk = { $who }: “{ $line }”

## The lines of Piyo (easy), Kon (normal), Jin (hard) and Sensei (master). Keep the voice rather than the
## words. hello: the game begins. close: its call was close. cornered: the player's call was close. defends:
## it used SHUFFLE or CHANGE. doubts: the player did. blank: its call got 0EAT 0BITE. won, lost, tied: its
## own result.

talk-easy-hello = Peep! I can count to nine. Mostly.
talk-easy-close = Oh! Was that good? That was good, right?
talk-easy-cornered = Eek! Don't look over here!
talk-easy-defends = I pressed a shiny button!
talk-easy-doubts = Wait, you can do that?
talk-easy-blank = Not even one? Peep…
talk-easy-won = I won? I won!
talk-easy-lost = Wow, you're clever. Again, again!
talk-easy-tied = Nobody lost! Friends!
talk-normal-hello = I smell a number. Shall we?
talk-normal-close = Warmer. I am right behind you.
talk-normal-cornered = Now, now. No need to hurry.
talk-normal-defends = Did I move it? A fox never tells.
talk-normal-doubts = Trying to outfox a fox?
talk-normal-blank = Nothing there. Just as I planned.
talk-normal-won = This one is mine. No hard feelings?
talk-normal-lost = Outfoxed! Don't tell anyone.
talk-normal-tied = So we are both foxes.
talk-hard-hello = Hide it well. I don't lose a trail.
talk-hard-close = I have your scent.
talk-hard-cornered = Hm. You are dangerous.
talk-hard-defends = Track that, if you can.
talk-hard-doubts = Run, or stand still. I am coming.
talk-hard-blank = Good. Fewer places to look.
talk-hard-won = This hunt is mine.
talk-hard-lost = You caught me. Well hunted.
talk-hard-tied = We are equals. This time.
talk-master-hello = Every clue teaches. Let us learn.
talk-master-close = The fog is lifting.
talk-master-cornered = A fine question. Have you another?
talk-master-defends = Is the moon moving, or the cloud?
talk-master-doubts = Stir the water, and I will wait until it clears.
talk-master-blank = To find nothing is also to learn.
talk-master-won = A loss is a lesson too. Come again.
talk-master-lost = Today, you are the teacher.
talk-master-tied = The scales rest level. That too is good.
