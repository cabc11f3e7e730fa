"""Plots made of facts: a written case is cast, its truth is settled, and it is written out as a scenario."""
