"""What a language's stemmer misses: short words, changed stems and glued-on words."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Grammar:
    """A table has rows of words, spelt as usual, between commas or on their own lines.
    Patterns see words as `loosely` leaves them.

    Making a form that nobody says does no harm, so the rules are generous."""

    endings: str = ""
    """A word with one of a row's endings may take any other. `-` is no ending."""
    changes: dict[str, str] = field(default_factory=dict)
    """Substitutions that each make another stem for those endings."""
    irregular: str = ""
    """Each row has forms of one word."""
    prefixes: str = ""
    """A pattern for what is glued to the front of a word."""
    suffixes: str = ""
    """A pattern for what is glued to its end."""
    everyday: str = ""
    """Words so common in chat that they are not taken for a slip of the answer."""
