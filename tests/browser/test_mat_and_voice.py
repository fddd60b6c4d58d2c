"""Dragging on the mat, and the browser's voice."""

import pytest
from playwright.sync_api import expect

from tests.browser.view import SCREENS, LessonView

# It has no voices until `arrive`, as in Chrome, and it never finishes speaking.
VOICE = """
const speech = Object.assign(new EventTarget(), {
    voices: [], said: [], speaking: false,
    getVoices() { return this.voices },
    speak({text, voice}) { this.said.push(`${voice.name}: ${text}`); this.speaking = true },
    cancel() { this.speaking = false },
    arrive(...voices) {
        this.voices = voices.map(([name, lang, localService]) => (
            {name, lang, localService, default: false}));
        this.dispatchEvent(new Event('voiceschanged'));
    },
});
Object.defineProperty(window, 'speechSynthesis', {value: speech});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
"""
# Holds back what the page sends to Python, as a slow kernel would.
SLOW = """() => {
    const [send, held] = [WebSocket.prototype.send, []];
    WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)) };
    window.letOneThrough = () => held.shift()();
    window.letAllThrough = () => { WebSocket.prototype.send = send; held.forEach(go => go()) };
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_challenge_is_read_aloud_and_then_a_tile_is_dragged(lab):
    page = lab.page(size=SCREENS["laptop"])
    page.add_init_script(VOICE)
    page.goto(lab.address("15-number-games", "challenges"))
    view = LessonView(page).wait("challenges")
    speaker = view.widget().locator("[data-aloud]")
    page.evaluate("speechSynthesis.arrive(['French', 'fr-FR', true])")
    expect(speaker).to_be_hidden()
    page.evaluate("speechSynthesis.arrive(['far', 'en-US', false], ['near', 'en_GB', true])")
    view.act(view.widget(), "level:1")
    assert page.evaluate("speechSynthesis.said") == []
    speaker.click()
    view.act(view.widget(), "choose:1")
    assert page.evaluate("speechSynthesis.said") == [
        "near: Which tile has more dots?",
        "near: Right! 7 is more than 5.",
    ]
    assert page.evaluate("speechSynthesis.speaking")
    view.press("Next")
    page.wait_for_function("speechSynthesis.said.length === 3")  # with no press on this step
    assert page.evaluate("speechSynthesis.speaking")
    view.wait("practice").widget().locator("[data-hush]").click()
    view.press("Back")
    view.act(view.wait("challenges").widget(), "level:0")
    assert page.evaluate("speechSynthesis.said.length") == 3
    view.press("Next")
    view.wait("practice").widget().locator("[data-aloud]").click()
    view.press("Next")
    page.wait_for_function("!speechSynthesis.speaking")

    mat = view.wait("mat").widget()
    tile = mat.get_by_role("button", name="five-two")
    page.evaluate(SLOW)
    mat.get_by_role("button", name="two-blank").click()
    page.mouse.move(*centre(tile))
    page.mouse.down()
    page.mouse.move(300, 420, steps=3)
    page.mouse.up()
    there = pytest.approx((300, 420), abs=2)
    assert centre(tile) == there  # before Python has heard of it
    with view.changing(mat):
        page.evaluate("letOneThrough()")
    assert centre(tile) == there  # through the answer to an earlier press
    page.evaluate("letAllThrough()")
    expect(mat.locator("[data-surface]")).not_to_have_attribute("data-surface", "0")
    assert centre(tile) == there
    expect(tile).to_have_attribute("aria-pressed", "false")

    page.keyboard.press("Tab")
    view.act(mat, tile, by="ArrowRight")
    assert centre(tile) == pytest.approx((324, 420), abs=2)
    view.act(mat, tile, by="u")
    assert centre(tile) == there
    assert view.axe(mat) == [] and view.errors() == []
