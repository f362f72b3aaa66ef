from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from core.api.errors import no_such_route

admin.autodiscover()

handler400 = "core.web.error_pages.bad_request"
handler500 = "core.web.error_pages.server_error"

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api.urls")),
    path("", include("decks.api.urls")),
    path("", include("games.api.urls")),
    path("studio/<slug:game>/", include("decks.studio.api.urls")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^api/", no_such_route),
    path("", include("core.web.installable")),
    path("", include("games.pages.urls")),
    path("", include("decks.pages.urls")),
    path("", include("accounts.oauth.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", include("decks.studio.admin.urls")),
    path("matches/<uuid:id>/", include("games.pages.table.urls")),
    path("admin/", admin.site.urls),
]
