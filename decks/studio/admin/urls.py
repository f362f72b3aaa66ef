from django.urls import path

from decks.studio.admin import (
    cards,
    editor,
    files,
    home,
    printing,
    publishing,
    reference,
    starter_decks,
)
from decks.studio.admin.pages import staff_page, studio_page

app_name = "studio"

_PAGES = (
    ("cards/", cards.browse, "cards"),
    ("cards/<slug:key>/", editor.edit, "card"),
    ("new/", editor.edit, "new"),
    ("preview/", editor.preview, "preview"),
    ("art/", editor.upload_art, "art"),
    ("draft/", publishing.review, "draft"),
    ("trials/<uuid:id>/", publishing.follow, "trial"),
    ("releases/", publishing.list_releases, "releases"),
    ("releases/<int:number>/", publishing.roll_back, "rollback"),
    ("history/", cards.record, "history"),
    ("files/", files.transfer, "files"),
    ("files/art/", files.art_archive, "art_archive"),
    ("starter-decks/", starter_decks.browse, "starter_decks"),
    ("starter-decks/<slug:key>/", starter_decks.edit, "starter_deck"),
    ("new-starter-deck/", starter_decks.edit, "new_starter_deck"),
    ("print/", printing.sheets, "print"),
    ("reference/", reference.wordings, "reference"),
    ("export/", files.export, "export"),
)

urlpatterns = [
    path("", staff_page(home.home), name="home"),
    *(path(f"studio/<slug:game>/{at}", studio_page(view), name=name) for at, view, name in _PAGES),
]
