import re
from io import BytesIO

from PIL import Image

from tests.visitor import Visitor


def test_the_manifest_and_its_icons_follow_a_path_prefix(make_app):
    visitor, prefix = Visitor(make_app(TRUSTED_PROXIES=1)), {"X-Forwarded-Prefix": "/mines"}
    page = visitor.get("/", headers=prefix).text
    assert re.search('rel="manifest" href="(.*?)"', page)[1] == "/mines/manifest.webmanifest"
    assert 'data-worker="/mines/worker.js"' in page
    manifest = visitor.get("/manifest.webmanifest", headers=prefix).json
    assert [manifest[key] for key in ("start_url", "scope", "display")] == [
        "/mines/",
        "/mines/",
        "standalone",
    ]
    for icon in manifest["icons"]:
        image = Image.open(BytesIO(visitor.get(icon["src"].removeprefix("/mines")).data))
        assert "{}x{}".format(*image.size) == icon["sizes"]
