import pytest


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/signup/"])
def test_the_frame_is_accessible_and_within_its_policy(embedded, page, barriers, path):
    page.goto(embedded.url + path)
    assert page.evaluate("htmx.config.allowEval") is False
    assert barriers(page) == []


def test_the_accessibility_check_finds_a_button_without_a_name(page, barriers):
    page.set_content("<button></button>")
    assert any(found.startswith("button-name") for found in barriers(page))
