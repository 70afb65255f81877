### The tutorial on the web board.

page-lesson-progress = 已完成 { $done }/{ $all } 步
page-lesson-own = 你的谜底
page-lesson-tutor = 我的谜底
page-lesson-practise = 和啾啾对战
