### The rating across the bot, its leaderboard, and blocks.

option-everywhere = /numeron find로 한 게임의 통합 레이팅을 보여 줘요
option-name-everywhere = everywhere
ratings-across-bot = 통합 레이팅: { $changes }
unrated-guest = 게스트와 한 게임이라 레이팅에 반영되지 않아요.
across-title = 통합 랭킹
across-button = 랭킹
across-own = 내 통합 레이팅: **{ $points }**, { $rank }위
across-own-provisional = 내 통합 레이팅: **{ $points }**(임시), { $rank }위
across-unrated = 봇이 찾아 준 상대와 한 판 하면 통합 레이팅이 생겨요.
across-guest = 게스트의 게임은 레이팅에 반영되지 않아요. 레이팅을 받으려면 Discord에서 플레이하세요.
across-named = 이 봇을 쓰는 모두에게 이 이름으로 보여요: { $name }
across-unnamed = 지금은 익명으로 보여요. 이름을 공개하면 이 봇을 쓰는 모두가 내 표시 이름을 볼 수 있어요.
across-agree = 이름 공개
across-withdraw = 이름 숨기기
across-anonymous = 익명
across-you = { $name }(나)
across-empty = 아직 레이팅 게임을 한 사람이 없어요.
across-player = 플레이어
across-rating = 레이팅
across-games = 게임 수

block-button = 차단
block-named = { $name } 차단
block-undo = 차단 해제
block-done = { $name } 님을 차단했어요. 다시는 상대로 만나지 않고, 차단한 사실은 알리지 않아요.
blocks-title = 차단한 플레이어
blocks-rule = 차단한 플레이어와는 상대로 만나지 않고, 차단한 사실은 알리지 않아요. 최대 { $limit }명 중 { $count }명을 차단했어요.
refusal-limit-blocks = 한도인 { $count }명을 모두 차단했어요. `/numeron games`의 **차단한 플레이어**에서 먼저 한 명을 해제하세요.
refusal-limit-blocks-web = 한도인 { $count }명을 모두 차단했어요. 먼저 한 명을 해제하세요.
refusal-block-gone = 데이터를 삭제한 플레이어라 누구인지 알 수 없어서 차단할 수 없어요.
