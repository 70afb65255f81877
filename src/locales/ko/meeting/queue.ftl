### The search for an opponent.

command-find = 모든 서버, DM, 브라우저에서 상대를 찾아요
option-queue = 관리자: 서버 밖에서 상대를 찾도록 허용할지 여부
option-name-queue = queue
queue-on = 켜짐
queue-off = 꺼짐
queue-setting = 서버 밖 상대 찾기: { $state }

queue-find = 상대 찾기
queue-stop = 그만 찾기
queue-practice = 기다리며 연습
queue-again = 다시 찾기
queue-find-slow = 느린 대결 찾기

queue-any-quick-clock = 한 수에 10분 이하
queue-looking = 🔎 **상대 찾는 중:** { $terms }
queue-alone = 지금은 기다리는 사람이 없어요.
queue-others =
    { $count ->
        [1] 규칙이 맞는 1명이 기다리고 있어요.
       *[other] { $count }명이 기다리고 있고, 그중 { $fitting }명과 규칙이 맞아요.
    }
queue-others-unfit = { $count }명이 기다리고 있지만 원하는 규칙이 달라요.
queue-held = 이번 주에 게임에 여러 번 불참해서 { $when }에 상대를 찾기 시작해요.
queue-until = 상대 찾기는 { $when }에 끝나요.
queue-here = 게임이 시작되면 여기서 멘션해 드릴게요.
queue-in-dms = 그때는 여기에 메시지를 보내지 못할 수 있어서 게임은 저와의 DM에서 진행돼요.
queue-dm-if-nobody = 상대를 찾지 못하면 DM으로 알려 드릴게요.
queue-name = 상대와 상대의 채널에는 내 표시 이름(**{ $name }**)과 내가 둔 수가 보여요. 레이팅 게임이면 레이팅도 보여요.
queue-stopped = 상대 찾기를 그만뒀어요.
queue-matched = 상대를 찾아서 게임이 시작됐어요.
queue-expired-quick = 10분 동안 상대가 없어서 상대 찾기를 마쳤어요. 한 수에 하루씩 두는 느린 대결을 찾아볼 수도 있어요. 느린 대결은 3일 동안 찾아요.
queue-expired = 3일 동안 상대가 없어서 상대 찾기를 마쳤어요.
queue-turned-off = 요청한 서버의 관리자가 상대 찾기를 꺼서 더는 찾지 않아요.

queue-dm-again = 여기서 다시 찾으면 게임은 이 DM에서 진행돼요.
queue-dm-matched = 🔔 웹에서 찾던 **상대가 나타났어요**({ $terms }). 게임이 시작됐으니 웹 게임판으로 오세요.
queue-dm-no-turns = 차례마다 메시지를 보내지는 않으니 매일 게임판을 확인하세요.

refusal-queue-turned-off = 이 서버는 관리자가 상대 찾기를 꺼 뒀어요. 저와의 DM에서 `/numeron find`를 쓰세요.
refusal-queue-cannot-speak-later = 저는 여기 멤버가 아니라서 며칠 뒤에 상대를 찾아도 알려 드릴 수 없어요. 저와의 DM에서 `/numeron find`를 쓰거나 더 짧은 제한 시간을 고르세요.
refusal-queue-in-quick-duel = 지금 빠른 대결 중이에요. 먼저 끝내거나 제한 시간을 1일(`clock:1d`)로 정해 느린 대결을 찾으세요.

queue-about = Discord나 웹의 다른 사람과 대결해요. 상대에게 내 표시 이름이 보여요.
queue-web-quick = 이 탭을 열어 두세요. 연습 중이어도 게임이 여기서 자동으로 열려요.
queue-web-slow = 이 탭은 닫아도 돼요. 봇의 DM을 허용했다면 상대 찾기가 끝날 때 Discord로 알려 드려요. 게임은 홈에 나타나요.
queue-web-slow-guest = 게스트는 이 사이트 밖에서 알림을 받을 수 없어요. 탭을 닫는다면 이 브라우저로 매일 홈을 확인하세요. 게임은 하루만 기다려 줘요.
queue-web-in-chat = Discord에서 찾기 시작했으니 게임도 거기서 진행돼요.
queue-to-game = 게임으로 가기
queue-label-clock = 한 수 제한 시간
queue-label-digits = 자릿수
queue-label-items = 아이템
queue-label-any = 상관없음
queue-label-quick = 10분 이하
queue-digits = { $digits }
queue-items-all = 전부
queue-items-none = 없음
queue-items-draft = 드래프트
page-find = 상대 찾기
page-find-note = 다른 사람과 지금 바로, 또는 며칠에 걸쳐 대결해요
page-queue-found = 상대를 찾았어요. 게임은 홈에 있어요.
