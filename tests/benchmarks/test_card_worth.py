from collections import Counter
from random import Random

from benchmarks.cards import fit


def test_the_regression_finds_what_each_card_adds_through_the_noise():
    luck, samples = Random(0), []
    truth = {("card", "good"): 2.0, ("card", "blank"): 0.0, ("card", "bad"): -1.0}
    for _ in range(3000):
        foes = luck.choice([("foes", "weak"), ("foes", "strong")])
        held = Counter({card: luck.randint(0, 2) for card in truth} | {foes: 1})
        outcome = sum(truth[card] * held[card] for card in truth) + 20 * (foes[1] == "weak")
        samples.append((+held, outcome + luck.gauss(50, 3)))
    found = fit(samples)
    for card, effect in truth.items():
        assert abs(found[card][0] - effect) < 0.3
        assert 0.02 < found[card][1] < 0.1
