"""Codes that each admit one new character, while registration is by invitation."""

from collections.abc import Callable

from casino.store.database import Database
from casino.store.records import Records
from casino.text.refusal import Refusal
from casino.world.passwords import code_digest, new_code

DAYS_GOOD = 14
_MOST = 200


class Invitations:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._ends = Records(database, "invitation", float)  # by the code's digest
        self._now = now

    def issue(self) -> str:
        for digest, end in self._ends.all().items():
            if end <= self._now():
                self._ends.delete(digest)
        if len(self._ends.keys()) >= _MOST:
            raise Refusal(f"{_MOST} invitations are unused, which is the most. INVITATION CANCEL ends them.")
        self._ends.put(code_digest(code := new_code()), self._now() + DAYS_GOOD * 86400)
        return code

    def is_good(self, code: str) -> bool:
        return (self._ends.get(code_digest(code)) or 0) > self._now()

    def spend(self, code: str) -> None:
        self._ends.delete(code_digest(code))

    def cancel_all(self) -> None:
        self._ends.clear()
