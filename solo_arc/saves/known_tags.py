"""A record's tag is known once its module is imported, and a save may hold any record of the engine's."""

from importlib import import_module
from pkgutil import walk_packages

from solo_arc import engine

for _module in walk_packages(engine.__path__, f"{engine.__name__}."):
    import_module(_module.name)
