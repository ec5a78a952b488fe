import pytest

from accounts.limits import Limit


@pytest.mark.parametrize("window", ["moving", "fixed"])
def test_a_refused_cost_is_not_counted(window):
    limit = Limit("bytes", "100/day", window=window)
    assert [limit.spend("ann", cost) for cost in (60, 60, 40, 1)] == [True, False, True, False]
    assert (limit.allows("ann"), limit.spend("bob", 100)) == (False, True)
