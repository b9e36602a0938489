"""WebKitGTK and Firefox, driven through Selenium. Playwright drives only builds of its own."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

_PATIENCE_SECONDS = 40
_CONTROLS = (Path(__file__).parents[1] / "browser" / "controls.js").read_text(encoding="utf-8")
_FIND = f"""const [text, within] = arguments;
const controls = {_CONTROLS};
const find = (root, exact) => controls.query(root, JSON.stringify({{ text, exact }}));
const roots = [...document.querySelectorAll(within)];
const found = roots.map((root) => find(root, true) ?? find(root, false)).find(Boolean);
return found?.matches(":disabled, [aria-disabled=true]") ? null : found;"""
# A button that has just moved ignores taps for a moment, and that may begin after it was found.
_AIM = """const [control] = arguments;
control.scrollIntoView({ block: "nearest" });
const { dataset } = document.documentElement;
dataset.missed = true;
addEventListener("click", ({ target }) => {
    dataset.missed = !control.contains(target) || control.matches("[aria-disabled=true]");
}, { capture: true, once: true });"""

# It looks up no name, and so reaches nothing but the test's own address.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def _program(name):
    """Given each program's path, Selenium downloads nothing."""
    found = shutil.which(name)
    assert found, f"This needs {name}, which scripts/test-platforms installs."
    return found


class Window:
    takes_screenshots = False
    """WebKitWebDriver 2.50 now and then never answers when it is asked for one."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, check, what):
        passing = (
            ElementClickInterceptedException,
            ElementNotInteractableException,
            StaleElementReferenceException,
        )
        return WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, passing).until(lambda _: check(), what)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent.trim())", selector
        )

    def has(self, selector):
        return self.until(lambda: self.texts(selector), selector)

    def sees(self, text, within="body"):
        self.until(lambda: any(text in each for each in self.texts(within)), text)

    def tap(self, text, within="body"):
        def tapped():
            if not (control := self.run(_FIND, text, within)):
                return False
            self.run(_AIM, control)
            control.click()
            return self.run("return document.documentElement.dataset.missed") != "true"

        self.until(tapped, text)

    def open(self, link, size):
        self.driver.get("about:blank")
        self.resize(**size)
        self.driver.get(link)

    def wait_until_live(self):
        self.has("body[data-connection=live]")

    def resize(self, width, height):
        self.driver.set_window_size(width, height)
        frame = self.run("return outerHeight - innerHeight")
        self.driver.set_window_size(width, height + frame)


class _FirefoxWindow(Window):
    takes_screenshots = True

    def resize(self, width, height):
        """Its window cannot be as narrow as a phone, but the page in it can."""
        context = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(
            context=context, viewport={"width": width, "height": height}
        )


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.enable_bidi = True
    options.add_argument("--headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without the variable, a release of Firefox keeps to its own server of settings.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with webdriver.Firefox(
        options, webdriver.FirefoxService(_program("geckodriver"), env=environment)
    ) as driver:
        yield _FirefoxWindow(driver)


@contextmanager
def webkit():
    """It needs a display, and its window is at least 447 px wide. It makes no requests of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options, service) as driver:
        yield Window(driver)
