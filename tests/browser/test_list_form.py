"""The form for a word list or a card pack."""

from playwright.sync_api import expect

from .person import phone


def test_a_list_that_is_too_large_to_send_is_told_so_and_stays_as_typed(person):
    ann = person("Ann", **phone(320, 568))
    ann.page.goto(f"{ann.site.rstrip('/')}/me/lists/words/new/")
    # Typed into the field, this much would take the browser long to lay out.
    ann.page.locator("form.shelving").evaluate("""form => {
        form.addEventListener("formdata", ({ formData }) => formData.set("text", "x".repeat(11e6)));
    }""")
    ann.field("Paste or type here").fill("cat, dog")
    ann.press(ann.button("Preview"))
    expect(ann.page.locator(".preview")).to_contain_text("too large")
    expect(ann.field("Paste or type here")).to_have_value("cat, dog")
    ann.screenshot("list-too-large")
    ann.forgive("413")
