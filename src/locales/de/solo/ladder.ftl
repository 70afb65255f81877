### The ladder.

ladder-name = Aufstieg
ladder-heading = 🪜 **Aufstieg** · { $summary }
ladder-summary = { $won }/{ $stages } Stufen geschafft · ★ { $stars }/{ $most }
ladder-stage = Stufe { $number }: { $who }
ladder-title = Stufe { $number }: { $host } gegen { $guest } als { $who }
ladder-title-web = Stufe { $number }: { $host } gegen { $guest }
ladder-lesson = 💡 **{ $topic }.** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **Die Marotte:** { $habit }
ladder-you-first = du beginnst
ladder-bot-first = { $who } beginnt
ladder-first = Auf dieser Stufe beginnt { $player }.
ladder-your-items = Du hast { $items }
ladder-star-rule = ★ Gewinne. ★ Gewinne mit höchstens { $par } Versuchen. ★ Rate höchstens einmal eine Zahl, die deine Hinweise schon ausschließen. Mit Tipp oder Assistent gibt es keine Sterne.
ladder-stars = Geschafft, mit { $count } von 3 Sternen
ladder-locked = Gesperrt
ladder-play = Spielen
ladder-next = Nächste Stufe
ladder-again = Noch einmal
ladder-pick = Andere Stufe wählen
ladder-won = **Stufe { $number } geschafft: { $stars }**
ladder-missed-careful = ☆ { $count } deiner Versuche waren durch deine Hinweise schon ausgeschlossen. Für diesen Stern darf es nur einer sein.
ladder-missed-quick = ☆ Du hast { $calls } Versuche gebraucht. Für diesen Stern dürfen es höchstens { $par } sein.
ladder-missed-all = ☆ Sterne gibt es nur für einen Sieg ohne Tipp und Assistent.
ladder-completed = 🏆 Das war die letzte Stufe. Du bist ganz oben!
refusal-stage-locked = Diese Stufe hast du noch nicht freigeschaltet. `/numeron ladder` zeigt deine nächste.
refusal-stage-locked-web = Diese Stufe hast du noch nicht freigeschaltet. Gewinne erst die Stufen davor.

stage-1-name = 🐹 Hamu
stage-1-topic = EAT und BITE
stage-1-lesson = EAT ist eine richtige Ziffer an der richtigen Stelle, BITE eine richtige Ziffer an der falschen.
stage-1-rumour = Hamu ist klein und mag alles, was klein ist.
stage-1-habit = Hamu versteckt nur die Ziffern 0 bis 4. Lass 5 bis 9 beim Raten weg.
stage-1-hello = Meine Zahl passt in meine Backentaschen!
stage-1-won = Gewonnen! Krieg ich jetzt ein Körnchen?
stage-1-lost = Quiek! Du hast mir in die Backentaschen geguckt!

stage-2-name = 🐰 Mimi
stage-2-topic = HIGH&LOW
stage-2-lesson = Es zeigt, welche Stellen HIGH (5–9) und welche LOW (0–4) sind. Raten darfst du im selben Zug trotzdem.
stage-2-rumour = Mimi hoppelt immer nur bergauf.
stage-2-habit = Mimis Ziffern steigen immer von links nach rechts, wie bei 258. Kennst du die Ziffern, kennst du auch die Reihenfolge.
stage-2-hello = Hopp, hopp, immer höher!
stage-2-won = Ganz oben, und ich war zuerst da!
stage-2-lost = Oh! Du bist ja schon da.

stage-3-name = 🐢 Kame
stage-3-topic = SLASH
stage-3-lesson = Es zeigt die größte Ziffer minus die kleinste. Eine 2 bedeutet drei aufeinanderfolgende Ziffern, etwa 4, 5 und 6.
stage-3-rumour = Kame kann nicht leiden, was nichts wert ist.
stage-3-habit = Kame versteckt nie eine 0. Lass sie beim Raten weg. Zeigt SLASH eine 8, sind 1 und 9 dabei.
stage-3-hello = Nur keine Eile. Jeder Schritt ist etwas wert.
stage-3-won = Eile mit Weile, sag ich immer.
stage-3-lost = Herrje, ist die Jugend flink.

stage-4-name = 🐞 Ten
stage-4-topic = TARGET
stage-4-lesson = Nenne eine Ziffer und erfahre, ob und wo sie vorkommt.
stage-4-rumour = Ten hat eine Glücksziffer. Zähl mal die Punkte auf einem Marienkäfer.
stage-4-habit = Tens Geheimzahl enthält immer eine 7. Frag mit TARGET nach der 7, dann kennst du ihre Stelle.
stage-4-hello = Heute ist mein Glückstag. Wie jeden Tag!
stage-4-won = Schon wieder Glück gehabt!
stage-4-lost = Sieht man mir mein Glück etwa an?

stage-5-name = 🐱 Tama
stage-5-topic = Der Gegner beginnt
stage-5-lesson = Du liegst einen Versuch zurück, also nutze jeden Hinweis. Auch die Versuche deines Gegners können etwas verraten.
stage-5-rumour = Tama spielt immer zuerst mit ihrem eigenen Spielzeug.
stage-5-habit = Tama rät zuerst die Ziffern ihrer eigenen Geheimzahl, nur in anderer Reihenfolge. Damit bleiben fünf Zahlen übrig.
stage-5-hello = Katzen zuerst. So ist die Regel.
stage-5-won = Was sonst. Und jetzt füttere mich.
stage-5-lost = Ich hab dich gewinnen lassen. Ich war müde.

