### Training problems and their solutions.

problem-theme-deduce = Die einzig mögliche Zahl
problem-theme-split = Den Volltreffer vorbereiten
problem-theme-item = Das Item zum Sieg
problem-theme-altered = Nach SHUFFLE oder CHANGE
problem-theme-race = Abwehr oder Angriff

problem-task-deduce = Nur eine Zahl passt zu diesen Hinweisen. **Welche?**
problem-task-altered = Dein Gegner hat seine Geheimzahl zwischen diesen Hinweisen vielleicht geändert. Jetzt passt nur noch eine Zahl. **Welche?**
problem-task-split = **Finde einen Versuch, der für jede mögliche Zahl eine andere Antwort ergibt,** damit dein nächster sicher trifft. Er muss selbst keine mögliche Zahl sein.
problem-task-narrow = **Finde einen Versuch, der höchstens { $most } mögliche { $most ->
        [one] Zahl
       *[other] Zahlen
    } übrig lässt,** egal wie die Antwort ausfällt. Er muss selbst keine mögliche Zahl sein.
problem-task-item = Du hast { $items }. **Mit welchem Item gewinnst du sicher in diesem Zug?**
problem-task-item-target = Du hast { $items }. **Mit welchem Item gewinnst du sicher in diesem Zug?** Nenne bei TARGET auch die Ziffer.
problem-task-race =
    Deine eigene Geheimzahl ist { $own }. { $rival ->
        [1] Dein Gegner kennt sie schon
       *[other] Dein Gegner kennt ihre Ziffern, schwankt noch zwischen { $rival } Reihenfolgen
    } und hat keine Items. Du bist dran. Ein Item darfst du jetzt einsetzen, das andere bleibt dir für später. **Womit ist deine Siegchance größer: mit { $attack } oder mit { $defence }?**
problem-answer =
    { $others ->
        [0] Die Lösung ist **{ $answer }**.
        [one] Eine Lösung ist **{ $answer }**, und es gibt noch eine weitere.
       *[other] Eine Lösung ist **{ $answer }**, und es gibt noch { $others } weitere.
    }

flaw-breaks = Wäre { $number } die Geheimzahl, stünde auf dem Brett { $would }. Dort steht aber { $clue }.
flaw-shuffle = Bei SHUFFLE bleiben die Ziffern dieselben, und die Hinweise davor schließen die Ziffernkombination von { $number } aus.
flaw-change = CHANGE ersetzt nur die Ziffer an Stelle { $place }, und zwar durch eine { $class }-Ziffer. So kann aus der alten Geheimzahl nicht { $number } geworden sein.
flaw-confuses = Damit lassen sich { $numbers } nicht unterscheiden. Es käme jedes Mal { $reply } heraus.
flaw-double = Kein erster Versuch unterscheidet alle Zahlen. Selbst einer der besten ergibt für { $numbers } jeweils { $reply }.
flaw-worse = Mit { $item } gewinnst du in { $worse } % der Fälle, mit { $other } in { $better } %.

problem-list = { $first }, { $next }
problem-list-last = { $first } und { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } oder { $next }
problem-clauses = { $first }; { $next }
problem-clauses-last = { $first }; { $next }
problem-two-clauses = { $first }, und { $next }

fact-length = Die Geheimzahl hat { $count } Ziffern
fact-shared =
    { $call } ergab { $eat }EAT { $bite }BITE: { $count ->
        [0] Keine dieser Ziffern kommt
        [one] Eine dieser Ziffern kommt
       *[other] { $count } dieser Ziffern kommen
    } in der Geheimzahl vor
fact-eats =
    { $call } hat { $count ->
        [0] kein EAT
        [one] ein EAT
       *[other] { $count } EATs
    }
fact-bites =
    { $call } hat { $count ->
        [0] kein BITE
        [one] ein BITE
       *[other] { $count } BITEs
    }
fact-class-count =
    HIGH&LOW zeigt { $count ->
        [0] keine { $class }-Ziffer
        [one] eine { $class }-Ziffer
       *[other] { $count } { $class }-Ziffern
    } ({ $range })
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH zeigt, dass die größte Ziffer um { $spread } über der kleinsten liegt
fact-no-eat = { $digit } steht nicht an Stelle { $place } ({ $call } hat kein EAT)
fact-in =
    { $digits } { $count ->
        [one] ist
       *[other] sind
    } dabei
fact-out =
    { $digits } { $count ->
        [one] ist
       *[other] sind
    } nicht dabei
fact-digits-are = { $digits } sind die gesuchten Ziffern
fact-among =
    Gruppe ({ $digits }) enthält genau { $count ->
        [one] eine richtige Ziffer
       *[other] { $count } richtige Ziffern
    }
fact-at = { $digit } steht an Stelle { $place }
fact-not-at = { $digit } steht nicht an Stelle { $place }
fact-place-is = Stelle { $place } liegt im Bereich { $range }

step-stated = { $item } zeigt: **{ $facts }**.
step-read = { $fact }.
step-known = Wir wissen: { $facts }.
step-known-supposed = Nun gilt: { $facts }.
step-so = Also: **{ $facts }**.
step-then = Dann folgt: { $facts }.
step-contradiction = Das ist unmöglich.
step-group = Gruppe ({ $digits })
step-compare = Vergleiche { $first } mit { $second }: hier { $own }, dort { $other }, die übrigen Ziffern sind gleich.
step-compare-added = Vergleiche { $larger } mit { $smaller }: dieselben Ziffern, dazu { $digits }.
step-compare-counts =
    { $lead ->
        [0] Beide enthalten gleich viele richtige Ziffern.
        [one] { $higher } enthält aber eine richtige Ziffer mehr.
       *[other] { $higher } enthält aber { $lead } richtige Ziffern mehr.
    }
