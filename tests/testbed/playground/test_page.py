"""The page in Chromium, against a small bot that uses everything the page can draw."""

import re
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from playwright.async_api import expect

from testbed.playground import StandIn
from testbed.playground.page import Page
from tests.support.browser import PHONE, fits_its_width, tabs, type_line
from tests.support.sample_bot import SampleBot
from tests.support.standin import logged_in

# What is written, the text that shows, and the elements that it makes inside its paragraph.
MARKDOWN = [
    ("**a** *b* __c__ ~~d~~ `**e**`", "a b c d **e**", ["strong", "em", "u", "s", "code"]),
    ("***both***", "both", ["strong", "em"]),
    (r"\*\*x\*\* snake_case_name 2 * 3 * 4", "**x** snake_case_name 2 * 3 * 4", []),
    (r"**\*\*name\*\***", "**name**", ["strong"]),
    ("<b>x</b> <img src=x> &amp; 🐉", "<b>x</b> <img src=x> &amp; 🐉", []),
    ("[a](javascript:void) [b](https://example.invalid)", "[a](javascript:void) b", ["a"]),
    ("<@1> <t:86400:D>", "@unknown-user January 2, 1970", ["span", "time"]),
]


@pytest.fixture
async def site(patient_standin):
    standin = StandIn(rate_limits=False)
    page = Page(standin)
    async with standin, logged_in(SampleBot(), standin) as bot:
        yield SimpleNamespace(url=standin.url, bot=bot, here=bot.get_channel(page.channel.id))


def named(tab, name, role="button"):
    return tab.get_by_role(role, name=name)


def newest(tab):
    return tab.locator("article").last.locator(".body")


async def test_messages_are_drawn_and_kept_current_for_those_who_may_see_them(site):
    async with tabs() as open_tab:
        ada = await open_tab(site.url)
        bo = await open_tab(f"{site.url.replace('127.0.0.1', 'localhost')}/?player=2", **PHONE)
        await type_line(ada, "/show")
        await expect(bo.get_by_alt_text("A green table")).to_have_js_property("naturalWidth", 320)
        await expect(bo.locator(".embed")).to_have_text("ScoresSo farAda+6Bo-3Season 1")
        await expect(bo.locator(".text small")).to_have_text("small print")
        await expect(named(bo, "Off")).to_be_disabled()
        countdown = bo.locator("time")
        await expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))
        await expect(countdown).not_to_have_text(await countdown.inner_text())
        assert await fits_its_width(bo)

        await named(bo, "Ready plays").click()
        await named(ada, "Repaint").click()
        await expect(bo.get_by_alt_text("A red table")).to_be_visible()
        await named(bo, "Bomb", "option").click()
        await expect(newest(ada)).to_contain_text("Picked Bomb")

        await named(bo, "Secret").click()
        await expect(newest(bo)).to_have_text("Only for Bo")
        await named(ada, "Ask").click()
        await ada.get_by_label("Your word").fill("hi")
        await named(ada, "Submit").click()
        await expect(newest(ada)).to_have_text("You wrote hi")
        assert await ada.locator("article").count() == 2
        await named(bo, "Dismiss message").click()
        await expect(bo.locator("article")).to_have_count(2)

        await type_line(ada, "/export")
        async with bo.expect_download() as saving:
            await named(bo, "scores.json", "link").click()
        assert (await (await saving.value).path()).read_text() == "{}"


async def test_the_command_box_takes_options_and_explains_refusals(site):
    async with tabs() as open_tab:
        tab = await open_tab(site.url)
        await tab.keyboard.type("/echo 7")
        await named(tab, "7 twice", "option").click()
        await tab.get_by_label("times").fill("4")
        await tab.keyboard.press("Enter")
        await expect(tab.locator("#notice")).to_have_text("times must be at most 3.")
        await tab.get_by_label("times").fill("2")
        await tab.keyboard.press("Enter")
        await expect(newest(tab)).to_have_text("7777")

        await type_line(tab, "/seas")
        await tab.get_by_label("sure").select_option("False")
        await named(tab, "Send").click()
        await expect(newest(tab)).to_have_text("Sure: False")

        await type_line(tab, "/admin call")
        await tab.get_by_label("role").select_option(label="@Champion")
        await tab.get_by_label("where").select_option(label="#chat")
        await named(tab, "Send").click()
        await expect(newest(tab)).to_have_text("@Champion to #chat")

        await named(tab, "Bo", "link").click()
        await expect(tab).to_have_title(re.compile("^Bo"))
        await expect(tab.locator("#line")).to_be_enabled()
        await type_line(tab, "/admin season")
        await expect(tab.locator("#notice")).to_contain_text("no such command")

        await tab.get_by_label("Client language").select_option("繁體中文")
        await expect(tab.locator("#welcome")).to_contain_text("鬥地主")
        await type_line(tab, "/wave cleo")
        await expect(newest(tab)).to_have_text("@Cleo hello, in zh-TW")
        await type_line(tab, "/echo ")
        await expect(tab.locator("#notice")).to_have_text("請先填寫指令的選項。")


@pytest.mark.allow_errors
async def test_markdown_is_drawn_markup_stays_text_and_refused_payloads_are_shown(site):
    async with tabs() as open_tab:
        tab = await open_tab(site.url, timezone_id="UTC")
        for written, text, elements in MARKDOWN:
            await site.here.send(written)
            await expect(newest(tab)).to_have_text(text)
            made = newest(tab).locator("p *")
            assert await made.evaluate_all("all => all.map(e => e.localName)") == elements
        await site.here.send("# Title\n> quoted\n- one\n- two\n```\n# code\n```\nend")
        await expect(newest(tab).locator("h2, blockquote, li, pre")).to_have_text(
            ["Title", "quoted", "one", "two", "# code"]
        )
        await type_line(tab, "<i>mine</i>")
        await expect(newest(tab)).to_have_text("<i>mine</i>")
        with pytest.raises(discord.HTTPException):
            await site.here.send("x" * 2001)
        await expect(tab.locator("#notice")).to_contain_text("2000 characters")


async def test_a_tab_that_sends_nonsense_is_told_so_and_goes_on(site):
    async with aiohttp.ClientSession(site.url) as http:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
            await http.ws_connect("/socket?player=5")
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect("/socket?player=1", origin="http://other.invalid")
        async with http.ws_connect("/socket?player=1") as socket:

            async def error_for(text):
                await socket.send_str(text)
                while (event := await socket.receive_json())["type"] != "answer":
                    pass
                return event.get("error")

            for nonsense in (
                "{",
                "[]",
                "[" * 5000,
                '{"id": 1, "do": "submit"}',
                '{"id": 1, "do": "say", "text": 5}',
                '{"id": 1, "do": "click", "message": 1e999}',
                '{"id": 1, "do": "command", "name": "wave", "options": {"person": {"id": 1}}}',
            ):
                assert await error_for(nonsense) == "The playground cannot read that request."
            assert await error_for('{"id": 1, "do": "say", "text": "hello"}') is None
