"""What `--share` takes, and what is made of each program's output."""

import os

import pytest

from stolik.core import BadInput
from stolik.web.sharing.providers import provider_named


@pytest.mark.parametrize(
    "wanted",
    [
        "",
        "ngrok",
        "ssh",
        "ssh:",
        "ssh:-oProxyCommand=x",
        "ssh:-l@host",
        "ssh:ann@-host",
        "ssh:two words",
        "ssh:host\n",
        "ssh:host:0",
        "ssh:host:65536",
        "ssh://host",
    ],
)
def test_what_is_no_provider_is_refused(wanted):
    with pytest.raises(BadInput, match="cloudflare, tailscale or ssh"):
        provider_named(wanted)


@pytest.mark.parametrize(
    ("wanted", "address", "ending"),
    [
        ("ssh:tunnels.test", None, "-T -R 80:127.0.0.1:5 tunnels.test"),
        ("ssh:ann@[::1]:2222", None, "-p 2222 -T -R 80:127.0.0.1:5 ann@::1"),
        ("ssh:mine", "http://mine.test:9000", "-N -v -R 9000:127.0.0.1:5 mine"),
        ("ssh:mine", "http://mine.test", "-N -v -R 80:127.0.0.1:5 mine"),
        ("ssh:mine", "https://mine.test:8443", "-N -v -R 8420:127.0.0.1:5 mine"),
    ],
)
def test_ssh_forwards_the_port_that_the_address_needs(wanted, address, ending):
    assert " ".join(provider_named(wanted, address).arguments(5)).endswith(ending)


@pytest.mark.parametrize(
    ("wanted", "line", "address"),
    [
        ("cloudflare", "INF |  https://a-b.trycloudflare.com  |", "https://a-b.trycloudflare.com"),
        ("cloudflare", "failed to reach https://api.trycloudflare.com", None),
        ("cloudflare", "0Z ERR Request failed dest=https://old.trycloudflare.com/x", None),
        ("cloudflare", "INF |  https://a.trycloudflare.com.elsewhere.test  |", None),
        ("tailscale", "https://pc.tail0.ts.net/", "https://pc.tail0.ts.net"),
        ("tailscale", "https://pc.tail0.ts.net:8443 (Funnel on)", "https://pc.tail0.ts.net:8443"),
        ("tailscale", "https://pc.ts.net.elsewhere.test/", None),
        ("ssh:s.test", "Forwarding HTTP traffic from https://a.s.test", "https://a.s.test"),
        ("ssh:s.test", "https://a.free.link.test", "https://a.free.link.test"),
        ("ssh:s.test", "HTTPS: https://a.s.test", "https://a.s.test"),
        ("ssh:s.test", "HTTP: http://a.s.test", None),
        ("ssh:s.test", "https://s.test", None),
        ("ssh:s.test", "See https://s.test/docs/forwarding for more", None),
        ("ssh:s.test", "* Documentation:  https://help.linux.test", None),
    ],
)
def test_only_the_tunnels_own_address_is_taken(wanted, line, address):
    news = provider_named(wanted).read(line)
    assert (news and news.link) == address


def test_cloudflare_is_reconnecting_only_when_it_has_no_connection_left():
    provider = provider_named("cloudflare")
    steps = [
        ("Registered tunnel", 0),
        ("Registered tunnel", 1),
        ("Retrying", 0),
        ("Retrying", 1),
        ("Registered tunnel", 1),
    ]
    states = [provider.read(f"0Z INF {what} connection connIndex={index}").state for what, index in steps]
    assert states == ["open", "open", "open", "reconnecting", "open"]


def test_cloudflared_reads_none_of_the_users_own_rules():
    """Those would answer 404 in Stolik's place, or put another of the user's services on the internet."""
    assert f"tunnel --config {os.devnull} " in " ".join(provider_named("cloudflare").arguments(5))
