"""A person at the page in Firefox, which is driven by Marionette."""

import subprocess
from contextlib import contextmanager

from marionette_driver import Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.support.nginx import free_port

_NOT_YET = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.ElementNotInteractableException,
    errors.ElementClickInterceptedException,
)


@contextmanager
def running_firefox(program, profile):
    port = free_port()
    settings = {"marionette.port": port, "network.dns.disabled": "true"}  # so that it cannot call home
    (profile / "user.js").write_text("".join(f'user_pref("{key}", {to});\n' for key, to in settings.items()))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            firefox = Marionette(port=port)
            firefox.raise_for_port()
            firefox.start_session({"acceptInsecureCerts": True})
            yield firefox
            firefox.delete_session()
        finally:
            process.kill()


class FirefoxPlayer:
    def __init__(self, firefox, address, name):
        self.name, self._firefox = name, firefox
        firefox.switch_to_window(firefox.open(type="tab", focus=True)["handle"])
        firefox.navigate(address)

    def _with(self, path, act):
        def attempt(firefox):
            element = firefox.find_element("xpath", path)
            return element.is_displayed() and [act(element)]

        wait = Wait(self._firefox, timeout=20, interval=0.05, ignored_exceptions=_NOT_YET)
        return wait.until(attempt, message=path)[0]

    def clicks(self, words):
        free = 'not(@aria-disabled="true" or ancestor::*[@aria-busy="true"])'
        self._with(f'//button[normalize-space()="{words}" and {free}]', lambda button: button.click())

    def chooses(self, words):
        self._with(f'//label[normalize-space()="{words}"]', lambda label: label.click())

    def fills(self, label, words):
        path = f'//input[@id=//label[.="{label}"]/@for or parent::label[text()="{label}"]]'
        self._with(path, lambda box: box.send_keys(words))

    def sees(self, words):
        self._with(f'//*[contains(text(), "{words}")]', lambda _: None)

    def reloads(self):
        self._firefox.refresh()

    def pastes(self):
        """What is on the clipboard."""

        def paste(line):
            line.send_keys(Keys.CONTROL, "v")
            words = line.get_property("value")
            line.clear()
            return words

        return self._with('//*[@id="line"]', paste)
