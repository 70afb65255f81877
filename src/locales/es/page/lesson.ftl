### The tutorial on the web board.

page-lesson-progress = Pasos completados: { $done } de { $all }
page-lesson-own = Tu secreto
page-lesson-tutor = Mi secreto
page-lesson-practise = Jugar contra Piyo
