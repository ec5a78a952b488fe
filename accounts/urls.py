from django.urls import include, path

from . import views

urlpatterns = [
    path("avatar/<int:seed>.svg", views.avatar, name="avatar"),
    path("me/", views.profile, name="profile"),
    path("accounts/guest/", views.merge_guest, name="merge_guest"),
    path("accounts/password/reset/", views.reset_password),
    path("accounts/", include("allauth.account.urls")),
]
