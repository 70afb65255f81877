### Training problems and their solutions.

# The themes' names are choices of a command and a menu.
problem-theme-deduce = The only number left
problem-theme-split = Make sure of the next call
problem-theme-item = The winning item
problem-theme-altered = After SHUFFLE or CHANGE
problem-theme-race = Defend or attack

problem-task-deduce = Only one number fits these clues. **Which is it?**
problem-task-altered = Your opponent may have changed their secret between these clues. Only one number fits now. **Which is it?**
problem-task-split = **Find a call that gets a different reply for each possible number,** so that your next call is sure to hit. It does not have to be a possible number itself.
problem-task-narrow = **Find a call that leaves at most { $most } possible { $most ->
        [one] number
       *[other] numbers
    },** whatever its reply. It does not have to be a possible number itself.
problem-task-item = You hold { $items }. **Which item guarantees that you win this turn?**
problem-task-item-target = You hold { $items }. **Which item guarantees that you win this turn?** For TARGET, name its digit too.
# $own is a secret. $rival is how many possible numbers the opponent has left. $attack and $defence are
# items.
problem-task-race =
    Your own secret is { $own }. { $rival ->
        [1] Your opponent has worked it out
       *[other] Your opponent knows its digits, has { $rival } orders of them left to try
    }, and has no items. It is your turn. You may use one item now, and keep the other for later. **Which gives you the better chance to win: { $attack } or { $defence }?**
# $others counts the other right answers.
problem-answer =
    { $others ->
        [0] The answer is **{ $answer }**.
        [one] One answer is **{ $answer }**, and there is one other.
       *[other] One answer is **{ $answer }**, and there are { $others } others.
    }

## Why an attempt is wrong

# $would and $clue are clues, such as "123 → 1EAT 0BITE": the one that $number would give, and the real one.
flaw-breaks = If the secret were { $number }, the board would say { $would }. It says { $clue }.
flaw-shuffle = SHUFFLE keeps the same digits, and the clues before it rule out those of { $number }.
flaw-change = CHANGE replaces only the digit in place { $place }, with a { $class } one. It cannot have turned the old secret into { $number }.
# $numbers is a list of numbers, and $reply the clue that all of them give.
flaw-confuses = That cannot tell { $numbers } apart. Each would give { $reply }.
flaw-double = No first call tells all the numbers apart. Even one of the best gives { $reply } for each of { $numbers }.
# $item and $other are items.
flaw-worse = { $item } wins { $worse }% of the time, and { $other } wins { $better }%.

## Lists. A message ending in -last joins the last part.

problem-list = { $first }, { $next }
problem-list-last = { $first } and { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } or { $next }
problem-clauses = { $first }; { $next }
problem-clauses-last = { $first }; and { $next }
problem-two-clauses = { $first }, and { $next }

## Facts. Each is a clause. A digit is "in" if the secret has it anywhere, and "out" otherwise.

# Clauses that start with a capital begin a sentence. The others become $fact or $facts inside one. $call is
# a number that was called, $digits a list of digits, $class HIGH or LOW, and $range a fact-range-* message.
fact-length = The secret has { $count } digits
fact-shared =
    { $call } got { $eat }EAT { $bite }BITE: { $count ->
        [0] none of its digits is
        [one] one of its digits is
       *[other] { $count } of its digits are
    } in the secret
fact-eats =
    { $call } has { $count ->
        [0] no EAT
        [one] one EAT
       *[other] { $count } EATs
    }
fact-bites =
    { $call } has { $count ->
        [0] no BITE
        [one] one BITE
       *[other] { $count } BITEs
    }
fact-class-count =
    HIGH&LOW shows { $count ->
        [0] no { $class } digit
        [one] one { $class } digit
       *[other] { $count } { $class } digits
    } ({ $range })
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH shows that the largest digit is { $spread } above the smallest
fact-no-eat = { $digit } is not in place { $place } ({ $call } has no EAT)
# $count is how many digits are listed.
fact-in =
    { $digits } { $count ->
        [one] is
       *[other] are
    } in
# $count is how many digits are listed.
fact-out =
    { $digits } { $count ->
        [one] is
       *[other] are
    } out
fact-digits-are = the digits are { $digits }
fact-among =
    exactly { $count ->
        [one] one of { $digits } is
       *[other] { $count } of { $digits } are
    } in
fact-at = { $digit } is in place { $place }
fact-not-at = { $digit } is not in place { $place }
fact-place-is = place { $place } is { $range }

## The sentences of a step

