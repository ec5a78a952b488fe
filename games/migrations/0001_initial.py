import django.db.models.deletion
import gallery.models
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Lease',
            fields=[
                ('owner', models.CharField(max_length=100, primary_key=True, serialize=False)),
                ('expires_at', models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name='Deck',
            fields=[
                ('id', models.CharField(default=gallery.models.unguessable_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('size', models.PositiveIntegerField(default=0, editable=False, verbose_name='size')),
                ('stored', models.TextField(editable=False)),
                ('owner', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.CASCADE, to='accounts.player')),
            ],
            options={
                'ordering': ('name',),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PlayerReport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('room_code', models.CharField(max_length=6, verbose_name='room')),
                ('name', models.CharField(max_length=40, verbose_name='name')),
                ('messages', models.TextField(blank=True, verbose_name='messages')),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player')),
                ('reporter', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='accounts.player')),
            ],
        ),
        migrations.CreateModel(
            name='Room',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(editable=False, max_length=6, unique=True, verbose_name='code')),
                ('alias', models.CharField(default=gallery.models.unguessable_id, max_length=16, unique=True)),
                ('screen_key', models.CharField(default=gallery.models.unguessable_id, max_length=16)),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('closed_at', models.DateTimeField(editable=False, null=True, verbose_name='closed')),
                ('owner', models.CharField(blank=True, max_length=100)),
                ('epoch', models.PositiveIntegerField(default=0)),
                ('listed', models.BooleanField(default=False, verbose_name='listed')),
                ('streamer', models.BooleanField(default=False)),
                ('mode', models.CharField(default='guess', max_length=16, verbose_name='mode')),
                ('language', models.CharField(default='en', max_length=2, verbose_name='language')),
                ('stage', models.CharField(default='lobby', max_length=16, verbose_name='stage')),
                ('head_count', models.PositiveSmallIntegerField(default=0, verbose_name='people')),
                ('free_seats', models.PositiveSmallIntegerField(default=0)),
                ('saved_at', models.DateTimeField(auto_now_add=True, verbose_name='last active')),
                ('state', models.TextField(blank=True)),
                ('host', models.ForeignKey(db_constraint=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rooms', to='accounts.player')),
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
        ),
        migrations.CreateModel(
            name='WordList',
            fields=[
                ('id', models.CharField(default=gallery.models.unguessable_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('size', models.PositiveIntegerField(default=0, editable=False, verbose_name='size')),
                ('stored', models.TextField(editable=False)),
                ('owner', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.CASCADE, to='accounts.player')),
            ],
            options={
                'ordering': ('name',),
                'abstract': False,
            },
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(condition=models.Q(('listed', True)), fields=['code'], name='listed'),
        ),
        migrations.AddConstraint(
            model_name='ink',
            constraint=models.UniqueConstraint(fields=('room', 'canvas', 'start'), name='ink_saved_once'),
        ),
    ]
