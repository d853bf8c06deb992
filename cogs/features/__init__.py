"""The commands and their controls, a cog for each part of the product."""
