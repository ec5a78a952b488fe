from games.management.importing import ImportCommand
from games.rules.words import Word


class Command(ImportCommand):
    help = "Adds a word list that every host on the site can use."
    kind = "words"

    def summary(self, content: list[Word]) -> object:
        return {"words": [word.text for word in content]}
