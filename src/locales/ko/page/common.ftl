### Words that several pages of the web board use.

page-loading = 잠시만요…
page-closed = 열 수 없어요
page-try-again = 다시 시도
page-home = 홈
page-close = 닫기
page-cancel = 취소
page-more = 더 보기
page-language = 언어
page-light = 밝은 테마
page-dark = 어두운 테마
page-copy = 복사
page-copied = 복사했어요.
page-copy-by-hand = 선택해 뒀어요. 브라우저 메뉴로 복사하세요.
page-stream = 방송용 화면
page-sound-on = 소리 켜기
page-sound-off = 소리 끄기
page-offline = 오프라인이에요. 다시 연결 중…
page-offline-clock = 시간은 계속 흘러요.
page-offline-queued = 둔 수는 연결되면 전송돼요.
