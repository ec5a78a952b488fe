from django.db import connection


def release_database() -> None:
    """Call it before a long wait. A request keeps its connection to its end, and rooms save
    through the same small pool.
    """
    if not connection.in_atomic_block:
        connection.close()
