"""The pictures that make up Spring Garden's view from a tower."""

from collections.abc import Callable, Iterator
from functools import partial

from tools.art import balconies, bedding, beds, bird_poses, eaves, horizon, shrubs, trees, wildlife
from tools.art.sheet import Sheet


def pictures() -> Iterator[tuple[str, Callable[[Sheet], None], tuple[int, int]]]:
    """Yield each picture's name, painter and size."""
    for flower, stages in bedding.PLANTS.items():
        yield f"bed-{flower}", partial(beds.planted, flower=flower), (100, 100)
        for stage, plant in zip(("bud", "open", "bloom"), stages, strict=True):
            yield f"plant-{flower}-{stage}", plant, (80, 100)
    yield "bed-empty", beds.empty, (100, 100)
    yield "bed-water", beds.pool, (100, 100)
    for number, sway in enumerate((-1, 0, 1), start=1):
        yield f"fish-{number}", partial(wildlife.swimming_koi, sway=sway), (100, 100)
    for number, spread in enumerate((1, 0.56), start=1):
        yield f"butterfly-{number}", partial(wildlife.butterfly, spread=spread), (40, 40)
    for bird in bird_poses.FLIERS:
        yield f"bird-{bird}-look", partial(bird_poses.looking, name=bird), (100, 100)
        for number, beat in enumerate(bird_poses.WINGBEATS, start=1):
            yield f"bird-{bird}-fly-{number}", partial(bird_poses.flying, name=bird, beat=beat), (100, 100)
    yield "horizon", horizon.panorama, (horizon.WIDTH, 400)
    for side in balconies.FINISHES:
        yield f"rail-{side}", partial(balconies.rail, side=side), (240, 90)
        yield f"post-{side}", partial(balconies.post, side=side), (90, 220)
        yield f"eave-{side}", partial(eaves.eave, side=side), (420, 240)
    for name, tree in trees.TREES.items():
        yield f"tree-{name}", tree, (200, 240)
    for name, shrub in shrubs.SHRUBS.items():
        yield f"shrub-{name}", shrub, (120, 80)
    for number, tuft in enumerate(shrubs.TUFTS, start=1):
        yield f"grass-{number}", tuft, (40, 30)
