"""Turkish. Model-written."""

from .grammar import Grammar

TURKISH = Grammar(
    endings="""
        mak mek - ma me ış iş yış yiş
        amak emek ıyor uyor
        lar ler -
        sı su -
    """,
    changes={
        # A last consonant softens before a vowel, and some words lose their last vowel.
        r"(?<=..)k$": "g",
        r"(?<=..)p$": "b",
        r"(?<=..)t$": "d",
        r"t(?=mek$)": "d",
        r"(?<=..)[iu](?=[lmnrz]$)": "",
    },
    irregular="yemek yiyor yiyen yiyecek, su suyu suyun suya",
    # A verb's tense and person, or a noun's number, owner and case; then "with", "is" and "is it".
    suffixes=(
        "(?:(?:[iu]?yor|[dt][iu]|m[iu]s|y?[ae]c[ae][kg]|[aeiu]r|y?[ae]n|y?[ae]r[ae]k|y?[iu]p)"
        "(?:[iu]?[mkn]|[iu]z|s[iu]n(?:[iu]z)?|l[ae]r)?"
        "|(?:c[iu]k)?(?:l[ae]r)?(?:[iu]?[mn](?:[iu]z)?|s?[iu])?"
        "(?:[yn]?[aeiu]|n?[dt][ae](?:n|ki)?|n?[iu]n|y?l[ae]|l[iu]|s[iu]z)?)"
        "(?:[dt][iu]r|y?[dt][iu]|y?m[iu]s|y?s[ae]|y?ken|m[iu])?"
    ),
    everyday="""
        acaba ama artık az bana belki ben bence benim benziyor bile bilmiyorum bir biraz biz bu bunu
        çok da daha de değil diye en evet fikrim galiba gibi güzel hadi hangi hayır hem hep her hiç
        için ile ipucu iyi kadar kelime ki kim kolay lütfen merhaba mı mu nasıl ne neden nedir o
        olabilir olan oldu olsun onu sanki sen senin selam sıra sonra şey şimdi şu tamam var ve veya
        ya yani yine yok zaman zor
    """,
)
