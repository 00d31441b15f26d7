"""HTML from the templates, the static files, and the headers that go with all of it."""

from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path

import textual_serve
from aiohttp import hdrs, web
from jinja2 import Environment, PackageLoader, StrictUndefined

from arco_tui.engine.text import plain
from arco_tui.journal.folders import logs_in
from arco_tui.web.previews import Preview

_OWN = Path(__file__).parent / "static"
_BORROWED = Path(textual_serve.__file__).parent / "static"

_CLIENT_STYLES = (
    "",
    "h1{color:#fff;background-color:#000}body{margin:0;padding:0}"
    ".textual-terminal{width:100vw;height:100vh}",
)
"""textual-serve's client puts these in the page. Refusing them would only fill the console."""
_HASHES = (b64encode(sha256(style.encode()).digest()).decode() for style in _CLIENT_STYLES)
_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": " ".join(["'self'", *(f"'sha256-{each}'" for each in _HASHES)]),
    "font-src": "'self'",
    "img-src": "'self'",
    "connect-src": "'self'",
    "form-action": "'self'",
    "base-uri": "'none'",
    "frame-ancestors": "'none'",
}
_HEADERS = {
    "Content-Security-Policy": "; ".join(map(" ".join, _POLICY.items())),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Arco",
}

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, status: int = 200, **values: object) -> web.Response:
    text = _TEMPLATES.get_template(template).render(values)
    return web.Response(text=text, status=status, content_type="text/html")


def game(preview: Preview, socket_url: str) -> web.Response:
    return render("game.html", preview=preview, socket_url=socket_url)


def notice(status: int, message: str) -> web.Response:
    return render("notice.html", status, message=sentence(message))


def sentence(message: str) -> str:
    """A message that was written to follow "arco: "."""
    text = plain(" ".join(message.removeprefix("arco: ").split()))
    return text[:1].upper() + text[1:] + "." * text[-1:].isalnum()


def log_named(request: web.Request, folder: Path) -> Path | None:
    return next((log for log in logs_in(folder) if log.name == request.match_info["name"]), None)


def download(log: Path) -> web.Response:
    response = web.Response(body=log.read_bytes(), content_type="application/octet-stream")
    response.headers[hdrs.CONTENT_DISPOSITION] = "attachment"  # named by the end of its address
    return response


def wants_socket(request: web.Request) -> bool:
    """Each page of the game is also the address of its websocket."""
    upgrade = request.headers.get(hdrs.UPGRADE, "").lower()
    return request.method == hdrs.METH_GET and upgrade == "websocket"


def static_routes() -> list[web.RouteDef]:
    """A route for each file, so that no path is ever made from a request."""
    files = {each.relative_to(_OWN).as_posix(): each for each in _OWN.rglob("*.*")}
    files |= {"textual.js": _BORROWED / "js/textual.js", "xterm.css": _BORROWED / "css/xterm.css"}
    return [web.get(f"/static/{name}", partial(_file, file)) for name, file in files.items()]


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")


async def _file(file: Path, request: web.Request) -> web.FileResponse:
    """A browser asks each time whether its copy is still good, so an upgrade takes at once."""
    return web.FileResponse(file, headers={hdrs.CACHE_CONTROL: "no-cache"})
