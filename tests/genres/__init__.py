"""Every feature over every genre, from its files in instances/. `--genre tapa` picks one genre."""

import pytest

pytest.register_assert_rewrite("genres.support")
