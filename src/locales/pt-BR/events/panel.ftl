### The settings panel.

panel-title = ⚙️ **Configurações.** Siga os menus de cima para baixo. Cada escolha vale na hora.
panel-events =
    Copa semanal: { $cup }
    Temporada: { $season }
panel-cup-changes = -# Nesse canal, `/tournament edit` altera a copa, e `/tournament cancel` a encerra.

panel-zone = Escolha o fuso horário
panel-zone-chosen = Fuso horário: { $zone }
panel-more-zones = Outro fuso…
panel-zone-lists = Escolha uma cidade com o mesmo horário do seu servidor.
panel-back = Voltar
panel-feed = Escolha um canal para o mural
panel-language = Escolha o idioma
panel-language-chosen = Idioma: { $language }
panel-no-language = O idioma de quem inicia a partida
panel-cup = Abra uma copa semanal aqui ({ $zone })
panel-season = Comece uma temporada
panel-season-weekly = Uma temporada por semana
panel-season-monthly = Uma temporada por mês
panel-season-quarterly = Uma temporada a cada três meses
panel-season-name = Temporada #

panel-cup-day-1 = Toda segunda, às { $time }
panel-cup-day-2 = Toda terça, às { $time }
panel-cup-day-3 = Toda quarta, às { $time }
panel-cup-day-4 = Toda quinta, às { $time }
panel-cup-day-5 = Toda sexta, às { $time }
panel-cup-day-6 = Todo sábado, às { $time }
panel-cup-day-7 = Todo domingo, às { $time }
panel-cup-name-1 = Copa de Segunda-feira
panel-cup-name-2 = Copa de Terça-feira
panel-cup-name-3 = Copa de Quarta-feira
panel-cup-name-4 = Copa de Quinta-feira
panel-cup-name-5 = Copa de Sexta-feira
panel-cup-name-6 = Copa de Sábado
panel-cup-name-7 = Copa de Domingo
