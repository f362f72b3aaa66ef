from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from config.api.errors import no_such_route
from config.health import healthz
from decks.pages import shared_deck_page

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api.urls")),
    path("", include("decks.api.urls")),
    path("", include("games.api.urls")),
    path("studio/<slug:game>/", include("decks.api.studio.urls")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
]

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="docs")),
    path("healthz", healthz),
    path("", include("accounts.oauth.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", include("decks.admin.urls")),
    path("shared-decks/<slug:token>/", shared_deck_page, name="shared_deck"),
    path("matches/<uuid:id>/", include("games.pages.table.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    re_path(r"^api/", no_such_route),
]
