"""A pupil working through a lesson in the browser."""

from playwright.sync_api import expect


def give(card, question, answer):
    """Type or tap an answer, which is a value or, for several options, a list of them."""
    if question.kind == "number":
        card.get_by_label("Your answer").fill(str(answer))
        card.get_by_label("Your answer").press("Enter")
        return
    options = card.locator("[data-option]")
    if question.kind == "choice":
        options.nth(question.options.index(answer)).click()
        return
    for _ in range(card.locator("[aria-pressed=true]").count()):
        card.locator("[aria-pressed=true]").first.click()
    for value in answer:
        options.nth(question.options.index(value)).click()
    card.get_by_role("button", name="Check").click()


def wrong_answer(question):
    if question.kind == "order":
        return question.answer[::-1]
    if question.kind == "several":
        return [next(each for each in question.options if each not in question.answer)]
    if question.kind == "choice":
        return next(each for each in question.options if each != question.answer)
    return next(iter(question.mistakes), question.answer + 1)


def stumble(card, question):
    """Give a wrong answer, then open the first hint."""
    give(card, question, wrong_answer(question))
    expect(card.locator(".cm-verdict")).to_contain_text("✗ Not")
    card.get_by_role("button", name="Hint").click()
    expect(card.locator(".cm-hint")).to_have_count(1)


def get_right(card, question):
    give(card, question, question.answer)
    expect(card.locator(".cm-verdict")).to_contain_text("✓ Yes!")
