"""Cosmoctopus's icons: for each, its name in the Game Icons set and its artist."""

from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import own_deck

ICONS = {
    "ink": ("water-drop", "Sbed"),
    "coin": ("two-coins", "Delapouite"),
    "whisper": ("lips", "Lorc"),
    "star": ("round-star", "Delapouite"),
    "scripture": ("open-book", "Lorc"),
    "relic": ("gem-pendant", "Lorc"),
    "hallucination": ("sunken-eye", "Lorc"),
    "constellation": ("stars-stack", "Delapouite"),
    "knowledge": ("padlock", "Lorc"),
    "investigator": ("spy", "Delapouite"),
    "watched": ("magnifying-glass", "Lorc"),
    "refresh": ("cycle", "Lorc"),
    "submerge": ("big-wave", "Lorc"),
    "bridge": ("portal", "Lorc"),
    "dice": ("perspective-dice-six-faces-random", "Delapouite"),
    "bin": ("trash-can", "Delapouite"),
    "token": ("token", "Delapouite"),
    "face-constable": ("custodian-helmet", "Delapouite"),
    "face-gleaner": ("goblin-head", "Delapouite"),
    "face-auditor": ("vampire-dracula", "Delapouite"),
    "face-shadow": ("hood", "Lorc"),
    "face-archivist": ("kenku-head", "Delapouite"),
    "face-commissioner": ("sherlock-holmes", "Delapouite"),
}

# Who drew the pictures that the deck file names in its `art` column.
_CARD_ART = {
    "Lorc": """
        angler-fish big-wave bleeding-eye book-aura book-cover book-storm bookmarklet burning-book
        chalice-drops crab crystal-cluster cubeforce duality-mask echo-ripples eclipse-flare
        evil-book flame-spin gold-scarab hanging-spider interlaced-tentacles jellyfish
        kaleidoscope-pearls magic-portal mirror-mirror papers psychic-waves quill quill-ink raven
        ringing-bell rune-stone sands-of-time scroll-unfurled sea-serpent skull-ring spiral-shell
        spyglass squid-head stag-head star-prominences stone-tablet swan third-eye tied-scroll
        time-trap totem-head treasure-map vortex wolf-howl""",
    "Delapouite": """
        3d-stairs backward-time book-pile bottled-shadow circling-fish coins-pile direction-signs
        dream-catcher eel exploding-planet falling-star galaxy giant-squid hummingbird jewel-crown
        love-letter magic-trident manta-ray night-sleep notebook old-lantern oyster-pearl
        pearl-necklace praying-mantis prism river scroll-quill sea-star sea-turtle seahorse
        secret-book sextant ship-wreck spell-book sperm-whale star-altar""",
    "Caro Asercion": "astrolabe barn-owl fox heron",
    "Faithtoken": "nautilus-shell",
    "Willdabeast": "black-book white-book",
}
_ARTISTS = {art: artist for artist, drawn in _CARD_ART.items() for art in drawn.split()}
_DRAWN_AS = {"rule-book": "direction-signs"}  # that icon shows a die, and a deck file can't change
for _card in read_cards(own_deck()["cards"]):
    _icon = _DRAWN_AS.get(_card.art, _card.art)
    ICONS[f"art-{_card.art}"] = _icon, _ARTISTS.get(_icon, "")
