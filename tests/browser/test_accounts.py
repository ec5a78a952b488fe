"""Signing up and logging in, by impatient people on slow links."""

from playwright.sync_api import expect

from tests.support.art import SAMPLER

from .checks import check_screen
from .person import phone

PASSWORD = "a-long-secret"


def fill_in(person, path, username):
    person.page.goto(person.site + path)
    person.page.get_by_label("Username").fill(username)
    person.page.get_by_label("Password").fill(PASSWORD)


def draw_as_a_guest(person, count):
    page = person.page
    page.goto(person.site + "/me/")
    person.field("Your name").fill(person.name)
    person.button("Save").click()
    expect(person.text("Looking good!")).to_be_visible()
    headers = {"X-CSRFToken": page.locator("[name=csrfmiddlewaretoken]").first.input_value()}
    for n in range(count):
        drawing = {"title": f"snail {n}", "marks": SAMPLER[n:]}
        assert page.request.post(
            f"{person.site}/api/v1/artworks/", data=drawing, headers=headers
        ).ok


def test_a_form_ignores_a_second_tap_until_it_stalls_or_the_page_comes_back(person):
    ann, posts = person("Ann"), []
    ann.page.clock.install()
    ann.page.goto(ann.site)
    # "No content" leaves a page as it is, as a request does that never gets an answer.
    ann.page.route("**/", lambda route: (posts.append(route.request), route.fulfill(status=204)))
    ann.field("Your name").fill("Ann")

    def posts_after_two_taps():
        with ann.page.expect_response("**/"):
            ann.button("Create room").click()
        ann.button("Create room").click()
        ann.page.evaluate("() => fetch('healthz').then(() => {})")
        return len(posts)

    assert posts_after_two_taps() == 1
    ann.page.clock.fast_forward(8000)
    assert posts_after_two_taps() == 2
    ann.page.evaluate("() => dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert posts_after_two_taps() == 3


def test_a_sign_up_that_the_browser_drops_for_a_second_one(person):
    ann = person("Ann")
    draw_as_a_guest(ann, 1)
    fill_in(ann, "/accounts/signup/", "impatient")
    # Unlike a tap, submit() gets past the page's own guard.
    ann.page.evaluate("""() => {
      const form = document.querySelector("main form");
      form.submit();
      setTimeout(() => form.submit(), 40);
    }""")
    expect(ann.find("link", "impatient")).to_be_visible()
    ann.find("link", "My drawings").click()
    expect(ann.text("snail 0")).to_be_visible()


def test_was_that_you_waits_for_its_answer(person):
    ann, username = person("Ann", **phone(320, 568)), "returning"
    fill_in(ann, "/accounts/signup/", username)
    ann.button("Sign up").click()
    expect(ann.text(f"Welcome, {username}!")).to_be_visible()
    ann.context.clear_cookies()
    draw_as_a_guest(ann, 4)
    fill_in(ann, "/accounts/login/", username)
    ann.button("Log in").click()
    expect(ann.find("img", "snail 3")).to_have_js_property("naturalWidth", 480)
    check_screen(ann, "was-that-you")

    ann.page.goto(ann.site)
    check_screen(ann, "question-open")
    ann.find("link", "My drawings").click()
    ann.find("link", "Was that you?").click()
    ann.button("Yes, that was me").click()
    expect(ann.text("snail 3")).to_be_visible()
    expect(ann.find("link", "Was that you?")).to_have_count(0)

    ann.page.goto(ann.site + "/me/token/")
    ann.button("Make a new token").click()
    expect(ann.button("Revoke the token")).to_be_visible()
    ann.page.goto(ann.site + "/me/token/")
    check_screen(ann, "token")