# $fact is a fact-* clause, and $facts one or several. $digits, $places and $numbers are lists. "It" and
# "its" refer to the call that the sentence before named.
step-stated = { $item } shows that **{ $facts }**.
step-read = { $fact }.
step-known = We know that { $facts }.
# Used while something is only supposed.
step-known-supposed = Now { $facts }.
step-so = So **{ $facts }**.
# Used while something is only supposed.
step-then = Then { $facts }.
step-contradiction = That is impossible.
# Stands in for a call in the comparisons below.
step-group = the group ({ $digits })
# $first and $second are calls or groups. $own and $other are the digits in which they differ.
step-compare = Compare { $first } with { $second }: one has { $own } where the other has { $other }, and they share the rest.
# "It" is $larger.
step-compare-added = Compare { $larger } with { $smaller }: it has the same digits, plus { $digits }.
# $higher is one of the two that were compared. $lead is a number of digits.
step-compare-counts =
    { $lead ->
        [0] Both have equally many digits in the secret.
       *[other] But { $higher } has { $lead } more of the secret's digits.
    }
step-eats-differ =
    The calls differ only in { $count ->
        [one] place
       *[other] places
    } { $places }, which must explain the difference.
step-eats-equal =
    The calls differ only in { $count ->
        [one] place
       *[other] places
    } { $places }, where an EAT would have made their counts differ.
# This and the next are about the number of digits in the secret.
step-too-many = That is too many.
step-too-few = That leaves too few.
step-rest =
    { $count ->
        [0] That accounts for all of the secret's digits.
        [one] One more digit must come from outside { $digits }.
       *[other] { $count } more digits must come from outside { $digits }.
    }
# Follows two facts that each count how many of some digits are in the secret. "Its" is the first fact's.
step-rest-of-first =
    The first of these facts also covers { $digits }, which the second has counted. { $count ->
        [0] That leaves nothing for its other digits.
        [one] One more must come from its other digits.
       *[other] { $count } more must come from its other digits.
    }
# A smallest and a largest digit. A list of these becomes $pairs.
step-pair = { $low } with { $high }
step-ends = The smallest and largest must be { $pairs }.
step-too-far-apart = The digits known to be in the secret are further apart than that.
step-ends-are-out =
    The smallest and largest would have to be { $pairs }, but { $count ->
        [one] that pair
       *[other] each of those pairs
    } has a digit that is out.
step-eats-found = That accounts for all its EATs.
step-eats-left =
    It can have that many only if it counts { $digits } as { $count ->
        [one] an EAT
       *[other] EATs
    }.
step-eats-short = Then too few of its digits could be EATs.
step-no-bites = That means each of its digits is either where it was called, or out.
step-bites-found = That accounts for all its BITEs, and each of its other digits is either where it was called, or out.
step-places-of =
    That leaves { $count ->
        [0] no place
       *[other] one place
    } for { $digit }.
step-digits-of =
    That leaves { $count ->
        [0] no digit
       *[other] one digit
    } for place { $place }.
step-suppose = Suppose that { $fact }.
# Indents a step that depends on a supposition.
step-under = ↳ { $step }
step-refuted = So in fact **{ $fact }**.
step-list =
    { $count ->
        [one] The only number that fits all this is **{ $numbers }**.
       *[other] The numbers that fit all this are **{ $numbers }**.
    }
step-list-before = So before { $item }, the secret was **{ $number }**.
step-list-unchecked = These conclusions leave **{ $numbers }**, which must still be checked against the clues.
# $would and $clue are clues, such as "123 → 1EAT 0BITE": the one that $number would give, and the real one.
step-rule-out = If the secret were { $number }, the board would say { $would }. It says { $clue }.
step-left = That leaves **{ $numbers }**.
step-shuffle = SHUFFLE may have put the digits in any order, so the earlier clues no longer show their places. Still, **{ $facts }**.
step-change = CHANGE may have replaced only the digit in place { $place }. So from here on we know just that **{ $facts }**.

## The choice at the end

# $reply is a clue, and $numbers lists the numbers that it leaves.
step-reply = ↳ { $reply } means { $numbers }
step-split =
    Call **{ $call }**. Each reply then leaves { $most ->
        [one] one number
       *[other] at most { $most } numbers
    }:
step-item = Use **{ $item }**. Each reply leaves one number, which you then call:
step-double = Use **DOUBLE**, and call { $call } first. Each reply leaves one number, for your second call:
step-attack = If you attack with { $item }:
step-attack-sure = Each reply leaves one number, so you win at once: **100%**.
# Here and below, $left is how many possible numbers you have left, and $rival how many the opponent has.
step-attack-or-lose = You get one call, with a { $hits } in { $left } chance to hit. Otherwise your opponent wins. Your chance is **{ $chance }%**.
step-attack-or-wait = You get one call, with a { $hits } in { $left } chance to hit. Otherwise you know the number, and lose only if your opponent hits first (1 in { $rival }). Your chance is **{ $chance }%**.
step-defend-shuffle = If you SHUFFLE at random, your secret could be in any of { $rival } orders.
step-defend-change = If you CHANGE place { $place } of { $own } at random, it could hold any of { $rival } digits, counting the old one.
# $attack is an item.
step-defend-outcome = You then call { $call }. Next turn, its reply and { $attack } would tell you the number. So you lose only if you miss now ({ $misses } in { $left }) and your opponent then hits (1 in { $rival }). Your chance is **{ $chance }%**.
step-better = So **{ $item }** is better.
