import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Room',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(editable=False, max_length=6, unique=True, verbose_name='code')),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('closed_at', models.DateTimeField(editable=False, null=True, verbose_name='closed')),
                ('saved_at', models.DateTimeField(auto_now_add=True, db_index=True, verbose_name='last active')),
                ('state', models.TextField(blank=True, editable=False)),
                ('stage', models.CharField(default='lobby', editable=False, max_length=16, verbose_name='stage')),
                ('head_count', models.PositiveSmallIntegerField(default=0, editable=False, verbose_name='people')),
                ('creator', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rooms', to='accounts.player')),
            ],
        ),
        migrations.CreateModel(
            name='Ink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('canvas', models.PositiveIntegerField()),
                ('start', models.PositiveIntegerField()),
                ('entries', models.TextField(help_text='One JSON entry a line.')),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='ink', to='games.room')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('room', 'canvas', 'start'), name='ink_saved_once')],
            },
        ),
    ]
