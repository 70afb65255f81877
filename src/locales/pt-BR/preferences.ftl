### A player's preferences, and deleting their data.

option-secret_dm = Se também peço seu segredo por DM
option-name-secret_dm = secret_dm
button-secret_dm-off = Desativar a DM
button-secret_dm-on = Ativar a DM
preferences-secret_dm-on = Quando uma partida em um servidor precisa do seu segredo, eu peço no canal e também **por DM**. Nas partidas de torneio, peço só no tópico.
preferences-secret_dm-off = Eu **não mando DM** para pedir seu segredo. Aperte **Digitar segredo** no canal ou, se preferir, mande por DM mesmo assim.
option-own-language = O idioma que uso com você
preferences-language-auto = Idioma: **o mesmo do Discord**
preferences-language-chosen = Idioma: **{ $language }**
preferences-language-menu = Escolha seu idioma
preferences-language-menu-auto = O mesmo do Discord
forget-confirm =
    Com isso, você abandona suas partidas em andamento, sai dos seus torneios e tem seus ratings, títulos, sequência, preferências e partidas solo excluídos em todos os servidores. Seus oponentes mantêm o histórico deles, sem o seu nome.
    Não dá para desfazer. Para manter seus dados, ignore esta mensagem.
forgotten = Seus dados foram excluídos. As mensagens já enviadas no Discord continuam onde estão.
