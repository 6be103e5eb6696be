"""From one computer to the phones in the room: codes, the list of games, and notifications."""

import pytest
from playwright.sync_api import expect
from support.browser import NARROW, assert_accessible
from support.network import WIFI, pretend_wifi
from support.player import press
from support.server import BOT, FRIEND, HERE, Hosted

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Safari/604.1"
# As on Android, the page may not make a notification itself.
ANDROID_OUT_OF_SIGHT = """
document.hasFocus = () => false;
window.Notification = new Proxy(Notification, { construct() { throw new TypeError("Illegal"); } });
window.shown = async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.getNotifications())?.map(({ title }) => title);
};
"""


def test_the_owner_opens_the_network_and_a_phone_finds_its_game_on_top(
    visit, tmp_path, monkeypatch
):
    visit.tolerate("WebSocket connection to", "ERR_CONNECTION")
    pretend_wifi(monkeypatch)
    with Hosted(tmp_path) as server:
        table, (token,) = server.create([FRIEND, HERE], scenario="princes")
        host = visit(f"{server.url}/#owner={server.key}")
        expect(host.locator(".hero")).to_be_visible()
        host.goto(f"{server.url}/t/{table}#token={token}")
        press(host, "network")
        expect(host.get_by_text("Nothing is encrypted")).to_be_visible()
        assert_accessible(host)
        press(host, "refuse")
        assert server.app.state.site.opened is None and not host.locator(".qr").count()
        press(host, "network")
        with host.expect_request("**/api/qr*") as asked:
            press(host, "confirm")
        expect(host.locator("[data-key=qr-invite] img")).to_be_visible()
        invitation = host.input_value("[data-key=link-invite]")
        assert asked.value.post_data_json == {"url": invitation}
        assert invitation.startswith(f"http://{WIFI.address}:{server.port}/t/{table}#invite=")
        expect(host.locator("[data-key=qr-carry]")).to_have_count(0)
        press(host, "scan-carry")
        expect(host.locator("[data-key=qr-carry] img")).to_be_visible()

        phone = visit(invitation, size=NARROW)
        phone.fill("[data-key=name]", "Chloé")
        press(phone, "join")
        expect(phone.locator(".seat", has_text="Chloé")).to_contain_text("You")
        untouched, (key,) = server.create([HERE, BOT], scenario="princes")
        phone.goto(f"{invitation.partition('/t/')[0]}/t/{untouched}#token={key}")
        phone.wait_for_url(f"**/t/{untouched}")
        phone.goto(invitation.partition("/t/")[0])
        expect(phone.locator("main > :first-child .saved")).to_contain_text("Chloé")
        expect(phone.locator(f"[data-key=open-{table}]")).to_be_in_viewport(ratio=1)
        expect(phone.locator(f"#saved [data-key=open-{untouched}]")).to_have_count(1)
        expect(phone).to_have_title("(1) Bourgade")
        assert_accessible(phone)

        host.goto(server.url)
        press(host, "network")
        expect(host.locator(".network")).to_have_count(0)
        assert server.app.state.site.opened is None
        visit.close()


def test_a_phone_is_notified_through_the_worker_until_it_looks(visit, site):
    table, (token,) = site.create([FRIEND, HERE], scenario="princes")
    page = visit(f"/t/{table}#token={token}", size=NARROW, permissions=["notifications"])
    invite = page.input_value("[data-key=link-invite]").partition("invite=")[2]
    friend = site.page(table, [site.join(table, invite).json()["token"]])
    page.keyboard.press("Escape")
    page.evaluate(f"() => {{ {ANDROID_OUT_OF_SIGHT} }}")
    press(page, "settings")
    page.get_by_label("Notify me").check()
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    while friend.view["player"] == 0:
        friend.act(friend.view["actions"][0])

    def wait_until_shown(titles):
        for _ in range(600):
            if page.evaluate("shown()") == titles:
                return
            page.wait_for_timeout(50)
        pytest.fail(f"{page.evaluate('shown()')} were shown")

    wait_until_shown([f"Your decision · {friend.doc['table']['name']}"])
    page.evaluate("dispatchEvent(new Event('focus'))")
    wait_until_shown([])


def test_each_browser_is_told_its_own_reason(visit):
    page = visit("/static/art/favicon.svg")

    def reason(*, agent="Other", secure=True, permission=None, installed=False):
        script = """async ([agent, secure, permission, installed]) => {
          const set = (on, name, value) =>
            Object.defineProperty(on, name, {value, configurable: true});
          set(navigator, "userAgent", agent);
          set(window, "isSecureContext", secure);
          set(window, "matchMedia", () => ({ matches: installed }));
          if (permission) set(window, "Notification", { permission });
          else delete window.Notification;
          return (await import("/static/js/online/notifications.js")).obstacle();
        }"""
        return page.evaluate(script, [agent, secure, permission, installed])

    assert "Home Screen" in reason(agent=IPHONE) and "https" not in reason(agent=IPHONE)
    assert "https address, added to the Home" in reason(agent=IPHONE, secure=False)
    assert reason(agent=IPHONE, installed=True, permission="default") is None
    assert reason(secure=False, permission="denied") == "Notifications need an https address."
    assert reason() == "This browser has no notifications."
    assert "blocks" in reason(permission="denied")
