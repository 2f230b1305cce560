"""An example in a browser tab, worked as a reader works it."""

from urllib.parse import urljoin

from playwright.sync_api import expect

PATIENCE = 120_000  # milliseconds: Python may be starting on a busy machine


def unfold(tab):
    tab.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")


def copied_by(button):
    tab = button.page
    tab.evaluate("navigator.clipboard.writeText('')")
    button.click()
    for _ in range(100):
        if text := tab.evaluate("navigator.clipboard.readText()"):
            return text
        tab.wait_for_timeout(100)


class Example:
    def __init__(self, tab, name):
        self.tab = tab
        self.element = tab.locator(f'.example[data-name="{name}"]').first
        self.editor = self.element.locator(".cm-content")
        unfold(tab)

    def part(self, name):
        return self.element.locator(f".example-{name}")

    def click(self, name):
        self.part(name).click()

    @property
    def output(self):
        return "".join(self.part("output").all_text_contents())

    @property
    def incident(self):
        return "".join(self.part("incident").all_text_contents())

    @property
    def script(self):
        """The book's, whatever the editor holds."""
        url = urljoin(self.tab.url, self.element.get_attribute("data-script"))
        return self.tab.request.get(url).text()

    def edit(self):
        self.click("edit")
        expect(self.editor).to_be_focused(timeout=PATIENCE)

    def type(self, script):
        self.edit()
        self.tab.keyboard.press("ControlOrMeta+a")
        self.tab.keyboard.insert_text(script)

    def run(self, script=None):
        if script is not None:
            self.type(script)
        self.click("run")
        self.wait()

    def wait(self):
        self.part("stop").wait_for(state="hidden", timeout=PATIENCE)

    def copied(self):
        """What the copy button gives: the editor's whole text, if it is open."""
        self.tab.bring_to_front()
        return copied_by(self.part("copy"))
