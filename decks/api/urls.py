from django.urls import path

from decks.api import cards, decks, treasures

urlpatterns = [
    path("cards/", cards.Cards.as_view()),
    path("cards/<slug:game>/<slug:key>/", cards.OneCard.as_view()),
    path("decks/", decks.Decks.as_view()),
    path("decks/validate/", decks.DeckValidation.as_view()),
    path("decks/<uuid:id>/", decks.OneDeck.as_view()),
    path("decks/<uuid:id>/copy/", decks.DeckCopies.as_view()),
    path("treasures/", treasures.Treasures.as_view()),
    path("treasure-decks/<slug:game>/", treasures.OneTreasureDeck.as_view()),
]
