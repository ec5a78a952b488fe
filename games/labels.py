"""Names for the keys in the built-in word lists."""

from django.utils.translation import gettext_lazy as _

CATEGORIES = {
    "actions": _("Actions"),
    "animals": _("Animals"),
    "arts": _("Arts"),
    "body": _("Body"),
    "celebrations": _("Celebrations"),
    "clothes": _("Clothes"),
    "fantasy": _("Fantasy"),
    "food": _("Food"),
    "home": _("At home"),
    "nature": _("Nature"),
    "people": _("People"),
    "places": _("Places"),
    "school": _("School"),
    "sports": _("Sports"),
    "technology": _("Technology"),
    "tools": _("Tools"),
    "toys": _("Toys"),
    "transport": _("Transport"),
}

# These have no built-in list, but a host's own words are judged by their spelling habits.
OTHER_LANGUAGES = (
    *("az", "cs", "da", "et", "eu", "fi", "gl", "hr", "hu"),
    *("is", "lt", "lv", "nb", "sk", "sl", "sv", "vi"),
)
