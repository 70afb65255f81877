### The tutorial on the web board.

page-lesson-progress = Étapes terminées : { $done } sur { $all }
page-lesson-own = Ton secret
page-lesson-tutor = Mon secret
page-lesson-practise = Affronter Piyo
