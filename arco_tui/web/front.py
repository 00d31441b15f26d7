"""What is believed of a request: whom it is from, which page sent it, and its cookie."""

import re
import secrets
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from aiohttp import hdrs, web
from yarl import URL

COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow. Each visit renews it."""
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True)
class Front:
    host: str
    port: int
    public_url: str = ""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Only these are believed about who is behind them."""

    def address(self, request: web.Request) -> str:
        """The client's. Each proxy adds its own peer to the end of the list."""
        address = request.remote or "unknown"
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        while hops and self._is_proxy(address) and (hop := _plain_address(hops.pop())):
            address = hop
        return address

    def is_secure(self, request: web.Request) -> bool:
        return self._came_by_https(request) or self.public_url.startswith("https:")

    def socket_url(self, request: web.Request) -> str:
        scheme = "wss" if self._came_by_https(request) else "ws"
        return f"{scheme}://{request.host}{request.rel_url.raw_path}"

    def site(self, request: web.Request) -> str:
        scheme = "https" if self.is_secure(request) else "http"
        return self.public_url or f"{scheme}://{request.host}"

    def is_own_host(self, request: web.Request) -> bool:
        """For a server on loopback. Any other name may be a stranger's, pointed at this machine."""
        try:
            name = URL(f"//{request.host}").host or ""
            return name in ("localhost", URL(self.public_url).host) or ip_address(name).is_loopback
        except ValueError:
            return False

    def is_own_origin(self, request: web.Request) -> bool:
        """A browser always names the page that opens a websocket or posts. A program need not."""
        origin = request.headers.get(hdrs.ORIGIN)
        own = [f"https://{request.host}", self.public_url or None]
        own += [f"http://{request.host}"] * (not self._is_public_host(request))
        return origin is None or origin in own

    def set_cookie(
        self, request: web.Request, response: web.StreamResponse, name: str, token: str
    ) -> None:
        """Lax, or else a link from a chat would arrive without it."""
        secure = self.is_secure(request)
        response.set_cookie(
            name, token, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )

    def _came_by_https(self, request: web.Request) -> bool:
        forwarded = request.headers.get(hdrs.X_FORWARDED_PROTO, "").lower() == "https"
        return (forwarded and self._is_proxy(request.remote or "")) or self._is_public_host(request)

    def _is_public_host(self, request: web.Request) -> bool:
        """Whether it came by the public HTTPS name, under which a plain HTTP page is not ours."""
        return self.public_url == f"https://{request.host}"

    def _is_proxy(self, address: str) -> bool:
        plain = _plain_address(address)
        return bool(plain) and any(ip_address(plain) in proxy for proxy in self.proxies)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_in(request: web.Request, cookie: str) -> str:
    """Empty unless it is one that `new_token` could have made."""
    token = request.cookies.get(cookie, "")
    return token if _TOKEN.fullmatch(token) else ""


def household(address: str) -> str:
    """What limits count by. One IPv6 subscriber has a whole /64."""
    return str(ip_network((address, 64), strict=False)) if ":" in address else address


def _plain_address(written: str) -> str:
    try:
        address = ip_address(written.strip().partition("%")[0])
    except ValueError:
        return ""
    return str(getattr(address, "ipv4_mapped", None) or address)
