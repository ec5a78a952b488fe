"""`scribbla`, serving the steered site. Worker processes don't import a package's main module."""

from scribbla import asgi, cli

from .site import application

asgi.application = application
cli.main()
