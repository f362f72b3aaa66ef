"""What rules text can say, by the grammar's own examples."""

from django.http import HttpRequest, HttpResponse

from decks.studio.admin.pages import show
from decks.studio.draft import Draft


def wordings(request: HttpRequest, draft: Draft) -> HttpResponse:
    language = draft.catalogue.language
    return show(
        request,
        draft,
        "reference",
        "reference",
        "what can be written",
        examples=language.grammar.examples if language.grammar else [],
        glossary=language.glossary,
        keyword_kind=language.keyword_kind,
    )
