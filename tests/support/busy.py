"""A job for a child process, in a module that takes no time to import."""

import time


def busy():
    until = time.process_time() + 0.5
    while time.process_time() < until:
        pass
