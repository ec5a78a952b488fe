"""Polish and Russian. Model-written."""

from .grammar import Grammar

POLISH = Grammar(
    endings="""
        - a u y i e o ę ą em iem owi ie ia iu ów om iom ami iami mi ach iach owie ek ka ki
        ć ł ła ło li ły łem łam łeś łaś m sz my cie ją jący jąca nie
        ać eć ić yć ę e i y ą ie ią esz isz ysz emy imy ymy ący ąca ąc ał ała ali ałem ałam
        ować ywać uj uję ujesz uje ujemy ują ujący ująca
        kać czę czesz cze czemy czą czący
        sać szę szesz sze szemy szą szący
        tać czę cze czą ce
        y a e ego emu ej ą ym ych ymi
        ka ce ek
        um a ów ami ach
        ko ek
        ga dze
        cha sze
        t ta to ci cie
        d da do dzie
        r ra ro rze
        ię ięta ięcia iąt
    """,
    changes={
        r"i?e(?=[cklnrsw]$)": "",
        r"a(?=[^aeiouy]{1,2}$)": "e",
        r"(?<=[^aeiouy])([lnrw])[ao]$": r"ie\1",
        r"(?<=[^aeiouy])([lnrw])[oa]$": r"e\1",
        r"(?<=[^aeiouy])([ckl])[aeiouy]$": r"e\1",
    },
    irregular="""
        oko oczy oczu oczami oczach, ucho uszy uszu uszami uszach, ręka rąk, człowiek ludzie ludzi
        dziecko dzieci dziećmi, ksiądz księża, orzeł orła orły orłem
        jeść jem jesz je jemy jedzą jadł jadła jedli
        pić piję pijesz pije pijemy piją, myć myję myjesz myje myjemy myją
        spać śpię śpisz śpi śpimy śpią, śmiać śmieję śmiejesz śmieje śmieją
    """,
    everyday="""
        a ale albo bardzo będzie bo by być był chyba ci co coś czas cześć czy dla do dobra dobre
        dobrze dzięki gdzie go haha hej i ja jak jaka jaki jakiś jakaś jest jestem jeszcze już kto
        ma mam masz mi mnie może moja mój myślę na nic nie no o od po pojęcia proszę przez raz się
        słowo są super ta tak taka taki takie tam te tego ten teraz też to trudne tu ty tylko tym w
        więc wiem wygląda z za że
    """,
)

RUSSIAN = Grammar(
    endings="""
        - а у е ы и о ом ем ой ей ов ев ам ами ах ья ьев ьям ьями ьях ик ок ка
        ь й я ю е и ем ём ей ью ев ям ями ях ьми
        ть ю ешь ет ем ете ют л ла ло ли я й
        ать еть ить ять у ю ишь ит им ите ат ят ешь ет ут
        овать евать ую уешь ует уем уют
        кать тать чу чешь чет чем чут
        сать хать шу шешь шет шем шут
        зать жу жешь жет жем жут
        мя мени менем мена
        ёнок ята ят ятами
        онок ата ат атами
    """,
    changes={
        r"[ео](?=[бвклмнрстц]ь?$)": "",
        r"(?<=л)е(?=[вдкц]$)": "ь",
        r"(?<=[аеоя])[ея](?=ц$)": "й",
        r"(?<=[^аеиоуыэюяйь])[йь]?([клнрц])[аеоыия]$": r"е\1",
        r"(?<=[^аеиоуыэюяйь])([клн])[аоыи]$": r"о\1",
        r"[йь]([кц])[аеои]$": r"е\1",
        r"(?<=ть)ся$": "",
    },
    irregular="""
        ухо уши ушей ушами ушах, ребёнок дети детей детьми, человек люди людей, цветок цветы цветов
        друг друзья друзей, мать матери, есть ем ешь ест едим едят ел ела ели
        петь пою поёшь поёт поём поют, пить пью пьёшь пьёт пьём пьют, спать сплю
        бежать бегу бегут, сидеть сижу, смеять смеюсь смеётся смеются
    """,
    suffixes="с[ья]",
    everyday="""
        а без будет бы был была было быть в вообще вот время все всем вы где да давай даже для до
        думаю его если есть ещё же за знаю и из или как какая какой когда кто ладно ли меня мне
        может можно мой мы на наверное надо не нет ничего но ну он она они оно опять очень по пока
        похоже почему привет просто раз с сейчас слово сложно спасибо так такое там тебя теперь то
        тоже только тут ты у уже хорошо чем что эта это этот я
    """,
)
