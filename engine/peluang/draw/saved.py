"""The host's draws on their device, each under a key of its own."""

import time
from contextlib import suppress

from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang.errors import InputError
from peluang.storage.stores import TextStore, UnavailableError

KIND = "draw."


class SavedDraws:
    """The draws on this device. Where storage fails, they last for the visit."""

    def __init__(self, store: TextStore) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}

    def records(self) -> dict[str, str]:
        """Each draw's stored text, by its seal."""
        return self._store.read_all(KIND) | self._unsaved

    def load(self, seal: str) -> Draw | None:
        """The draw with this seal, if it is here."""
        text = self.records().get(seal)
        if text is None:
            return None
        draw, _sealed_at = receipts.loads(text)
        return draw

    def listing(self) -> tuple[list[Draw], int]:
        """The draws, newest first, and how many records could not be read. Those are left as they are."""
        sealed_at: dict[Draw, int] = {}
        unread = 0
        for text in self.records().values():
            try:
                draw, moment = receipts.loads(text)
                sealed_at[draw] = moment
            except InputError:
                unread += 1
        return sorted(sealed_at, key=lambda draw: sealed_at[draw], reverse=True), unread

    def is_stored(self, draw: Draw) -> bool:
        """Whether the draw would outlast a reload."""
        return draw.seal not in self._unsaved

    def save(self, draw: Draw) -> None:
        """Keep the draw, under the time that it was first saved."""
        sealed_at = int(time.time())
        earlier = self.records().get(draw.seal)
        if earlier:
            _draw, sealed_at = receipts.loads(earlier)
        text = receipts.dumps(draw, sealed_at)
        try:
            self._store.write(KIND + draw.seal, text)
            self._unsaved.pop(draw.seal, None)
        except UnavailableError:
            self._unsaved[draw.seal] = text

    def delete(self, draw: Draw) -> None:
        """Remove the draw, secret and all."""
        self._unsaved.pop(draw.seal, None)
        with suppress(UnavailableError):
            self._store.remove(KIND + draw.seal)
