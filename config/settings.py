"""Settings, all from the environment. docs/operating.md lists them."""

import zoneinfo
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf import global_settings
from platformdirs import user_data_path

from accounts.tokens.scopes import APP_SCOPES
from config import environment as env
from core.monitoring import logs

BASE_DIR = Path(__file__).resolve().parent.parent
# The wheel has no top-level folder to spare, so it carries the rules inside this package.
_PACKAGED_DOCS = BASE_DIR / "config" / "docs"
IN_CHECKOUT = not _PACKAGED_DOCS.is_dir()
DOCS_DIR = BASE_DIR / "docs" if IN_CHECKOUT else _PACKAGED_DOCS
DATA_DIR = env.folder(
    "BELLPOST_DATA_DIR", BASE_DIR / "data" if IN_CHECKOUT else user_data_path("bellpost")
)

# For commands that must tell a default from a choice.
GIVEN_VARIABLES = env.given()

SECRET_KEY = env.secret_key("BELLPOST_SECRET_KEY", DATA_DIR)
DEBUG = env.switch("BELLPOST_DEBUG", False)
SITE_URL = env.site_url("BELLPOST_SITE_URL", "http://127.0.0.1:8000")
_SITE = urlsplit(SITE_URL)
ALLOWED_HOSTS = env.hosts("BELLPOST_ALLOWED_HOSTS", f"localhost 127.0.0.1 [::1] {_SITE.netloc}")
RATE_LIMITS = env.switch("BELLPOST_RATE_LIMITS", True)

INSTALLED_APPS = [
    "unfold",
    # `config.urls` discovers the admin's pages, so that workers need not load them.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "corsheaders",
    "oauth2_provider",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "accounts",
    "decks",
    "games",
    "core",
    # After ours, whose templates replace some of its own.
    "allauth",
    "allauth.account",
]

# Every request passes through these. Keep the list short: each one is paid for by every move.
API_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "core.web.page_middleware.CompressPages",
    "core.web.api_dispatch.middleware",
]
# All but the API's requests pass through these too.
PAGE_MIDDLEWARE = [
    "core.web.page_middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "core.web.shares.callers.middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "core.api.rate_limits.ThrottledPages",
    "core.web.error_pages.UnavailablePages",
    "core.web.retry_after.middleware",
]
MIDDLEWARE = [*API_MIDDLEWARE, *PAGE_MIDDLEWARE]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
WORKER_APPLICATION = "config.celery.app"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": sorted(BASE_DIR.glob("games/*/templates")),
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = sorted(BASE_DIR.glob("games/*/static"))
# Files are served from where they are installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

USE_I18N = False
TIME_ZONE = "UTC"
# Zones come from the tzdata package alone. A host's files may be old, and differ between hosts.
zoneinfo.reset_tzpath(to=[])

# HTTPS, which a proxy ends

PROXIES = ALLAUTH_TRUSTED_PROXY_COUNT = env.number("BELLPOST_PROXIES", 0, least=0, most=10)
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXIES else None
# A form's Origin is https even where a proxy passes the request on as http.
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _SITE.scheme == "https"
# Without X-Forwarded-Proto, the HTTPS redirect would loop.
SECURE_SSL_REDIRECT = _SITE.scheme == "https" and PROXIES > 0
SECURE_SSL_HOST = _SITE.netloc
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _SITE.scheme == "https" else 0
SECURE_HSTS_PRELOAD = SECURE_HSTS_INCLUDE_SUBDOMAINS = env.switch("BELLPOST_HSTS_PRELOAD", False)
# These two bind the operator's other sites, for years, so they are a choice and not a fault.
SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W005", "security.W021"]

# Monitoring

