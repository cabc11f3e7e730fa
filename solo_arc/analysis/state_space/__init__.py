"""Every state that a scenario can reach by its listed options, found by running the engine.

Start from `search.exploration`:

    found = exploration(scenario, hero)
    found.extend(COARSE, budget)
    for node in found.moves:                 # the states explored, nearest first
        found.graph.stage(node)              # its scene, ending and fight, at no cost
        found.state(node)                    # a whole State
        found.edges(node)                    # each with its option, chance, faces and target
    found.unexplored                         # empty when the search was complete
    turns_of(found.route_until(arrives))     # a shortest script, after `graph.opening`
"""
