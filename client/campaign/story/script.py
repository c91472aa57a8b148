"""The story's words, and the shot that goes with each line."""

from functools import partial

from client.campaign.story import shots
from client.campaign.story.beats import Beat
from client.campaign.story.cast import Mood
from client.hall.motion import sounds

MUTANT = "The Evil Mutant"

OPENING = (
    Beat(
        shots.approach,
        "Three hundred champions have gone into the Citadel to beat the Evil Mutant at his own game. "
        "You are no champion. You heard that there were gems.",
        action=5,
        fades_in=True,
    ),
    Beat(
        shots.descent,
        "Under the towers lie the cellars. Under the cellars, the grottoes. Then the forges, and then the sanctum.",
        action=9.5,
        still=4.5,
    ),
    Beat(shots.lair, "And under everything, somebody is setting out the pieces.", action=5),
)

GREETING = (
    Beat(
        shots.panorama,
        "The last stair ends at a balcony. Below lies a floor of green and crimson, and all around it, "
        "in stone, stands everyone who ever lost there.",
        action=6,
        fades_in=True,
    ),
    Beat(shots.far_end, "At the far end of the Hall of Statues, one figure is not stone.", action=6),
    Beat(
        partial(shots.close_up, Mood.SCORN),
        "So this is what has been scratching about in my walls. I put down traps for something larger.",
        MUTANT,
        fades_in=True,
    ),
    Beat(
        partial(shots.close_up, Mood.GLEE),
        "I have queens on these plinths. I have admirals! You would hardly do for a doorstop.",
        MUTANT,
    ),
    Beat(
        partial(shots.zoom, Mood.SLY),
        "Still, you have brought me a full set of pieces. One game, then: your wits against mine. "
        "Win, and every statue walks home. Lose, and I have a door that will not stay open.",
        MUTANT,
        action=2.5,
    ),
)

QUESTION = Beat(partial(shots.face, Mood.SLY), "Well, morsel? Will you play?", MUTANT)
QUESTION_AGAIN = Beat(
    partial(shots.face, Mood.SCORN),
    "Still smoking? Then I shall ask again. Will you play?",
    MUTANT,
    fades_in=True,
)

ACCEPTED = (
    Beat(
        partial(shots.face, Mood.GLEE),
        "Ha! They always say yes. It is the last thing that they all have in common.",
        MUTANT,
    ),
    Beat(
        partial(shots.close_up, Mood.SLY),
        "Come down to the floor, little doorstop. And choose a pose that you can hold.",
        MUTANT,
    ),
)

FIREBALL = (
    Beat(shots.hurl, action=2.6, still=1.3, sound=sounds.spell),
    Beat(
        shots.roast,
        "It is a very large fireball. Somewhere under the ash, you are still here.",
        action=5.5,
        sound=sounds.wall_destroyed,
    ),
)
REFUSED = (Beat(partial(shots.face, Mood.DISGUST), "Pity.", MUTANT), *FIREBALL)
LOST = (
    Beat(
        partial(shots.close_up, Mood.GLEE),
        "Mine! But I do not waste good marble on a game like that. Let us fire the clay and try again.",
        MUTANT,
        fades_in=True,
    ),
    *FIREBALL,
)
DRAWN = (
    Beat(
        partial(shots.face, Mood.DISGUST),
        "A draw? In my hall, a draw is a kind of insult.",
        MUTANT,
        fades_in=True,
    ),
    *FIREBALL,
)

ENDING = (
    Beat(
        partial(shots.close_up, Mood.SHOCK),
        "No. Count it again. The spell takes the loser, I wrote it myself, it always takes the… oh.",
        MUTANT,
        fades_in=True,
    ),
    Beat(shots.petrify, "It is a very well-made spell.", action=5, sound=sounds.stoning),
    Beat(
        shots.awakening,
        "Round the walls, three hundred champions finish the sentences that they began long ago. "
        "Then they see who has won, and the cheering brings down the dust.",
        action=5,
        fades_in=True,
    ),
    Beat(
        shots.dawn,
        "It is morning when you climb out, with eight friends and every pocket full. "
        "Far below, a door that would never stay open is giving no more trouble.",
        action=6,
        fades_in=True,
    ),
)
THE_END = Beat(shots.finale, "Thank you for playing.", heading="The End")
UNLOCKED = Beat(
    shots.finale,
    "Thank you for playing. The Final Confrontation is now unlocked on the title screen.",
    heading="The End",
)
