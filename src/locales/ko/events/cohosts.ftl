### Those who share a host's powers.

command-tournament-cohost = 주최자: 공동 주최자를 지정하거나 해제해요
option-cohost = 공동 주최자
option-cohost-remove = 이 공동 주최자를 해제해요
option-name-remove = remove

cohosts = 공동 주최자: { $players }
cohosts-none = 이제 공동 주최자가 없어요.
cohosts-changed-by = 🤝 { $by } 님이 **{ $name }**의 공동 주최자를 바꿨어요.
cohost-appointed = { $player } 님이 **{ $name }**의 공동 주최자가 됐어요. 이 명령어만 빼고 주최자 명령어를 모두 쓸 수 있어요. 해제하려면 같은 명령어에 `remove:True`를 붙이세요.

refusal-cohost-not-in-charge = 공동 주최자는 주최자 { $host } 님이나 관리자만 정할 수 있어요. 그중 한 명에게 요청하세요.
refusal-cohost-is-host = { $player } 님은 이미 이 대회의 주최자예요. 다른 사람을 고르세요.
refusal-cohost-already = { $player } 님은 이미 공동 주최자예요. 해제하려면 `remove:True`를 붙이세요.
refusal-cohost-not-one = { $player } 님은 공동 주최자가 아니에요. 공동 주최자는 `/tournament standings`에 나와요.
refusal-cohost-too-many = 공동 주최자는 { $count }명까지예요. 먼저 `remove:True`로 한 명을 해제하세요.
