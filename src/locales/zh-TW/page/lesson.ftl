### The tutorial on the web board.

page-lesson-progress = 已完成 { $done } 步，共 { $all } 步
page-lesson-own = 你的謎底
page-lesson-tutor = 我的謎底
page-lesson-practise = 和啾啾對戰
