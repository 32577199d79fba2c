"""Reading aloud, text styles, key words and a browser's own translation."""

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.browsing import PHONE, serious_violations, visit
from tests.browser.table import expect_moves, park, reply
from tests.servers import Calcmath, write_notebook

# A test machine has no voices. The second is the kind that would send the words away.
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "near", lang: "en-US", localService: true }, { name: "far", lang: "en-GB" }];
speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);"""
# What Chrome's translator does to a page, now and as it changes, with capitals for a language.
TRANSLATE = """const translate = () => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const isLeft = text.parentNode.closest("[translate=no], font, script, style");
    if (isLeft || !text.data.trim()) continue;
    const font = document.createElement("font");
    font.textContent = `«${text.data.toUpperCase()}»`;
    text.replaceWith(font);
  }
};
translate();
new MutationObserver(() => setTimeout(translate))
  .observe(document.body, { childList: true, subtree: true });"""
QUESTIONS = r"""
from calcmath.lesson import ask_choice, ask_number
ask_number("sum", "After Q, find 12+2−13. What is the remainder?", answer=1, row=[12, None],
           mistakes={2: r"Is $5^4 \equiv 2 \pmod{13}$?"}, solution="14 ÷ 13 = 1, and 1 is left.")
ask_choice("pick", "Pick a half.", options=["1/2", "-2"], answer="1/2")
"""


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reading")
    prose = new_markdown_cell("# Sums\nA prime, and a prime: 7 × 2 = 14.")
    write_notebook(folder / "sums.ipynb", prose, QUESTIONS)
    with Calcmath(folder, "--lessons", folder, "--warm", 1) as server:
        yield server.url + "lessons/sums"


def answer(page, text):
    page.locator(".cm-answering input").fill(text)
    page.keyboard.press("Enter")


def test_questions_and_replies_are_read_as_a_teacher_would_say_them(new_page, lesson):
    page = new_page(PHONE)
    page.add_init_script(VOICES)
    visit(page, lesson)
    page.locator(".cm-prompt .cm-aloud").click()
    answer(page, "2")
    page.locator(".cm-verdict .cm-aloud").click()
    answer(page, "1")
    page.locator("[data-question=pick] .cm-aloud").click()
    assert page.evaluate("said") == [
        "near: After Queen, find 12 plus 2 minus 13. What is the remainder? Queen, a hidden card,",
        "near: Not 2. Is 5 to the power 4, is congruent to 2, mod 13?",
        "near: Pick a half. 1 over 2. minus 2",
    ]
    expect(page.locator(".cm-key-word")).to_have_text(["prime", "remainder"])
    page.get_by_role("button", name="remainder").click()
    expect(page.locator(".cm-meaning")).to_contain_text("left over after dividing")
    assert serious_violations(page) == []


def test_a_text_style_follows_its_learner_and_nobody_else(new_page, lesson):
    def size(page):
        return page.evaluate(
            "parseFloat(getComputedStyle(document.querySelector('main')).fontSize)"
        )

    page = visit(new_page(PHONE), lesson)
    expect(page.locator(".cm-prompt .cm-aloud")).to_be_hidden()
    usual = size(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Text size").click()
    for choice in ("Largest", "Wide"):
        with page.expect_response("**/api/text-style*"):
            page.get_by_role("button", name=choice).click()
    elsewhere = new_page(PHONE)
    elsewhere.context.add_cookies(page.context.cookies())
    for route in ("lessons/sums", "play", "practice"):
        visit(elsewhere, lesson.replace("lessons/sums", route))
        assert size(elsewhere) > 1.3 * usual
        assert elsewhere.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    expect(elsewhere.locator("html")).to_have_attribute("data-spacing", "wide")
    page.context.clear_cookies()
    assert size(visit(page, lesson)) == usual


def test_a_translated_page_works_and_keeps_its_cards_and_sums(new_page, lesson):
    page = visit(new_page(), lesson)
    page.evaluate(TRANSLATE)
    expect(page.locator("main .cm-prose p")).to_contain_text(": »7 × 2 = 14«.»")
    answer(page, "1")
    expect(page.locator(".cm-verdict").first).to_contain_text("14 ÷ 13 = 1«, AND 1 IS LEFT.»")
    visit(page, lesson.replace("lessons/sums", "play?deal=7&help=full"))
    page.evaluate(TRANSLATE)
    for made in (1, 2):
        park(page, f"W{made}").click()
        expect_moves(page, made)
    expect(reply(page)).to_contain_text("«")
    expect(page.locator(".cm-sum").first).to_have_text("1+1=2")
    expect(page.locator(".cm-card font, .cm-sum font, math font")).to_have_count(0)
