"""Shapes, text, cards and encoders, which every picture shares."""
