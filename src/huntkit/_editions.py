"""Reading and writing editions."""

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.files.disk import PathLike


def as_edition(edition: Edition | PathLike | None) -> Edition | None:
    """What a user passed as `edition=`."""
    assert edition is None or isinstance(edition, Edition)
    return edition
