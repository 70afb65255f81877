### The words that I recognise when somebody types them. They are never shown.

typed-random = 랜덤, 렌덤, 무작위, 아무거나
typed-help = 도움말, 도움, 규칙, 룰, 게임 방법, 사용법
typed-none = 없음, 없이, 안 함, 끄기, 끔, 해제, 미정

typed-wait = 후, 후에, 뒤, 뒤에, 이따, 이따가, 있다가
typed-one = 한
typed-seconds = 초, 초간
typed-minutes = 분, 분간
typed-hours = 시간
typed-days = 일, 일간
typed-weeks = 주, 주일, 주간, 주일간
typed-months = 개월, 개월간, 달, 달간

typed-today = 오늘, 금일
typed-tonight = 오늘 밤
typed-tomorrow = 내일, 낼, 명일
typed-day-after-tomorrow = 모레, 내일모레, 낼모레
typed-monday = 월요일, 월욜
typed-tuesday = 화요일, 화욜, 화
typed-wednesday = 수요일, 수욜, 수
typed-thursday = 목요일, 목욜, 목
typed-friday = 금요일, 금욜, 금
typed-saturday = 토요일, 토욜, 토
typed-sunday = 일요일, 일욜
typed-january = -
typed-february = -
typed-march = -
typed-april = -
typed-may = -
typed-june = -
typed-july = -
typed-august = -
typed-september = -
typed-october = -
typed-november = -
typed-december = -
typed-year-mark = 년
typed-month-mark = 월
typed-day-mark = 일
typed-hour-mark = 시
typed-minute-mark = 분
typed-half = 반
typed-morning = 오전, 아침, 새벽
typed-afternoon = 오후
typed-evening = 저녁
typed-night = 밤
typed-midday = 낮
typed-at = -
typed-filler = 에, 의, 부터, 까지, 정각, 쯤, 경
typed-after-hour = -
typed-ambiguous = -

typed-zones = 서울=Asia/Seoul, 한국=Asia/Seoul, 대한민국=Asia/Seoul, 한국 시간=Asia/Seoul, 한국 표준시=Asia/Seoul, 부산=Asia/Seoul, 도쿄=Asia/Tokyo, 일본=Asia/Tokyo, 베이징=Asia/Shanghai, 상하이=Asia/Shanghai, 중국=Asia/Shanghai, 타이베이=Asia/Taipei, 대만=Asia/Taipei, 홍콩=Asia/Hong_Kong, 싱가포르=Asia/Singapore, 방콕=Asia/Bangkok, 베트남=Asia/Ho_Chi_Minh, 마닐라=Asia/Manila, 자카르타=Asia/Jakarta, 두바이=Asia/Dubai, 시드니=Australia/Sydney, 런던=Europe/London, 파리=Europe/Paris, 베를린=Europe/Berlin, 모스크바=Europe/Moscow, 뉴욕=America/New_York, 토론토=America/Toronto, 시카고=America/Chicago, 덴버=America/Denver, 로스앤젤레스=America/Los_Angeles, 엘에이=America/Los_Angeles, 밴쿠버=America/Vancouver, 하와이=Pacific/Honolulu
