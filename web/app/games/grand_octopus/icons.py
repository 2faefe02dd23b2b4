"""The Grand Octopus's icons: for each, its name in the Game Icons set and its artist."""

ICONS = {
    "cultist": ("cultist", "Skoll"),
    "offspring": ("floating-tentacles", "Delapouite"),
    "dagger": ("plain-dagger", "Lorc"),
    "fight": ("crossed-swords", "Lorc"),
    "peace": ("peace-dove", "Delapouite"),
    "component-0": ("evil-book", "Lorc"),
    "component-1": ("moai", "Delapouite"),
    "component-2": ("death-skull", "Sbed"),
    "component-3": ("round-potion", "Caro Asercion"),
    "component-4": ("orbit", "Skoll"),
    "component-5": ("carnivorous-plant", "Delapouite"),
    "component-6": ("key", "Sbed"),
}
