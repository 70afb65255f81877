### The list of a player's running games, dares and searches.

command-games = 모든 서버와 채팅에서 진행 중인 내 게임을 모아 봐요
my-games-button = 내 게임
my-games-title = **내 게임**
my-games-none = 진행 중인 게임이 없어요. **홈**을 눌러 시작해 보세요.
my-games-due = 🔔 **내 차례**
my-games-invited = 🔔 **대결 신청 받음**
my-games-waiting = ⏳ 대기 중
my-games-in-dms = 봇과의 DM
my-games-on-web = 웹
my-games-open = 열기
my-games-dare = 🎯 내 { $digits }자리 도전장 · { $when } 마감
my-games-dared-back = 🔔 { $maker } 님의 맞도전장 · { $digits }자리, { $when } 마감
my-games-dared-back-unnamed = 🔔 **맞도전장 받음** · { $digits }자리, { $when } 마감
my-games-search = 🔎 상대 찾는 중({ $terms }) · { $when } 종료
