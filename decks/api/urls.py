from django.urls import path

from decks.api import cards, decks, faces, lists, releases, sharing, treasures

urlpatterns = [
    path("cards/", cards.Cards.as_view()),
    path("cards/<slug:game>/<slug:key>/", cards.OneCard.as_view()),
    path("cards/<slug:game>/<slug:key>/face/", faces.CurrentFace.as_view()),
    path("releases/", releases.Releases.as_view()),
    path("releases/<slug:release>/", releases.OneRelease.as_view()),
    path("releases/<slug:release>/difference/", releases.Difference.as_view()),
    path("releases/<slug:release>/cards/<slug:key>/face/", faces.ReleasedFace.as_view()),
    path("decks/", decks.Decks.as_view()),
    path("decks/import/", lists.Import.as_view()),
    path("decks/validate/", decks.DeckValidation.as_view()),
    path("decks/<uuid:id>/", decks.OneDeck.as_view()),
    path("decks/<uuid:id>/copy/", decks.DeckCopies.as_view()),
    path("decks/<uuid:id>/export/", lists.Export.as_view()),
    path("decks/<uuid:id>/statistics/", lists.Statistics.as_view()),
    path("decks/<uuid:id>/share/", sharing.Sharing.as_view()),
    path("shared-decks/<slug:token>/", sharing.OneSharedDeck.as_view()),
    path("shared-decks/<slug:token>/export/", sharing.SharedExport.as_view()),
    path("shared-decks/<slug:token>/copy/", sharing.SharedCopies.as_view()),
    path("treasures/", treasures.Treasures.as_view()),
    path("treasure-decks/<slug:game>/", treasures.OneTreasureDeck.as_view()),
]
