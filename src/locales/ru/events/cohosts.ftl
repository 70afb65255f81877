### Those who share a host's powers.

command-tournament-cohost = Организатору: назначить или снять соорганизатора
option-cohost = Соорганизатор
option-cohost-remove = Снять соорганизатора
option-name-remove = remove

cohosts = Соорганизаторы: { $players }
cohosts-none = Соорганизаторов больше нет.
cohosts-changed-by = 🤝 { $by } меняет состав соорганизаторов турнира **{ $name }**.
cohost-appointed = { $player } теперь соорганизатор турнира **{ $name }** и может использовать все команды организатора, кроме этой. Для отмены повторите команду с `remove:True`.

refusal-cohost-not-in-charge = Назначать соорганизаторов может только организатор ({ $host }) или модератор. Обратитесь к ним.
refusal-cohost-is-host = { $player } и так проводит этот турнир. Выберите кого-нибудь другого.
refusal-cohost-already = { $player } уже соорганизатор. Чтобы это отменить, добавьте `remove:True`.
refusal-cohost-not-one = { $player } не соорганизатор. Список соорганизаторов покажет `/tournament standings`.
refusal-cohost-too-many = Соорганизаторов может быть не больше { $count }. Сначала снимите одного с помощью `remove:True`.
