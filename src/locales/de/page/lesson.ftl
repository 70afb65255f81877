### The tutorial on the web board.

page-lesson-progress = { $done } von { $all } Schritten geschafft
page-lesson-own = Deine Geheimzahl
page-lesson-tutor = Meine Geheimzahl
page-lesson-practise = Gegen Piyo spielen
