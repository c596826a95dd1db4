"""The kinds of place where a clue may stand: each one's spelling, both ways, its term and its name."""

from gpasp.model.genre import Key, PlaceName
from gpasp.model.places.base import Place
from gpasp.model.places.conditions import Conditions
from gpasp.model.places.figures import Area, Figure, Path
from gpasp.model.places.marks import Corner, Marks, Pair, Point
from gpasp.model.places.nodes import Nodes
from gpasp.model.places.sights import Diagonal, Side, Sides
from gpasp.model.places.tables import Grid, Regions
from gpasp.model.places.words import Word

# In the order of reading: paths need the regions, and pairs need the paths that they lie on.
PLACES: dict[PlaceName, Place] = {
    **{"grid": Grid(), "regions": Regions(), "side": Side(), "sides": Sides(), "diagonal": Diagonal()},
    **{"path": Path(), "pair": Pair(), "corner": Corner(), "cell": Marks(), "point": Point()},
    **{"area": Area(), "figure": Figure(), "condition": Conditions(), "word": Word(), "node": Nodes()},
}


def place_of(key: Key) -> Place:
    """Where only its steps matter, a path is pairs."""
    return PLACES["pair" if key.steps else key.place]
