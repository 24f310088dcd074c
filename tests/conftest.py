import signal

from hypothesis import settings

from frontends.pytest_plugin.contracts.conftest import home as home
from tests.generated.stand_in import generator as generator

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