METRICS_TOKEN = env.token("BELLPOST_METRICS_TOKEN")
LOG_FORMAT = env.choice("BELLPOST_LOG_FORMAT", logs.FORMATS, "text")
LOG_LEVEL = env.choice("BELLPOST_LOG_LEVEL", logs.LEVELS, "warning")
_PASSWORDS = env.passwords("DATABASE_URL", "REDIS_URL", "BELLPOST_EMAIL_URL", "BELLPOST_IMAP_URL")
LOGGING = logs.configuration(LOG_FORMAT, LOG_LEVEL, [SECRET_KEY, METRICS_TOKEN, *_PASSWORDS])

# Storage

DATABASES = {"default": env.database("DATABASE_URL", DATA_DIR)}
# Never read from the environment: whoever chooses this can know every deal.
MATCH_RANDOMNESS = "games.matches.randomness.Randomness"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = env.redis("REDIS_URL")

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.LimitedBackend"]
PASSWORD_HASHERS = [
    "core.web.shares.costs.PBKDF2PasswordHasher",
    *global_settings.PASSWORD_HASHERS[1:],
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "accounts.passwords.PasswordPolicy"}]

SIGN_UP = env.choice("BELLPOST_SIGN_UP", ("open", "invitation", "closed"), "open")
CONTACT = env.text("BELLPOST_CONTACT")

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional"
# A player and their bots may share an address.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_FORMS = {"reset_password": "accounts.users.addresses.PasswordResetForm"}
# allauth's limit on verification mail is shared by all who name an address, and drops it silently.
ACCOUNT_RATE_LIMITS: dict[str, None] | bool = {"confirm_email": None} if RATE_LIMITS else False

# Mail and webhooks

globals().update(_mail := env.email("BELLPOST_EMAIL_URL", may_print=LOG_FORMAT == "text"))
SENDS_MAIL = "EMAIL_HOST" in _mail
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.sender("BELLPOST_EMAIL_FROM", "Bellpost <bellpost@localhost>")
TURN_MAIL_DELAY = timedelta(
    seconds=env.number("BELLPOST_TURN_MAIL_DELAY_SECONDS", 60, least=0, most=86_400)
)
REPLY_ADDRESS = env.reply_address("BELLPOST_REPLY_ADDRESS")
REPLY_MAILBOX = env.mailbox("BELLPOST_IMAP_URL", needs="BELLPOST_REPLY_ADDRESS")
_POLL_SECONDS = env.number("BELLPOST_IMAP_POLL_SECONDS", 15, most=3_600)
WEBHOOK_ALLOWED_NETWORKS = env.networks("BELLPOST_WEBHOOK_ALLOWED_NETWORKS")

# API

WEB_THREADS = env.number("BELLPOST_WEB_THREADS", 8, most=256)

# Cookies are never allowed across origins, so a page elsewhere needs a token like any client.
_CORS_ORIGINS = env.origins("BELLPOST_CORS_ORIGINS", "*")
CORS_ALLOW_ALL_ORIGINS = "*" in _CORS_ORIGINS
CORS_ALLOWED_ORIGINS = [origin for origin in _CORS_ORIGINS if origin != "*"]
CORS_URLS_REGEX = r"/api/|/oauth/(token|revoke)/|/\.well-known/"
CORS_ALLOW_HEADERS = [
    "authorization",
    "cache-control",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
]
CORS_EXPOSE_HEADERS = [
    "Content-Disposition",
    "ETag",
    "Idempotent-Replayed",
    "Link",
    "Retry-After",
    "Warning",
    "X-Request-ID",
]

