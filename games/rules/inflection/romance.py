"""Spanish, French, Italian and Portuguese. Model-written."""

from .grammar import Grammar

SPANISH = Grammar(
    endings="""
        - s es cito cita citos citas
        o a os as ito ita itos itas
        z ces cito cita
        ar arse a as an e es en amos o ó é ando ado ada aba aban aron
        er ir erse irse e es en a as an emos imos o í ió iste iendo ido ida ía ían ieron
        er ir erse irse yendo yó yeron yera
    """,
    changes={
        r"o(?=[^aeiou]+[aei]r(se)?$)": "ue",
        r"e(?=[^aeiou]+[aei]r(se)?$)": "ie",
        r"o(?=[^aeiou]+ir(se)?$)": "u",
        r"e(?=[^aeiou]*ir(se)?$)": "i",
    },
    irregular="""
        caer caigo caiga caigan, escribir escrito escrita, jugar juego juega juegan
        reír riendo rió rieron
    """,
    suffixes="(?<=ndo|.[aei]r)([mts]e|nos|l[aeo]s?)",
    everyday="""
        a ahora al algo alguien aquí así bien buena bueno casi claro como con cosa creo cual cuando
        de del dibujo difícil dos el ella en era eres es esa ese eso espera esta estas este esto
        estoy fue gracias ha hace hay hola idea jaja la las le lo los mal más me mi mira mucho muy
        nada ni no nos o otra otro palabra para parece pasa pero pista poco por porque puede pues
        que quien quizás ronda sé ser será si sin solo son soy su tal también tan te tengo tiempo
        tiene todo todos tu un una unas uno unos va vale vamos veo ver vez y ya yo
    """,
)

FRENCH = Grammar(
    endings="""
        - s x e es
        al ail aux
        er e es ent ons eons ez é ée és ées ant eant ait eait aient era
        ir is it issent issons issez issant issait i ie s t ent ons ez ant ait u
        re s t te ent ons ez ant ais ait aient u
        re sent sons sez sant sais sait saient vent vons vez vant vais vait vaient
        eur euse euses rice rices
        yer ie ies ient
    """,
    changes={r"([nt])$": r"\1\1e", r"(?<=r)m(?=ir$)": ""},
    irregular="""
        œil yeux, ciel cieux, boire bois boit boivent buvons buvez buvant buvait bu
        lire lu, rire ri
    """,
    everyday="""
        a ah aller allez alors as attends au aucune aussi avec avoir beau bien bon bonne bravo c ça
        ce ces cette chose comme comment crois dans de des dessin deux dire dirait dit donc du dur
        elle en encore es est et être fait faire faut genre idée il ils indice j je juste l la le
        les lui ma mais mal mdr me merci mes moi mon mot ne non nous on ou oui par pas pense peu
        peut peux plus pour quand que quel quelque qui quoi rien sais salut sans se si son sont suis
        sur ta te temps toi ton tour tous tout très trop truc tu un une va vite voir vois vous y
    """,
)

ITALIAN = Grammar(
    endings="""
        o i a ino ini etto etti
        a e i ina ine etta ette
        io i
        co chi
        go ghi
        ca che
        ga ghe
        ia e
        are arsi a o i ano iamo ate ando ato ata ati ava avano
        ere ersi ire irsi e o i ono iamo ete ite endo uto ito eva iva isce isco isci iscono
    """,
    irregular="""
        ago aghi, oca oche, uomo uomini, bue buoi, dio dei
        bere bevo bevi beve beviamo bevete bevono bevendo bevuto beveva
        correre corso, leggere letto letta, piangere pianto, ridere riso rise
        scrivere scritto scritta scrisse, spingere spinto spinta spinse
    """,
    suffixes="(?<=ndo|.[aei]r)([mtscv]i|l[aeio])",
    everyday="""
        a adesso ahah al alla allora altro anche ancora aspetta bella bello bene boh bravo che chi
        ci ciao come con cosa così credo da dai dei del della di difficile disegno dove due e ecco
        era essere fa fai fare fatto forse già gli grazie ha hai ho i idea il in io la le lo ma mai
        male me mi mia mio molto ne nel niente no non o ora parola penso per perché però più poco
        poi può qua qualcosa quasi quella quello questa questo qui sarà se sei sembra si sia so solo
        sono sta su te tempo ti tipo troppo tu tutti tutto un una uno va vedo
    """,
)

PORTUGUESE = Grammar(
    endings="""
        - s es zinho zinha zinhos zinhas
        o a e os as es inho inha inhos inhas
        co ca quinho quinha
        ão ões ães oa
        l is
        il is eis
        m ns
        ar a as am e em amos o ou ei ando ado ada ava avam aram
        er ir e es em a am emos imos o eu iu i endo indo ido ida ia iam eram iram
    """,
    irregular="""
        dormir durmo durma, ler leio leia lê lêem lemos lendo leu lido lia leram
        rir rio ri riem rimos rindo riu ria riram
    """,
    everyday="""
        a acho agora aí ainda algo alguém ao aqui as assim bem boa bom cara coisa com como da das de
        desenho dica difícil do dos e ela ele em então era espera essa esse esta este estou eu faz
        fazer foi gente ideia isso isto já lá mais mal mas me mesmo meu minha muito na nada não nem
        no nos o obrigado oi olá os ou outra outro palavra para parece pode por porque pra qual
        quando quase que quem são se sei sem ser será seu sim só sou sua tá talvez também tem tempo
        tenho tipo todo tudo um uma vai vamos ver vez você vou
    """,
)
