"""What the networks are shown. Each file lists some fields, and then fills them.

An input's place is its row in a trained matrix, so a change that moves a field needs a new model.
"""