stage-6-name = 🦀 Kani
stage-6-topic = DOUBLE
stage-6-lesson = Du rätst zweimal in einem Zug, deckst aber eine deiner Ziffern auf. Heb es auf, bis nur noch wenige Zahlen übrig sind.
stage-6-rumour = Kanis linke und rechte Schere wiegen zusammen immer gleich viel.
stage-6-habit = Kanis erste und letzte Ziffer ergeben zusammen immer 9, wie bei 247. Hast du eine, hast du beide.
stage-6-hello = Zwei Scheren, zwei Versuche. Schnipp, schnapp!
stage-6-won = Den Sieg schnapp ich mir. Schnipp, schnapp!
stage-6-lost = Du hast mich an beiden Scheren gepackt.

stage-7-name = 🐗 Uri
stage-7-topic = SHUFFLE
stage-7-lesson = Ordne deine Geheimzahl neu, dann muss dein Gegner die Reihenfolge noch einmal herausfinden.
stage-7-rumour = Uri hat noch nie etwas für später aufgehoben.
stage-7-habit = Uri setzt in jedem Zug ein Item ein, bis keins mehr übrig ist. Heb SHUFFLE auf, bis Uri nah dran ist. Dann ist wertlos, was diese Items über deine Stellen verraten haben.
stage-7-hello = Attacke! Alles, und zwar sofort!
stage-7-won = Ab durch die Mitte!
stage-7-lost = Ich konnte nicht mehr bremsen …

stage-8-name = 🦝 Ponta
stage-8-topic = Bluffs
stage-8-lesson = Bei SHUFFLE und CHANGE darf die Geheimzahl auch gleich bleiben. Das kommt erst am Ende der Partie heraus.
stage-8-rumour = Pontas Verwandlungen sind berühmt. Nur hat noch niemand eine gelingen sehen.
stage-8-habit = Pontas SHUFFLE verändert nie etwas. Ignoriere es und vertrau all deinen bisherigen Hinweisen.
stage-8-hello = Schau genau hin. Ich kann mich in alles verwandeln!
stage-8-won = Gewonnen! Bumm, bumm!
stage-8-lost = Haben meine Ohren rausgeguckt?

stage-9-name = 🦎 Leon
stage-9-topic = CHANGE
stage-9-lesson = Ersetze eine deiner Ziffern: LOW (0–4) durch LOW oder HIGH (5–9) durch HIGH. Dein Gegner erfährt die Stelle und ob sie HIGH oder LOW ist.
stage-9-rumour = Leon wechselt die Farbe, nimmt aber immer die erste im Regal.
stage-9-habit = Leon nimmt bei CHANGE immer die kleinste LOW- oder HIGH-Ziffer, die noch nicht in der Geheimzahl war. Probier zuerst 0 oder 5.
stage-9-hello = Noch siehst du mich.
stage-9-won = Die Farbe des Sieges steht mir am besten.
stage-9-lost = Woher kanntest du meine Farbe?

stage-10-name = 🐘 Zou
stage-10-topic = Vier Ziffern
stage-10-lesson = Jetzt gibt es 5040 Zahlen. Finde erst die Ziffern, dann ihre Reihenfolge.
stage-10-rumour = In Zous Herde geht immer das größte Tier voran.
stage-10-habit = Zous erste Ziffer ist immer die größte, wie bei 8305. Stell beim Raten die größte Ziffer nach vorn.
stage-10-hello = Vier Füße, vier Ziffern. Ich vergesse nichts.
stage-10-won = Diesen Sieg vergesse ich nie.
stage-10-lost = Das werde ich mir merken.

stage-11-name = 🐯 Tora
stage-11-topic = Alle sechs Items
stage-11-lesson = Pro Zug darfst du eins einsetzen. Nimm HIGH&LOW, SLASH und TARGET früh, wehre ab, wenn dein Gegner nah dran ist, und mach mit DOUBLE den Sack zu.
stage-11-rumour = In die Enge getrieben, macht Tora auf der Stelle kehrt.
stage-11-habit = Toras SHUFFLE dreht die Geheimzahl immer um, aus 123 wird 321. Lies deine bisherigen Hinweise rückwärts.
stage-11-hello = Gib alles. Ich tue es auch.
stage-11-won = Du hast gezögert. Ich nicht.
stage-11-lost = Du hast den Tiger gezähmt.

stage-12-name = { character-master }
stage-12-topic = Das Handicap
stage-12-lesson = Sensei beginnt und hat sechs Items, du nur vier. Liegst du zurück, geh ein Risiko ein.
stage-12-rumour = Für diese Lektion hat Sensei gelobt, alle Nachbarn zu meiden.
stage-12-habit = Hier versteckt Sensei nie zwei aufeinanderfolgende Ziffern wie 4 und 5. Jede Ziffer, die du findest, schließt die nächsthöhere und die nächstniedrigere aus.
stage-12-hello = Du bist weit hinaufgestiegen. Eine Lektion bleibt noch.
stage-12-won = Die letzte Stufe ist die höchste. Komm wieder.
stage-12-lost = Ich kann dich nichts mehr lehren.
