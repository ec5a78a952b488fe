from typing import Any

from django.db import migrations, models


def copy_titles(apps: Any, schema_editor: Any) -> None:
    on_walls = apps.get_model('gallery', 'Artwork').objects.exclude(wall=None)
    on_walls.update(title_in_game=models.F('title'))


class Migration(migrations.Migration):

    dependencies = [
        ('gallery', '0006_albums'),
    ]

    operations = [
        migrations.AddField(
            model_name='artwork',
            name='title_in_game',
            field=models.CharField(blank=True, editable=False, max_length=80),
        ),
        migrations.RunPython(copy_titles, migrations.RunPython.noop),
    ]
