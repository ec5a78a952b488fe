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
            name='Artwork',
            fields=[
                ('id', models.CharField(default=gallery.models.unguessable_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('title', models.CharField(max_length=80, verbose_name='title')),
                ('artist', models.CharField(blank=True, max_length=40, verbose_name='artist')),
                ('search_text', models.TextField(editable=False)),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('revision', models.PositiveIntegerField(default=1, editable=False)),
                ('helper_count', models.PositiveSmallIntegerField(default=0, editable=False)),
                ('published_at', models.DateTimeField(blank=True, null=True, verbose_name='published')),
                ('awaiting_approval', models.BooleanField(default=False, verbose_name='awaiting approval')),
                ('hidden', models.BooleanField(default=False, verbose_name='hidden by an admin')),
                ('like_count', models.PositiveIntegerField(default=0, verbose_name='likes')),
                ('popularity', models.BigIntegerField(default=0, editable=False, help_text='Likes, then age, in the one column a cursor needs.')),
                ('helpers', models.ManyToManyField(editable=False, related_name='helped_with', to='accounts.player')),
                ('owner', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='artworks', to='accounts.player')),
            ],
        ),
        migrations.CreateModel(
            name='Training',
            fields=[
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='training', serialize=False, to='accounts.player')),
                ('level', models.PositiveSmallIntegerField(default=1)),
                ('stars', models.PositiveIntegerField(default=0, help_text='Won at this level.')),
                ('rounds', models.PositiveIntegerField(default=0)),
                ('motif', models.CharField(blank=True, max_length=30)),
                ('seed', models.PositiveIntegerField(help_text='None once the round is scored.', null=True)),
            ],
        ),
        migrations.CreateModel(
            name='Wall',
            fields=[
                ('id', models.CharField(editable=False, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name='Marks',
            fields=[
                ('artwork', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='marks', serialize=False, to='gallery.artwork')),
                ('stored', models.TextField(help_text='Versioned JSON: see gallery/drawing/picture.py.')),
            ],
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='draft', serialize=False, to='accounts.player')),
                ('stored', models.TextField()),
                ('version', models.CharField(blank=True, max_length=32)),
                ('kept', models.BooleanField(default=True, help_text='Whether `artwork` has all of this.')),
                ('artwork', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='gallery.artwork')),
            ],
        ),
        migrations.CreateModel(
            name='Report',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('reason', models.CharField(blank=True, max_length=300, verbose_name='reason')),
                ('status', models.CharField(choices=[('open', 'Open'), ('upheld', 'Upheld'), ('dismissed', 'Dismissed')], db_index=True, default='open', max_length=10)),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('artwork', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='gallery.artwork')),
                ('reporter', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='reports', to='accounts.player')),
            ],
        ),
        migrations.AddField(
            model_name='artwork',
            name='wall',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='artworks', to='gallery.wall'),
        ),
        migrations.CreateModel(
            name='Export',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=20)),
                ('revision', models.PositiveIntegerField()),
                ('content', models.BinaryField()),
                ('artwork', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='exports', to='gallery.artwork')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('artwork', 'name', 'revision'), name='exported_once')],
            },
        ),
        migrations.CreateModel(
            name='Like',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('artwork', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='likes', to='gallery.artwork')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='likes', to='accounts.player')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('artwork', 'player'), name='liked_once')],
            },
        ),
        migrations.CreateModel(
            name='Attendee',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('rank', models.PositiveSmallIntegerField(help_text='None for a spectator.', null=True)),
                ('points', models.PositiveIntegerField(default=0)),
                ('won', models.BooleanField(default=False)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attendances', to='accounts.player')),
                ('wall', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attendees', to='gallery.wall')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('wall', 'player'), name='attended_once')],
            },
        ),
        migrations.AddIndex(
            model_name='artwork',
            index=models.Index(condition=models.Q(('awaiting_approval', False), ('hidden', False), ('published_at__isnull', False)), fields=['-published_at', 'search_text'], name='newest'),
        ),
        migrations.AddIndex(
            model_name='artwork',
            index=models.Index(condition=models.Q(('awaiting_approval', False), ('hidden', False), ('published_at__isnull', False)), fields=['-popularity', 'search_text'], name='liked'),
        ),
        migrations.AddIndex(
            model_name='artwork',
            index=models.Index(fields=['owner', '-published_at'], name='by_artist'),
        ),
        migrations.AddIndex(
            model_name='artwork',
            index=models.Index(fields=['owner', '-created_at'], name='by_owner'),
        ),
    ]
