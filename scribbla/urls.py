from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from .views import healthz

admin.site.site_header = admin.site.site_title = "Scribbla admin"
# The admin's own login form would take passwords without any rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("phrases.js", JavaScriptCatalog.as_view(packages=["games"]), name="phrases"),
]
