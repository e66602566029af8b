from collections import Counter

from common import catalog
from common.core.shuffle import Shuffler, new_seed


def test_the_generator_is_splitmix64():
    shuffler = Shuffler(0)
    assert [shuffler._next_word() for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_means_one_deal_for_good():
    """Deal codes that players have shared depend on these values. Never update them."""
    assert Shuffler(2026).shuffled(range(10)) == [5, 0, 9, 2, 4, 7, 3, 6, 8, 1]
    assert catalog.load_game("ohanami").deal("standard", 2, 7)["deck"][:8] == [
        30,
        84,
        45,
        68,
        59,
        20,
        113,
        92,
    ]
    garden = catalog.load_game("garden")
    assert garden.deal("standard", 2, 7)["board"] == ["whiteeye-primrose", "tanager-bluebell"]
    assert garden.deal("standard", 2, 7)["bag"][:3] == [
        "waxwing-tulip",
        "flycatcher-bluebell",
        "waxwing-primrose",
    ]
    assert garden.deal("solo-easy", 1, 7)["board"] == [
        "whiteeye-primrose",
        "tanager-bluebell",
        "whiteeye-plumeria",
    ]


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(Shuffler(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_network_tables_seed_is_too_long_to_search_for():
    assert max(new_seed().bit_length() for _ in range(40)) == 30
    assert max(new_seed(guarded=True).bit_length() for _ in range(40)) == 64
