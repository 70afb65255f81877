### The tutorial on the web board.

page-lesson-progress = Passos concluídos: { $done } de { $all }
page-lesson-own = Seu segredo
page-lesson-tutor = Meu segredo
page-lesson-practise = Jogar contra Piyo
