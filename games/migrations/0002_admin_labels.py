import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0002_admin_labels'),
        ('games', '0001_initial'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='deck',
            options={'ordering': ('name',), 'verbose_name': 'card pack', 'verbose_name_plural': 'card packs'},
        ),
        migrations.AlterModelOptions(
            name='playerreport',
            options={'verbose_name': 'player report', 'verbose_name_plural': 'player reports'},
        ),
        migrations.AlterModelOptions(
            name='room',
            options={'verbose_name': 'room', 'verbose_name_plural': 'rooms'},
        ),
        migrations.AlterModelOptions(
            name='wordlist',
            options={'ordering': ('name',), 'verbose_name': 'word list', 'verbose_name_plural': 'word lists'},
        ),
        migrations.AlterField(
            model_name='playerreport',
            name='player',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player', verbose_name='player'),
        ),
        migrations.AlterField(
            model_name='playerreport',
            name='reporter',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='accounts.player', verbose_name='reported by'),
        ),
        migrations.AlterField(
            model_name='room',
            name='host',
            field=models.ForeignKey(db_constraint=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rooms', to='accounts.player', verbose_name='host'),
        ),
    ]
