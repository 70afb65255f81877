### Tournaments that repeat, and the announcement of what is coming.

option-repeat = Danach das nächste Turnier eröffnen, einen Tag oder eine Woche später
option-name-repeat = repeat
choice-repeat-daily = daily (täglich)
choice-repeat-weekly = weekly (wöchentlich)
choice-repeat-off = off (aus)
option-edit-repeat = Wie oft es sich wiederholt, ab diesem Start gerechnet

button-run-again = Neu auflegen
button-join-next = Beim nächsten mitmachen
status-repeats-daily = 🔁 Findet täglich statt. Die nächste Anmeldung öffnet nach diesem Turnier.
status-repeats-weekly = 🔁 Findet wöchentlich statt. Die nächste Anmeldung öffnet nach diesem Turnier.
series-scheduled-daily = 🔁 Findet täglich zu dieser Uhrzeit statt. Wird ein Turnier verschoben oder beginnt es später, behalten die anderen ihren Termin.
series-scheduled-weekly = 🔁 Findet wöchentlich an diesem Tag zu dieser Uhrzeit statt. Wird ein Turnier verschoben oder beginnt es später, behalten die anderen ihren Termin.
series-unscheduled-daily = 🔁 Findet täglich statt, zu der Uhrzeit, zu der du dieses Turnier startest.
series-unscheduled-weekly = 🔁 Findet wöchentlich statt. Tag und Uhrzeit richten sich danach, wann du dieses Turnier startest.
series-ends = Die Reihe endet mit `/tournament edit repeat:off` oder `/tournament cancel`, oder nach { $count } Turnieren in Folge ohne Anmeldung.
edited-repeat-daily = 🔁 Findet täglich statt, vom Start dieses Turniers an gerechnet.
edited-repeat-weekly = 🔁 Findet wöchentlich statt, vom Start dieses Turniers an gerechnet.
edited-no-repeat = Das Turnier wiederholt sich nicht mehr, dieses ist also das letzte.
edited-only-this-daily = 🔁 Nur dieses Turnier wird verschoben. Mit `/tournament edit repeat:daily` verschiebst du auch die späteren.
edited-only-this-weekly = 🔁 Nur dieses Turnier wird verschoben. Mit `/tournament edit repeat:weekly` verschiebst du auch die späteren.
series-next = 🔁 Das nächste Turnier, **{ $name }**, beginnt { $when }.
series-stopped = 🔁 Damit endet auch die Reihe, es folgen keine weiteren Turniere.
series-stopped-unjoined = 🔁 Die Reihe endet hier, weil sich zu den letzten { $count } Turnieren niemand angemeldet hat.
series-stopped-host-forgotten = 🔁 Die Reihe endet hier, weil ihr Host die eigenen Daten gelöscht hat.
series-stopped-host-not-allowed = 🔁 Die Reihe endet hier, weil der Server neu geregelt hat, wer Turniere erstellen darf.
series-resume = Mit **Neu auflegen** geht die Reihe weiter.
again-opened = **{ $name }** ist eröffnet, mit dir als Host. Ich poste die Anmeldung in diesem Kanal.
again-scheduled = Das Turnier beginnt { $when }. Mit `/tournament start` geht es sofort los.
again-unscheduled = Es geht los, sobald du `/tournament start` eingibst.
refusal-already-run-again = Dieses Turnier wurde schon neu aufgelegt. `/tournament standings` zeigt das neueste in diesem Kanal.

upcoming-sign-up = 📣 Jetzt anmelden: **{ $name }** · { $system } · Host: { $host }
upcoming-moved = 🕒 Die Startzeit von **{ $name }** hat sich geändert.
upcoming-off = 🛑 **{ $name }** wurde abgesagt.
upcoming-scheduled = Das Turnier beginnt { $when } in { $channel }.
upcoming-unscheduled = Gespielt wird in { $channel }, sobald der Host das Turnier startet.
upcoming-begun = Das Turnier hat in { $channel } begonnen.
home-event = 🏆 **Nächstes Turnier**: { $name }
home-event-entered = 🏆 **Nächstes Turnier**: { $name } · ✅ Du bist dabei
refusal-join-in-its-channel = Der Kanal dieses Turniers ist vielleicht nicht für alle hier offen, deshalb kannst du dich nicht von hier aus anmelden. Drück **Mitmachen** in { $channel }.
