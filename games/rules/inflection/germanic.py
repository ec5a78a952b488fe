"""English, German and Dutch. Model-written."""

from .grammar import Grammar

ENGLISH = Grammar(
    endings="""
        - s ed ing est
        e es ed ing
        y ies ied ier iest
        f fe ves
        man men
        us i
        is es
    """,
    changes={
        r"(?<=[sxzho])$": "es",
        r"(?<=[sxzho])es$": "",
        r"(?<=[^aeiou][aeiou])([bdgmnpt])$": r"\1\1ing",
        r"(.)\1(ing|ed)$": r"\1",
    },
    irregular="""
        child children, foot feet, goose geese, mouse mice, louse lice, ox oxen, tooth teeth
        man men, person people, die dice, die dying, lie lying, tie tying, bite bit bitten
        blow blew blown, break broke broken, build built, catch caught, dig dug, draw drew drawn
        dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen
        feed fed, fight fought, fly flew flown, freeze froze frozen, hide hid hidden, kneel knelt
        ride rode ridden, run ran, sew sewn, sing sang sung, sink sank sunk, sit sat, sleep slept
        smell smelt, speak spoke spoken, spill spilt, spin spun, stand stood, sweep swept
        swim swam swum, think thought, throw threw thrown, write wrote written
    """,
    everyday="""
        a about again all also an and any are as at back bad be been best big but by can cant come
        could day did do does doing done dont draw drawing easy even fast first for from fun funny
        game get give go going good got great guess guys had haha hard has have he hello help her
        here hey hi him hint his how i idea idk if im in is it its just kind know last let lets
        letter like little lol long look looks lost love made make many may maybe me mean might
        mine more most much must my need never next nice no not now of off oh ok okay on one only or
        other our out over people play please pretty really right round said same say see she should
        so some something sorry sort still such sure take tell than thanks that thats the their them
        then there these they thing things think this those though time to too try turn two up us
        very wait want was way we well were what whats when where which while who why will with word
        would wow wrong yeah yes yet you your
    """,
)

GERMAN = Grammar(
    endings="""
        - e en n er ern es s
        s sse ssen sses
        en e st t est et te ten test tet ete end
        ln le lt lst lte lten
        rn re rt rst rte rten
        in innen
        um en
        us en usse
        a en
        mann leute
    """,
    changes={
        r"a(?=u?[^aeiouäöü]+(e[lnr]?)?$)": "ä",
        r"o+(?=[^aeiouäöü]+(e[lnr]?)?$)": "ö",
        r"(?<![ae])u(?=[^aeiouäöü]+(e[lnr]?)?$)": "ü",
        r"^(ab|an|auf|aus|ein|mit|weg|ge)+(?=.{3,}(en|t)$)": "",
    },
    irregular="""
        essen iss isst aß aßen gegessen, fliegen flog flogen, gießen goss gossen, laufen lief liefen
        lesen lies liest las lasen, rennen rannte rannten rannt, schieben schob schoben
        schlafen schlief schliefen, schreiben schrieb schrieben, schreien schrie schrien
        schwimmen schwamm schwammen schwommen, singen sang sangen sungen, sitzen saß sessen
        springen sprang sprangen sprungen, trinken trank tranken trunken, werfen wirft warf worfen
    """,
    prefixes="(ab|an|auf|aus|ein|mit|weg)?(ge|zu)",
    suffixes="chen|lein",
    everyday="""
        aber alle alles als also am an auch auf aus bei bin bis bist bitte da danke dann das dass
        dein dem den denke denn der dich die dir doch du ein eine einem einen einer eines er es
        etwas für ganz gar geht genau gibt glaube gleich gut hab habe haben hallo halt hast hat hier
        ich ihr im immer in ist ja jetzt kann kannst kein keine klar komm leute machen macht mal man
        mehr mein meine mich mir mit muss nach nee nein nicht nichts noch nur oder runde schnell
        schon schön schwer sehr sein sich sie sieht sind so soll super tipp um und uns viel
        vielleicht vom von vor war warte warum was weiß weiter wenn wer wie wieder will wir wird wo
        wohl wort zeit zu zum
    """,
)

DUTCH = Grammar(
    endings="""
        - t te d de en s es eren n je jes tje tjes pje pjes etje etjes
        en t te ten d de den end ende
        ng nkje nkjes
        um a
        man lieden lui
    """,
    changes={
        # A long vowel is written once before an ending, and a short one doubles its consonant.
        r"([aeou])\1([^aeiou])$": r"\1\2en",
        r"(?<![aeiou])([aeiou])([^aeiou])$": r"\1\2\2en",
        r"(?<![aeiou])([aeou])([^aeiou])en$": r"\1\1\2",
        r"([^aeiou])\1en$": r"\1",
        r"(?<=..)en$": "",
        r"(?:([aeou])\1|(.))s$": r"\1\2zen",
        r"(?:([aeou])\1|(.))f$": r"\1\2ven",
        r"(?<![aeiou])([aeou])zen$": r"\1\1s",
        r"(?<![aeiou])([aeou])ven$": r"\1\1f",
        r"zen$": "s",
        r"ven$": "f",
        r"([aou])$": r"\1\1",
        r"^(aan|af|op|uit|ge)+(?=.{3,}(en|[dt])$)": "",
    },
    irregular="""
        koe koeien, glas glaasje, blad blaadje, schip schepen, stad steden
        drinken dronk dronken, eten at aten gegeten
        glijden gleed gleden, klimmen klom klommen, lezen las lazen, lopen liep liepen
        roepen riep riepen, schrijven schreef schreven, slapen sliep sliepen, vallen viel vielen
        springen sprong sprongen, vliegen vloog vlogen, zingen zong zongen, zwemmen zwom zwommen
    """,
    prefixes="(aan|af|op|uit)?ge",
    everyday="""
        aan al alles als ben bij daar dan dank dat de denk deze die dit doe doen dus echt een eens
        en er even gaan gaat geen goed haha hallo heb hebben heeft heel hem het hier hij hint hoe
        hoor idee iets ik in is ja je jij kan kijk klaar kom komt leuk lijkt maar me meer met mij
        mijn misschien moeilijk moet mooi naar nee net niet niets nog nou nu of om ook op over
        ronde snel soort te tijd toch uit van veel voor waar wacht was wat we weer weet wel wie wil
        woord zal ze zeg zie zien zijn zo zou
    """,
)
