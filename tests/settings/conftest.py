import textwrap
from functools import cache

import pytest

from solo_arc.content.settings.loading import load_setting
from solo_arc.errors import ContentError

BUNDLED = ["cyberpunk", "fantasy", "post-apocalypse", "pulp", "urban-witchcraft"]
_bundled = cache(load_setting)


@pytest.fixture(params=BUNDLED)
def setting(request):
    return _bundled(request.param)


@pytest.fixture
def fantasy():
    return _bundled("fantasy")


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def own(write):
    return lambda text: load_setting(write(text))


@pytest.fixture
def fault(write):
    """The one fault in a setting."""

    def fault(text, name="mine.yaml"):
        with pytest.raises(ContentError) as caught:
            load_setting(write(text, name))
        (only,) = caught.value.faults
        return only

    return fault
