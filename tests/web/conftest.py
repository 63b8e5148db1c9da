from tests.web.service import service  # noqa: F401
from tests.web.small_wikis import odd  # noqa: F401
