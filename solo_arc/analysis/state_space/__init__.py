"""Every state that a scenario can reach by its moves, found by running the engine.

From the bottom up:

    deciding_moves     which moves and facts can bear on how a game ends
    state_facts        a state as a handful of facts, and back again
    live_facts         which of those can still matter at each scene
    counters           how far a variable needs to be counted
    offers             what may be done at a place
    transitions        the ways that a command can go, with all that it read on the way
    transition_cache   those ways, reused for every state that agrees in what was read
    packing            facts as bits
    graph              states as whole numbers, and the moves between them
    search             exploring the graph
"""
