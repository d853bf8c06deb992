"""Draws pictures off the event loop: on threads, and in a second process."""
