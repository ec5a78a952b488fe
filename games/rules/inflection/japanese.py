"""Japanese. Model-written.

Words run together, so a form is found anywhere in a message and needs only its beginning."""

from .grammar import Grammar

JAPANESE = Grammar(
    endings="""
        う い って った わな わせ われ える えば おう
        く き いて いた かな かせ かれ ける けば こう って った
        ぐ ぎ いで いだ がな がせ げる げば ごう
        す し さな させ され せる せば そう
        つ ち って った たな たせ てる てば とう
        ぶ び んで んだ ばな ばせ べる べば ぼう
        む み んで んだ まな ませ まれ める めば もう
        る り って った らな らせ られ れる れば ろう
        る て た ない ます まし ませ よう させ ろ ちゃ
        い かった くて くな ければ そう
    """,
    changes={
        r"(?<=[てで])(いる|いた|います|る)$": "",
        r"(?<=..)(ます|ました|を?する)$": "",
        r"^[おご](?=\p{Han})": "",
    },
    # One kana is too little of a stem to put endings on.
    irregular="""
        かく かいて かいた かきま かかない, なく ないて ないた なきま なかない
        ねる ねて ねた ねます ねました ねない, のむ のんで のんだ のみま のまない
        よむ よんで よんだ よみま よまない, とぶ とんで とんだ とびま とばない
        つり つる つって つった
    """,
)
