### A server's settings, seasons and feed.

language-auto = 게임을 시작한 사람의 언어
settings =
    대결 기본 규칙: { $terms }
    공개 메시지 언어: { $language }

server-settings =
    레이팅 반영: { $rated }
    시간대: { $zone }
    소식 채널: { $feed }
    우승자 역할: { $role }
    대회를 열 수 있는 사람: { $hosts }
    -# 제 명령어를 한 채널에서만 쓰게 하려면 서버 설정 → 연동에서 설정하세요.
setting-none = 없음
setting-no-zone = 봇 기본값
rated-all = 모든 대결
rated-own = 위의 기본 규칙으로 한 대결만
hosts-everyone = 누구나
hosts-moderators = 관리자
hosts-role = 관리자와 { $role }

refusal-feed = 본인이 메시지를 보낼 수 없는 채널은 소식 채널로 정할 수 없어요. 보낼 수 있는 채널을 고르세요.
refusal-role-powers = 권한이 있는 역할이에요. 게임에 이겼다고 권한이 생기면 안 되니, 권한 없는 역할을 고르세요.
refusal-role-automatic = Discord가 자동으로 부여하는 역할이에요. 권한 없는 역할을 새로 만들어 고르세요.
refusal-role-above-moderator = 본인이 부여할 수 없는 역할이에요. ‘역할 관리하기’ 권한과 그보다 높은 역할이 있어야 해요.
refusal-role-above-bot = 제 역할보다 높아서 부여할 수 없어요. 서버 설정 → 역할에서 제 역할 아래로 옮겨 주세요.
refusal-role-unchecked = 이 서버의 역할을 읽지 못해 아무것도 바뀌지 않았어요. 잠시 후 다시 시도하세요.

season-began = 🌱 { $by } 님이 새 시즌을 열었어요: **{ $name }**
season-scoring = 레이팅 대결에서 이기면 3점, 비기면 1점을 받아요. 진 쪽이 첫 콜 전에 기권하거나 시간을 넘기면 점수가 없어요.
season-ends = { $when }에 끝나요.
season-won = 👑 **{ $name }** 종료! 시즌 우승은 { $champion } 님이에요!
season-unwon = **{ $name }** 종료. 이번 시즌에는 레이팅 대결이 없었어요.
season-running = **{ $name }**, { $from }부터 진행 중이에요.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = 승점 · 승–무–패
heading-seasons = 시즌
hall-of-fame = 🏛 **명예의 전당**
feed-opened = 📣 앞으로 이 채널에 대회 예고와 대회·시즌 결과를 올릴게요. 매일 아침 8시에는 일일 퍼즐 순위도 올려요.
morning = ☀️ 좋은 아침이에요! 오늘의 퍼즐이 준비됐어요.
morning-streak =
    { $streak ->
        [0] 어제 퍼즐은 아무도 풀지 못했어요. 새 연속 기록을 시작해 보세요!
       *[other] 🔥 이 서버의 연속 기록: **{ $streak }**일
    }
morning-table = { $date }: { $count }명 도전

refusal-season-running = 이미 진행 중인 시즌이 있어요. 먼저 `/season end`로 끝내세요.
refusal-no-season = 해당하는 시즌이 없어요. 관리자가 `/season start`로 열 수 있어요.