OAUTH2_PROVIDER = {
    "SCOPES": APP_SCOPES,
    "DEFAULT_SCOPES": ["read"],
    "WRITE_SCOPE": "play",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 60 * 60,
    "REFRESH_TOKEN_EXPIRE_SECONDS": 180 * 24 * 60 * 60,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    "OAUTH2_VALIDATOR_CLASS": "accounts.oauth.validator.Validator",
    "ALLOW_LOCALHOST_LOOPBACK": True,
    # `accounts.oauth.services` also lets native apps use loopback and schemes of their own.
    "ALLOWED_REDIRECT_URI_SCHEMES": ["https"],
    "OIDC_ISS_ENDPOINT": SITE_URL,
    "COMPLIANT_BCP_RFC9700_ACCESS_TOKEN_TRANSPORT": True,
    "COMPLIANT_BCP_RFC9700_AUTHZ_RESPONSE_ISS": True,
    "COMPLIANT_BCP_RFC9700_IMPLICIT_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PASSWORD_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PKCE_METHOD": True,
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,
}

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["core.api.codecs.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["core.api.codecs.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.api.codecs.Negotiation",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "accounts.api.schema.ScopedSchema",
    "DEFAULT_THROTTLE_CLASSES": ["core.api.rate_limits.CallThrottle"],
    "EXCEPTION_HANDLER": "core.api.errors.handle_exception",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Bellpost",
    "DESCRIPTION": "Play Clamor and Clash of Realms by post.",
    "VERSION": "1",
    "LICENSE": {"name": "Not specified", "identifier": "NOASSERTION"},
    "SERVERS": [{"url": "/", "description": "The server that gave this document."}],
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": [
        "games.notifications.openapi.add_webhooks",
        "core.api.components.add_components",
        "core.api.extensible.open_replies",
        "core.api.generator_hints.add_hints",
        "core.api.openapi.finish",
    ],
}

# The admin and its card studio

UNFOLD = {
    "SITE_TITLE": "Bellpost",
    "SITE_HEADER": "Bellpost",
    "SITE_SYMBOL": "notifications",
    "STYLES": [f"{STATIC_URL}studio/studio.css"],
    "SIDEBAR": {"navigation": "decks.studio.admin.home.sidebar"},
}

# Workers

BROKER_FILE = str(DATA_DIR / "broker.sqlite3")
CELERY_BROKER_URL = REDIS_URL or "embedded://file"
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "core.process.embedded_broker:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"socket_connect_timeout": 2, "socket_timeout": 5, "socket_keepalive": True}
    if REDIS_URL
    else {"path": BROKER_FILE}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "steps"
CELERY_TASK_ROUTES = {
    "games.tasks.play_bots": {"queue": "bots"},
    "accounts.tasks.deliver": {"queue": "deliveries"},
    "accounts.tasks.prune_deliveries": {"queue": "deliveries"},
    "games.tasks.poll_mailbox": {"queue": "deliveries"},
    "games.tasks.pack_history": {"queue": "bots"},
    "decks.tasks.work_on_trial": {"queue": "bots"},
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# Mail written to the console is not a warning.
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_DB_REUSE_MAX = 1_000
# The schedule holds nothing worth keeping: what is due is in the database.
CELERY_BEAT_SCHEDULER = "core.process.beat:Scheduler"
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "sweep": {"task": "games.tasks.sweep", "schedule": 2, "options": {"expires": 10}},
    "deliver": {"task": "accounts.tasks.deliver", "schedule": 2, "options": {"expires": 10}},
    "prune deliveries": {"task": "accounts.tasks.prune_deliveries", "schedule": 600},
    "trials": {"task": "decks.tasks.sweep_trials", "schedule": 10, "options": {"expires": 10}},
    "studio": {"task": "decks.tasks.prune_studio", "schedule": 60 * 60},
    "suspensions": {"task": "accounts.tasks.sweep_suspensions", "schedule": 60},
    "access": {"task": "accounts.tasks.prune_access", "schedule": 15 * 60},
    "pairing": {"task": "games.tasks.pair_requests", "schedule": 10, "options": {"expires": 10}},
    "packing": {"task": "games.tasks.pack_history", "schedule": 5, "options": {"expires": 5}},
    "expiry": {"task": "games.tasks.close_expired_tables", "schedule": 60},
}
if REPLY_MAILBOX:
    CELERY_BEAT_SCHEDULE["mailbox"] = {
        "task": "games.tasks.poll_mailbox",
        "schedule": _POLL_SECONDS,
        "options": {"expires": _POLL_SECONDS + 10},
    }
