### The web board's home page and the Activity's lobby.

page-tagline = 들키기 전에 먼저 맞히세요.
page-about = 숫자야구식 추리 대결이에요. 숫자를 숨기고, 단서를 모아 상대의 숫자를 먼저 맞히세요.
page-example = 비밀 숫자가 253일 때 123을 콜하면
page-lesson-link = 처음인가요? 2분 만에 배우기
page-hello = { $name } 님, 준비됐나요?
page-your-games = 내 게임
page-listed-due = 내 차례
page-listed-waiting = 대기 중
page-listed-invited = 대결 신청 받음
page-listed-open = 대결 신청
page-listed-watch = 관전
page-practice = 연습
page-practice-note = 봇과 대결해요. 봇의 비밀 숫자는 봉인되니 속임수 걱정은 없어요.
page-practice-start = 연습 시작
page-opponent = 상대
page-rival-easy = 피요
page-rival-normal = 콘
page-rival-hard = 진
page-rival-master = 센세이
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = 친구와 대결
page-friend-note = 링크를 보내세요. 브라우저만 있으면 돼요.
page-friend-replaces = 보낸 신청이 아직 있어요. 규칙을 바꾸면 신청과 링크도 바뀌어요.
page-friend-start = 신청 링크 만들기
page-dares = { title-dare }
page-dares-note = 친구들이 맞힐 비밀 숫자를 숨겨요.
page-daily = { title-daily }
page-daily-note = 하루에 하나, 기회는 한 번. 몇 번 만에 맞힐까요?
page-daily-start = 오늘의 퍼즐
page-daily-under-way =
    { $calls ->
        [0] 도전을 시작했어요. 첫 콜을 해 보세요.
       *[other] 도전 중이에요. 지금까지 { $calls }번 콜했어요.
    }
page-daily-solved = 오늘은 콜 { $calls }번 만에 풀었어요.
page-daily-unsolved = 오늘의 도전은 끝났어요.
page-daily-continue = 이어 하기
page-daily-result = 결과 보기
page-daily-more = 연속 기록과 지난 퍼즐
page-to-training = { home-training-name }
page-puzzle = 퍼즐
page-puzzle-note = 맞히기만 하면 돼요. 번호를 정하면 친구도 같은 퍼즐을 풀 수 있어요.
page-puzzle-number = 번호(선택)
page-puzzle-start = 퍼즐 시작
page-lesson = { button-tutorial }
page-lesson-note = 직접 해 보며 배우는 규칙과 아이템 6종
page-record = 내 전적
page-record-note = 지난 게임, 복기, 내 데이터
page-analysis = 분석
page-analysis-note = 단서를 넣으면 후보와 최선의 수가 나와요
page-lobby = 이 채널
page-lobby-rated = 여기서 하는 대결은 채널에 공지되고 서버 레이팅에 반영돼요.
page-lobby-unrated = 여기서 하는 대결은 레이팅 없는 친선 대결이에요.
page-lobby-empty = 아직 활동에 들어온 사람이 없어요.
page-challenge = 대결 신청
page-challenge-anyone = 누구에게나 신청
page-playing = 게임 중
page-own-terms = 규칙 직접 정하기
