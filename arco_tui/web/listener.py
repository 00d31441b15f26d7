"""Listening for HTTP, and what every request must pass before a door answers it."""

import asyncio
import logging
import time
from collections.abc import Iterable
from ipaddress import ip_address
from typing import cast

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.limits import span
from arco_tui.hosting.rates import Limiter
from arco_tui.hosting.service import Connections, Service, listening_on
from arco_tui.web import pages
from arco_tui.web.front import Front, household

LARGEST_FORM = 1000

# A client's nonsense is answered, and is no news for the host.
_QUIET = logging.getLogger("arco-web-requests")
_QUIET.disabled = True
log = logging.getLogger("arco")


class WebListener:
    def __init__(self, service: Service, front: Front, routes: Iterable[web.RouteDef]) -> None:
        self._service, self._front, self._routes = service, front, routes
        self._pages = Limiter(service.limits.pages, time.monotonic)

    @property
    def port(self) -> int:
        return int(self._listener.sockets[0].getsockname()[1])

    async def open(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=LARGEST_FORM)
        app.add_routes([*self._routes, *pages.static_routes()])
        app.on_response_prepare.append(pages.add_headers)
        runner = web.AppRunner(app, access_log=None, logger=_QUIET, auto_decompress=False)
        await runner.setup()
        handlers, connections = cast(web.Server, runner.server), self._service.connections
        with listening_on(self._front.host, self._front.port):
            self._listener = await asyncio.get_running_loop().create_server(
                lambda: _Connection(handlers(), connections),
                self._front.host,
                self._front.port,
                backlog=self._service.limits.waiting,
            )
        addresses = (each.getsockname()[0] for each in self._listener.sockets)
        self._on_loopback = all(ip_address(each).is_loopback for each in addresses)

    def close(self) -> None:
        self._listener.close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if refusal := self._refusal(request):
            return refusal
        if not request.transport:
            raise web.HTTPBadRequest
        connection = cast(_Connection, request.transport.get_protocol())
        connections = self._service.connections
        if pages.wants_socket(request):
            connections.stop_waiting(connection)
        else:
            connections.wait(connection)
        try:
            return await handler(request)
        except web.HTTPNotFound:
            return pages.notice(404, "There is no such page.")
        except ArcoError as error:
            return pages.notice(400, str(error))
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("a page could not be served")
            return pages.notice(500, "Sorry: the server broke down, and its log says why.")
        finally:
            if connection in connections.open:
                connections.wait(connection)

    def _refusal(self, request: web.Request) -> web.Response | None:
        front, (most, seconds) = self._front, self._pages.rate
        if self._on_loopback and not front.is_own_host(request):
            return pages.notice(403, "This server does not go by that name. See --public-url.")
        acts = pages.wants_socket(request) or request.method == hdrs.METH_POST
        if acts and not front.is_own_origin(request):
            return pages.notice(403, "Only this server's own pages may do that.")
        static = request.path.startswith("/static/")
        if not static and not self._pages.take(household(front.address(request))):
            return pages.notice(429, f"Your address may ask for {most} pages in {span(seconds)}.")
        return None


class _Connection(asyncio.Protocol):
    """aiohttp's protocol, counted among the server's connections and held to their limits."""

    def __init__(self, handler: web.RequestHandler, connections: Connections) -> None:
        self._handler, self._connections = handler, connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._handler.connection_made(transport)
        self._connections.add(self, transport.get_extra_info("socket"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def close(self, reason: str) -> None:
        self._transport.abort()
