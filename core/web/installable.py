"""What lets a browser install the site: its manifest, its service worker and its offline page."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

SERVICE_WORKER = Path(__file__).parent.parent / "static" / "app" / "service-worker.js"
_NIGHT = "#0d1620"
_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]


@require_safe
@cache_control(max_age=3_600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"app/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    app = {
        "id": "/",
        "name": "Bellpost",
        "short_name": "Bellpost",
        "description": "Card games, played by post.",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, since a service worker controls only the paths below its own."""
    return HttpResponse(SERVICE_WORKER.read_bytes(), "text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "app/offline.html")


urlpatterns = [
    path("manifest.webmanifest", manifest),
    path("service-worker.js", service_worker),
    path("offline/", offline),
]
