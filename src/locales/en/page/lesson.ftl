### The tutorial on the web board.

page-lesson-progress =
    { $all ->
        [one] { $done } of { $all } step done
       *[other] { $done } of { $all } steps done
    }
page-lesson-own = Your secret
page-lesson-tutor = My secret
page-lesson-practise = Play against Piyo
