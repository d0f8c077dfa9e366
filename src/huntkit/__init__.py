"""huntkit teaches board-game rules by letting people play them, see them and question them.

The names in `__all__` are the whole public interface. Everything else is internal. They are listed
in `__init__.pyi` and imported on first use, so playing a game loads neither pandas nor widgets.
"""

import lazy_loader as _lazy_loader

__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
