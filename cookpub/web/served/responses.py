"""A response held back whole, for middleware that must see all of it before any is sent."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Held:
    status: int = 500
    headers: list[tuple[bytes, bytes]] = field(default_factory=list)
    pieces: list[bytes] = field(default_factory=list)

    async def take(self, message: Any) -> None:
        """Stands in for ASGI's `send`."""
        if message["type"] == "http.response.start":
            self.status = message["status"]
            self.headers = [(name.lower(), value) for name, value in message.get("headers", ())]
        else:
            self.pieces.append(message.get("body", b""))

    @property
    def body(self) -> bytes:
        return b"".join(self.pieces)

    async def send(self, send: Any, body: bytes, changed: dict[bytes, bytes] | None = None) -> None:
        own = {b"content-length": str(len(body)).encode()} | (changed or {})
        headers = [*(pair for pair in self.headers if pair[0] not in own), *own.items()]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
