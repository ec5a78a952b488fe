"""The load benchmark behind scripts/bench. It needs Linux and two cores."""
