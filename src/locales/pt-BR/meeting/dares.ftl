### Dares.

command-dare = Esconda um segredo para o pessoal achar em um dia
title-dare = Desafio
button-dare = Desafio
button-make-dare = Criar desafio
button-take-dare = Topar o desafio
button-resume-dare = Continuar o desafio
button-close-dare = Encerrar o desafio
button-refresh-dare = Atualizar
button-dare-link = Link
button-dare-back = Desafiar de volta
button-my-attempt = Minha tentativa
button-dare-table = Ver o ranking

dare-form = O segredo do seu desafio
dare-rules = Esconda um número. Durante um dia, cada pessoa tem uma tentativa, em particular, para descobri-lo com o mínimo de palpites.
dare-secret-field = Seu segredo, sem repetir dígitos
dare-submit = Esconder e gerar link
dare-back-title = Desafiar { $rival } de volta
dare-back-rules = Esconda um número. Seu desafio vai aparecer entre as partidas de { $rival }, que terá um dia para descobrir o segredo. Você também pode mandar o link para outras pessoas.
dare-made = Seu segredo é **{ $secret }**. Vou publicar o desafio neste canal e manter o ranking atualizado.
dare-own-closed = Seu desafio de { $digits } dígitos foi encerrado { $when }
dare-link = Quem tiver este link pode ver o ranking do desafio.
dare-link-web = Quem tiver este link pode topar o desafio e ver o ranking.
dare-pass-on = Mande este link para quem você quer desafiar

dare-title = 🎯 { $maker } desafia você a descobrir um segredo de { $digits } dígitos.
dare-title-back = 🎯 { $maker } desafia { $rival } de volta, com um segredo de { $digits } dígitos. Qualquer pessoa pode tentar.
dare-title-closed = 🎯 Desafio de { $maker }, com { $digits } dígitos
dare-title-own = 🎯 Seu desafio de { $digits } dígitos
dare-may-be-stale = Nem sempre consigo editar esta mensagem aqui. Aperte **Atualizar** para ver as novidades.
dare-open = Cada pessoa tem uma tentativa, em particular, e fica em primeiro quem usar menos palpites. O desafio se encerra { $when }.
dare-closing = O desafio foi encerrado. O segredo será revelado quando todos terminarem, no mais tardar { $when }.
dare-revealed = O desafio acabou. O segredo era **{ $secret }**.
dare-best =
    🏆 Melhor resultado: { $players }, com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }.
dare-uncracked = Ninguém descobriu o segredo.
dare-par =
    O solucionador precisa de { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }.
dare-table = Tentativas: { $count }
dare-row-under-way = `…` { $player } · jogando
dare-row-out-of-time = `–` { $player } · não terminou
dare-more-rows = e mais { $count }

dare-attempt = 🎯 Desafio de { $maker }
dare-attempt-unnamed = 🎯 Desafio
dare-prompt = Descubra os { $digits } dígitos diferentes. Só você vê seus palpites, e há uma única tentativa.
dare-deadline = Seu tempo acaba { $when }, ou antes, se o desafio for encerrado mais cedo.
dare-deadline-closed = O desafio foi encerrado, e seu tempo acaba { $when }.
dare-out-of-time = O desafio acabou antes de você terminar.
dare-cracked =
    🎉 Você descobriu o segredo com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }!
dare-rank-so-far = Por enquanto, você está em { $rank }º lugar de { $count }.
dare-rank = Você ficou em { $rank }º lugar de { $count }.
dare-out-of-calls = Você usou todos os { $calls } palpites, e sua tentativa terminou.
dare-gave-up = Você desistiu deste desafio.
dare-keep-quiet = Não conte o segredo: ainda pode ter gente tentando.
dare-share = Desafio Numer0n ({ $digits } dígitos): { $calls }

refusal-dare-limit = Você já tem { $count } desafios abertos, que é o limite. Encerre um ou espere algum acabar.
refusal-dare-alone = Não há mais ninguém aqui para topar um desafio. Crie-o em um servidor ou em uma conversa com amigos.
refusal-dare-own = Você sabe o segredo, então não pode jogar o seu próprio desafio. Espere os outros ou tope um desafio deles.
refusal-dare-used = Você já usou sua tentativa neste desafio, ou ele é seu. Tope outro ou crie um.
refusal-dare-closed = Este desafio foi encerrado. Crie o seu com `/numeron dare`.
refusal-dare-closed-foreign = Este desafio foi encerrado. Quando o segredo for revelado, aperte **Criar desafio** na mensagem dele para começar outro.
refusal-dare-closed-web = Este desafio foi encerrado. Você pode criar o seu na página inicial.
refusal-dare-guest = Este desafio foi criado no Discord, então visitantes não podem jogar. Aperte **Topar o desafio** no canal dele.
refusal-dare-maker-only = Só quem criou o desafio pode encerrá-lo. Ele se encerra sozinho depois de um dia.
refusal-dare-elsewhere = Sua tentativa em um desafio está aberta em outro lugar. Você pode continuar aqui.
web-dare-secret = Digite um segredo com a quantidade de dígitos que você escolheu, sem repetir nenhum.
refusal-during-dare = Durante um desafio, você não pode pedir dicas nem revisar partidas solo jogadas depois do início da sua tentativa. Termine-a primeiro ou desista.
