"""What the networks are shown. Each file lists some fields, and then fills them.

An input's place is its row in a trained matrix. So a field that moves or changes its width needs a
model that is trained afresh.
"""
