### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **설정** · 맨 위 메뉴부터 차례로 고르세요. 고르는 즉시 적용돼요.
panel-events =
    주간 컵: { $cup }
    시즌: { $season }
panel-cup-changes = -# 컵은 그 채널에서 `/tournament edit`으로 바꾸고 `/tournament cancel`로 중단할 수 있어요.

panel-zone = 시간대 고르기
panel-zone-chosen = 시간대: { $zone }
panel-more-zones = 다른 시간대…
panel-zone-lists = 서버와 시각이 같은 도시를 고르세요.
panel-back = 뒤로
panel-feed = 소식 채널 고르기
panel-language = 언어 고르기
panel-language-chosen = 언어: { $language }
panel-no-language = 게임을 시작한 사람의 언어
panel-cup = 여기서 주간 컵 열기({ $zone })
panel-season = 시즌 시작하기
panel-season-weekly = 매주 새 시즌
panel-season-monthly = 매달 새 시즌
panel-season-quarterly = 3개월마다 새 시즌
panel-season-name = 시즌 #

panel-cup-day-1 = 매주 월요일 { $time }
panel-cup-day-2 = 매주 화요일 { $time }
panel-cup-day-3 = 매주 수요일 { $time }
panel-cup-day-4 = 매주 목요일 { $time }
panel-cup-day-5 = 매주 금요일 { $time }
panel-cup-day-6 = 매주 토요일 { $time }
panel-cup-day-7 = 매주 일요일 { $time }
panel-cup-name-1 = 월요 컵
panel-cup-name-2 = 화요 컵
panel-cup-name-3 = 수요 컵
panel-cup-name-4 = 목요 컵
panel-cup-name-5 = 금요 컵
panel-cup-name-6 = 토요 컵
panel-cup-name-7 = 일요 컵
