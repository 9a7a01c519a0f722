"""A Textual driver whose screen is at the far end of a socket, and may go away and be replaced."""

import asyncio
import codecs
import contextlib

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.events import Resize
from textual.geometry import Size

_LARGEST_BACKLOG = 8 << 20  # bytes that a screen may have yet to take, beyond which it counts as gone


class SocketDriver(Driver):
    """Writes to the present screen, if there is one. It never waits for it, so a stalled connection stalls nothing."""

    def screen(self) -> asyncio.StreamWriter | None:
        raise NotImplementedError

    async def read_keys(self, data: bytes, reader: asyncio.StreamReader) -> None:
        """Pass a screen's input to the app, beginning with `data`, until the screen has gone."""
        parser, decoder = XTermParser(), codecs.getincrementaldecoder("utf-8")(errors="replace")

        def time_out() -> None:
            """Let the parser decide that a lone escape character was the Escape key."""
            for message in parser.tick():
                self.process_message(message)

        with contextlib.suppress(ConnectionError):
            while data:
                for message in parser.feed(text) if (text := decoder.decode(data)) else ():
                    self.process_message(message)
                self._loop.call_later(ESCAPE_DELAY + 0.005, time_out)
                data = await reader.read(4096)

    def write(self, data: str) -> None:
        if (screen := self.screen()) and not screen.is_closing():
            screen.write(data.encode(errors="replace"))
            if screen.transport.get_write_buffer_size() > _LARGEST_BACKLOG:
                screen.transport.abort()

    def start_application_mode(self) -> None:
        size = Size(*self._size or (80, 24))
        self.send_message(Resize(size, size))

    def disable_input(self) -> None:
        """Do nothing. Input ends with the screen's connection."""

    def stop_application_mode(self) -> None:
        """Do nothing. The screen's own end sets the terminal's modes."""