step-eats-differ =
    Die Versuche unterscheiden sich nur an { $count ->
        [one] Stelle
       *[other] den Stellen
    } { $places }, daran muss es also liegen.
step-eats-equal =
    Die Versuche unterscheiden sich nur an { $count ->
        [one] Stelle
       *[other] den Stellen
    } { $places }. Mit einem EAT dort hätten sie nicht gleich viele.
step-too-many = Das sind zu viele.
step-too-few = Damit bleiben zu wenige.
step-rest =
    { $count ->
        [0] Das sind schon alle Ziffern der Geheimzahl.
        [one] Es fehlt noch eine Ziffer, und zwar eine andere als { $digits }.
       *[other] Es fehlen noch { $count } Ziffern, und zwar andere als { $digits }.
    }
step-rest-of-first =
    Die erste Aussage umfasst auch { $digits }, und dafür nennt die zweite schon die Anzahl. { $count ->
        [0] Von den übrigen Ziffern der ersten kann keine mehr dabei sein.
        [one] Von den übrigen Ziffern der ersten muss noch eine dabei sein.
       *[other] Von den übrigen Ziffern der ersten müssen noch { $count } dabei sein.
    }
step-pair = { $low } und { $high }
step-ends = Kleinste und größte Ziffer müssen { $pairs } sein.
step-too-far-apart = Die Ziffern, die sicher dabei sind, liegen aber weiter auseinander.
step-ends-are-out =
    Kleinste und größte Ziffer müssten { $pairs } sein, aber { $count ->
        [one] dieses Paar
       *[other] jedes dieser Paare
    } enthält eine ausgeschlossene Ziffer.
step-eats-found = Damit sind alle EATs dieses Versuchs erklärt.
step-eats-left =
    Das geht nur auf, wenn { $digits } dort { $count ->
        [one] ein EAT ist
       *[other] EATs sind
    }.
step-eats-short = Dann kämen in diesem Versuch zu wenige Ziffern als EAT infrage.
step-no-bites = Jede Ziffer dieses Versuchs steht also entweder richtig oder ist nicht dabei.
step-bites-found = Damit sind alle BITEs dieses Versuchs erklärt. Jede seiner übrigen Ziffern steht entweder richtig oder ist nicht dabei.
step-places-of =
    Für die { $digit } bleibt damit { $count ->
        [0] keine Stelle
       *[other] nur eine Stelle
    }.
step-digits-of =
    Für Stelle { $place } bleibt damit { $count ->
        [0] keine Ziffer
       *[other] nur eine Ziffer
    }.
step-suppose = Angenommen, { $fact }.
step-under = ↳ { $step }
step-refuted = Richtig ist also: **{ $fact }**.
step-list =
    { $count ->
        [one] Zu alldem passt nur **{ $numbers }**.
       *[other] Zu alldem passen **{ $numbers }**.
    }
step-list-before = Vor { $item } war die Geheimzahl also **{ $number }**.
step-list-unchecked = Diese Schlüsse lassen **{ $numbers }** übrig. Jetzt fehlt noch der Abgleich mit den Hinweisen.
step-rule-out = Wäre { $number } die Geheimzahl, stünde auf dem Brett { $would }. Dort steht aber { $clue }.
step-left = Das lässt nur **{ $numbers }** übrig.
step-shuffle = SHUFFLE kann die Ziffern beliebig umgestellt haben, über die Stellen sagen die früheren Hinweise also nichts mehr. Weiterhin gilt: **{ $facts }**.
step-change = CHANGE kann nur die Ziffer an Stelle { $place } ersetzt haben. Ab hier wissen wir also nur noch: **{ $facts }**.

step-reply = ↳ { $reply } bedeutet { $numbers }
step-split =
    Rate **{ $call }**. Nach jeder Antwort { $most ->
        [one] bleibt dann nur eine Zahl
       *[other] bleiben dann höchstens { $most } Zahlen
    }:
step-item = Setz **{ $item }** ein. Nach jeder Antwort bleibt nur eine Zahl, und die rätst du dann:
step-double = Setz **DOUBLE** ein und rate zuerst { $call }. Nach jeder Antwort bleibt nur eine Zahl für deinen zweiten Versuch:
step-attack = Wenn du mit { $item } angreifst:
step-attack-sure = Nach jeder Antwort bleibt nur eine Zahl, du gewinnst also sofort: **100 %**.
step-attack-or-lose = Du hast einen Versuch und triffst in { $hits } von { $left } Fällen. Sonst geht der Sieg an deinen Gegner. Deine Chance: **{ $chance } %**.
step-attack-or-wait = Du hast einen Versuch und triffst in { $hits } von { $left } Fällen. Sonst kennst du die Zahl und verlierst nur, wenn dein Gegner vorher trifft (1 von { $rival }). Deine Chance: **{ $chance } %**.
step-defend-shuffle = Mischst du mit SHUFFLE zufällig, kommen für deine Geheimzahl { $rival } Reihenfolgen infrage.
step-defend-change = Wählst du mit CHANGE für Stelle { $place } deiner { $own } eine zufällige Ziffer, kommen dort { $rival } Ziffern infrage, die alte mitgezählt.
step-defend-outcome = Dann rätst du { $call }. Im nächsten Zug würden dir die Antwort darauf und { $attack } die Zahl verraten. Du verlierst also nur, wenn du jetzt danebenliegst ({ $misses } von { $left }) und dein Gegner dann trifft (1 von { $rival }). Deine Chance: **{ $chance } %**.
step-better = Also ist **{ $item }** besser.
