"""Playing at the table page as a person does: by what is lit, and by the buttons' words."""

import json

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
STILL_PHONE = PHONE | {"reduced_motion": "reduce"}
WIDE = {"viewport": {"width": 1440, "height": 900}}
CORNER = {"x": 12, "y": 8}
"""A row has pieces over its middle."""
PATIENCE_MS = 60_000


def until(page, condition):
    """As a function: the pages' policy refuses the `eval` with which an expression is polled."""
    page.wait_for_function(f"() => {condition}")


def piece(page, name, place=0):
    return page.locator(f'#board .piece[data-name="{name}"]').nth(place)


def lit(page, how="target"):
    names = page.locator(f"#board .piece.{how}").evaluate_all("all => all.map(p => p.dataset.name)")
    return sorted(names)


def button(page, words):
    """Not a tappable word, which has the same role."""
    return page.locator("#action-bar button:visible").filter(has_text=words).first


def settle(page):
    """Wait until no move is on its way and the buttons work."""
    page.wait_for_selector("#table.lively:not(.busy)")


def press(page, words):
    button(page, words).click()
    settle(page)


def asked(page, words):
    expect(page.locator("#question")).to_contain_text(words)
    settle(page)


def send(player, match, *labels):
    """Answer through the API, as from another device, with the options whose labels begin so."""
    now = player.look(match)
    options = now["prompt"]["options"]
    picks = [next(o["id"] for o in options if o["label"].startswith(label)) for label in labels]
    player.send(now, picks).raise_for_status()


def is_over(page):
    return page.locator(".verdict").count() > 0


def _prompt(page):
    return json.loads(page.locator("#answer").get_attribute("data-prompt"))


def _is_single(prompt):
    return prompt["min"] == prompt["max"] == 1


def tap_one_answer(page, random):
    """Wait for a question, and answer it from the board where the board offers a way."""
    page.wait_for_selector(".asking:not(.busy), .verdict")
    if is_over(page):
        return
    if not _is_single(_prompt(page)):
        _pick_several(page, random)
    else:
        _pick_one(page, random)
    settle(page)
    if page.locator("#caution").count():
        press(page, "Do it anyway")


def _tap_any(page, selector, random):
    found = page.locator(selector)
    if count := found.count():
        found.nth(random.randrange(count)).click(position=CORNER)
        settle(page)
    return count > 0


def _pick_several(page, random):
    for _ in range(random.randint(1, 3)):
        _tap_any(page, "#board .ready:not([data-picked])", random)
        _tap_any(page, "#board .target", random)
    while not page.locator("#confirm:enabled").count():
        _tap_any(page, "#board :is(.target, .ready:not([data-picked]))", random)
    page.locator("#confirm").click()


def _pick_one(page, random):
    if random.random() < 0.85 and not page.locator("#board .target").count():
        _tap_any(page, "#board .ready", random)
    _tap_any(page, "#board .target", random)
    _tap_any(page, "#ask .prompt button[form=answer]", random)


_OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    // A row's signpost lies under its pieces, so only its edges can be expected on top.
    const xs = [box.left + 10, box.right - 10], ys = [box.top + 4, box.bottom - 4];
    return !ys.every(y => xs.some(x => element.contains(document.elementFromPoint(x, y))));
}).map(element => element.dataset.name ?? element.textContent)"""


def out_of_sight(page, selector):
    """Those that are off the screen, scrolled away or covered. There must be some to look for."""
    assert page.locator(selector).count(), selector
    # Tappable words arrive by a request of their own, and change where lines break.
    until(page, "!document.querySelector('[data-linked]')")
    until(page, "document.getAnimations().length == 0")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(_OUT_OF_SIGHT, selector)


def previewed(page):
    until(page, "!document.querySelector('.outcome[aria-busy]')")
    return page.locator("#offers")


def answer_by_taps(page, picks):
    """Give this answer by the shortest way that the screen offers, and count the taps."""
    prompt = _prompt(page)
    options = {option["id"]: option for option in prompt["options"]}
    written, taps = json.dumps(picks, separators=(",", ":")), []
    send = page.locator(f"#ask button[form=answer][data-picks='{written}']")

    def tap(target):
        target.first.click(position=CORNER)
        taps.append(target)
        settle(page)

    def at(ref):
        return page.locator(f'#board .piece[data-ref~="{ref}"]')

    for option in [] if send.count() else [options[pick] for pick in picks]:
        source = f"card:{option['card']}" if option["card"] else f"hand:{option['key']}"
        if option["verb"] == "march_all":
            tap(page.locator(f'[data-shares="{option["id"].rpartition(":")[0]}:"]'))
        elif option["target"] and at(option["target"]).and_(page.locator(".target")).count():
            tap(at(option["target"]))
        else:
            tap(at(source))
            if not send.count() and at(option["target"]).and_(page.locator(".target")).count():
                tap(at(option["target"]))
    tap(send)
    return len(taps)
