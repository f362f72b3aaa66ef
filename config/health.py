from django.http import HttpRequest, JsonResponse


def healthz(request: HttpRequest) -> JsonResponse:
    """Answers while the web process lives, whatever the state of the database."""
    return JsonResponse({"status": "ok"})
