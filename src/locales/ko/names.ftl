### Names of players, levels and rules, and the titles of games.

### Address: 해요체. The bot is 저, the player's own things are 내, and a name takes 님. The characters keep
### their own speech levels. No particle that depends on a final consonant (이/가, 을/를, 은/는, 와/과, 로,
### 이에요) follows a variable: put 님, a counter or a noun between them, or use a colon.
###
### secret = 비밀 숫자, digit = 숫자, number = 숫자 or 조합, place = 자리, card = 카드, call = 콜, reply = 판정
### clue = 단서, possible number = 후보, hit = 적중 or 맞히다, turn = 턴 (whose turn: 차례), move = 수
### item = 아이템, defence = 방어, bluff = 블러핑, draft = 드래프트, fair start = 선후공 보정
### last turn = 마지막 턴, clock = 제한 시간, rules = 규칙, board = 게임판, notes = 메모, seal = 봉인
### game = 게임 (counted in 판), duel = 대결 (친선, 느린, 빠른), match = 매치, opponent = 상대
### invitation = 대결 신청, practice = 연습, level = 난이도, puzzle = 퍼즐, daily puzzle = 일일 퍼즐
### archive = 지난 퍼즐, streak = 연속 기록, par = 기준, dare = 도전장, attempt = 도전, search = 상대 찾기
### guest = 게스트, tie = 무승부, resign = 기권, give up = 포기, back out = 나가기, concede = 매치 기권
### cancel = 취소, rating = 레이팅, leaderboard = 랭킹, record = 전적
### hint = 힌트, Assist = 도우미, review = 복기, grade = 평가, solver = 솔버, coach = 코치, skill = 실력
### retry = 다시 두기, training = 훈련, problem = 문제, answer = 답, solution = 풀이, streak run = 서바이벌
### ladder = 도장 깨기, stage = 스테이지, habit = 버릇
### tournament = 대회, format = 방식, knockout = 토너먼트, cup = 컵, host = 주최자, co-host = 공동 주최자
### moderator = 관리자, sign-up = 모집 (its message: 모집 글), check-in = 체크인, round = 라운드
### pairing = 대진, bye = 부전승, walkover = 기권승, leave = 참가 취소 (after the start: 하차)
### withdrawn = 하차, remove = 내보내기
### standings = 순위표, title = 우승, series = 정기 대회, season = 시즌, feed = 소식 채널

name-player = 플레이어
name-bot = 봇
name-anyone = 누구나
name-forgotten = 탈퇴한 플레이어
name-puzzle = 퍼즐
character-easy = 🐣 피요
character-normal = 🦊 콘
character-hard = 🐺 진
character-master = 🦉 센세이
level-easy = 쉬움
level-normal = 보통
level-hard = 어려움
level-master = 마스터
clock-30s = 30초
clock-1m = 1분
clock-10m = 10분
clock-1d = 1일
permission-view = 채널 보기
permission-send = 메시지 보내기
permission-send-in-threads = 스레드에서 메시지 보내기
permission-embed = 링크 첨부
thread-name = Numer0n 대결
title-duel = { $host } vs { $guest }
title-practice = 연습: { $host } vs { $guest }({ $who }, { $level })
title-puzzle = { $host } 님의 퍼즐
title-numbered = { $host } 님의 { $number }번 퍼즐
title-daily = 일일 퍼즐
title-in = { $title } · { $channel }
terms-digits = { $digits }자리
terms-items-all = 아이템 전부
terms-items-none = 아이템 없음
terms-items-draft = 아이템 드래프트
terms-reply = 후공 마지막 턴
terms-fair = 선후공 보정
terms-best-of =
    { $games ->
        [3] 3판 2선승
        [5] 5판 3선승
        [7] 7판 4선승
       *[other] { $games }판 승부
    }
terms-clock = 한 수에 { $clock }

permission-threads = 공개 스레드 만들기
permission-attach = 파일 첨부
permission-roles = 역할 관리하기

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label }: { $value }
