### Tournaments that repeat, and the announcement of what is coming.

option-repeat = 終了したら、翌日または翌週の大会の募集を自動で始める
option-name-repeat = 定期開催
choice-repeat-daily = 毎日
choice-repeat-weekly = 毎週
