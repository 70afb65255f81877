### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = 終了したら、次のシーズンを自動で始める
season-period-weekly = 毎週
season-period-monthly = 毎月
season-period-quarterly = 3か月ごと

season-followed = 🌱 新しいシーズン **{ $name }** が始まりました！全員0点からのスタートです。
season-ends-weekly = 終了は { $when } です。その後は毎週、新しいシーズンが始まります。
season-ends-monthly = 終了は { $when } です。その後は毎月、新しいシーズンが始まります。
season-ends-quarterly = 終了は { $when } です。その後は3か月ごとに、新しいシーズンが始まります。
season-series-ended = 次のシーズンは自動では始まりません。再開するには `/season start` を使ってください。
season-series-idle = { $count }シーズン続けて対戦がなかったため、次のシーズンは始めません。モデレーターが `/season start` で再開できます。

season-places-scoring = 🏅 モデレーターか主催者のロールを持つ人が開いた大会に{ $count }人以上が出場すると、上位にシーズンの勝ち点が入ります。1位は出場者数の3倍、2位は2倍、3位は1倍です（チーム戦ではチーム数で計算します）。
season-places-offered = 🏅 シーズン中は、{ $count }人以上が出場すると3位までにシーズンの勝ち点が入ります。
season-places-earned = 🏅 シーズン **{ $name }** の勝ち点：{ $points }
season-places-too-few = 出場者が{ $count }人未満だったため、順位によるシーズンの勝ち点はありません。
