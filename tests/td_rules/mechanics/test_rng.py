from td_rules.mechanics.rng import Rng


def test_it_gives_the_known_splitmix64_sequence():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
