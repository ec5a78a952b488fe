from django.contrib.sessions.backends import db

GUEST_KEY = "guest"


class SessionStore(db.SessionStore):
    def flush(self) -> None:
        """However a login ends, the browser is again the guest that it was before.

        This key is the only way to a guest's drawings.
        """
        guest = self.get(GUEST_KEY)
        super().flush()
        if guest:
            self[GUEST_KEY] = guest
