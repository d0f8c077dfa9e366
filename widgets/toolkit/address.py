"""Where a page is. In a browser, that is the part of the URL after `#`."""

from typing import TypeAlias
from urllib.parse import quote, unquote

from huntkit.kernel.core.errors import HuntkitError
from huntkit.kernel.i18n import tr

Address: TypeAlias = tuple[str, ...]


class UnknownAddress(HuntkitError):
    def __str__(self) -> str:
        return tr("There is no page at this address. Check that the link was copied whole.")


def read_fragment(fragment: str) -> Address:
    return tuple(unquote(part) for part in fragment.removeprefix("#").split("/") if part)


def fragment_of(address: Address) -> str:
    return "#" + "/".join(quote(part, safe="") for part in address)
