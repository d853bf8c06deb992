"""The colours of every picture."""

Colour = str

WHITE = "#ffffff"
CREAM = "#fff6dc"
MIST = "#b9d9d2"
GOLD = "#ffd45e"
DEEP_GOLD = "#e9981c"
BROWN = "#4d2600"
ICE = "#a9dcff"
MINT = "#7fe3c0"
CORAL = "#ff7a6b"
RED = "#dc1a26"
INK = "#1b2030"
NIGHT = "#06222a"
SHADE = "#03181da8"
VIOLET = "#6a1fb0"
FELT_LIGHT = "#1f9479"
FELT_DARK = "#093f43"

# Gradients, from top to bottom.
GOLD_LEAF = ("#ffe9a0", "#f5ab2b")
BRASS = ("#f7dc94", "#a8721f")
LEATHER = ("#12343d", "#06171d")
LACQUER = ("#e2453c", "#96151d")
SAPPHIRE = ("#3f83dc", "#1c4494")
JADE = ("#dcf7e4", "#97d8b0")
SLATE = ("#55687a", "#2b3846")
PAPER = ("#ffffff", "#f1ede2")
WILD_PAPER = ("#fff3b8", "#ffd45e")
MEDALS = {1: GOLD_LEAF, 2: ("#f4f7fa", "#a5b2bf"), 3: ("#f7c596", "#c77b3d")}
