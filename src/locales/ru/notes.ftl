### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **Заметки** · { $title }
notes-own-turn = Ваш ход.
notes-their-turn = Ходит соперник. Пока можно подготовить следующую попытку.
notes-pick = Соперник применил DOUBLE. Выберите позицию в сообщении партии.
notes-over = Партия окончена.
notes-call = Ваша попытка: **`{ $slots }`**
notes-repeated = ⚠️ Вы уже называли это число: `{ $clue }`
notes-assist-paused = Помощник недоступен, пока вы не закончите дуэль, челлендж или загадку дня.
notes-row =
    { $place ->
        [0] люб.
       *[other] #{ $place }
    }
notes-key = `O` есть · `x` нет
notes-key-assist = `O` есть · `x` нет · `-` исключено
pen-call = Кнопки набирают число
pen-in =
    { $place ->
        [0] Кнопки помечают: есть в секрете
       *[other] Кнопки помечают: на позиции { $place }
    }
pen-out =
    { $place ->
        [0] Кнопки помечают: нет в секрете
       *[other] Кнопки помечают: не на позиции { $place }
    }
