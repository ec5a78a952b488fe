"""Someone who has a keyboard and nothing else."""

from playwright.sync_api import expect

from .person import Person

# Tab stops once in a group of radio buttons, and arrow keys go on from there.
NEXT_KEY = """(target) => {
  const focused = document.activeElement;
  if (focused === target) return null;
  const ahead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const siblings = target.type === "radio" && focused.name === target.name && focused.form === target.form;
  return siblings ? (ahead ? "ArrowDown" : "ArrowUp") : ahead ? "Tab" : "Shift+Tab";
}"""
PEN_STEP = 100


class Typist(Person):
    def reach(self, locator):
        expect(locator).to_be_enabled()
        target = locator.element_handle()  # Finding it by its role again for each key is slow.
        for _ in range(60):
            if not (key := target.evaluate(NEXT_KEY)):
                outline = "element => getComputedStyle(element).outlineStyle"
                assert target.evaluate(outline) != "none", f"the focus doesn't show on {locator}"
                return expect(locator).to_be_in_viewport()
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {locator}")

    def press(self, locator):
        self.reach(locator)
        ticks = locator.get_attribute("type") in {"radio", "checkbox"}
        self.page.keyboard.press("Space" if ticks else "Enter")

    def type(self, locator, text):
        self.reach(locator)
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(text)

    def select(self, locator, value):
        self.reach(locator)
        values = locator.evaluate("select => [...select.options].map(({ value }) => value)")
        distance = values.index(value) - values.index(locator.input_value())
        for _ in range(abs(distance)):
            self.page.keyboard.press("ArrowDown" if distance > 0 else "ArrowUp")

    def draw(self, *points, lift=True):
        """To the nearest long step of the arrow keys."""
        self.reach(self.canvas)
        keyboard, cursor = self.page.keyboard, self.canvas.locator("~ .key-cursor")
        share = cursor.evaluate(
            "({ style }) => [style.left, style.top].map((at) => parseFloat(at || 50))"
        )
        at = [round(share[0] * 16), round(share[1] * 12)]
        for index, point in enumerate(points):
            for axis, keys in enumerate((("Right", "Left"), ("Down", "Up"))):
                steps = round((point[axis] - at[axis]) / PEN_STEP)
                at[axis] += steps * PEN_STEP
                for _ in range(abs(steps)):
                    keyboard.press(f"Shift+Arrow{keys[steps < 0]}")
            if index == 0:
                keyboard.press("Space")
        if lift:
            self.lift()

    def lift(self):
        self.page.keyboard.press("Space")
