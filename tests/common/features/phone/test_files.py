"""What the table's port answers over plain HTTP, and to a socket that a page opens."""

import gzip
import http.client
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

import assets
from common import catalog, i18n
from common.features.phone.site import files
from tests.support.network import LIMITS, presence

PAGE = assets.ROOT / "phone"
BUDGET = 500_000


@pytest.fixture
def host(tables):
    return tables.host("garden", "phone,phone")


def get(host, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.invitation.port, timeout=10)
    try:
        connection.request(method, path, headers={name.replace("_", "-"): v for name, v in headers.items()})
        response = connection.getresponse()
        return response.status, {k: v for k, v in response.getheaders() if k != "Date"}, response.read()
    finally:
        connection.close()


def test_every_code_gets_the_same_answer_and_no_seat(host):
    right = get(host, f"/{host.invitation.code}")
    assert (right[0], right[2]) == (200, (PAGE / "index.html").read_bytes())
    assert all(get(host, path) == right for path in ("/", "/1", "/00000000", "/4821-3907/", "/12?from=chat"))
    assert presence(host) == ["open", "open"]


@pytest.mark.parametrize(
    "path",
    [
        *(
            "/phone/types.d.ts",
            "/phone/games",
            "/art/common/title.svg",
            "/weights/garden-2.npz",
            "/__init__.py",
        ),
        *("/phone/../__init__.py", "/art/%2e%2e/__init__.py", "//phone/main.js", "/phone\\main.js"),
    ],
)
def test_nothing_outside_the_list_is_served(host, path):
    assert get(host, path)[::2] == (404, b"Not Found")


def test_the_list_holds_every_file_of_the_page():
    on_disk = {f"/phone/{file.relative_to(PAGE).as_posix()}" for file in PAGE.rglob("*.[jc]s*")}
    assert on_disk == {path for path in files() if path.startswith("/phone/")}


def test_the_page_names_no_other_address_and_writes_no_markup():
    for path, file in files().items():
        if not path.startswith("/art/"):
            assert not re.search(r"https?:|innerHTML|outerHTML|insertAdjacentHTML|eval\(", file.body.decode())


def test_everything_is_sent_in_less_than_the_budget_and_one_game_unpacks_to_less(host):
    sent = {path: get(host, path, Accept_Encoding="gzip, deflate")[2] for path in files()}
    assert sum(map(len, sent.values())) < BUDGET
    shorter = min((path for path in sent if "/lettering-" in path), key=lambda path: len(files()[path].body))
    for game in catalog.GAME_IDS:  # for a reader of one language, through a proxy that packs nothing
        others = "|".join(other for other in catalog.GAME_IDS if other != game)
        needed = [path for path in sent if not re.match(rf"/(art|phone/games)/({others})\b", path)]
        assert sum(len(gzip.decompress(sent[path])) for path in needed if path != shorter) < BUDGET


def test_the_words_are_those_that_the_script_expects_in_every_language(host):
    declared = re.search(r"type Words = (.*?)type Seat ", (PAGE / "types.d.ts").read_text("utf-8"), re.S)[1]
    words = json.loads(get(host, "/words.json")[2])
    assert {code: set(each) for code, each in words.items()} == {
        code: set(re.findall(r'"(\w+)"', declared)) for code in i18n.LANGUAGES
    }
    assert (words["ko"]["join"], i18n.language()) == ("자리에 앉기", "en")


def test_the_policy_allows_nothing_inline_and_no_other_address(host):
    headers = get(host, "/")[1]
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["script-src"], policy["style-src"]) == (
        "'none'",
        "'self'",
        "'self'",
    )
    assert policy["connect-src"] == f"'self' ws://{host.invitation.address}"
    assert (policy["frame-ancestors"], headers["X-Content-Type-Options"]) == ("'none'", "nosniff")


@pytest.mark.parametrize(
    "name",
    ["table.example", "127.0.0.1.example", "192.0.2.1", "", "a@127.0.0.1", "127.0.0.1:x", "127.0.0.1/; a"],
)
def test_a_host_that_is_not_ours_is_refused(host, name):
    assert get(host, "/", Host=name)[0] == 403


@pytest.mark.parametrize("name", ["localhost:7340", socket.gethostname()])
def test_this_computers_own_names_are_served(host, name):
    assert get(host, "/", Host=name)[0] == 200


def test_a_socket_opens_from_our_own_page_alone(host, tables):
    tables.wire(host.invitation, origin=f"http://{host.invitation.address}")
    for origin in (
        "http://table.example",
        "http://127.0.0.1:1",
        f"https://{host.invitation.address}",
        "null",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            tables.wire(host.invitation, origin=origin)
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec_WebSocket_Version": "13"}
    upgrade |= {"Sec_WebSocket_Key": "A" * 22 + "==", "Host": "table.example"}
    assert get(host, "/", Origin="http://table.example", **upgrade)[0] == 403
    assert get(host, "/", **upgrade)[0] == 101  # a desktop guest, who typed a name for this computer


def test_four_phones_at_one_address_load_everything_at_once_and_again(host):
    with ThreadPoolExecutor(4 * 6) as browsers:
        statuses = set(browsers.map(lambda path: get(host, path)[0], [*files()] * 6))
    assert statuses == {200}


def test_too_many_requests_are_refused_and_cost_no_guest_a_seat(tables):
    host = tables.host("garden", "phone,remote", limits=replace(LIMITS, requests=(3, 0)))
    assert [get(host, "/")[0] for _ in range(4)] == [200, 200, 200, 429]
    assert tables.guest(host.invitation).latest.snapshot.yours == (1,)


def test_a_request_that_is_too_long_or_too_slow_is_cut_off(tables):
    host = tables.host("garden", "phone,phone", limits=replace(LIMITS, handshake=0.3))
    assert get(host, "/" + "a" * 10_000)[0] == 414
    with socket.create_connection(("127.0.0.1", host.invitation.port), 10) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\n")
        assert slow.recv(1) == b""
