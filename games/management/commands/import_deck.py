from games.management.importing import ImportCommand
from games.rules.cards import Pack


class Command(ImportCommand):
    help = "Adds a card pack that every host on the site can use."
    kind = "cards"

    def summary(self, content: Pack) -> object:
        return {"prompts": content.prompts, "answers": content.answers}
