### The analysis board.

page-clues = 단서
page-in-hand = 쓸 수 있는 아이템
page-add-clue = 단서 추가
page-add = 추가
page-remove = 삭제
page-digit = 숫자
page-which-place = 자리
page-absent = 없음
page-spread = 최댓값 − 최솟값
page-misfit = { $number }번 단서까지 모두 맞는 조합이 없어요. 단서를 확인하거나 하나를 지우세요.
page-best-moves = 최선의 수
page-move = 수
page-calls-to-go = 예상 콜 횟수
page-heat = 자리별 각 숫자의 확률(%)
page-show-all = { $count }개 모두 보기
page-show-fewer = 접기
page-no-fit = 맞는 조합 없음
page-clue-call = 콜
