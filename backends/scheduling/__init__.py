"""A model of how Ray places work, and of the fixes that would let waiting work start.

`FitChecker` is the entry point. The modules are best read in this order:

    requests     what work asks for
    host, hosts  the nodes that work could go on; `node_templates` has those not launched yet
    holders      who holds resources on each node
    capacity     the cluster's hosts: as they are now, if they were empty, and at the node limits
    search       whether a placement exists; `greedy` tells whether Ray would find it
    shortage     what is lacking if no placement exists; `scaling` tells whether nodes will come
    fit_checker  the whole result for one request

The other modules find fixes: a different request (`reshaping`), a higher limit (`node_limits`),
or making room (`remedies`, with `blockers`, `ownership` and `libraries`). `fixes` writes the code.

`requests`, `host`, `node_templates`, `holders`, `ownership`, `libraries` and `fixes` are also used
while nothing waits, so they must not import NumPy.
"""
