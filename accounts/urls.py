from django.urls import include, path

from . import views

urlpatterns = [
    path("avatar/<int:seed>.svg", views.avatar, name="avatar"),
    path("me/", views.profile, name="profile"),
    path("me/credit/", views.set_credit, name="set_credit"),
    path("me/data.zip", views.download_data, name="download_data"),
    path("me/delete/", views.delete_account, name="delete_account"),
    path("me/token/", views.api_token, name="api_token"),
    path("accounts/guest/", views.merge_guest, name="merge_guest"),
    path("accounts/password/reset/", views.reset_password),
    path("accounts/", include("allauth.account.urls")),
]
