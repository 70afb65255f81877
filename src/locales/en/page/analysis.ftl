### The analysis board.

page-clues = Clues
page-in-hand = Items to use
page-add-clue = Add a clue
page-add = Add
page-remove = Remove
page-digit = Digit
page-which-place = Place
page-absent = Absent
page-spread = Largest minus smallest
page-misfit = No secret fits clue { $number } and those before it. Check them, or remove one.
page-best-moves = Best moves
page-move = Move
page-calls-to-go = Average calls needed
page-heat = The chance of each digit in each place, in percent
page-show-all = Show all { $count }
page-show-fewer = Show fewer
page-no-fit = No number fits
page-clue-call = Call
