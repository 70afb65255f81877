### Those who share a host's powers.

command-tournament-cohost = 主催者用：この大会の共同主催者を追加・解除する
option-cohost = 共同主催者にする人、または解除する人
option-cohost-remove = 共同主催者から外す
option-name-remove = 解除

cohosts = 共同主催：{ $players }
cohosts-none = 共同主催者はいなくなりました。
cohosts-changed-by = 🤝 { $by } が **{ $name }** の共同主催者を変更しました。
cohost-appointed = { $player } を **{ $name }** の共同主催者にしました。共同主催者の指名を除き、主催者用のコマンドをすべて使えます。外すには、同じコマンドに `解除:True` を付けてください。

refusal-cohost-not-in-charge = 共同主催者を決められるのは、主催者の { $host } とモデレーターだけです。
refusal-cohost-is-host = { $player } はこの大会の主催者です。ほかの人を指定してください。
refusal-cohost-already = { $player } はすでに共同主催者です。外すには `解除:True` を付けてください。
refusal-cohost-not-one = { $player } は共同主催者ではありません。共同主催者は `/tournament standings` で確認できます。
refusal-cohost-too-many = 共同主催者は{ $count }人までです。先に `解除:True` で誰かを外してください。
