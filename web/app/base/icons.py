"""The icons that games share. A game's own are in the icons.py of its folder.

Each has the name that templates use, its name in the Game Icons set, and its artist. To find the
artist, look for the picture in github.com/game-icons/icons, which has a folder for each.
Only the build reads these files.
"""

ICONS = {
    "octopus": ("octopus", "Lorc"),
    "tentacle": ("curled-tentacle", "Lorc"),
    "deck": ("stack", "Delapouite"),
    "discard": ("card-discard", "Faithtoken"),
    "take": ("card-pickup", "Quoting"),
    "play": ("card-play", "Quoting"),
    "hand": ("poker-hand", "Lorc"),
    "again": ("electric", "Sbed"),
    "hint": ("light-bulb", "Lorc"),
    "phantom": ("ghost", "Lorc"),
    "share": ("share", "Delapouite"),
    "talk": ("chat-bubble", "Delapouite"),
    "swap": ("trade", "Lorc"),
    "crown": ("crown", "Lorc"),
    "undo": ("anticlockwise-rotation", "Delapouite"),
    "menu": ("hamburger-menu", "Delapouite"),
    "log": ("scroll-unfurled", "Lorc"),
    "rules": ("open-book", "Lorc"),
    "learn": ("graduate-cap", "Delapouite"),
    "daily": ("calendar", "Delapouite"),
    "flame": ("flame", "Carl Olsen"),
    "records": ("trophy-cup", "Delapouite"),
    "settings": ("cog", "Lorc"),
    "keys": ("keyboard", "Delapouite"),
    "review": ("progression", "Delapouite"),
    "start": ("play-button", "Guard13007"),
    "pause": ("pause-button", "Guard13007"),
    "onward": ("next-button", "Delapouite"),
    "backward": ("previous-button", "Delapouite"),
    "friends": ("three-friends", "Delapouite"),
    "devotee": ("curled-tentacle", "Lorc"),
    "face-blip": ("alien-stare", "Lorc"),
    "face-fog": ("monk-face", "Delapouite"),
    "face-brine": ("pirate-captain", "Delapouite"),
    "face-nova": ("astronaut-helmet", "Delapouite"),
    "face-beak": ("plague-doctor-profile", "Delapouite"),
    "face-fathom": ("diving-helmet", "Delapouite"),
    "face-zenith": ("wizard-face", "Delapouite"),
    "face-hush": ("cowled", "Lorc"),
}
