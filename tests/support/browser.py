"""Opens the playground's page in the Chromium on PATH."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find_chromium():
    found = next(filter(None, map(shutil.which, _NAMES)), None)
    if found is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("No Chromium or Chrome is on PATH.")
    return found


@asynccontextmanager
async def tabs():
    """Yields a function that opens an address. Any error in a tab's console fails the test."""
    executable, errors = find_chromium(), []
    expect.set_options(timeout=20_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=_ARGUMENTS)

        def note(line):
            # A picture can be replaced, and so dropped, before the browser has asked for it.
            outrun = "/attachments/" in line.location["url"] and "404" in line.text
            if line.type == "error" and not outrun:
                errors.append(line.text)

        async def open_tab(url, **device):
            tab = await browser.new_page(**{"locale": "en-US", **device})
            tab.on("pageerror", lambda error: errors.append(error.stack))
            tab.on("console", note)
            await tab.goto(url)
            await expect(tab.locator("#line")).to_be_enabled()
            return tab

        try:
            yield open_tab
        finally:
            await browser.close()
    assert not errors, errors


async def type_line(tab, text):
    await tab.locator("#line").press_sequentially(text)
    await tab.keyboard.press("Enter")


async def fits_its_width(tab):
    return await tab.evaluate(
        "[document.documentElement, document.querySelector('main')]"
        ".every((box) => box.scrollWidth <= box.clientWidth)"
    )
