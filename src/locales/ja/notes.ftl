### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **メモ** · { $title }
notes-own-turn = あなたのターンです。
notes-their-turn = 相手のターンです。いまのうちに次のコールを準備できます。
notes-pick = 相手が DOUBLE を使いました。ゲームのメッセージで、公開させる桁を選んでください。
notes-over = ゲームは終了しました。
notes-call = コールするナンバー：**`{ $slots }`**
notes-repeated = ⚠️ そのナンバーはコール済みです：`{ $clue }`
notes-assist-paused = 対人戦、挑戦状、「今日のヌメロン」が終わるまで、アシストは使えません。
notes-row =
    { $place ->
        [0] 全体
       *[other] { $place }桁目
    }
notes-key = `O` ある · `x` ない
notes-key-assist = `O` ある · `x` ない · `-` ありえない
pen-call = キーでコールを入力する
pen-in =
    { $place ->
        [0] キーで「ある」の印をつける
       *[other] キーで「{ $place }桁目にある」の印をつける
    }
pen-out =
    { $place ->
        [0] キーで「ない」の印をつける
       *[other] キーで「{ $place }桁目にない」の印をつける
    }
