from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from oauth2_provider.exceptions import OAuthToolkitError
from oauth2_provider.http import OAuth2ResponseRedirect
from oauth2_provider.models import Application
from oauth2_provider.views import base
from oauthlib.oauth2 import InvalidRequestError

from accounts.tokens.scopes import APP_SCOPES, with_included
from core.api import rate_limits
from core.api.client_addresses import address_of
from core.api.errors import Throttled

GRANTS = ("authorization_code", "refresh_token")
CLIENT_AUTHENTICATION = ("none", "client_secret_basic", "client_secret_post")
MOST_PARAMETER_LENGTH = 2_000
# The toolkit would store these unchecked, and they mean nothing without OpenID Connect.
_UNUSED = ("nonce", "claims", "resource", "approval_prompt", "prompt")


def _tidy(request: HttpRequest) -> str | None:
    """Drop what we do not use, and say what is wrong with the rest, if anything."""
    for source in ("GET", "POST"):
        parameters: QueryDict = getattr(request, source).copy()
        for name in _UNUSED:
            parameters.pop(name, None)
        for name, values in parameters.lists():
            most = 128 if name == "code_challenge" else MOST_PARAMETER_LENGTH
            if any(len(value) > most or not value.isprintable() for value in values):
                return f"{name[:40]} must be one line of at most {most:,} characters."
        setattr(request, source, parameters)
    request.META["QUERY_STRING"] = request.GET.urlencode()
    return None


def _problem_with(asked: QueryDict) -> str | None:
    if not Application.objects.filter(client_id=asked.get("client_id")).exists():
        return "No app has that client_id."
    return None


class Consent(base.AuthorizationView):  # type: ignore[misc]
    template_name = "accounts/consent.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if problem := _tidy(request) or _problem_with(request.POST or request.GET):
            context = {"error": {"description": problem}}
            return render(request, self.template_name, context, status=400)
        return super().dispatch(request, *args, **kwargs)

    def validate_authorization_request(self, request: HttpRequest) -> Any:
        scopes, asked = super().validate_authorization_request(request)
        # The toolkit would find this out only after the player had agreed. By now the redirect
        # URI is known to be the app's, so the error goes there, as RFC 7636 §4.4.1 asks.
        if not asked.get("code_challenge") or asked.get("code_challenge_method") != "S256":
            problem = "Use PKCE: send code_challenge, with code_challenge_method=S256."
            error = InvalidRequestError(problem, state=asked["state"])
            raise OAuthToolkitError(error, asked["redirect_uri"])
        return scopes, asked

    def get_context_data(self, **context: Any) -> Any:
        back = urlsplit(context.get("redirect_uri", ""))
        granted = with_included(context.get("scopes", ()))
        context["destination"] = back.netloc or back.scheme
        context["powers"] = [words for scope, words in APP_SCOPES.items() if scope in granted]
        return super().get_context_data(**context)

    def form_invalid(self, form: Any) -> HttpResponse:
        context = {"error": {"description": "The form was incomplete."}}
        return render(self.request, self.template_name, context, status=400)

    def redirect(self, redirect_to: str, application: Application | None) -> Any:
        back = urlsplit(redirect_to)
        # The toolkit names the issuer only when it gives a code. RFC 9207 wants it in errors too.
        if "iss" not in parse_qs(back.query) and not back.fragment:
            redirect_to += "&" + urlencode({"iss": settings.SITE_URL})
        # It has been matched against the app's own URIs, whose schemes registration checks.
        return OAuth2ResponseRedirect(redirect_to, [back.scheme])


class _ForApps:
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            rate_limits.OAUTH.count(address_of(request))
        except Throttled as refusal:
            headers = {"Retry-After": str(refusal.wait)}
            return _error("temporarily_unavailable", refusal.detail, status=429, headers=headers)
        if problem := _tidy(request):
            return _error("invalid_request", problem)
        return super().post(request, *args, **kwargs)  # type: ignore[misc]


class _OnlyOurGrants(base.TokenView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.POST.get("grant_type") not in GRANTS:
            return _error(
                "unsupported_grant_type", f"Send a form with one of: {', '.join(GRANTS)}."
            )
        return super().post(request, *args, **kwargs)


class Exchange(_ForApps, _OnlyOurGrants):
    pass


class Revocation(_ForApps, base.RevokeTokenView):  # type: ignore[misc]
    pass


def _error(code: str, description: str, status: int = 400, **more: Any) -> JsonResponse:
    return JsonResponse({"error": code, "error_description": description}, status=status, **more)


def metadata(request: HttpRequest) -> JsonResponse:
    """RFC 8414, from which a client library can set itself up."""
    site = settings.SITE_URL
    return JsonResponse(
        {
            "issuer": site,
            "authorization_endpoint": f"{site}/oauth/authorize/",
            "token_endpoint": f"{site}/oauth/token/",
            "revocation_endpoint": f"{site}/oauth/revoke/",
            "scopes_supported": list(APP_SCOPES),
            "authorization_response_iss_parameter_supported": True,
            "response_types_supported": ["code"],
            "grant_types_supported": GRANTS,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": CLIENT_AUTHENTICATION,
            "revocation_endpoint_auth_methods_supported": CLIENT_AUTHENTICATION,
        }
    )
