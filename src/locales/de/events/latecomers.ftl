### Players who come late, or not at all.

status-latecomers = Drück **Mitmachen**, um noch einzusteigen.
status-latecomers-web = Auf Discord kannst du noch einsteigen.
joined-next-round = Du spielst ab der nächsten Runde mit. Ich pinge dich in einem Thread, sobald deine Partie bereit ist.
added-by = 🚪 { $by } hat { $player } bei **{ $name }** aufgenommen.
paired-late = 🔀 **{ $name }**: { $latecomer } ist noch dazugekommen und spielt in dieser Runde gegen { $opponent }.

began-dropped-join = Drückt **Mitmachen**, um noch einzusteigen.
began-dropped-ask = Seid ihr jetzt da? Dann bittet den Host, euch vor dem Ende von Runde 1 mit `/tournament add` aufzunehmen.
not-checked-in = Nicht eingecheckt: { $players }
players-and-more =
    { $players } und { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }

began-fewer-rounds = Es sind so wenige dabei, dass nach { $rounds } von { $promised } Runden jeder gegen jeden gespielt hat. Dann endet das Turnier, falls niemand mehr dazukommt.
ended-early-too-few = Das Turnier endete nach { $rounds } von { $promised } Runden, weil keine Gegner mehr übrig waren.
ended-early-no-pairing = Das Turnier endete nach { $rounds } von { $promised } Runden, weil eine weitere nur mit einer wiederholten Paarung oder einem zweiten Freilos möglich gewesen wäre.

set-up-warning-draft = ⏱ { $players } Bitte oben die Items wählen, sonst ist die Partie { $when } verloren.
set-up-warning-secret = ⏱ { $players } Bitte oben die Geheimzahl wählen, sonst ist die Partie { $when } verloren.
set-up-warned = ⏱ Erinnerung ging an: { $players }

decider = ⚔️ **Das ist die Entscheidungspartie.** Wer zuerst trifft, hat gewonnen. Einen Ausgleichszug gibt es nicht.
decider-level = In der Entscheidungspartie hat niemand getroffen. Die Paarung geht an die Seite, die nicht begonnen hat: { $winner }.

refusal-second-half = Dieses Turnier im Schweizer System ist schon in der zweiten Hälfte, du kannst dich nicht mehr selbst anmelden. Vielleicht kann dich der Host noch mit `/tournament add` aufnehmen.
refusal-arena-time-up = Die Zeit dieser Arena ist um, es laufen nur noch die letzten Partien. In den Threads kannst du zuschauen.
refusal-not-a-member = Das ist ein Bot oder jemand, der nicht auf diesem Server ist. Wähle eine Person aus der Mitgliederliste.
refusal-add-already-in = { $player } ist schon in diesem Turnier. `/tournament standings` zeigt, wer alles dabei ist.
refusal-add-left = { $player } hat das Turnier freiwillig verlassen und kann nur selbst zurückkommen: mit **Mitmachen**, solange der Einstieg möglich ist.
refusal-add-removed = { $player } wurde aus diesem Turnier entfernt und kann erst beim nächsten wieder mitmachen.
refusal-add-knockout = Im Turnierbaum ist kein Platz für { $player }. Im K.-o.-System kann man nur in Runde 1 einsteigen, gegen jemanden mit Freilos. Einen kampflosen Sieg nimmst du mit `/tournament result` zurück.
refusal-add-league = { $player } könnte nicht mehr gegen alle spielen. In eine Liga kann man nur in Runde 1 einsteigen, also bleibt nur das nächste Turnier.
refusal-add-show = Die Gruppen stehen schon fest, deshalb kann { $player } erst beim nächsten Turnier mitmachen.
refusal-add-no-game-left = Für { $player } ist in diesem Turnier keine Partie mehr übrig. Es bleibt nur das nächste.
