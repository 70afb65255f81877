### The form for a new game's options.

page-digits = 자릿수
page-digit-count = { $digits }자리
page-items = 아이템
page-items-all = 아이템 전부
page-items-draft = 드래프트
page-items-none = 아이템 없음
page-games = 매치 판 수
page-best-of =
    { $games ->
        [3] 3판 2선승
        [5] 5판 3선승
        [7] 7판 4선승
       *[other] { $games }판 승부
    }
page-clock = 한 수 제한 시간
page-clock-half_minute = 30초
page-clock-minute = 1분
page-clock-ten_minutes = 10분
page-clock-day = 1일
page-fair = 선후공 보정
page-fair-note = 선공의 유리함을 줄여요. 선공의 첫 턴 아이템을 막거나, 후공에게 아이템 또는 마지막 턴을 더 줘요.
page-reply = 마지막 턴
page-reply-note = 선공이 맞혀도 후공에게 비길 기회가 있어요.
