"""Settings: the worlds that open-ended play and the GM's ideas are drawn from."""
