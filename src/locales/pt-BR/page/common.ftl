### Words that several pages of the web board use.

page-loading = Um momento…
page-closed = Indisponível
page-try-again = Tentar de novo
page-home = Início
page-close = Fechar
page-cancel = Cancelar
page-more = Mais
page-language = Idioma
page-light = Tema claro
page-dark = Tema escuro
page-copy = Copiar
page-copied = Copiado.
page-copy-by-hand = Texto selecionado. Copie pelo menu do navegador.
page-stream = Modo live
page-sound-on = Ligar o som
page-sound-off = Desligar o som
page-offline = Sem conexão. Reconectando…
page-offline-clock = O tempo continua correndo.
page-offline-queued = Sua jogada será enviada quando a conexão voltar.
