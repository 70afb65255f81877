### The words that I recognise when somebody types them. They are never shown.

typed-random = aleatório, aleatorio, aleatória, aleatoria, sortear, sorteio
typed-help = ajuda, regras, como jogar
typed-none = nenhum, nenhuma, nada, não, nao, sem, desligado, desativado

typed-wait = em, daqui a, daqui à, daqui há, daqui, dentro de, a partir de agora
typed-one = um, uma
typed-seconds = segundo, segundos, seg, segs, s
typed-minutes = minuto, minutos, min, mins, m
typed-hours = hora, horas, h, hs, hr, hrs
typed-days = dia, dias, d
typed-weeks = semana, semanas, sem
typed-months = mês, mes, meses

typed-today = hoje, hj
typed-tonight = hoje à noite, hoje a noite, hoje de noite, hj à noite, hj a noite, hj de noite, esta noite, essa noite, nesta noite, nessa noite
typed-tomorrow = amanhã, amanha
typed-day-after-tomorrow = depois de amanhã, depois de amanha
typed-monday = segunda-feira, segunda feira, segunda, seg
typed-tuesday = terça-feira, terca-feira, terça feira, terca feira, terça, terca, ter
typed-wednesday = quarta-feira, quarta feira, quarta, qua
typed-thursday = quinta-feira, quinta feira, quinta, qui
typed-friday = sexta-feira, sexta feira, sexta, sex
typed-saturday = sábado, sabado, sáb, sab
typed-sunday = domingo, dom
typed-january = janeiro, jan
typed-february = fevereiro, fev
typed-march = março, marco, mar
typed-april = abril, abr
typed-may = maio, mai
typed-june = junho, jun
typed-july = julho, jul
typed-august = agosto, ago
typed-september = setembro, set
typed-october = outubro, out
typed-november = novembro, nov
typed-december = dezembro, dez
typed-year-mark = -
typed-month-mark = -
typed-day-mark = -
typed-hour-mark = h, hs, hr, hrs, hora, horas
typed-minute-mark = min, mins, m, minuto, minutos
typed-half = e meia
typed-morning = da manhã, da manha, de manhã, de manha, pela manhã, pela manha, da madrugada
typed-afternoon = da tarde, de tarde, à tarde, a tarde, pela tarde
typed-evening = -
typed-night = da noite, de noite, à noite, a noite, pela noite
typed-midday = -
typed-at = às, as, à, a
typed-filler = de, do, da, no, na, e, dia, º, este, esta, esse, essa, neste, nesta, nesse, nessa, em ponto
typed-after-hour = da manhã, da manha, da tarde, da noite, da madrugada
typed-ambiguous = -

typed-zones =
    Brasília=America/Sao_Paulo, Brasilia=America/Sao_Paulo, BRT=America/Sao_Paulo,
    horário de Brasília=America/Sao_Paulo, horario de Brasilia=America/Sao_Paulo,
    Rio de Janeiro=America/Sao_Paulo, Rio=America/Sao_Paulo, Belo Horizonte=America/Sao_Paulo,
    Curitiba=America/Sao_Paulo, Porto Alegre=America/Sao_Paulo, Campinas=America/Sao_Paulo,
    Florianópolis=America/Sao_Paulo, Florianopolis=America/Sao_Paulo,
    Goiânia=America/Sao_Paulo, Goiania=America/Sao_Paulo, Salvador=America/Bahia,
    Natal=America/Fortaleza, Teresina=America/Fortaleza, João Pessoa=America/Fortaleza, Joao Pessoa=America/Fortaleza,
    São Luís=America/Fortaleza, Sao Luis=America/Fortaleza, Aracaju=America/Maceio, Palmas=America/Araguaina,
    Macapá=America/Belem, Macapa=America/Belem
