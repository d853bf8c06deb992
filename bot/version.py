"""The release's number. It is in the source, so that it is right in a clone after a `git pull`."""

VERSION = "2.0.0"
