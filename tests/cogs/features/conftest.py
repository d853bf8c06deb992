import pytest


@pytest.fixture(autouse=True)
def _the_same_deals_each_run(seeded_deals):
    pass
