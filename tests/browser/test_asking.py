from playwright.sync_api import expect

from tests.browser.browsing import PHONE, serious_violations, visit
from tests.servers import write_notebook

MARKUP = "=1+1 <img src=x onerror=alert(1)>\n**bold** $x^2$"
LESSON = """
import calcmath.lesson as lesson
lesson.ask_expression("rule", "What is term $n$ of 4, 7, 10?", answer="3n+1")
lesson.ask_text("why", "Explain why.", solution="It goes up in **threes**.")
lesson.ask_poll("vote", "Luck or skill?", options=["Luck", "Skill"])
lesson.ask_word("day", "Which day is it?", answer="Thursday")
"""


def test_a_pupil_types_algebra_writes_and_votes(start_server, new_page, tmp_path):
    write_notebook(tmp_path / "all.ipynb", LESSON)
    server = start_server("--lessons", tmp_path, "--warm", 1)
    page = visit(new_page(PHONE), server.url + "lessons/all")
    box, verdicts = page.get_by_label("Your answer"), page.locator(".cm-verdict")
    box.fill("9^9^9")
    expect(page.locator(".cm-preview")).to_contain_text("too big")
    box.fill("(6n+2)/2")
    expect(page.locator(".cm-preview mfrac")).to_be_visible()
    box.press("Enter")
    expect(verdicts.first).to_contain_text("✓ Yes!")

    box.press_sequentially(MARKUP)
    page.reload()
    expect(box).to_have_value(MARKUP)
    assert serious_violations(page) == []
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".cm-written")).to_have_text(MARKUP)
    expect(page.locator(".cm-written :is(img, strong, math)")).to_have_count(0)
    expect(page.locator(".cm-model strong")).to_have_text("threes")
    page.get_by_role("button", name="Change my answer").click()
    expect(page.locator("textarea")).to_have_value(MARKUP)
    page.get_by_role("button", name="Submit").click()

    page.get_by_role("button", name="Skill").click()
    expect(verdicts.nth(2)).to_have_text("You voted: Skill")
    page.locator("[data-question=day] input").fill(" thursday ")
    page.get_by_role("button", name="Check").click()
    expect(verdicts.nth(3)).to_have_text("✓ Yes! Thursday")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
