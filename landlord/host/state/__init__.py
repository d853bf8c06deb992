"""Tables and tournaments as immutable values, and the steps that change them."""
