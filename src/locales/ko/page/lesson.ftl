### The tutorial on the web board.

page-lesson-progress = { $all }단계 중 { $done }단계 완료
page-lesson-own = 내 비밀 숫자
page-lesson-tutor = 봇의 비밀 숫자
page-lesson-practise = 피요와 대결하기
