"""Where allauth's pages need more than its adapter offers."""

from datetime import timedelta
from typing import Any

from allauth.account import views
from allauth.account.adapter import get_adapter
from allauth.account.forms import LoginForm
from django.conf import settings
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from . import mail
from .adapter import warn_of_failed_mail
from .models import User

_JUST_NOW = timedelta(minutes=5)


class SignupView(views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # Since the form was checked.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return self.form_invalid(form)

    def form_invalid(self, form: Any) -> Any:
        """Whoever got no answer to signing up, and so tries again, is logged in."""
        name, password = form.data.get("username", ""), form.data.get("password1")
        newcomers = User.objects.filter(date_joined__gt=timezone.now() - _JUST_NOW)
        taken = form.has_error("username", "username_taken")
        if taken and newcomers.filter(username=name.strip()).exists():
            login = LoginForm({"login": name, "password": password}, request=self.request)
            if login.is_valid():
                return login.login(self.request, self.get_success_url())
        return super().form_invalid(form)


class PasswordResetView(views.PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest) -> Any:
        if not settings.HAS_MAIL:
            return render(request, "accounts/no_mail.html")
        return super().dispatch(request)

    def form_valid(self, form: Any) -> Any:
        """Tries the mail server for every address alike, with an account or without."""
        response: HttpResponse = super().form_valid(form)
        if response.status_code == 302 and not mail.server_answers():
            warn_of_failed_mail(self.request, form.cleaned_data["email"])
            return self.form_invalid(form)
        return response
